# Battle is joined, told at more length.
$when: "!mass"

melee_opening:
  - when: "!a.beast !b.beast"
    say:
      - when: "b.weapon!=firearm|crossbow|bow"
        motif: hush
        say:
          - >-
            There #one.v(be)# a short silence, while each side #one.v(study)# the other's hands and
            feet, and then #b.do(end)# it by starting forward.
      - when: "place!=deck|arena|jetan_field goal=rout"
        say:
          - motif: parley
            say:
              - >-
                #a.do(greet)# #b.whom# with a grave "Kaor," for even an enemy #one.v(be)# owed so
                much; but the only answer #one.v(be)# an attack.
      - when: "b.people!=kaldane|lotharian"
        say:
          - when: "numbers!=better"
            motif: first_ancestor
            say:
              - >-
                "By my first ancestor," #b.do(cry)#, "I had hoped for better sport than this!"
                #a.do(save)# #a.own# breath for the fighting.
  - when: "!a.beast !b.beast b.people!=lotharian place!=arena|jetan_field goal=rout a.ours"
    say:
      - when: "numbers!=better"
        motif: counting
        say:
          - >-
            "You have until I count five to yield," #b.do(say)#. At three, #a.do(attack)#.
      - when: "numbers!=better"
        say:
          - >-
            "Lay down your arms," #b.do(call)#, "and it may go easier with you." #a.do(return)#
            polite thanks for the offer, and #a.v(attack)#.
      - when: "place!=deck"
        say:
          - motif: parley
            say:
              - >-
                #a.do(open)# #a.own# mouth to speak, but one look at #b.whom# #one.v(show)# that it
                #one.v(will)# be no use, and the fight #one.v(begin)#.
  - when: "!a.beast place=arena|jetan_field"
    say:
      - motif: din
        say:
          - >-
            A trumpet #one.v(sound)#, and a roar from the benches #one.v(drown)# the end of the
            note.
  - when: "!live !a.beast !b.beast person=third"
    say:
      - when: "press"
        say:
          - >-
            It #one.v(be)# hard to say who #one.v(move)# first, and it #one.v(matter)# very little,
            for within a tal everyone #one.v(be)# fighting.
  - when: "!a.beast !b.beast a.pov"
    say:
      - when: "b.people!=kaldane"
        say:
          - when: "b.weapon!=firearm|crossbow|bow"
            say:
              - >-
                #a.do(see)# #b.whom# sway forward on the balls of #b.own# feet, and #a.v(know)# that
                the moment #one.v(have)# come.
      - >-
        The old, cold tightness #one.v(come)# under #a.his# ribs, as it always #one.v(do)# before a
        fight, and as always it #one.v(let)# go the moment that the enemy #one.v(move)#.
  - when: "!a.beast !b.beast !alone"
    say:
      - >-
        #a.do(begin)# in a low voice to lay out a plan of battle, and #a.v(have)# got halfway
        through it when #b.do(attack)#.
      - >-
        Nobody on #a.names# side #one.v(need)# an order. There #one.v(be)# a creak of harness and a
        shifting of feet, and then the fight #one.v(begin)#.
      - when: "goal!=escape|work"
        say:
          - >-
            #a.do(speak)# a last word about keeping close together, though such arrangements seldom
            #many.v(outlast)# the first rush.
  - when: "!a.beast !b.beast numbers=worse"
    say:
      - when: "goal!=escape|capture|fell"
        say:
          - >-
            The enemy #one.v(have)# the numbers, and #one.v(come)# on without haste. #a.do(choose)#
            a spot where the footing #one.v(be)# good, and #a.v(wait)#.
      - when: "b.people!=lotharian place!=arena|jetan_field"
        say:
          - motif: counting
            say:
              - >-
                "You can count, I suppose," #b.do(say)#. "I can," #a.do(reply)#, "and I have seen
                worse odds."
  - when: "!a.beast !b.beast numbers=worse a.pov"
    say:
      - >-
        #a.do(watch)# the enemy advance, looking for the one who #one.v(will)# hang back and the one
        who #one.v(will)# come too fast, since it #one.v(be)# by such small differences that odds
        #many.v(be)# shortened.
  - when: "!a.beast !b.beast numbers=better place!=arena|jetan_field"
    say:
      - motif: counting
        say:
          - >-
            #a.do(allow)# the enemy a decent interval in which to count heads and think better of
            it, and then, since no weapon #one.v(be)# thrown down, #a.v(give)# the word.
  - when: "b.beast !a.beast"
    say:
      - when: "place!=arena"
        say:
          - >-
            #a.do(stand)# perfectly still, but it #one.v(be)# too late for that; #b.do(be)# already
            coming on.
      - >-
        #b.do(come)# on slowly for the first few yards, and then with appalling speed.
  - when: "b.beast b.body!=thoat !a.beast"
    say:
      - >-
        #b.do(look)# upon #a.whom# with no malice at all, merely as so much meat, and #b.v(start)#
        forward.
  - when: "b.beast b.body!=thoat !a.beast numbers=worse"
    say:
      - when: "place!=arena"
        say:
          - >-
            The creatures #many.v(draw)# apart, with the ease of old hunting companions, and then
            #b.do(lead)# the rush.
  - when: "b.beast !a.beast !alone"
    say:
      - >-
        "Steady," #a.do(say)# softly, never looking away from #b.whom#. "Here it comes."

strangers:
  - when: "b.people=kaldane"
    say:
      - >-
        Every kaldane #one.v(ride)# upon the shoulders of a headless rykor, whose limbs it
        #one.v(use)# as its own, and without which it #one.v(be)# only a head upon a spider's legs.
      - >-
        A kaldane proper #one.v(be)# only a blue-grey head; but the splendid, mindless rykor that
        #one.v(carry)# it #one.v(serve)# it for a body, and in a fight the two #many.v(be)# one
        creature.
      - >-
        Each kaldane #one.v(sit)# where a head should be, on the neck of a harnessed rykor, and
        #one.v(work)# its arms and legs by thought.
  - when: "b.people=kaldane style=spare"
    say:
      - >-
        A kaldane #one.v(be)# only a head. The body #one.v(be)# a rykor, ridden.
