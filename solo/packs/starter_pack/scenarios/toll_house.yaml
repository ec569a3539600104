# yaml-language-server: $schema=../schemas/scenarios.json
toll_house:
  title: The Toll House
  intro: The keeper had rung her bell, and her guards were coming out with their swords drawn.
  place: waterway
  allies: [panthan, panthan]
  foes: [toll_keeper, guard, guard]
