# The sign that a beast will ready its special: a rising sound, and a shudder down the body.
$when: "a.beast a.move=gather"
tell:
  - >-
    A low sound #one.v(start)# somewhere inside #a.him#, and a shudder #one.v(follow)# it.
  - >-
    A long tremor #one.v(run)# down #a.him# from end to end.
  - >-
    #a.do(begin)# to quiver all over, with a noise that #one.v(climb)# and #one.v(climb)#.
  - >-
    Out of #a.him# #one.v(come)# a drone, faint at first, and the limbs #many.v(shake)# with it.
  - >-
    Shiver after shiver #one.v(pass)# through #a.him#, to a deep and swelling note.
  - when: "a.body=banth"
    say:
      - >-
        A moan #one.v(begin)# deep in #a.his# chest, and the mane #one.v(shiver)#.
      - >-
        The yellow hide #one.v(ripple)# along #a.his# spine, and a rumble #one.v(rise)# beneath it.
      - >-
        #a.his# tail #one.v(tremble)# at the tip, and a growl #one.v(start)# to climb.
  - when: "a.body=ape"
    say:
      - >-
        #a.do(begin)# to hoot, softly, and a shudder #one.v(take)# all four arms.
      - >-
        The tuft #one.v(quiver)# on #a.his# skull, and a gibbering #one.v(mount)# in the throat.
      - >-
        A rumble #one.v(build)# in #a.him# until the white hide #one.v(shake)# with it.
  - when: "a.body=calot|apt|thoat|ulsio"
    say:
      - >-
        A thin whine #one.v(rise)# in #a.his# throat, and the flanks #many.v(shudder)#.
  - when: "a.body=sith"
    say:
      - >-
        The hum of #a.his# wings #one.v(climb)# in pitch until the whole body #one.v(vibrate)#.
