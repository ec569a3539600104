# yaml-language-server: $schema=../schemas/campaigns.json
toll:
  title: The Toll
  about: A short story to build on.
  start: toll_bridge
  cast:
    keeper: "toll_keeper:name=Issa Vorn,pronouns=she"
