# The count of the beaten army. a is its warlord, who may be a prisoner. Tenths lost: light, up
# to three; heavy, four to seven; ruinous, eight or nine; total, all.
$when: mass

losses:
  - when: losses=light
    say:
      - motif: days_after
        say:
          - >-
            When the panic #one.v(have)# run itself out, most of #a.names# warriors #many.v(prove)#
            to be alive, and within a day or two there #one.v(be)# an army again, sullen, and
            anxious for another trial.
      - >-
        When the count #one.v(be)# made, far more of #beaten_army# #many.v(answer)# than anyone
        #one.v(had dared)# to hope.
      - >-
        By twos and threes the fugitives #many.v(find)# their standards, until the greater part of
        #beaten_army# #one.v(be)# in ranks again, and heartily ashamed.
      - motif: pride
        say:
          - >-
            #beaten_army# #one.v(have)# been roughly handled, in body and in pride, but most of the
            warriors #many.v(get)# away.
      - >-
        By far the greater number of #a.names# warriors #many.v(get)# away in the end, and
        #many.v(be)# no sooner safe than they #many.v(begin)# to explain how it #one.v(had
        happened)#.
      - >-
        #beaten_army# #one.v(have)# been scattered rather than destroyed, and most of it
        #one.v(live)# to be formed again.
      - motif: days_after
        say:
          - >-
            Many who #many.v(had been)# mourned in #beaten_army# #many.v(walk)# in next morning
            asking for food, and the loss #one.v(prove)# far lighter than it #one.v(had looked)#.
  - when: losses=heavy
    say:
      - when: "place!=ice"
        motif: days_after
        say:
          - >-
            The survivors of #beaten_army# #many.v(straggle)# in all night, each asking for news of
            others, and by morning it #one.v(be)# plain that a great part of the host #one.v(will)#
            never come.
      - >-
        When #beaten_army# #one.v(be)# mustered, the gaps #many.v(be)# so wide that
        companies #many.v(have)# to be put together to fill them.
      - >-
        The roll of #beaten_army# #one.v(be)# a long time in the calling, for after so many of the
        names there #one.v(be)# a silence to be waited out.
      - >-
        Part of #beaten_army# #one.v(come)# in to be formed again. The officers #many.v(wait)# long
        for the rest, who #many.v(be)# dead, or taken, or still running.
      - >-
        #beaten_army# #one.v(have)# lost heavily. Enough #one.v(remain)# to be called an army, but
        not to offer battle.
      - >-
        Nobody #one.v(go)# hungry in #beaten_army#, since rations #many.v(had been)# provided for a
        great many who #many.v(be)# no longer there to eat them.
      - >-
        #beaten_army# #one.v(be)# formed again, sadly shrunken, with common warriors standing in
        the places of the officers.
      - >-
        Of those who #many.v(escape)# from #a.names# defeat, hardly one #one.v(have)# not left a
        friend behind, and many #many.v(carry)# a dead comrade's metal along with their own.
      - >-
        What #one.v(be)# gathered of #beaten_army# #one.v(march)# home in a column so much
        shortened that those who #many.v(see)# it pass #many.v(keep)# looking down the road for the
        rest.
  - when: losses=ruinous
    say:
      - >-
        What #one.v(be)# left of #beaten_army# #one.v(gather)# a long way from the field, and one
        camp fire #one.v(serve)# where many #many.v(had been)# needed before.
      - >-
        The officer who #one.v(call)# the roll of #beaten_army# soon #one.v(give)# it up, and
        #one.v(ask)# the living to call out their own names, as being quicker.
      - >-
        A ragged column #one.v(come)# limping home, and #one.v(be)# taken for an advance guard, and
        it #one.v(be)# some time before anyone #one.v(understand)# that this #one.v(be)# all
        that #one.v(remain)# of #beaten_army#.
      - >-
        Of all who #many.v(had marched)# with #a.whom#, only a remnant #one.v(be)# left, and there
        #one.v(be)# hardly a warrior in it without a wound.
      - >-
        The survivors of #beaten_army# #many.v(be)# counted, and it #one.v(be)# quickly done. Name
        after name #one.v(go)# unanswered.
      - >-
        A small part of #beaten_army# #one.v(win)# through to safety, under a single standard, and
        nobody #one.v(need)# to ask where the rest #many.v(be)#.
      - motif: last_trumpets
        say:
          - >-
            #beaten_army# #one.v(had marched)# out with trumpets. The little that #one.v(be)# left
            of it #one.v(come)# home without them, and by a back way.
      - >-
        Those of #beaten_army# who #many.v(come)# back to their standards #many.v(be)# a mere
        remnant beside those who #many.v(do)# not.
  - when: losses=total
    say:
      - motif: so_bravely
        say:
          - >-
            The last standard of #beaten_army# #one.v(have)# been dragged from under its bearer and
            borne away, and of all the companies that #many.v(had marched)# out so bravely not one
            #one.v(be)# left to answer the trumpet.
      - >-
        Not one company of #beaten_army# #one.v(be)# ever formed again.
      - when: "cause!=withheld"
        say:
          - >-
            Nobody #one.v(call)# the roll of #beaten_army#, for there #one.v(be)# not a company left
            to answer it.
      - >-
        A place #one.v(had been)# appointed for #beaten_army# to rally. No company ever
        #one.v(come)# to it.
      - >-
        Of the host that #one.v(had followed)# #a.whom#, not a file #one.v(be)# ever mustered again.
      - >-
        A beacon #one.v(be)# kept burning for three nights to guide #a.names# warriors in, and on
        the fourth, since none #one.v(have)# come, it #one.v(be)# allowed to sink into its ashes.
      - when: "cause!=withheld"
        say:
          - motif: none_left
            say: >-
              The victors #many.v(make)# a heap of the metal of #beaten_army#, and that heap
              #one.v(be)# all that #one.v(remain)# of it.
      - when: place!=lothar place!=dor
        say: >-
          It #one.v(be)# left to strangers to spread the news of #a.names# defeat, for of the beaten
          army not one #one.v(return)# to tell it.
      - >-
        For years afterward the metal of #a.names# warriors #one.v(turn)# up in distant markets, and
        that #one.v(be)# all that #one.v(be)# ever seen of the army again.
      - >-
        Those of #a.names# warriors who #many.v(be)# neither killed nor taken #many.v(scatter)# to
        the ends of Barsoom, and the army #one.v(be)# never heard of more.
      - when: "place!=lothar"
        say: >-
          Food #one.v(had been)# laid up along the road for the homeward march of #beaten_army#. The
          wild things #many.v(have)# it all, for no army #one.v(return)#.
      - >-
        #beaten_army# never #one.v(gather)# again. Such as #many.v(be)# neither killed nor taken
        #many.v(cannot)# face their homes, and #many.v(desert)# to seek other service.
      - >-
        The whole of #beaten_army# #one.v(be)# lost, for those who #many.v(have)# not been killed
        or taken never #many.v(return)# to their standards.
  - when: losses=total a.people!=green
    say:
      - when: "place!=dor"
        say: >-
          For many days people without weapons or metal #many.v(come)# begging to lonely doors, and
          #many.v(say)# that they #many.v(be)# travellers; and that #one.v(be)# all that #one.v(be)#
          ever seen again of #beaten_army#.
      - when: "place!=lothar"
        say: >-
          Those who #many.v(watch)# at home for the return of #beaten_army# #many.v(go)# on
          watching for a long time, and the road #one.v(stay)# empty.
      - motif: baggage
        say:
          - >-
            The rolls of #beaten_army# #many.v(be)# found afterward among the baggage, very fairly
            written, and not a name in them #one.v(can)# be marked as present.
      - >-
        A feast #one.v(had been)# ordered for the homecoming of #a.names# army. Not one company
        #one.v(come)# home, and the tables #many.v(be)# quietly taken down.
  - when: losses=total a.people=green
    say:
      - when: "place!=camp"
        say: >-
          The chariots of the horde #many.v(wait)# many days for #a.names# warriors, and then, since
          none #many.v(come)#, #many.v(move)# off across the moss without them.
      - when: "cause!=withheld"
        say:
          - >-
            #beaten_army# #one.v(be)# wiped out, and other hordes #many.v(divide)# its wells and its
            thoats among them.
  - when: losses=total a.body=human|green a.fate!=subdued|surrendered
    say:
      - motif: days_after let_go_or_lost
        say:
          - >-
            #a.do(wait)# two days at the rallying place, and in all that time not so much as a file
            of #a.own# army #one.v(come)# in.
      - when: "place!=lothar"
        say:
          - >-
            #a.name# #a.v(had marched)# out at the head of a host, and #a.v(go)# home with no army
            at all.
  - when: losses=total a.body=human|green a.fate=subdued|surrendered
    say:
      - when: "cause!=withheld"
        say:
          - >-
            Days afterward #a.do(ask)# #a.own# captors how much of #a.own# army #one.v(have)# got
            away, and #a.v(be)# told that none of it #one.v(have)#.
  - when: losses=total cause!=withheld
    say:
      - >-
        Between the battle and the pursuit #beaten_army# #one.v(cease)# to exist, and the counting
        of its dead #one.v(be)# left to the carrion beasts.
      - >-
        The pursuit #one.v(finish)# what the battle #one.v(have)# left of #beaten_army#. Some
        #many.v(be)# dead and some in chains, and the rest #many.v(have)# thrown away their metal
        and #many.v(will)# never own to having been there.
      - >-
        #beaten_army# #one.v(be)# utterly destroyed, and a generation #one.v(will)# have to be
        hatched and reared before the ranks #many.v(can)# be filled again.

beaten_army:
  - when: "a.ally"
    say:
      - >-
        the beaten army
      - >-
        the broken host
  - when: "!a.ally"
    say:
      - >-
        #a.names# army
      - >-
        #a.names# host
