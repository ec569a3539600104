# Wounds in a summary, with a beast on either side.
# All that a did to b, as a predicate of a. It names no weapon, so that "its" may follow safely.
wild_deed:
  - when: "a.beast b.cuts!=two|many b.hurt=light"
    say:
      - >-
        #a.v(graze)# #b.his# #b.part#
      - motif: patch_of_skin
        say:
          - >-
            #a.v(scrape)# a patch of skin from #b.his# #b.part#
      - when: "a.body!=calot|ulsio|sith"
        say:
          - >-
            #a.v(catch)# #b.him# a glancing blow on the #b.part#
      - >-
        #a.v(scratch)# #b.his# #b.part#
  - when: "a.beast b.cuts!=two|many b.hurt=solid"
    say:
      - >-
        #wild_rend# #b.his# #b.part# hard enough to set the blood running
      - motif: laid_open
        say:
          - >-
            #a.v(tear)# #b.his# #b.part# open
      - motif: rip ugly_wound
        say:
          - >-
            #a.v(rip)# an ugly gash in #b.his# #b.part#
  - when: "a.beast b.cuts!=two|many b.hurt=solid b.zone!=head"
    say:
      - >-
        #wild_rend# #b.him# painfully in the #b.part#
  - when: "a.beast b.cuts!=two|many b.hurt=grave"
    say:
      - when: "a.body!=sith|ulsio"
        say:
          - >-
            #wild_rend# #b.his# #b.part# with frightful force
      - motif: dreadful
        say: >-
          #a.v(tear)# a dreadful wound in #b.his# #b.part#
  - when: "a.beast b.cuts!=two|many b.hurt=grave b.zone!=head"
    say:
      - >-
        #a.v(mangle)# #b.his# #b.part# cruelly
  - when: "!a.beast b.cuts!=two|many b.hurt=light"
    say:
      - >-
        #a.v(nick)# #b.his# #b.part#
      - motif: few_drops
        say:
          - >-
            #a.v(draw)# a few drops from #b.his# #b.part#
      - >-
        #a.v(wound)# #b.him# lightly in the #b.part#
      - >-
        #a.v(put)# a scratch on #b.his# #b.part#
  - when: "!a.beast b.cuts!=two|many b.hurt=solid"
    say:
      - >-
        #a.v(gash)# #b.his# #b.part#
      - motif: laid_open
        say:
          - >-
            #a.v(lay)# #b.his# #b.part# open
      - motif: running_wound
        say:
          - >-
            #a.v(open)# a running wound in #b.his# #b.part#
      - motif: ugly_wound
        say:
          - >-
            #a.v(give)# #b.him# an ugly wound in the #b.part#
  - when: "!a.beast b.cuts!=two|many b.hurt=grave"
    say:
      - >-
        #a.v(strike)# deep into #b.his# #b.part#
      - >-
        #a.v(deal)# #b.him# a terrible wound in the #b.part#
      - >-
        #a.v(open)# a fearful gash in #b.his# #b.part#
  - when: "b.cuts=two b.hurt=light"
    say:
      - when: "a.body!=calot|ulsio|sith"
        motif: two_blows_landed
        say:
          - >-
            #a.v(land)# a pair of glancing blows on #b.him#
      - >-
        #a.v(mark)# #b.him# with a couple of slight scratches
      - when: "b.body!=plant_man"
        motif: few_drops
        say:
          - >-
            twice #a.v(draw)# a little of #b.his# blood
  - when: "b.cuts=two b.hurt=solid"
    say:
      - motif: other_hurt
        say:
          - >-
            #a.v(deal)# #b.him# a streaming wound in the #b.part# besides one other hurt
      - motif: twice_once
        say:
          - >-
            #wild_rend# #b.him# twice, once severely in the #b.part#
      - when: "a.body!=calot|ulsio|sith b.body!=plant_man"
        motif: two_blows_landed
        say:
          - >-
            #a.v(land)# two blows and #a.v(leave)# #b.him# bleeding freely from the #b.part#
      - motif: laid_open twice_once
        say:
          - >-
            #a.v(get)# home twice, once hard enough to lay #b.his# #b.part# open
  - when: "b.cuts=two b.hurt=grave"
    say:
      - motif: other_hurt
        say:
          - >-
            #a.v(deal)# #b.him# a fearful wound in the #b.part# besides one other hurt
      - when: "a.body!=calot|ulsio|sith"
        motif: two_blows_landed
        say:
          - >-
            #a.v(land)# two blows and #a.v(leave)# #b.him# with #b.own# #b.part# torn to ribbons
  - when: "b.cuts=many b.hurt=light"
    say:
      - when: "a.body!=calot|ulsio|sith"
        say:
          - >-
            #a.v(land)# a whole string of blows that barely #many.v(break)# the skin
      - >-
        #a.v(score)# several hits that #many.v(be)# no worse than grazes
  - when: "b.cuts=many b.hurt=solid"
    say:
      - when: "b.body!=plant_man"
        motif: time_after_time
        say:
          - >-
            #wild_rend# #b.him# time after time and #a.v(set)# #b.own# #b.part# running with blood
      - motif: other_hurt
        say:
          - >-
            #a.v(tear)# #b.his# #b.part# badly, besides doing other damage
      - when: "a.body!=calot|ulsio|sith"
        say:
          - >-
            #a.v(gash)# #b.his# #b.part# with the hardest of several blows
  - when: "b.cuts=many b.hurt=grave"
    say:
      - motif: time_after_time
        say:
          - >-
            #wild_rend# #b.him# over and over and #a.v(make)# a ruin of #b.own# #b.part#
      - motif: twice_once time_after_time
        say:
          - >-
            #a.v(wound)# #b.him# time after time, and once terribly in the #b.part#
  - when: "a.body=calot|ulsio b.cuts!=two|many b.hurt=solid"
    say:
      - >-
        #a.v(get)# #a.own# teeth into #b.his# #b.part#
  - when: "a.body=sith b.cuts!=two|many b.hurt=grave"
    say:
      - >-
        #a.v(drive)# the sting deep into #b.his# #b.part#
  - when: "a.body=calot|ulsio|thoat b.cuts=two b.hurt=light"
    say:
      - >-
        #a.v(give)# #b.him# a couple of nips
  - when: "b.cuts=two b.hurt=solid"
    say:
      - >-
        #a.v(hurt)# #b.him# in two places, the more deeply in the #b.part#
  - when: "b.cuts=two b.hurt=grave"
    say:
      - >-
        #a.v(deal)# #b.whom# two wounds, of which that in the #b.part# #one.v(be)# ghastly to see
  - when: "b.cuts=many b.hurt=light"
    say:
      - >-
        #a.v(inflict)# any number of small, smarting scratches
# A verb for what a does to flesh.
wild_rend:
  - when: "a.body=banth a.move!=thrust"
    say:
      - >-
        #a.v(claw)#
  - when: "a.body=banth a.move=thrust"
    say:
      - >-
        #a.v(maul)#
  - when: "a.body=calot|ulsio|thoat"
    say:
      - >-
        #a.v(bite)#
  - when: "a.body=apt"
    say:
      - >-
        #a.v(gore)#
  - when: "a.body=sith"
    say:
      - >-
        #a.v(sting)#
  - when: "a.body=ape|plant_man"
    say:
      - >-
        #a.v(strike)#
  - when: "a.body!=banth|calot|ulsio|thoat|apt|sith|ape|plant_man"
    say:
      - >-
        #a.v(wound)#

# Beast a as a subject, in a sentence that has already named it.
wild_same:
  - when: "a.pronouns=it !a.pov"
    say:
      - when: "a.body!=sith|plant_man|ulsio"
        say:
          - >-
            the brute
      - >-
        the creature
  - when: "a.pronouns=it a.pov"
    say:
      - >-
        #a#
  - when: "a.pronouns!=it"
    say:
      - >-
        #a#
  - when: "a.pronouns=it !a.pov a.body=sith|plant_man"
    say:
      - >-
        the monster
