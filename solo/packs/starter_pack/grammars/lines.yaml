# yaml-language-server: $schema=../schemas/grammars.json
# These join the built-in lines. `barsoom list situations` names every symbol.
$when: "!a.beast !b.beast"
thrust_parry:
  - when: place=waterway
    say: >-
      #a.do(drive)# the point in over the low wall, and #b.do(turn)# it into the stonework.

# A symbol of your own, for scenes to use.
toll_price:
  - a month's water
  - the best sword in the company
