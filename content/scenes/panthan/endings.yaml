# The ways off the road. Each closes with an epitaph.

pan_retire:
  text:
    - when: "heroes=1"
      say: >-
        #hero# woke before dawn, lay listening to the thoats, and found no wish at all to know what
        was written on the next wall. The clerk ruled a line under the entry.
    - when: "heroes>=2"
      say: >-
        It was #second# who said it aloud, but nobody argued. They rode back to the wall together,
        and watched the clerk rule a line under the entry.
    - when: "with.mate"
      say: >-
        #mate# asked for the company's cooking pot, and went off with it to found another.
    - when: "with.hound"
      say: >-
        #hound# was not consulted, and came too.
  go:
    - {when: "fallen>=1", go: pan_end_cairn}
    - {when: "honour<=-1", go: pan_end_locks}
    - {when: "honour>=10", go: pan_end_word}
    - {when: "pay>=7", go: pan_end_house}
    - {when: "failed>=2 pay<=2", go: pan_end_inn}
    - {when: "wins>=8", go: pan_end_school}
    - pan_end_farm

pan_end_cairn:
  text:
    - >-
      #hero# went back to the place where #dead# had died, meaning to stay a day and put the stones
      in order. But travellers came by who needed water, and so a well had to be dug, and then a
      wall to keep the banths from the well. It is on the maps now, under the name of #dead#.
    - >-
      There are two graves there. The later one says: I CAME AS SOON AS I COULD.
  ending: The Keeper of the Cairn

pan_end_locks:
  text:
    - >-
      #hero# took a room under another name, in a city where the company had never worked, and chose
      it for having only one door. For three hundred years #hero.he# sat facing that door at meals.
      Several people did come to it in the end, though it was generally about the rent.
    - when: "rivals>=1"
      say: >-
        An old enemy attended the funeral, and asked to have the lid raised.
    - >-
      The landlord paid for the tablet, and was charged by the letter. It says: GONE.
  ending: A Room with One Door

pan_end_word:
  text:
    - >-
      Two jeddaks who could agree on nothing else agreed that #hero# should hold the fortress on
      their border, with the keys of both their water gates. There was no garrison, since neither
      would trust the other's. For four centuries the peace of nine million people hung on a nail
      beside one panthan's bed.
    - when: "rivals>=1"
      say: >-
        Among the bearers at the last were some who had once lain under that sword, and been told to
        get up.
    - >-
      The tomb stands across the frontier, and reads the same from either side: #hero# SAID SO, AND
      IT WAS SO.
  ending: The Keys of Two Cities

pan_end_house:
  text:
    - >-
      The gold bought a house in Lesser Helium, with a scarlet lawn and a landing stage. #hero# grew
      particular about wine. From time to time some difficulty arose that called for a sword, and
      then #hero.he# went down to the wall and hired one, and astonished the young person by paying
      in advance.
    - when: "heroes>=2"
      say: >-
        #second# had the upper floor, and never could be broken of sleeping on the roof.
    - >-
      The monument is of ersite, and larger than the neighbours liked. It says: PAID IN FULL.
  ending: A House in Helium

pan_end_inn:
  text:
    - >-
      There was nothing to retire on, so #hero# found a place in the yard of a caravan inn, and came
      by slow degrees to own it. Beaten panthans learned that they could get a meal there for the
      story of how it had happened. The host would hear them out, nodding, and then tell a worse
      one.
    - >-
      They subscribed for the stone themselves, and some of them paid. It says: KNOCKED DOWN OFTEN.
      GOT UP ONCE LESS.
  ending: The Sign of the Broken Sword

pan_end_school:
  text:
    - >-
      #hero# hired a loft over a harness-maker's and let it be known that lessons could be had. The
      pupils came for the famous victories, and were kept for a year at walking backward. Those who
      stayed are to be found in every navy on Barsoom, and know one another by a trick of looking
      round for the door.
    - when: "heroes>=2"
      say: >-
        #second# took the beginners, and told them a different version of everything.
    - >-
      The old sword hangs there still, over a plate which says: DIED IN BED. GO AND DO THE SAME.
  ending: The Loft over the Harness-Maker's

pan_end_farm:
  text:
    - >-
      #hero# leased a strip of land on a waterway, with a house that went up on its shaft at night
      and usually came down in the morning. The sword was found to be the right length for clearing
      the sluice. The neighbours understood that #hero.he# had travelled at one time, and did not
      hold it against #hero.him#.
    - when: "heroes>=2"
      say: >-
        #second# took the next strip, and they disputed the boundary happily for the rest of their
        lives.
    - >-
      The stone is at the end of the orchard. It says: #pan_farm_epitaph#
  ending: Forty Trees and a Sluice

pan_fallen:
  text:
    - when: "fallen=1"
      say: >-
        So #dead# died #at#, and the company, which had never been more than one, was at an end.
    - when: "fallen>=2"
      say: >-
        #dead# was the last of them, and died #at# with nobody left to raise a cairn.
    - >-
      The news was forty days in reaching the wall by the thoat market. The clerk found the page,
      and sat for a time with his pen lifted. The register has a narrow column for remarks, and it
      is all the monument that most panthans get.
    - when: "honour>=4"
      say: >-
        He wrote: COULD BE TRUSTED. He had not had occasion for the words before, and went over them
        twice.
    - when: "honour<=-1"
      say: >-
        He wrote: NO INQUIRIES. And there were none.
    - when: "honour>=0 honour<=3 pay>=4"
      say: >-
        He wrote: HAD ENOUGH, AND WENT FOR MORE.
    - when: "honour>=0 honour<=3 pay<=3 wins>=4"
      say: >-
        He wrote: WON OFTENER THAN MOST. LOST LAST.
    - when: "honour>=0 honour<=3 pay<=3 wins<=3"
      say: >-
        He wrote: SHOWED PROMISE. Then he looked up, for someone was waiting to be entered.
  ending: The Column for Remarks
