freeplay:
  title: Your Own Story
  about: a table for your own tale, with fights, feats and an oracle
  start: free_table
  freeplay: true
  heroes: ["hero:offhand=dagger", "hero:offhand=pistol", "hero:weapon=spear"]
