main:
  title: The Tenth Measure
  about: A city is dying of thirst, and you are hired to hunt the one person who knows why.
  start: main1_gate
  fallen: main_fallen
  heroes: ["hero:offhand=dagger", "hero:offhand=pistol", "hero:offhand=short_sword"]
  cast:
    # Companions
    tol: "warder:name=Tol Pavan,pronouns=he,noun=gauge-reader,hp=9,policy=officer"
    zeda: "panthan:name=Zeda Marn,pronouns=she,noun=engineer,hd=2,hp=10,weapon=mace,policy=officer"
    brazga: "thark:name=Brazga,pronouns=she,noun=egg-keeper,hp=22"
    # Varnath
    warden: "panthan:name=Tavor Esk,pronouns=he,noun=Warden,hd=5,hp=29,morale=2,policy=steady"
    kiv: "panthan:name=Kiv Dallo,pronouns=he,noun=apprentice,hd=2,hp=20,policy=reckless"
    hadra: "dwar:name=Hadra Vol,pronouns=she,hp=24,morale=2"
    kantal: "padwar:name=Jor Kantal,pronouns=he,noun=champion,hd=5,hp=29,morale=1"
    dorsk: "flier_captain:name=Ula Dorsk,pronouns=she,weapon=long_sword,hp=25"
    rathis: "assassin:name=Sil Rathis,pronouns=he,hd=4,hp=26,morale=1"
    oma: "assassin:name=Oma Rathis,pronouns=she,hd=4,hp=26,morale=1,policy=reckless"
    # The horde of Urgath
    vrask: "thark:name=Kol Vrask,pronouns=he,noun=chieftain,hp=21"
    ozmal: "green_jed:name=Dorg Ozmal,pronouns=he,hp=24,morale=1,policy=reckless"
    # The ice
    halgor: "okarian_dwar:name=Halgor Oss,pronouns=he,noun=overseer,hp=30"
