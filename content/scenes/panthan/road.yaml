# The round of a chapter: a contract is dealt, deals a twist, and goes to pan_payday and pan_camp.
#
# Every contract casts `patron` and `enemy`. It deals its twist before `enemy` is fought, so that a
# returning rival is never the same person, and it ends by setting `earned` (the fee is due), `quit`
# (the company has given the fee up) or neither (it failed). `pay` is counted in strings of gold.

pan_start:
  text:
    - >-
      In every city of Barsoom there is a wall near the thoat market where those who need a sword
      write down their trouble, and those who own nothing else come to read it. A clerk sits under
      it with a register. He will enter any number of panthans as a company, and he has never been
      known to ask what they were before.
    - when: "heroes=1"
      say: >-
        #hero# came to the wall #pan_arrival#, and was entered as a company of one.
    - when: "heroes>=2"
      say: >-
        #company# came to the wall #pan_arrival#. They were entered under the name of #hero#, who
        had been standing nearest.
    - >-
      "Two strings of gold is the fee for a contract," said the clerk, "and two is the price of a
      ransom, so you will see that it is possible to break even. Your funds?" #hero# showed him one
      string, and he wrote it down without remark.
  do: {add: {pay: 1}}
  teach: >-
    Each chapter is one contract. Gold buys salves, help and ransoms; honour changes what work you
    are offered and how captors treat you. Foes whom you leave alive may return. Heroes die only
    where no quarter is announced, and you may retire at any camp from the second on.
  go: pan_wall

# With two rivals at large, one of them is due, unless the last twist was a rival's.
pan_next:
  go:
    - {when: "rivals>=2 !haunted", go: pan_rival_due}
    - pan_wall

pan_rival_due:
  do: {set: due}
  go: pan_wall

pan_wall:
  do:
    clear: [earned, quit, carried, held, bled, formal, dark, haunted, bereaved, sold, pawned, lever,
            doubled, paired, backed, blood, sworn, bankrupt, cheat, halved, raised, sung, impostor,
            stalked, chose]
  deal: {deck: pan_contract}

pan_payday:
  do: {clear: due}
  go:
    - {when: "held", go: pan_taken}
    - {when: "quit", go: pan_settled}
    - {when: "!earned", go: pan_unpaid}
    - {when: "bankrupt", go: pan_pay_bankrupt}
    - {when: "cheat", go: pan_pay_cheat}
    - {when: "impostor", go: pan_pay_impostor}
    - {when: "halved", go: pan_pay_half}
    - {when: "raised", go: pan_pay_raised}
    - pan_paid

pan_paid:
  text: >-
    #patron# #pan_pays#
  do: {add: {pay: 2, kept: 1}}
  go: pan_settled

pan_pay_half:
  text: >-
    #patron# #pan_settles# #pan_half#
  do: {add: {pay: 1, kept: 1}}
  go: pan_settled

pan_pay_raised:
  text: >-
    #patron# #pan_settles# There were three strings, the third being the one promised along the way.
  do: {add: {pay: 3, kept: 1}}
  go: pan_settled

pan_unpaid:
  text:
    - when: "bereaved"
      say: >-
        There was no fee, and nobody went to ask for one.
    - when: "!bankrupt !bereaved"
      say: >-
        #patron# #pan_refuses#
    - when: "bankrupt"
      say: >-
        #patron#, who could not have paid for success, was at least able to afford this.
  do: {add: {failed: 1}}
  go: pan_settled

pan_settled:
  go:
    - {when: "bereaved", go: pan_camp}
    - {when: "blood carried !quit", go: pan_blood_price}
    - {when: "sung quit", go: pan_song_none}
    - {when: "sung earned", go: pan_song_fair}
    - {when: "sung", go: pan_song_foul}
    - {when: "stalked", go: pan_stalked}
    - pan_camp

pan_camp:
  text:
    - >-
      #pan_camp#
    - when: "bereaved"
      say: >-
        There was one sleeping silk too many. #hero# unrolled it from habit, and sat a long while
        before rolling it up again.
    - when: "!bereaved heroes>=2 chapter=1|3|5|7|9|12|15|18"
      say: >-
        #second# #pan_habit#
    - when: "!bereaved heroes>=3 chapter=2|6|10|14"
      say: >-
        #third# #pan_habit#
    - when: "!bereaved with.mate chapter=4|8|11|13|16"
      say: >-
        #mate# #pan_habit#
    - when: "!bereaved heroes=1 chapter=1|3|5|7|9|12|15|18"
      say: >-
        #hero# #pan_alone#
    - when: "with.hound chapter=2|4|6|8|10|13|17"
      say: >-
        #hound# #pan_hound#
    - when: "pay<=0"
      say: >-
        #pan_empty#
    - when: "pay=1"
      say: >-
        #pan_purse# one string.
    - when: "pay=2"
      say: >-
        #pan_purse# two strings.
    - when: "pay=3"
      say: >-
        #pan_purse# three strings.
    - when: "pay=4"
      say: >-
        #pan_purse# four strings.
    - when: "pay=5"
      say: >-
        #pan_purse# five strings.
    - when: "pay=6"
      say: >-
        #pan_purse# six strings, very nearly the price of a house.
    - when: "pay>=7"
      say: >-
        #pan_rich#
  choices:
    - say: Hang up the sword, and retire
      when: chapter>=6
      go: pan_retire
    - say: Sleep, and look for work
      text: >-
        #pan_onward#
      go: pan_next
    - say: Follow up a rumour
      go: pan_rumour
    - say: Buy a jar of salve (one string)
      when: pay>=1 !salve
      text: >-
        #pan_salve# #hero# paid a string for it, and put it by for the next bad day.
      do: {set: salve, add: {pay: -1}}
      go: pan_next
    - say: Hire a companion (two strings)
      when: pay>=3 !with.mate
      text: >-
        In the morning two strings went to engage #mate#, who #pan_recruit#
      do:
        cast: {mate: ["panthan:hp=13,policy=officer", "thark:hp=16", "first_born:hp=13"]}
        join: mate
        add: {pay: -2}
      go: pan_next
    - say: Give a string where it is needed
      when: pay>=1 honour<=2
      text: >-
        #hero# parted with a string #pan_alms#
      do: {add: {pay: -1, honour: 1}}
      go: pan_next
    - say: Hang up the sword, and retire
      when: chapter>=2 chapter<=5
      go: pan_retire

pan_rumour:
  deal: {deck: pan_rumour, then: pan_next}

pan_rumour_wreck:
  deck: pan_rumour
  text: >-
    A herder had seen a courier's flier drifting with nobody at the helm. It was found on the second
    day, caught by its anchor rope on a dead tower and standing straight up in the sky like a
    tethered moon.
  feat:
    what: climb the anchor rope
    odds: 3
    success: pan_rumour_gain
    failure: pan_rumour_nothing

pan_rumour_race:
  deck: pan_rumour
  text: >-
    There was said to be a thoat at the next market that nobody could ride, and a standing prize for
    anyone who disagreed. It proved to be a small, thoughtful animal with one torn ear.
  feat:
    what: keep the saddle for a whole xat
    odds: 3
    success: pan_rumour_gain
    failure: pan_rumour_nothing

pan_rumour_lighthouse:
  deck: pan_rumour
  text: >-
    A pedlar told of a lighthouse, a thousand haads from any water, whose lamp still turned. The
    last keeper's wages were supposed to be lying in the lantern room. The lamp was there, sweeping
    the moss for ships, but the ramp had fallen.
  feat:
    what: scale the lighthouse
    odds: 3
    success: pan_rumour_gain
    failure: pan_rumour_nothing

pan_rumour_gain:
  text: >-
    #fighter# #pan_gain#
  do: {add: {pay: 1}}
  go: return

pan_rumour_nothing:
  text: >-
    #fighter# #pan_tumble#
  go: return

pan_rumour_vault:
  deck: pan_rumour
  do: {place: [korad, quays]}
  text: >-
    The talk was of a sea-captain's strongroom, lately laid open by a fallen wall #at#. It was all
    true. Four strings' worth of old square gold could be seen from the street, and so could the
    white ape that slept on it, among the harness of earlier inquirers. There would be no quarter in
    that room.
  choices:
    - say: Leave the ape its bed
      text: >-
        #hero# counted the harnesses, and went quietly away.
      go: return
    - say: Go in for the gold (no quarter)
      go: pan_vault_fight

pan_vault_fight:
  do: {heal: full}
  text: >-
    The company rested until it was fit for the work. Then a loose tile turned underfoot, and the
    ape opened its eyes.
  duel:
    foes: ["white_ape:hp=27"]
    quarter: no_quarter
    won: pan_vault_won
    lost: pan_vault_left

pan_vault_won:
  text: >-
    The coins were stamped with a fish. No money-changer knew what it was, but they all knew the
    weight, and gave four strings.
  do: {add: {pay: 4}, deed: "#fighter# robbed a white ape's bed."}
  go: return

pan_vault_left:
  text:
    - when: "!died"
      say: >-
        #fighter# got back over the fallen wall with nothing, and did not propose a second visit.
    - when: "died"
      say: >-
        #hero# waited until the ape went out to hunt, and brought away what was left of #dead#.
        Neither then nor afterwards did anyone suggest picking up the gold.
  go: return
