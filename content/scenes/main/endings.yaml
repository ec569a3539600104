main_thaw:
  text:
    - when: truth
      say: >-
        There was a riot, and the urn was thrown down the ramp of the great cistern; and on the next
        morning, having nobody left to tell them to, the people of Varnath formed the line by
        themselves, and took a third of a cup.
    - when: "!truth"
      say: >-
        The people of Varnath took their third of a cup without a murmur, since the Warden had said
        so. There is a statue of him now at the gate, and children are brought to it and told about
        his daughter.
    - >-
      The twenty-first day came, and the twenty-second. Zeda Marn lay on the quay at Horz with her
      ear to the stone, and had to be fed there. On the twenty-fourth, a little before dawn, a cold
      wind began to blow out of the sluice, smelling of nothing at all; and she got up, and dusted
      her knees, and said that everybody had better stand back. It went through Horz with a noise
      like a fleet, and it was at Varnath in five days, and it filled the great cistern to the roof
      and ran out at the door and down the street, where people stood in it and did not know what to
      do.
    - >-
      Three hundred and twelve had died of the waiting, in the two cities. Their names are cut on
      the quay, and whether the Warden's way would have cost fewer in that month is a thing that can
      still be argued about, by people with all they want to drink.
    - when: warden!=slain
      say: >-
        The Warden's own is the last of them. He had been working in the bucket line, under his
        daughter's orders, and it was found afterward that he had been drawing his ration every day
        and pouring it back. He heard the wind begin, they think.
    - when: warden=slain
      say: >-
        The Warden's own is not among them, since he died of a sword. First buried him under the
        vines, and has never told anybody what she thinks.
    - when: drowned
      say: >-
        A measuring staff came down on the first of the flood, and lodged in the grating at the gate
        of Varnath, upright, where it gave a correct reading. It has been left there.
    - when: keeper
      say: >-
        A report arrives from the head of the waters every ten days, in a bottle. It gives the
        depth, and the temperature, and lately some remarks about a kind of small fish.
    - when: with.tol
      say: >-
        Tol Pavan read the gauge that morning, and wrote it down, and closed the book. He did not
        live to go back to his lake; but they flooded the old harbour of Horz for him, and he had
        most of a summer on the steps.
    - when: brazga!=slain
      say: >-
        Brazga raised four hundred and six. She says that it was a great mistake, and that most of
        them are fools, particularly one with a bent tusk, who is never out of her sight.
    - when: brazga=slain
      say: >-
        The hatchlings all had water, and nobody to see that they took turns at it. The one with the
        bent tusk did not live.
    - when: fallen>=1
      say: >-
        The name of #dead# is cut on the quay also, a little apart from the rest. First had it done,
        and spelled it out for the mason herself.
    - when: turned
      say: >-
        Nobody had forgotten on which side #hero# had fought that night, and nobody spoke of it; and
        when the roads were fit, #hero# took one of them.
    - when: "!turned"
      say: >-
        As for #company#, the Department of Gauges, after some correspondence, paid the balance of
        the fee, less the value of one barge. Zeda Marn came to the gate to say goodbye, and could
        not think how it was done, and said that she had been right; and #hero# agreed, and went off
        down the turnpike between the wet fields.
  ending: The River

main_cup:
  text:
    - >-
      They took the urn out of the square, and put a table there instead, with one cup on it, and
      there is another like it on the quay at Horz and a third in the camp of the horde; and
      whatever the gauges say each morning is divided by the number of the living, and that is how
      far the cup is filled.
    - >-
      It has never been enough. In the first year it came to three quarters, and eleven hundred died
      who would have lived on a whole one, the very old for the most part, and those just out of the
      shell. Nobody had drawn them. Their families have nobody to hate, and some of them say that
      they miss it.
    - >-
      But the law against the returning pilgrim was repealed, and there is a good deal of traffic on
      the road. People who had mourned each other for sixty years have had time to quarrel again.
      The melons of Horz are sold at the gate of Varnath, and it has been found that a city which is
      all going short together will put up with things that no Warden could have asked of it.
    - when: warden!=slain
      say: >-
        Tavor Esk does the division. He asked for the post, and is checked by two other people, at
        his own request. On rest days he is allowed to weed.
    - when: warden=slain
      say: >-
        The grey book, or a copy of it, lies on the table by the cup, and anybody may read it who
        thinks that the thing could be better managed by one strong man.
    - when: brazga!=slain
      say: >-
        Brazga had to choose after all; but it was three hundred out of four, and she took the one
        with the bent tusk first, against her judgement.
    - when: brazga=slain
      say: >-
        The hatchlings had to be chosen among after all, and it was done by a woman with an ordinary
        eye, who saw nothing in a bent tusk.
    - when: saw_lake
      say: >-
        Tol Pavan lived for six years more, and was never heard to say that they had been worth
        eleven hundred people. He kept the bottle on his desk. Zeda Marn has four hundred volunteers
        digging under the broken peak, and they are a third of the way down.
    - when: "!saw_lake"
      say: >-
        Zeda Marn goes north every summer with whoever will carry a pole. She has been wrong four
        times now, and is much improved by it; and she thinks that next year she has really got it.
    - >-
      #hero# drew three quarters of a cup with the rest for as long as the company stayed, and was
      thirsty the whole time, and has never since been able to leave water in the bottom of a cup.
  ending: The Short Cup

main_quays:
  text:
    - >-
      Zeda Marn placed the charges herself, so that it should at least be done properly. The main
      conduit fell in for half a haad, and the whole of the water of the north turned aside and came
      out through the face of the quay, and by evening there was a pool in the old harbour with the
      towers standing upside down in it.
    - >-
      Word was sent to Varnath that there were twelve days in the cisterns and that it was a twenty
      days' walk. They came by the pilgrims' road, all forty thousand, with their cups round their
      necks; and the Drawn went out to meet them with every skin and jar in the city, as far as the
      two hundredth haad, and that was about far enough for three in four.
    - >-
      Horz is a great place now. It has two jeds, one of whom has tusks, and orchards to the top of
      the terraces, and nobody there is ever short. The newcomers are called the Walked, and live in
      the lower town, and are polite.
    - when: warden!=slain
      say: >-
        Tavor Esk went back to Varnath, against the stream of the people, to stay with those who
        could not be moved. He served out the last of the cistern to them himself. Travellers say
        that the book is still on the table by the gate, made up to the final day, and that it
        balances.
    - when: warden=slain
      say: >-
        Nobody goes to Varnath. The moss has reached the gate, and there is said to be a white ape
        living in the throne room, who sits in the chair.
    - when: thaw
      say: >-
        The river came on the twenty-fourth day, when the road was already quiet. There would have
        been enough for everybody, and it all went into the harbour.
    - when: brazga!=slain
      say: >-
        Brazga raised all four hundred and six, and sees no difficulty about any of it.
    - when: brazga=slain
      say: >-
        All four hundred and six were raised. They are shown a place on the moss below the great
        stair, and told who died there, and who killed her.
    - >-
      #hero# was offered a house there, and stayed for a time. But the windows looked south, along
      the road, where the things that people had put down could be seen for a long way on a clear
      evening; and one morning the house was found swept, with the key in the door.
  ending: The Green Quays

main_full:
  text:
    - >-
      The word reached Varnath a little before noon, when the deputy had already taken the lid off
      the urn; and that evening the ration was raised to two cups, and people held them up to the
      light and walked about the streets with them, not liking to begin. There were four thousand in
      that crowd who would have been on the road by morning. None of them knows which, and they have
      had children since.
    - >-
      The Drawn went on to the Iss, as they had been going to in the first place. First led them,
      with a vine in a pot. The horde went off across the sea bottom, and the beans stood for some
      weeks, and then blew away.
    - when: brazga!=slain
      say: >-
        Brazga chose sixty. She had a good eye, and it did not take her long.
    - when: brazga=slain
      say: >-
        Somebody else chose the sixty, and the one with the bent tusk was not among them.
    - when: thaw
      say: >-
        On the twenty-fourth day the river came. It filled the great cistern to the roof and ran
        down the street, and the Warden stood in it to the ankles, working out how far four thousand
        people could have walked. He sent every flier in the city. They brought back about nine
        hundred, and she was not one of them; and he thanked the pilots, and finished the day's
        business, and took the pilgrims' road on foot.
    - when: "!thaw"
      say: >-
        It lasted nine years, as Zeda Marn had said that it would. She spent them in the north, with
        a pole. In the tenth the urn was brought out again, and Tavor Esk put in his hand and read
        the first name in a clear voice, and went on to the second.
    - when: with.tol
      say: >-
        Tol Pavan resigned from the Department. In the column for the tenth measure, on his last
        morning, he wrote "recovered," and then asked if he might be excused.
    - >-
      #hero# was paid in full, with a letter of recommendation, which states that the bearer was of
      material assistance in the repair of a leak. It is a good letter, and would get its owner a
      place anywhere, and it has never been shown.
    - when: fallen>=1
      say: >-
        The share of #dead# was sent with it, made up to the day.
  ending: The Full Cup

main_warden:
  text:
    - >-
      It needed very little pressure. The face of the quay bulged, and settled, and the stream drew
      itself in; and #hero# remained kneeling by the box until the stones were dry, because it
      seemed that somebody ought to see the whole of it.
    - >-
      The Drawn set out for the Iss on the third day. In Varnath the ration was raised to two cups,
      and four thousand people who would have been on the road went on living, and have never known
      that it was they.
    - when: warden!=slain
      say: >-
        Tavor Esk went with the pilgrims. He had asked his daughter whether he might, and she had
        said that it was a public road. Before he left he put the badge of the Measure into #hero#'s
        hand, and said that he had been looking for a long time for somebody with no kin in the
        city, who could do it; and that he was very sorry.
    - when: warden=slain
      say: >-
        The badge of the Measure had been left on the coping, and nobody else would pick it up. The
        council of Varnath, when it had heard the whole story, said that it had been looking for a
        long time for somebody with no kin in the city, who could do what was necessary.
    - when: thaw
      say: >-
        The river came on the twenty-fourth day. There has been no need of a Lot since, and there
        are people who say that there was no need of the other thing either; but they say it with
        full cups, and they did not have to decide on the first day. The Warden does not answer
        them.
    - when: "!thaw"
      say: >-
        It bought nine years. Zeda Marn, who does not speak to the Warden, spent them in the north,
        and each summer there was a letter to say that she was very close; and in the tenth year,
        after reading it, the Warden waited for six days, and then sent for the urn.
    - when: heroes>=2
      say: >-
        #second# stayed for a season, and then remembered some business in Helium.
    - >-
      Strangers who come down the waterway in search of employment are sometimes shown a figure in a
      plain harness, standing in the line at the gate with everybody else. It is said to have been a
      panthan once, and a notable sword. When its turn comes it drinks, and turns the cup over, and
      taps it twice.
  ending: The Warden of the Measure

main_north:
  text:
    - >-
      They started four thousand strong, with the hatchlings in the powder wagons, and at every
      tenth lid Zeda Marn drove a spike into the conduit and drew off a night's water, and plugged
      the hole behind her. It was stealing, and the Warden must have seen it on his gauges,
      travelling up the line day after day. He entered it as seepage.
    - >-
      It took them a hundred and forty days. #hero# walked at the rear, where the people were who
      sat down, and learned what to say to them, and in about two cases out of three it answered.
    - when: thaw
      say: >-
        On the twentieth day they heard the river go by beneath their feet, on its way to Varnath,
        and some were for turning back. But there was no sluice now for it to come out of at Horz,
        and they had had enough of being the difference in somebody's sum.
    - when: cutters
      say: >-
        Nuvak saw them coming across the snow, and counted them, and went to light the stoves in the
        empty huts. Three thousand one hundred had got through.
    - when: "!cutters"
      say: >-
        Nobody was expecting them at the ice, and the first winter was worse than the road. Two
        thousand four hundred saw the end of it, and by then the overseer's guards had been
        persuaded to retire, and there was no more talk of what anybody owed for saws.
    - >-
      There is a town there now, under a roof of green glass, where red people and Okarians and some
      very tall young persons with a horror of the cold live at the top of the pipe. Every drop that
      Varnath drinks passes through their hands. They could stop it in a morning, and it is proposed
      at the town meeting about once a year; and First, who takes the chair, lets everybody speak,
      and then they vote to leave it running.
    - when: brazga!=slain
      say: >-
        Brazga brought two hundred and nine through alive, by carrying them in turns inside her
        furs, and is bitten all over.
    - when: brazga=slain
      say: >-
        Ninety of the hatchlings lived. Brazga would have brought more through, and everybody knew
        it.
    - when: saw_lake
      say: >-
        On fine days they go out and dig under the broken peak. Tol Pavan did not live to see them
        begin, but he left them the bearing, and a small bottle to show what they were looking for.
    - when: keeper
      say: >-
        Tol Pavan comes up from his lake on feast days, and is thought by the children to have
        invented it.
    - >-
      The Drawn have taken back their names. The town has none as yet, for they wished to call it
      after #hero#, who left in the night to avoid it.
  ending: The Top of the Pipe

main_dream:
  text:
    - >-
      Ithel was brought, yawning, and asked the Warden's officers to hold out their cups; and they
      looked into them, and one after another they drank, and one of them, a grey old dwar, asked
      whether he might have some more, and was told that he might have as much as he liked, and had
      to be led away.
    - when: warden!=slain
      say: >-
        The Warden asked how long they would last, and whether it would hurt. Then he asked for a
        cup himself, and held it for some time. "I have been so thirsty," he said.
    - >-
      The army went home without the sluice. Ithel was given a quiet tower; and next morning there
      were fountains in all the squares of Varnath, and a canal down the middle of the turnpike with
      boats on it, and the dead orchards were in flower. The line at the gate broke up for the first
      time in sixty years. People went and lay in the water with their harness on, and the real
      cistern, which nobody visited, was left to fill or empty as it pleased.
    - >-
      Horz has its tenth, and is doing well. Its people do not go south, since the ones who went to
      see their families were not noticed, there being already better versions of them in the house.
    - when: thaw
      say: >-
        The river arrived on the twenty-fourth day, and a few hundred, who had never been able to
        get the knack of believing, crawled to it and lived. The rest thought it a poor, muddy thing
        beside their own.
    - when: with.tol
      say: >-
        Tol Pavan went in as far as the first square, and saw open water with the sun on it, and
        tried it with his staff. He looked at the dry end for a long while before he came out again.
    - >-
      Zeda Marn has not spoken to #hero# since. Fliers that pass over Varnath report that it is the
      loveliest city on Barsoom, and that the streets are thronged with happy people, all of one
      height; and it is only those who go over at about the time when Ithel takes his nap who see
      anything else.
  ending: The Fountains of Varnath

main_fallen:
  text:
    - when: fallen>=2
      say: >-
        So died #dead#, the last of those who had come down the waterway in search of employment,
        and had been engaged to find one engineer.
    - when: fallen=1
      say: >-
        So died #dead#, who had come down the waterway in search of employment, and had been engaged
        to find one engineer.
    - when: chapter<=5
      say: >-
        The others went on, since there was nothing else to do, but there was nobody now to go in
        front; and they came back to Horz a day after the army, and found the stones already dry.
    - when: chapter>=6
      say: >-
        The Warden stood for a moment with his head bent. Then he walked back to the box, and found
        that after what he had just done the handle gave him no trouble at all.
    - >-
      The Drawn went on to the Iss, and Varnath had two cups a day for nine years.
    - when: thaw
      say: >-
        It had a great deal more than that, indeed, for the river came, twenty-four days too late to
        be of use to Horz; and it is generally believed in the city that it came of itself.
    - when: brazga!=slain
      say: >-
        Brazga chose her sixty, and gave one of them a red warrior's name, which it has had to fight
        about all its life. She tells it that she owed somebody something, and had no other way of
        getting clear.
    - >-
      There is an entry in the Warden's grey book, near the end, in the list of those whom he
      considered to be his fault. It gives the name, and the date, and the sum outstanding; and in
      the margin, where he very seldom wrote anything, he has put, "Had no kin here."
  ending: No Kin Here
