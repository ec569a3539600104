# Those who go out of a battle without a sentence of their own. With `several`, #names# may mix
# companies with a warlord or a champion; without it, it is one person, b.
$when: mass

melee_toll:
  - when: cause=fell several
    say:
      - >-
        Elsewhere #names# #many.v(be)# worn down by hard fighting, and broken.
      - >-
        #names# #many.v(be)# beaten, and #many.v(take)# no further part in the battle.
      - >-
        Nothing that #names# #many.v(can)# do #one.v(save)# them from being broken.
      - >-
        Farther along the front #names# #many.v(be)# overborne after a stubborn fight.
      - >-
        #names# #many.v(fight)# bravely and to no purpose, and #many.v(be)# overwhelmed.
      - >-
        #names# #many.v(hold)# out as long as anyone #one.v(can)# ask, and then #many.v(be)# broken.
      - >-
        The battle #one.v(roll)# over #names#, and #one.v(leave)# them broken behind it.
      - >-
        In another quarter #names# #many.v(fight)# until they #many.v(can)# fight no more, and
        #many.v(be)# overthrown.
      - >-
        #names# #many.v(be)# broken past all rallying.
      - >-
        Hardly noticed in the uproar, #names# #many.v(go)# down to defeat.
      - >-
        #names# #many.v(be)# beaten so badly that no officer #one.v(try)# to bring them back.
      - >-
        #names# #many.v(take)# more punishment than flesh #one.v(can)# bear, and #many.v(be)# put
        out of the battle.
  - when: cause=fell several friends
    say:
      - >-
        It #one.v(go)# badly with #names#, who #many.v(be)# overwhelmed before any help #one.v(can)#
        reach them.
      - >-
        No one #one.v(can)# be spared to support #names#, and they #many.v(be)# broken where they
        #many.v(stand)#.
  - when: cause=fell several friends a.body=human|green !a.fate
    say:
      - >-
        Word #one.v(come)# to #a.him# that #names# #many.v(have)# been broken.
      - >-
        #a.his# side #one.v(lose)# #names#, beaten down in another part of the field.
  - when: cause=fell several !friends
    say:
      - >-
        A great gap #one.v(open)# in the enemy's line, where #names# #many.v(have)# been overthrown.
      - >-
        On the enemy's side #names# #many.v(be)# broken.
      - >-
        A cheer, running down the line, #one.v(tell)# that #names# #many.v(have)# been overthrown.
      - >-
        The enemy #one.v(lose)# #names#, battered until there #one.v(be)# no fight left in them.
  - when: cause=fell !several b.unit
    say:
      - >-
        #names# #b.v(be)# driven from the field with the wreck of #b.own# bodyguard.
      - >-
        Elsewhere #names# #b.v(see)# #b.own# escort cut to pieces, and #b.v(be)# swept away in the
        rout of it.
  - when: cause=fell !several !b.unit
    say:
      - >-
        Apart from the armies, #names# #b.v(be)# struck down.
      - >-
        The fight between the champions #one.v(end)# with #names# stretched on #ground#.
  - when: cause=fled several
    say:
      - >-
        #names# #many.v(give)# up the battle and #many.v(flee)#.
      - >-
        Without waiting for an order, #names# #many.v(quit)# the field.
      - >-
        #names# #many.v(have)# seen enough, and #many.v(make)# off while the way #one.v(be)# open.
  - when: cause=fled several friends
    say:
      - >-
        There #one.v(be)# no holding #names#, who #many.v(turn)# their backs and #many.v(leave)#
        their friends to fight it out.
  - when: cause=fled several !friends
    say:
      - >-
        On the enemy's side #names# #many.v(lose)# heart and #many.v(take)# to flight.
  - when: cause=fled !several
    say:
      - >-
        #names# #b.v(abandon)# the field.
      - >-
        Elsewhere #names# #b.v(turn)# from the battle and #b.v(flee)#.
  - when: cause=taken several
    say:
      - >-
        #names# #many.v(be)# surrounded and made prisoners.
      - >-
        Cut off from all help, #names# #many.v(lay)# down their arms.
  - when: cause=taken several friends
    say:
      - >-
        The enemy #one.v(close)# round #names#, and #one.v(take)# them captive.
  - when: cause=taken !several
    say:
      - >-
        #names# #b.v(be)# hemmed in and taken alive.
      - >-
        Elsewhere #names# #b.v(be)# made a prisoner.
  - when: cause=fell style=spare several
    say:
      - >-
        #names# #many.v(be)# broken.
      - >-
        Elsewhere #names# #many.v(be)# beaten.
      - >-
        That #one.v(be)# the end of #names#.
  - when: cause=fell style=spare !several
    say:
      - >-
        #names# #b.v(be)# beaten.
  - when: cause=fled style=spare !several
    say:
      - >-
        #names# #b.v(flee)#.
  - when: cause=fled style=spare several
    say:
      - >-
        #names# #many.v(flee)#.
  - when: cause=taken style=spare several
    say:
      - >-
        #names# #many.v(be)# taken.
  - when: cause=taken style=spare !several
    say:
      - >-
        #names# #b.v(be)# taken.
