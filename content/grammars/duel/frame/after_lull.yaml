# Words that keep one stretch of a duel from being read as more of the last.

after_lull:
  - Then
  - Now
  - Presently
  - Before long
  - when: stage!=early
    say: At length
  - when: style=spare
    say:
      - Then
      - Now
      - Next
      - {when: stage!=early, say: At last}

after_stroke:
  - >-
    After that
  - >-
    Next
  - >-
    A little later
  - when: "style=spare"
    say:
      - >-
        Later
      - >-
        After that

once_more:
  - when: cause=same
    say:
      - >-
        The next passage #one.v(follow)# much the same pattern.
      - >-
        One might have thought that lesson enough, but it #one.v(be)# to be gone over again.
      - >-
        A duel will sometimes repeat itself, and this one now #one.v(do)#.
      - >-
        Neither #one.v(find)# anything new to try.
      - >-
        The next exchange #one.v(begin)# in much the same way.
      - >-
        It #one.v(be)# not long before something of the kind #one.v(happen)# a second time.
  - when: cause=tried
    say:
      - >-
        The experiment #one.v(be)# worth making twice.
      - >-
        What #one.v(have)# failed once #one.v(may)# yet succeed.
      - >-
        Both #many.v(hold)# to the same plan, but it #one.v(be)# not to have the same result.
      - >-
        The second trial #one.v(go)# differently.
  - when: cause=swapped
    say:
      - >-
        In the next passage they #many.v(change)# parts.
      - >-
        The next passage #one.v(be)# the same thing seen in a mirror.
      - >-
        The two #many.v(be)# soon to change parts.
      - >-
        Now each #one.v(try)# what the other #one.v(have)# just tried.
      - >-
        It #one.v(be)# not long before the compliment #one.v(be)# returned.
  - when: style=spare
    say:
      - when: cause=same
        say: ["It #one.v(happen)# again.", "The same again."]
      - when: cause=tried
        say: ["A second try.", "Again, and harder."]
      - when: cause=swapped
        say: ["Then the other way round.", "They #many.v(change)# parts."]
