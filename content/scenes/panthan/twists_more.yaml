# More twists that fit any contract.

pan_tw_singer:
  deck: pan_twist
  when: "!due"
  text: >-
    #pan_halt#, a small woman with a large harp announced that she would be coming along. She made
    ballads, and had run out of dead heroes. Whatever passed between the company and #enemy# would
    be sung in forty cities by the year's end, and she warned them that she could work with either
    result.
  choices:
    - say: Let her come
      text: >-
        #hero# consented, and was presently noticed to be standing in profile.
      do: {set: sung, morale: 1}
      go: return
    - say: Give her the slip
      text: >-
        The company left by crawling, while she was tuning, and went so far round that #patron#
        docked a string for the delay.
      do: {set: halved}
      go: return

pan_song_fair:
  text: >-
    The ballad was out within the month. It gave #hero# an extra foot of height and a dying mother,
    and a share of the takings came to one string.
  do: {add: {honour: 1, pay: 1}, deed: "There is a ballad about #hero# and #enemy#."}
  go: pan_camp

pan_song_none:
  text: >-
    The ballad-maker complained that nobody could be expected to rhyme a panthan who threw up the
    contract in the last verse. She went back to the dead, who stay put.
  go: pan_camp

pan_song_foul:
  text: >-
    The ballad was out within the month. It concerned a panthan who went to a great deal of trouble
    and was not paid, and it had a chorus that children could learn.
  do: {add: {honour: -1}, deed: "There is a comic song about #hero#."}
  go: pan_camp

pan_tw_impostor:
  deck: pan_twist
  when: "!due"
  text: >-
    #pan_halt#, #hero# heard a stranger telling some carriers about the contract with #patron#. The
    stranger was tall and splendid, had every detail right, and was named, it appeared, #hero#. The
    carriers were buying the wine.
  choices:
    - say: Dispute the name with swords
      text: >-
        #hero# remarked that there seemed to be one too many of them.
      go: pan_tw_impostor_duel
    - say: Let the impostor draw the enemy's eye
      text: >-
        #hero# bought the next jar. For the rest of the affair #enemy.names# spies followed the
        wrong panthan, and the right one slept soundly.
      do: {set: impostor, heal: full, morale: 2}
      go: return

pan_tw_impostor_duel:
  duel:
    foes: ["bravo:noun=impostor,hp=24,policy=cunning"]
    won: pan_tw_impostor_won
    lost: pan_tw_impostor_lost

pan_tw_impostor_won:
  text: >-
    The carriers found a string of gold in the impostor's baggage, and ruled that since it had been
    borrowed in #hero.names# name it had better go with it.
  do: {heal: half, set: bled, add: {pay: 1}}
  go: return

pan_tw_impostor_lost:
  text: >-
    The carriers picked #fighter# up afterwards, and said kindly that it was no disgrace to be
    bested by a member of that company.
  do: {heal: full, set: impostor}
  go: return

pan_pay_impostor:
  text: >-
    #patron.names# steward was surprised to be asked for the fee. He had paid it that morning, to a
    tall and splendid person, who could not have got far.
  feat:
    what: run the impostor down
    odds: 2
    success: pan_impostor_caught
    failure: pan_impostor_gone

pan_impostor_caught:
  text: >-
    #fighter# found the rogue in the first wine shop, and recovered both strings, less one jar.
  do: {add: {pay: 2, kept: 1}}
  go: pan_settled

pan_impostor_gone:
  text: >-
    The trail ended at a landing stage. For years afterwards #hero# would get reports of having been
    seen in distant cities, living well.
  do: {add: {kept: 1}}
  go: pan_settled

pan_tw_venom:
  deck: pan_twist
  when: "!due"
  text: >-
    #pan_halt#, #hero# drank from the company's water skin and noticed a taste of flowers. There was
    a needle hole under the strap. Some friend of #enemy# had been at it with sith venom, and
    already the fingers of the sword hand seemed to belong to someone else.
  choices:
    - say: Lie up until it passes
      text: >-
        It took two days, during which #hero# conversed with several ancestors. #patron# took a
        string off the fee for the delay.
      do: {set: halved, heal: full}
      go: return
    - say: Use your jar of salve
      when: salve
      text: >-
        The salve was not meant to be swallowed, and said so on the jar, but it answered.
      do: {clear: salve, heal: full}
      go: return
    - say: Walk it off
      text: >-
        #hero# got up and walked, since the poisoner would be counting on the contrary. Word of it
        reached #patron#, who was moved to promise a third string.
      do: {set: [raised, bled]}
      go: pan_tw_venom_hurt

pan_tw_venom_hurt:
  mishap: {what: the tainted water, everyone: true, go: return}

pan_tw_pledge:
  deck: pan_twist
  when: "!due !with.mate"
  do: {cast: {mate: ["panthan:hp=10,policy=reckless"]}}
  text: >-
    #pan_halt#, a sword came sliding over #ground# and stopped at #hero.names# feet. Its owner was
    hardly out of the shell, and gave the name of #mate#. #mate.he# had run away from #enemy.names#
    service, and would be flogged if sent back. There was a string offered for #mate.his# return,
    and anyone who sheltered #mate.him# could expect no fair play.
  choices:
    - say: Buckle the sword back on its owner
      text: >-
        #hero# kissed the hilt and fastened the belt, which needed another hole. #enemy# heard of it
        by nightfall, and hired a bravo.
      do: {join: mate, set: doubled, add: {honour: 1}}
      go: return
    - say: Trade the runaway a meal for news
      text: >-
        #hero# let the sword lie, but shared supper. Before going on alone #mate# let fall that all
        #enemy.names# trophies had come out of a pawnshop.
      do: {set: lever, add: {honour: -1}}
      go: return
    - say: Send the runaway back for the reward
      text: >-
        The string was paid promptly. #mate# did not struggle or plead, and left the sword where it
        lay.
      do: {add: {pay: 1, honour: -2}}
      go: return
