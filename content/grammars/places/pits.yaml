# The pits, by one radium bulb.
$when: place=pits

place_opening:
  - when: feature=bulb
    say:
      - >-
        One radium bulb #one.v(light)# this part of the pits. It #one.v(have)# hung from the roof
        for a thousand years, and #one.v(have)# grown so dim that the wet floor #one.v(be)# visible
        for about five paces.
      - >-
        Where four passages of the pits #many.v(meet)#, some jailer long since dead #one.v(had
        hung)# up a radium bulb, and it #one.v(give)# just light enough to show how wet the walls
        #many.v(be)#.
      - >-
        Far down in the pits, where three corridors #many.v(meet)#, a radium bulb #one.v(hang)# by
        its wire from the roof, so that the jailers #many.v(may)# know at least one place when they
        #many.v(be)# lost.
      - >-
        There #one.v(be)# neither day nor night in the pits, only a long blackness smelling of wet
        stone, and then, at a turn of the passage, a single failing bulb.
      - >-
        Ramp below ramp the pits #many.v(go)# down, past the cells that #many.v(be)# still in use
        and the cells that #many.v(have)# been forgotten with their tenants in them, to a vault
        where some jailer of a former age #one.v(had left)# one radium bulb burning, and nobody
        #one.v(have)# since come to take it away.
  - when: feature=chains
    say:
      - >-
        Chains #many.v(hang)# along the wall of the pits, a pair to every yard, and the feeble light
        #one.v(show)# that they #many.v(come)# in all sizes, up to the four-cuffed irons that
        #many.v(be)# kept for green warriors.
      - >-
        In this gallery of the pits one #one.v(cannot)# take three steps in the dimness without
        setting a chain swinging, and not all of them #many.v(swing)# as if they were empty.
      - >-
        Water #one.v(drip)# in the pits. It #one.v(run)# down the rows of old fetters, link by link,
        and #one.v(have)# stained the stone beneath each with a long tongue of rust.
      - >-
        The jeds who #many.v(had ruled)# overhead #many.v(be)# mostly forgotten, but down in the
        dimness of the pits their chains #many.v(be)# as good as ever, bolted to the pillars and
        trailing across the floor.
      - >-
        The palace overhead #one.v(have)# been burned and built again three times, but the pits
        #many.v(have)# never needed any alteration, and the same chains #many.v(hang)# from the same
        staples in the same wet gloom, worn bright on the inner side by one generation of prisoners
        after another.
  - when: style=spare feature=bulb
    say:
      - >-
        The pits #many.v(be)# wet and cold. One bulb #one.v(give)# the light.
      - >-
        One bulb #one.v(burn)# in the pits. Moss #one.v(grow)# on the wall as far as the light
        #one.v(go)#.
      - >-
        Three passages #many.v(meet)# under a bulb in the pits. Someone #one.v(have)# scratched an
        arrow, and crossed it out.
  - when: style=spare feature=chains
    say:
      - >-
        Chains #many.v(hang)# from the walls of the pits. The light #one.v(be)# poor.
      - >-
        The chains in the pits #many.v(be)# rusty, except inside the cuffs.
      - >-
        Irons #many.v(hang)# along the wall of the pits, in order of size. The last set
        #one.v(have)# four cuffs.

place_touch:
  - when: feature=bulb
    say:
      - >-
        The old radium bulb #one.v(sink)# to a red spark, and until it #one.v(revive)# there
        #one.v(be)# nothing in the pits but the sound of breathing.
      - >-
        The fight #one.v(pass)# a stretch of wall where the bulb #one.v(show)# a prisoner's tally,
        scratched in fives, that #one.v(run)# on for yards and #one.v(stop)# in the middle of a
        five.
      - >-
        A drop from the roof #one.v(fall)# on the bulb and #one.v(hang)# there, and a great blot of
        shadow #one.v(tremble)# over the fight.
  - when: feature=bulb !a.beast
    say: >-
      #a.do(catch)# the hanging bulb with the tip of #a.own# sword and #a.v(set)# it swinging, and
      the whole vault #one.v(seem)# to rock from side to side.
  - when: feature=bulb !b.beast !b.pov b.body!=green b.people!=kaldane
    say: >-
      #b.do(pass)# beneath the one bulb, and #b.own# face #one.v(start)# out of the dark, all brow
      and cheekbone.
  - when: feature=chains
    say:
      - >-
        #a.do(brush)# a row of hanging chains, and the clashing #one.v(travel)# away down the
        corridor from one pair to the next.
      - when: a.body!=sith
        say: >-
          Something #one.v(crunch)# under #a.his# weight. It #one.v(be)# a shin bone, a hundred
          years old, with the fetter still on it.
      - >-
        The fight #one.v(swerve)# round the mouth of a drain, out of which there #one.v(come)# a
        cold breath and the sound of a river running a long way down.
      - >-
        Far along the wall a chain #one.v(draw)# tight; some prisoner, long forgotten, #one.v(be)#
        straining to see.
  - when: feature=chains !a.beast
    say: >-
      Just in time #a.do(feel)# a loop of chain against #a.own# foot, and #a.v(kick)# it clattering
      into the dark.
  - when: style=spare feature=bulb
    say:
      - >-
        The bulb #one.v(dim)#, and #one.v(recover)#.
      - >-
        The bulb #one.v(show)# a tally on the wall. It #one.v(stop)# partway through a five.
      - >-
        A drop #one.v(hang)# on the bulb. Its shadow #one.v(cover)# half the floor.
  - when: style=spare feature=chains
    say:
      - >-
        Chains #many.v(swing)# on the wall, and #many.v(stop)#.
      - >-
        Down the passage a chain #one.v(draw)# tight. Someone #one.v(be)# trying to see.
      - >-
        A fetter #one.v(skid)# across the floor. It #one.v(be)# still locked.

place_field:
  - when: "!beasts throng"
    motif: din friend_from_foe
    say: >-
      Under the stone roof of the pits the noise #one.v(be)# deafening, and in that bad light it
      #one.v(be)# hard to tell friend from foe.
  - >-
    From cells far down the corridor the prisoners #many.v(have)# begun to shout and to beat their
    irons, without knowing for whom.
  - motif: foul_air
    say: >-
      The fighting #one.v(churn)# the puddles of the floor, and the foul breath of old slime
      #one.v(rise)# and #one.v(catch)# at every throat.
  - >-
    Far back in the dark of the side passages small eyes #many.v(gleam)#, waiting for whatever
    #one.v(may)# be left.
  - when: feature=chains
    say: >-
      A radium bulb #one.v(flicker)# in the roof, and the shadows of the pits #many.v(leap)# from
      wall to wall.
  - motif: foul_air
    say: >-
      The air of the pits #one.v(be)# too old and foul for such work, and every breath #one.v(have)#
      to be fought for.
  - when: style=spare
    say:
      - >-
        The low roof #one.v(double)# the noise.
      - >-
        Far off, prisoners #many.v(beat)# their irons. They #many.v(cannot)# see who #one.v(be)#
        fighting.
      - motif: foul_air
        say: >-
          The puddles #many.v(be)# churned up. The smell #one.v(get)# worse.

place_closing:
  - >-
    The damp #one.v(be)# already at work upon the marks that the struggle #one.v(have)# left on the
    stones, and in a few days there #one.v(will)# be none.
  - >-
    Far down the corridor, at the limit of the light, something small #one.v(begin)# to gnaw.
  - when: feature=bulb
    say: >-
      Overhead, beyond all that weight of rock, the world #one.v(go)# about its business, having
      heard nothing.
  - when: style=spare
    say:
      - >-
        Somewhere above, a door #one.v(shut)#.
      - >-
        Something small #one.v(come)# to the edge of the light, and #one.v(wait)#.
      - >-
        The water on the floor #one.v(find)# its way back to the drain.
