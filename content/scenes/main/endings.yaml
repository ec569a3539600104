main2_road:
  text:
    - >-
      The road to Horz lay before them.
  ending: The Road to Horz

main_fallen:
  text:
    - >-
      No one came back to tell of it.
  ending: The Moss Closes Over
