# yaml-language-server: $schema=schemas/pack.json
id: my_pack
format: 1
about: A toll-keeper, and two ways past her.
