# One line of set-up for a dealt fight: the place's own if it has one, else the band's, else
# pickup_intro.
pickup_intro:
  - "The companions had thought themselves alone #at#, until they heard the scrape of steel."
  - "There was one way onward #at#, and it was already taken."
  - "#at.capitalize# the companions found that they had been expected."
pickup_at_arena:
  - "The companions were given their weapons back #at#, and then the far gate was raised."
  - "The wagers #at# stood at five to one, and not in the companions' favour."
  - "It was the last day of the games, and the companions had been saved for it."
pickup_guards:
  - "The watch stopped the companions #at#, and did not care for the metal they wore."
  - "The password had been changed at sunset, as the companions learned #at#."
  - "A warrant with the wrong names on it caught up with the companions #at#."
  - "#at.capitalize# a patrol called on the companions to give up their swords, and was refused."
pickup_jailers:
  - "The companions had their chains off and their weapons back when a light came bobbing toward them #at#."
  - "The keepers counted their prisoners #at#, and the count came out wrong."
  - "A stolen key had opened every door but the last, and the keepers were waiting #at#."
pickup_crew:
  - "The companions meant to borrow a flier, and #at# they met the people it belonged to."
  - "The price of passage had doubled since morning, and the crew came to collect it #at#."
  - "The mutiny began #at#, and the companions had not been invited to join it."
pickup_outlaws:
  - "Outlaws stopped the companions #at#, and named a toll of everything they had."
  - "The guide who had led the companions so faithfully gave a whistle #at#, and stepped aside."
  - "There was a price on the companions' heads, and #at# they met some who had already spent it."
  - "The cry for help that drew the companions on proved, #at#, to come from an outlaw in excellent health."
pickup_assassins:
  - "Someone had paid well to have the companions met #at#."
  - "The message had asked for a quiet word #at#. Those who sent it came with blades drawn."
  - "The companions overheard a name and a price #at#, and were noticed doing it."
pickup_manatorians:
  - "The companions were marched out #at# and told that the winners might go home."
  - "The game had gone against Manator, and #at# the losing side left its squares all together."
  - "Strangers in Manator pay for their welcome #at#, and the companions' turn had come."
pickup_therns:
  - "The companions had seen what becomes of pilgrims, and #at# the therns came to see that they never told."
  - "A gong sounded far off, and #at# the companions saw yellow wigs closing in."
  - "The therns offered the companions a blessing #at#, and drew while they were giving it."
pickup_first_born:
  - "A raiding party of the First Born came upon the companions #at#, and courteously gave them time to draw."
  - "No stranger leaves with the road to Omean in mind, as the First Born explained #at#."
  - "The First Born had come for other plunder, but #at# the companions stood between them and it."
pickup_okarians:
  - "The wardens of Okar had followed the companions' tracks since dawn, and #at# they caught up."
  - "What the companions took for snowdrifts #at# stood up and shook out their furs."
  - "Okar stays hidden because nobody who finds it goes home, and #at# the companions found it."
pickup_lotharians:
  - "There had been nobody #at# a moment before. Now the companions were looking at drawn weapons."
  - "The defenders of Lothar came on #at# without a sound, and not all of them cast shadows."
  - "The companions told one another that the figures #at# were not real, and did not quite believe it."
pickup_kaldanes:
  - "The kaldanes looked the companions over #at#, and calmly discussed what use to make of them."
  - "A whistle went from tower to tower, and #at# the heads climbed onto their bodies."
  - "The companions had taken only a little fruit #at#, but the kaldanes had counted it."
pickup_green:
  - "The companions had strayed onto a horde's ground, and #at# the challenge came from fifteen feet up."
  - "Somebody had broken into the horde's incubator, and the first strangers found #at# were the companions."
  - "#at.capitalize# the companions heard a green warrior laugh, which seldom means well for the hearer."
pickup_ruin_beasts:
  - "The companions had been warned not to linger #at#. Something in the dark had been hoping that they would."
  - "The bones lying #at# were not all old ones."
  - "Something had kept pace with the companions for a long while, and #at# it stopped hiding."
pickup_wild_beasts:
  - "The wind shifted #at#, and carried the companions' scent to something hungry."
  - "The companions heard it first #at#: too many feet, coming too fast."
  - "Nothing had fed #at# for many days, until the companions came."
pickup_dor_beasts:
  - "A wail went up from the cliffs, and #at# the companions learned what it summons."
  - "The companions had been promised paradise #at#. What came to meet them had come to feed."
pickup_forest_beasts:
  - "#at.capitalize# every small noise stopped at once, and the companions heard a large one."
  - "The companions had cut their path #at# straight through something's hunting ground."
pickup_ice_beasts:
  - "The only shelter #at# was a cave, and the cave had an owner."
  - "The companions were following fresh tracks #at# when they noticed that the tracks had circled."
pickup_war:
  - "The heralds had come back with nothing, and there was no more to say."
  - "Both had marched all night to be there first, and neither had been."
  - "There was water enough within ten days' march for one of them."
  - "The quarrel was three hundred years old, and some present remembered how it began."
  - "A truce had held until sunrise, and the sun was up."
  - "Each had been told by its scouts that the other was far away."
  - "An envoy had been sent home without sword or metal, and this was the reply."
  - "Neither could withdraw without showing the other the road to its home."
