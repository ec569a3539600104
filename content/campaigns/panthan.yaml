panthan:
  title: The Panthan's Road
  about: Swords for hire. One contract after another, until you retire or fall.
  start: pan_start
  fallen: pan_fallen
  heroes: ["hero:offhand=dagger", "hero:offhand=pistol", "hero:weapon=spear"]
