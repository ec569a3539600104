main1_road:
  text:
    - >-
      They went north along the turnpike, with Tol Pavan setting the pace. He had been a reader of
      gauges for nine hundred years, and could not pass one without lifting the lid; and he confided
      that although he had accounted in his time for enough water to float the navy of Helium, he
      had never seen any that was not in a pipe or a tank. He understood that in the old days it had
      lain about in the open, with nobody in charge of it. He would have liked to see that.
    - when: heroes>=2
      say: >-
        #second#, who was watching the road behind, remarked that a man on a small thoat had been
        keeping the same distance from them since the gate. "That will be Sil Rathis, the Warden's
        secretary," said Tol Pavan. "I have never known him write anything."
    - when: heroes=1
      say: >-
        A man on a small thoat kept always the same distance behind them. "Sil Rathis, the Warden's
        secretary," said Tol Pavan. "I have never known him write anything."
    - >-
      On the second morning they came upon a hole in the road. The farmers of the Ninth Reach, whose
      water had been stopped that spring, had dug down to the conduit and driven a spike into it,
      and were passing up jars from hand to hand; and the Warden's bailiffs had just arrived with
      staves and a lash. Both parties caught the glint of a long-sword at the same moment, and both
      called out for help.
    - >-
      "Every jar of that is somebody's cup in Varnath," said Tol Pavan unhappily. "On the other
      hand, I know these people."
  do: {join: tol}
  choices:
    - say: Stand with the farmers, though the city pays for it
      text:
        - >-
          There were children at the end of the line of jars. #hero# walked round the hole and stood
          in front of them.
      do: {set: farmers, add: {host: 1}}
      go: main1_bailiffs
    - say: Stand with the bailiffs, who have salves to share
      text:
        - >-
          #hero# thought of the line at the gate, and of the urn, and told the farmers to put down
          the jars. The chief bailiff, much relieved, tossed over his own pot of salve.
      do: {heal: half}
      go: main1_tappers

main1_bailiffs:
  text:
    - >-
      "You carry the Warden's token," said the chief bailiff, more in grief than in anger. "I can
      see it from here. Do you suppose that I like this work? I had a farm on the Twelfth Reach
      myself."
    - >-
      He waited a moment to see whether this would have any effect. Then he shook out his lash, and
      his men spread to left and right along the lip of the hole, while Tol Pavan, with a sigh, took
      a fresh grip on the property of the Department of Gauges.
  teach:
    - >-
      This is a skirmish: everyone acts each round, and an attack is a d20. Type `attack 2` to
      strike the second foe, or `all attack 1` to set every hero on the first. Enter repeats your
      last orders.
  skirmish:
    foes:
      - "jailer:noun=chief bailiff,hp=16"
      - "warder:noun=bailiff,hp=11"
      - "warder:noun=bailiff,hp=11"
      - "guard:hp=4"
    allies: ["guard:noun=farmer,weapon=staff,hp=4"]
    place: waterway
    won: main1_tap_won
    lost: main1_tap_lost

main1_tappers:
  text:
    - >-
      The farmers put down the jars, very carefully, in the shade of the wall, and picked up what
      they had been digging with. Their leader was a broad, grey woman with a maul.
    - >-
      "We have sent to the city three times," she said, "and three times had back a beautiful
      letter. My trees are four hundred years old, panthan. Come and tell them about the cisterns."
    - >-
      The bailiffs, it now appeared, considered that they had done their share by bringing the
      salve, and only one of them came forward with the company.
  teach:
    - >-
      This is a skirmish: everyone acts each round, and an attack is a d20. Type `attack 2` to
      strike the second foe, or `all attack 1` to set every hero on the first. Enter repeats your
      last orders.
  skirmish:
    foes:
      - "bruiser:noun=orchard-keeper,pronouns=she,hp=18"
      - "outlaw:noun=farmer,weapon=hatchet,hp=12"
      - "outlaw:noun=farmer,weapon=staff,hp=12"
      - "guard:noun=farm hand,weapon=staff,hp=6"
    allies: ["guard:noun=bailiff,weapon=staff,hp=4"]
    place: waterway
    won: main1_tap_won
    lost: main1_tap_lost

main1_tap_won:
  text:
    - when: farmers
      say: >-
        When the road was clear the farmers filled the last of their jars, and then, without being
        asked, drew the spike and plugged the hole as neatly as the Department could have done it.
        They were two hundred households, they said, and they would remember the name.
    - when: "!farmers"
      say: >-
        When it was over the spike was drawn and the hole plugged, and the jars were emptied back
        through the gauge-lid one at a time, while the people of the Ninth Reach stood along the
        wall and watched it done.
    - >-
      Tol Pavan had meanwhile been lying on his face with an ear to the conduit. He reported that
      the pumps at the Last Station, a day to the north, were being run by somebody who did not
      understand them, and had been for about a week.
    - >-
      "That is Hadra Vol's post," he said. "She is a dwar of the waterway guard, and Zeda Marn once
      dug her out of a fallen culvert with a soup ladle. If she has sent away her pump-hands, it is
      so that they shall not be hanged with her."
  do: {heal: half}
  go: main1_station

main1_tap_lost:
  text:
    - when: farmers
      say: >-
        The bailiffs had the best of it in the end. They rounded up the company, emptied the jars
        back into the conduit, and were then a good deal embarrassed by the Warden's token; and they
        settled the difficulty by chaining their prisoners to a gauge-post and going to ask for
        instructions. After dark a farmer's child crept out with a pot of salve and a file.
    - when: "!farmers"
      say: >-
        The farmers had the best of it in the end. They rounded up the company, chained it to a
        gauge-post, and finished filling their jars; but they were not cruel people, and before they
        went home somebody set down a pot of salve and a small file within reach.
    - >-
      It was a very small file. Tol Pavan calculated that it would get through the chain by the
      second morning, and observed that the woman they sought must have passed the Last Station, a
      day to the north, where the dwar Hadra Vol was her sworn friend and would be using the time.
  do: {heal: full}
  choices:
    - say: Tear the post out of the ground by main strength
      when: dice>=1
      text:
        - >-
          #hero# set both feet against the kerb and heaved until the stars swam, and the post came
          up like a tooth.
      do: {morale: -1}
      go: main1_station
    - say: Use the file, and give Hadra Vol a day to prepare
      text:
        - >-
          They took turns with the file. Tol Pavan's estimate proved correct to within a zode.
      do: {set: late}
      go: main1_station

main1_station:
  text:
    - >-
      The Last Station stood where the fields ended, a drum of white stone with a walled yard behind
      it, and beyond it the conduit ran on alone under the ochre moss toward the top of the world.
      The doors had been barred and the lower windows filled with sacks.
    - >-
      There were two ways in that a gauge-reader knew of. One was the standpipe, which went up the
      outer wall for eighty feet, and was furnished with rungs wherever they had not been stolen.
      The other was the waste channel, which passed directly beneath the great flywheel, and was
      clear of it for about two heartbeats in every five.
  teach:
    - >-
      A feat needs a d6 at or under its odds. After the roll you may roll morale dice and spend the
      points to lower it. The same points cancel damage, so think what you will need for the next
      fight.
  choices:
    - say: "Climb the standpipe: the likelier way, and the longer fall"
      text:
        - >-
          They waited for the first grey of morning, and crept to the foot of the standpipe.
      go:
        - {when: late, go: main1_greased}
        - main1_climb
    - say: "Go under the flywheel: harder, but it will only bruise"
      text:
        - >-
          They waited for the first grey of morning, and lifted the grating of the waste channel.
      go: main1_wheel

main1_climb:
  text:
    - >-
      The metal was so cold that it took the skin from the fingers, and it throbbed with every
      stroke of the pumps. For fifty feet the rungs were sound. Above that there was a gap of twice
      a man's height, with nothing in it but a row of rivet heads, and then the edge of the roof.
  feat:
    what: climb the standpipe
    odds: 4
    success: main1_inside
    failure: main1_fall

main1_greased:
  text:
    - >-
      Hadra Vol had made good use of her extra day. For fifty feet the rungs were sound, and above
      that they had been sawn off short, and the pipe anointed from there to the roof with the best
      pump-grease, laid on evenly by somebody who took a pride in her work.
  feat:
    what: climb the greased standpipe
    odds: 2
    success: main1_inside
    failure: main1_fall

main1_wheel:
  text:
    - >-
      The channel was just wide enough for a pair of shoulders. At the end of it the spokes of the
      wheel came down out of the darkness one after another, each as thick as a thoat's leg, and Tol
      Pavan lay behind and beat the time softly on the sole of the nearest foot.
  feat:
    what: slip under the flywheel
    odds: 3
    success: main1_inside
    failure: main1_spoke

main1_fall:
  text:
    - >-
      #fighter# had one hand on the coping when the other lost its hold. The roof of a tool shed
      broke the fall, and was broken by it, and it was some consolation afterward that the shed
      proved to be on the inner side of the wall.
  mishap:
    what: the fall
    dice: 2
    go: main1_inside

main1_spoke:
  text:
    - >-
      The time was perfectly correct, but the pumps were being run by an amateur, and they chose
      that moment to miss a stroke. A spoke took #fighter# behind the shoulders and delivered
      #fighter.him# to the floor of the engine room like a parcel.
  mishap:
    what: the flywheel
    dice: 1
    go: main1_inside
