"""The d8 sword duel (part D), with the house rules that touch it."""
