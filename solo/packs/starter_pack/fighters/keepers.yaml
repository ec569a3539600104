# yaml-language-server: $schema=../schemas/fighters.json
toll_keeper:
  noun: toll-keeper
  about: Has not let anyone cross for nothing in ninety years.
  named: true
  hp: 12
  morale: 1
  policy: wary
