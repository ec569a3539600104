"""The game without a terminal: a line in, things to show out."""
