# The sign that a beast will ready its special: a rising sound, and a shudder down the body.
$when: "a.beast a.move=gather"
tell:
  - >-
    A low sound #one.v(start)# somewhere inside #a.him#, and #one.v(swell)# until #a.own# whole body
    #one.v(shudder)#.
  - >-
    A long tremor #one.v(run)# through #a.him# from end to end, and with it #one.v(come)# a rising
    note.
  - >-
    #a.do(begin)# to quiver all over, with a noise that #one.v(climb)# and #one.v(climb)#.
  - >-
    Out of #a.him# #one.v(come)# a drone, faint at first, that #one.v(set)# all #a.own# limbs
    shaking.
  - >-
    Shiver after shiver #one.v(pass)# through #a.him#, to a deep and swelling note.
  - when: a.body=banth
    say:
      - >-
        A moan #one.v(begin)# deep in #a.his# chest, and #a.own# mane #one.v(shiver)#.
      - >-
        The yellow hide #one.v(ripple)# along #a.his# spine, and a rumble #one.v(rise)# beneath it.
      - >-
        #a.his# tail #one.v(tremble)# at the tip, and a growl #one.v(start)# to climb.
  - when: a.body=ape
    say:
      - >-
        #a.do(begin)# to hoot, softly, and a shudder #one.v(take)# all four arms.
      - >-
        The tuft #one.v(quiver)# on #a.his# skull, and a gibbering #one.v(mount)# in #a.own# throat.
      - >-
        A rumble #one.v(build)# in #a.his# chest until #a.own# white hide #one.v(shake)# with it.
  - when: a.body=calot|apt|thoat|ulsio
    say:
      - >-
        A thin whine #one.v(rise)# in #a.his# throat, and #a.own# flanks #many.v(shudder)#.
  - when: a.body=sith
    say:
      - >-
        The hum of #a.his# wings #one.v(climb)# in pitch until #a.own# whole body #one.v(vibrate)#.
