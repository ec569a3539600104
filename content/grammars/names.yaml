# Names, by people and pronouns. A people with no list of its own takes the red names.
name:
  - when: people!=green|thern|first_born|okarian|lotharian|kaldane|beast
    say:
      - when: pronouns=he
        say: [
          Adar Vosk, Andor Kesk, Ardan, Arvan Tol, Askor Dun, Bantor, Bastor Hev, Belkar Ost,
          Borsak, Borvan Tesk, Brannor Zel, Caldor Ven, Cazor, Corvan Thal, Dakor, Darvos Kel,
          Delkan Ro, Djan Orvas, Dovar Esk, Drusan, Ekkar Tov, Ekthan, Eldan Vash, Ervas Dol,
          Faldan, Faldor Kem, Fenvar Os, Fordak Zan, Galtor Nev, Gathor, Gavos Rin, Ghastan,
          Gorvan Sul, Hadrok, Haldan Vor, Hesdar Kav, Hovan Dree, Hovar, Ildar Kos, Ildor,
          Istan Rov, Ivar Thask, Jandor Mek, Jeth Arvo, Jorak, Jorvas Tal, Kelvar Dos, Kestok,
          Korvus Jan, Kovan Ruv, Kuldar, Landor Vek, Lorvas, Lothan Gar, Luvas Torm, Maldar Jov,
          Mardok, Mendos Var, Morvan Kesh, Naldor Vas, Nastor, Nestan Jor, Norvak, Oldan Thar,
          Orvan, Orvis Kal, Ostar Venn, Paldan Zor, Pandar, Pandor Resk, Pervos Dak, Raldor Kinn,
          Rastok, Renvas Tor, Rojan Tev, Saldar Vun, Sevan Dorn, Sorvak Len, Sordak, Tavros,
          Teldar Mov, Tovan Rask, Turjak, Uldan Sar, Ulthar, Urvan Teth, Valdos Kree, Vendar Osk,
          Voran Jeth, Vorlan, Yaldor Senn, Yorvan, Yovan Tark, Zandor Pell, Zastor, Zelkan Hor]
      - when: pronouns=she
        say: [
          Alvara, Anthia Ros, Avena Tor, Belissa Kor, Brethia, Bavira, Calvia Thon, Corisa, Cethra Val,
          Dalvia, Delna Voris, Dovira, Djara Mel, Elvasa, Ethra Dovin, Essara Kol, Falvia Ren, Fenara,
          Galdra Vess, Gethia, Halvia Sor, Hesara, Havora Lin, Ilvara, Isra Thovis, Ithena, Jalvia,
          Jorana Tesh, Jethra Mor, Kalvera, Kethra Dal, Korissa Vey, Lavora, Lethia Korm, Luvana,
          Malvia Tal, Merava, Mirtha Sovis, Nalvia, Nerava Dos, Nuvara, Othea Rath, Orana Vel, Ossira,
          Palvia, Pethra Lorn, Ralvia Sen, Rovana, Sathia, Selna Torvis, Sovara Ken, Talvera,
          Thessa Orn, Tovira, Ulvana, Urvia Marn, Valthia, Vessa Tharn, Yavira, Yelna Dovis, Zalvia,
          Zorana Keth]
      - when: pronouns!=he|she
        say: [
          Avrel Tos, Bethis, Corvel, Dathis Ren, Eskel Var, Faleth, Havel Dru, Ilvan Se, Joreth,
          Kavis Orn, Lorvel, Mez Avin, Noreth Kal, Orvel Tas, Pavis, Reth Solin, Sivren, Tavel Kor,
          Vethis, Zevrin Dal]
  - when: people=green
    say:
      - when: pronouns!=she
        say: [
          Arkag Tull, Bargak, Bargan Kosk, Brak Torgas, Dargo Zat, Drok Hajak, Durkas, Gakor Thul,
          Gorzak, Grath Ukor, Hadzak, Harg Volak, Hokar Drenn, Jarkal Gor, Jukas, Kargat Vok,
          Korzad, Krang Obar, Lorgas Tuk, Mogar Zend, Mokkar, Nargul Kath, Okvar, Pargas Dro,
          Rathgor, Rukar Gath, Skardo, Skarn Tugak, Targol, Thokas Varg, Torkan Zul, Ugrath,
          Varkas Hod, Zagor Bront, Zurk Tagas]
      - when: pronouns=she
        say: [
          Arzoja, Bakova, Dorzava, Gathoja, Hurkala, Jazoka, Korvaja, Lozaka, Murgava, Nakoja, Rozgala,
          Tarzoka, Ukava, Zolkara]
  - when: people=thern
    say:
      - when: pronouns!=she
        say: [
          Athor Sheng, Dravai Theng, Dravor, Hestai Lorg, Hathrog, Kator Shul, Mathor Vang,
          Orthai Skeng, Selkor, Ulkor, Vatai Drog, Vathor]
      - {when: pronouns!=he, say: [Chaidor, Ilthai, Laidra, Naithor, Phaleth, Rhaissa]}
  - when: people=first_born
    say:
      - {when: pronouns!=she, say: [Dathid, Gorith, Kezdar, Orsted, Rothad, Vurid, Xaltor, Yathod]}
      - {when: pronouns!=he, say: [Azrith, Ixara, Merzid, Nethis, Xerith, Zorvith]}
  - when: people=okarian
    say:
      - when: pronouns!=she
        say: [Balensor Ull, Dorav, Halorus Enn, Jolav, Merensus Tal, Polun, Torasus Om, Volu]
      - {when: pronouns!=he, say: [Annalu, Elav, Kiralu, Nolu, Ossalen, Sillav]}
  - when: people=lotharian
    say:
      - {when: pronouns!=she, say: [Belario, Dar Omak, Havio, Kel Tovak, Orio, Ravo, Vanario]}
      - {when: pronouns!=he, say: [Aurel Tav, Elioth, Ioval, Liorra, Maelis, Sario]}
  - when: people=kaldane
    say: [Bhek, Dool, Fesk, Hruun, Jeeb, Kuul, Mool, Nuud, Rhud, Tuuk, Vekt, Zeth]
  - when: people=beast
    say: [Broola, Drubba, Ghoom, Hroth, Kazza, Mugra, Orroo, Skoola, Tharg, Yool]
