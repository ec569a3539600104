"""A way of using the field, written in YAML."""

from typing import Annotated, Literal

from solo.shapes import AnyCase, Interval, Percent, Shape

# Multiplies what a kind of action seems to be worth: 0 is never, and 1 is a cool judgement.
Weight = Annotated[float, Interval(ge=0, le=10)]
# How strongly a quality draws attacks: 0 not at all, and below 0 it puts them off.
Taste = Annotated[float, Interval(ge=-3, le=3)]


class Quarry(Shape):
    """Whom a fighter likes to attack."""

    frail: Taste = 1  # has little left to lose
    dangerous: Taste = 1  # deals much damage
    bloodied: Taste = 0  # has lost much of what they had


class Tactics(Shape):
    about: str
    quarry: Quarry = Quarry()
    whim: Percent = 0  # how far chance may sway each judgement

    gang_up: Weight = 1  # attacking a foe whom a friend has already picked
    guard: Weight = 1  # going to the help of a friend who is held or cornered
    charge: Weight = 1  # leaving a foe at hand for one Outside
    keep_back: Weight = 1  # getting a polearm, a gun or a spell out of the Melee
    care: Weight = 1  # the harm that a miss may do to friends
    grapple: Weight = 1
    shove: Weight = 1
    powers: Weight = 1
    hazards: Weight = 1
    purpose: Weight = 1  # thwarting the other side's aim
    cruelty: Weight = 0  # finishing the fallen when no foe is at hand

    breaks_at: Percent = 0  # runs when the side has less than this share of the field's strength
    flinches_at: Percent = 0  # runs when down to this share of hit points
    chases: bool = False

    raids: Percent = 15  # rounds in which a unit Outside tries for the enemy's warlord
    escorts: Percent = 10  # and in which it guards its own
    favourite: Annotated[Literal["assault", "flank", "stand"], AnyCase()] | None = None
    pursuit: Weight = 1  # the beaten army's losses, against the pursuers' own
