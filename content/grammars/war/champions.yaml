# Challenges, attacks on a warlord, and companies that charge or shoot amiss.
$when: mass

challenged:
  - >-
    #a.do(call)# for #b.him#, and #b.do(come)#.
  - >-
    Three times #a.do(pace)# the length of the enemy's front, within easy shot of all of it,
    demanding whether there #one.v(be)# one there who #one.v(dare)# fight alone; and at the third
    turning #b.do(be)# standing in the way.
  - >-
    "I have heard a great deal of you," #a.do(call)# to #b.him#, "and I should like to know how much
    of it is true." A space #one.v(be)# cleared for the two champions.
  - >-
    By a custom older than either nation, no hand #one.v(may)# be raised against a champion who
    #one.v(go)# out with lifted blade; and so #a.do(pass)# unharmed through the skirts of the battle
    to the place where #b.do(wait)#.
  - >-
    #a.do(send)# a herald to #b.him# with a courteous message, and #a.v(follow)# so close behind
    that the answer #one.v(be)# given in person, with drawn steel.
  - >-
    Across the whole width of the fighting #a.do(catch)# #b.his# eye, and nothing more #one.v(be)#
    needed, for each #one.v(begin)# at once to work toward the same piece of open ground.
  - >-
    "That metal is too good for you," #a.do(shout)#, "and I have come to take it!" #b.do(come)# out
    to defend it.
  - >-
    #a.do(unbuckle)# an armlet and #a.v(toss)# it out on #ground#, halfway between the hosts, and a
    roar #one.v(go)# up from both as #b.do(stride)# forward and #b.v(set)# a foot on it.
  - >-
    Those about #b.him# #many.v(beg)# that the challenge be left to some lesser sword, but
    #a.do(have)# cried it by name and before two armies, and they #many.v(be)# put gently aside.
  - >-
    #a.his# great voice #one.v(go)# ringing over the field, calling one name again and again, until
    #b.name# #b.v(shoulder)# out through the ranks to answer.
  - >-
    There #one.v(be)# an old account between the two houses, and #a.do(step)# out before the line
    and #a.v(offer)# to settle it with #b.him# then and there; and the offer #one.v(be)# taken.

engaged:
  - >-
    #a.do(go)# straight for #b.him#.
  - >-
    While every eye about the standard #one.v(be)# fixed upon the centre, #a.do(work)# round by the
    edge of the field, and the first that #b.name# #b.v(know)# of it #one.v(be)# a runner falling dead with
    the message still in his hand.
  - >-
    "The standard!" someone #one.v(scream)# among #a.him#. "Take the standard!" And the whole
    company #one.v(swerve)# and #one.v(come)# down upon #b.him# and the little guard.
  - >-
    There #one.v(be)# nothing between #a.him# and the enemy's commander but two hundred yards of
    open ground, a thing that #one.v(will)# not happen twice in one battle, and #b.do(see)# them
    perceive it and start to run.
  - >-
    The guards #many.v(urge)# #b.him# to withdraw while there #one.v(be)# time, and #many.v(be)#
    still urging it when #a.do(arrive)#, and there #one.v(be)# nothing left to do but form a ring
    and draw.
  - >-
    It #one.v(be)# the price of seeing a whole battle that one #one.v(must)# stand where the whole
    battle #one.v(can)# see, and #a.do(have)# marked #b.his# post, and now #a.v(come)# swarming up
    to it.
  - >-
    Leaving lesser game, #a.do(close)# in on #b.him#, whose ten guards #many.v(throw)# off their
    cloaks and #many.v(stand)# to meet a company.
  - >-
    #b.do(have)# sent away one company after another to mend the line, until only the escort
    #one.v(remain)#; and that #one.v(be)# the moment at which #a.do(fall)# upon the standard.
  - >-
    #a.do(burst)# in among the runners and trumpeters, and #b.do(have)# to leave the battle to fight
    itself and look to #b.own# own life.

charged:
  - >-
    #a.do(charge)# #b.him#.
  - when: a.body!=human|green
    say:
      - >-
        It #one.v(take)# some time to get a company out of a battle, and #a.do(do)# it by main
        force, backing and shoving and treading on friends; but once clear they #many.v(need)# no
        dressing of ranks, and #many.v(go)# at #b.him# like a loosed pack of calots.
      - >-
        #b.do(see)# the edge of the press fray and put out a kind of horn, and the horn
        #one.v(lengthen)#, and #one.v(break)# off, and then #a.do(be)# coming at the top of their
        speed.
      - >-
        "Follow me!" an officer #one.v(cry)#, and #one.v(set)# off toward #b.him# without looking to
        see whether anyone #one.v(do)#; and #a.do(follow)#, to the last warrior.
      - >-
        With their wounded left where they #many.v(lie)# and their standard streaming, #a.do(sweep)#
        out of the fight and across #ground# upon #b.him#.

pushed:
  - when: cause=cavalry b.body!=human|green
    say:
      - >-
        #a.do(put)# the thoats at #b.him# broadside, flank against flank, in a moving wall ten feet
        high, and there #one.v(be)# nothing to do before it but walk backward until the battle
        #one.v(be)# a long way off.
      - >-
        To keep from under those trampling feet #b.do(give)# a yard, and then another, and
        #a.do(take)# each as it #one.v(be)# given, until the company #one.v(stand)# in the open with
        its place in the line lost.
      - >-
        The shock of #a.his# mounts #one.v(carry)# #b.him# clean out of the press, still in ranks
        and still facing the enemy.
  - when: cause=cavalry
    say:
      - >-
        #a.do(herd)# #b.him# out of the fight.

grapple_won:
  - >-
    #a.do(pin)# #b.him# fast.
  - >-
    File by file #a.do(spread)# to right and left, and #b.do(perceive)# too late that the two ends
    #many.v(mean)# to meet, and that there #one.v(will)# soon be no way to march that #one.v(have)#
    not a row of points across it.

stray:
  - when: b.hurt!=down friends
    say:
      - >-
        At that distance one harness #one.v(look)# very like another, and #a.do(have)# put a whole
        volley into #b.him# before a runner #one.v(can)# reach them, screaming that #c.do(be)#
        farther to the left.
      - >-
        The lines #many.v(turn)# about between the order and the volley, so that what #a.do(have)#
        aimed at #c.him# #one.v(find)# #b.him# in the way, and warriors #many.v(fall)# who
        #many.v(have)# thought their backs at least secure.
  - when: b.hurt!=down friends b.body!=human|green
    say:
      - >-
        #b.do(be)# pressing #c.him# so closely that #a.do(cannot)# shoot at the one without the
        other, and it #one.v(be)# the friends who #many.v(suffer)#.
      - >-
        #a.do(shoot)# at #c.him#, and the volley #one.v(fall)# on friends, among #b.him#.
  - when: b.hurt!=down !friends
    say:
      - >-
        #a.his# fire #one.v(pass)# over #c.him# and #one.v(come)# down upon #b.him#.
      - >-
        #c.do(sway)# aside in the shifting of the battle, and the volley that #a.do(have)# prepared
        #one.v(go)# down the open lane into #b.him#.
  - when: "b.hurt!=down !friends b.body!=human|green"
    say:
      - >-
        The range #one.v(have)# been given wrongly, and #a.do(miss)# #c.him# altogether; but the
        enemy #one.v(stand)# deep on that part of the field, and #b.do(lose)# a file or two without
        ever learning to whom.
