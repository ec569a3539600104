id: barsoom
format: 1
about: The built-in fighters, places, grammars and campaigns.
