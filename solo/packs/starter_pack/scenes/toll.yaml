# yaml-language-server: $schema=../schemas/scenes.json
toll_bridge:
  chapter: The Bridge
  do: {place: waterway}
  text: >-
    There was one bridge in forty haads, and #keeper# sat in the middle of it with a sword across
    her knees. The toll, she told #hero#, was #toll_price#.
  choices:
    - say: Dispute the toll
      go: toll_duel
    - say: Climb across underneath
      go: toll_climb

toll_duel:
  text: She rose, and saluted.
  duel:
    foes: keeper
    won: toll_across
    lost: toll_turned_back

toll_climb:
  feat: {what: climb under the bridge, odds: 3, success: toll_across, failure: toll_duel}

toll_across:
  text:
    - when: keeper=spared
      say: >-
        "Tell nobody," she said, "or they will all want to."
    - >-
      So #hero# came to the far side, and the road ran on.
  ending: Across

toll_turned_back:
  text: It was forty haads to the next bridge, and there was time to think on every one of them.
  ending: The long way round
