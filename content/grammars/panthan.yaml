# Variants for the passages of The Panthan's Road that are read in every chapter. Those that begin
# in lower case follow a name or a lead-in in the scene.

pan_arrival:
  - on foot, having eaten the price of a thoat
  - at the end of a war that the other side had won
  - with the marks still showing where a jed's device had been cut from the leather
  - by way of a shipwreck and a misunderstanding
  - three days after the last regular meal

pan_halt:
  - {when: place=korad, say: [During a rest under a frieze of forgotten ships, At a halt among the empty palaces]}
  - {when: place=quays, say: [At a halt among the bollards of the dry harbour, At a halt on the harbour steps]}
  - {when: place=sea_bottom, say: [At a halt in the lee of a coral ridge, While the thoats were cropping the moss]}
  - {when: place=waterway, say: [At a halt under the orchard wall, While the water skins were being filled]}
  - {when: place=rooftop, say: [During a wait among the moored fliers, On the landing stage above the lights of Zodanga]}
  - {when: place=kaol, say: [At a halt between the roots of a great tree, While the silks were being wrung out]}
  - {when: place=ice, say: [At a halt out of the wind, During a halt to thaw the buckles]}
  - {when: place=dor, say: [At a halt under the Golden Cliffs, During a long wait among the reeds]}
  - {when: place=omean, say: [At a halt beside the black water, During a wait behind a beached hull]}
  - {when: place=lothar, say: [During a rest in the shadow of the white wall, At a halt outside the silent gate]}
  - {when: place=camp, say: [While the zitidars were being fed, At the edge of the horde's fires]}
  - {when: place=jetan_field, say: [During the adjournment, While the squares were being swept]}
  - {when: place=arena, say: [During a wait under the tiers, While the sand was being raked]}
  - when: place!=korad|quays|sea_bottom|waterway|rooftop|kaol|ice|dor|omean|lothar|camp|jetan_field|arena
    say: At the next halt

pan_pays:
  - paid the two strings at once, with the look of one having a tooth drawn.
  - counted out two strings, and then, after a struggle, offered a drink.
  - sent the two strings by a servant, who had been told to watch the ornaments.
  - paid two strings and made a speech. The gold was good.
  - had the two strings ready in a bowl, and asked that the bowl be returned.
  - paid in coins of nine cities, two of them no longer standing. It came to two strings.
  - began to speak of expenses, saw how this was being received, and paid the two strings.
  - hung the two strings about the company's sword-hilts, as was done in the old days.
  - paid two strings, and hoped sincerely never to need the company again.
  - laid a hand on the panthan's shoulder, could find nothing to say, and paid the two strings.
  - wanted the whole story twice over before parting with the two strings.
  - paid the two strings in private, and next day in the street looked the other way.

pan_settles: [settled without argument., had the account ready., sent a servant round that evening.]
pan_half:
  - Half the fee had gone along the way, and the company kept one string.
  - After the deduction, it came to one string.
  - One string was the company's, the other being spoken for.

pan_refuses:
  - sent back the contract with the word "success" underlined.
  - was not at home when the company called, and could be seen not being so.
  - heard the explanation to the end, agreed that it was a good one, and paid nothing.
  - paid nothing, and inquired whether the company could recommend anyone.
  - offered no reproach and no money.
  - had already drawn up an account, by which the company very nearly owed something.
  - left word that there would be no fee, and that the side door was the shorter way out.

pan_slain:
  - lay where the fight had ended, and after a time somebody spread a cloak.
  - was dead, and looked a good deal less like anyone's enemy.
  - had carried a day's food, neatly wrapped. It was found when they moved the body.
  - would trouble nobody again. The sword took a long while to clean.
  - was carried away, with one hand trailing.
pan_spared:
  - came round, took stock of being alive, and seemed undecided what to think of it.
  - was propped up and given water, and asked how the victor's name was spelled.
  - lay looking upward, going over the last pass.
  - sat up at length, and with stiff courtesy acknowledged the debt.
  - would live, and was already explaining that the footing had been bad.
pan_yielded:
  - handed over the sword hilt first, and asked that it be kept dry.
  - had yielded, and stood by with folded arms to see what came of it.
  - gave up the sword, and did not seem to know what to do with the hand.
pan_fled:
  - was gone, leaving a sandal.
  - could be heard for some time, going away.
  - had left the field, and a thin red trail to show in which direction.

pan_anoint:
  - There was just time for the jar of salve. It stung like a sith, and the earlier hurts closed under it.
  - First the seal of the salve jar was broken, and the last of the day's damage rubbed away.
  - The jar of salve was scraped clean beforehand, and proved to be worth the string.

pan_broker:
  - a soft-spoken woman who kept her stock in a dry cistern and asked two strings a head.
  - who had a cellar full of unlucky swordsmen, ticketed at two strings each.
  - an old man with ink on his lip, whose usual figure was two strings.
  - whose family had been asking two strings a prisoner since there were ships at Horz.
pan_bill:
  - between the jugglers and the interval, against a banth.
  - against a banth whose name was in larger letters.
  - with a borrowed sword, against a banth that knew the ground.
pan_flaw:
  - The ulsios got into the cell somehow, and it followed that there was a way out.
  - The ring in the wall had been set by the lowest bidder, and by the ninth night it turned.
  - Some earlier tenant had begun a tunnel behind the water trough, and left a note of apology at the far end.
pan_labour:
  - turning a pump, beside a former jed who did not pull his weight.
  - scraping the hulls of freighters, at the end of a very old rope.
  - washing zitidars.

pan_camp:
  - The next camp was in the ribs of a ship that had lain on the moss since there was water to sink in.
  - Some nights later the company lay on the roof of a caravan inn, with Thuria going over like a thrown lamp.
  - The company camped in a dead city, in what had been a nursery. Painted fish went round the walls.
  - Camp was made beside a waterway, where the pumps could be felt all night through the ground.
  - The next fire was lit in the ear of a fallen statue, which kept off the wind very well.
  - The company halted in a grove of milk-plants, and supped on them for want of anything that needed chewing.
  - Night came down all at once on the road back, and the company camped where it had been standing.
  - A freighter's captain let the company sleep among the bales, two haads up, with frost forming on the rail.
  - The company camped on an old beach. There were shells in the bedding, and a banth coughing a long way off.
  - That week's lodging was a loft over a thoat stable, warm and extremely loud.
  - The company shared a fire with some pilgrims, who were giving away their things and had got down to the spoons.
  - Camp was a hollow in the moss. Low in the west hung the blue star where, it is said, water falls from the sky.
  - The company slept against the wall of an abandoned incubator, which gave back the day's heat until midnight.
  - An old battlefield made the next camp. Buried bullets worked up through the moss there, and one burst at every dawn.
pan_habit:
  - went over the late affair with pebbles, and showed how it could have been managed better.
  - cooked, and was forgiven.
  - mended a strap, humming the anthem of a city that was never otherwise mentioned.
  - began a letter home, and got as far as last time.
  - had a toothache, and bore it so nobly that nobody got any sleep.
  - took the first watch, and let it run on through the second without waking anyone.
  - priced farms aloud until asked to stop.
  - lost six imaginary cities at jetan, and went to bed in a temper.
  - lay awake naming the stars, most of them wrongly.
pan_alone:
  - called the roll of the company, and found it all present.
  - played both sides of a game of jetan, and suspected one of them of cheating.
  - put a new edge on the sword, and told the thoat how things had gone.
  - stitched a cut in the harness, and noticed how near it had come.
  - cooked enough for two, from some old habit, and ate it.
  - began a letter, and could not think who should have it.
pan_hound:
  - slept across the company's feet, and ran in his dreams with all ten legs.
  - brought in something dead, and waited to be thanked.
  - ate a sandal, slowly, maintaining a look of devotion.
  - growled once at the dark, and whatever it was went elsewhere.

pan_purse:
  - The purse held
  - Counted by the fire, the company's fortune was
  - When the thoats had been fed there remained
  - The accounts were soon done, and showed
  - Under the saddle that served for a pillow lay
  - A second counting made it no more than
pan_empty:
  - The purse was empty, and was being used to keep the salt in.
  - There was no gold to count, which saved time.
  - The purse was turned out, and yielded a buckle.
  - Of gold the company had none at all.
pan_rich:
  - The purse held seven strings and more, enough for a house in Helium.
  - There was gold enough now to retire on handsomely, and it made a hard pillow.
  - The purse had grown so heavy that a sensible person would have stopped.

pan_onward:
  - In the morning there was another city, and another wall.
  - The company slept late, and rode on toward the nearest trouble.
  - At sunrise the thoats were saddled, under protest.
  - Nothing happened for nine days, and by the tenth it had become tiresome.
  - The road went on over the edge of the moss, and after breakfast so did the company.
  - By dawn the fire was cold and the place was empty.
  - There was said to be work in the south. There generally is.
pan_salve:
  - A green woman at the next well had a salve that smelled like a burning ship.
  - A navy surgeon, lately dismissed, had one jar of the fleet's own salve left.
  - A pedlar of salves cut his own thumb to the bone by way of demonstration, and shook hands with it a xat later.
pan_recruit:
  - had been dismissed from three services for being right.
  - had outlived two companies, and mentioned it as a recommendation.
  - owned a sword and a cooking pot, and was formidable with either.
  - asked only whether there would be much climbing.
pan_alms:
  - to redeem an old panthan's sword from pawn.
  - for the family of a guard who had been on the wrong side of some earlier contract.
  - to buy a stranger out of the broker's cellar, and did not wait to be thanked.
  - toward a village pump, which now bears the name, misspelled.
pan_gain:
  - did it, and came away with a string of gold and very little skin on either palm.
  - managed the thing at the cost of some dignity, and was a string the richer.
  - succeeded, to general surprise. It was worth one string.
pan_tumble:
  - came down a good deal faster than intended, and the company went on no richer.
  - fell, lay for a while considering the sky, and decided that honest work was safer.
  - nearly did it, and limped for three days.
pan_farm_epitaph:
  - FORMERLY OF NO ADDRESS.
  - PLANTED THESE, AND SAW THEM BEAR.
  - NOT FOR HIRE.
