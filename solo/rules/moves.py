"""The moves of a duel."""

from enum import StrEnum


class Move(StrEnum):
    PARRY = "parry"
    WITHDRAW = "withdraw"  # as rolled: it becomes STAY, FLEE or SURRENDER
    FLURRY = "flurry"
    FEINT = "feint"
    THRUST = "thrust"
    SLASH = "slash"
    DEFEND = "defend"
    EIGHT = "eight"  # as rolled: it becomes any of the seven
    STAY = "stay"
    FLEE = "flee"
    SURRENDER = "surrender"
    OPEN = "open"  # the turn that the unbalanced lose
    GATHER = "gather"  # a beast signals its special
    SPECIAL = "special"


FACES = tuple(Move)[:8]
DAMAGE_DIE = {Move.FLURRY: 6, Move.THRUST: 6, Move.SLASH: 3}
GUARDS = frozenset({Move.PARRY, Move.DEFEND})
LEAVING = frozenset({Move.FLEE, Move.SURRENDER})
