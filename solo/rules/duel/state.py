"""A duel as plain data. Fighter 0 is the first side, against one foe or two."""

from enum import StrEnum
from typing import Literal, NamedTuple

from solo.rules.decisions import Outcome, Terms, Verb
from solo.rules.events import Blow
from solo.rules.fighter import Fate, Fighter
from solo.rules.house import CLASSIC, House
from solo.rules.moves import FACES, Move

ARMS = 4


class Phase(StrEnum):
    READY = "ready"
    PICK = "pick"
    DECLARE = "declare"
    BLOWS = "blows"
    MERCY = "mercy"
    OVER = "over"


class Seat(NamedTuple):
    """One fighter's half of one pairing. Each has its own dice and balance (D11)."""

    who: int
    foe: int
    hand: tuple[Move, ...] = ()
    unbalanced: bool = False
    gathered: bool = False
    habits: tuple[tuple[tuple[Move, ...], Move], ...] = ()  # past hands, and the die played
    # The rest lasts one turn.
    pick: Move | None = None  # secret until both have picked
    tell: Move | None = None
    rolled: Move | None = None
    move: Move | None = None
    aim: Verb | None = None

    @property
    def forced(self) -> Move | None:
        """The move that takes the place of this turn's die, if any."""
        return Move.OPEN if self.unbalanced else Move.SPECIAL if self.gathered else None


class Duel(NamedTuple):
    fighters: tuple[Fighter, ...]
    seats: tuple[Seat, ...]  # in pairs: seat n faces seat n ^ 1
    fates: tuple[Fate, ...]
    maimed: tuple[tuple[int, ...], ...]  # each fighter's disabled arms
    house: House = CLASSIC
    terms: Terms = Terms()
    turn: int = 0
    phase: Phase = Phase.READY
    blows: tuple[Blow, ...] = ()
    judging: tuple[int, ...] = ()
    outcome: Outcome | None = None
    kind: Literal["duel"] = "duel"

    def seat_index(self, who: int | None, foe: int | None) -> int:
        return next(n for n, seat in enumerate(self.seats) if (seat.who, seat.foe) == (who, foe))

    def facing(self, who: int | None, foe: int | None) -> tuple[Seat, Seat]:
        index = self.seat_index(who, foe)
        return self.seats[index], self.seats[index ^ 1]

    def with_seat(self, index: int, seat: Seat) -> "Duel":
        return self._replace(seats=(*self.seats[:index], seat, *self.seats[index + 1 :]))

    def with_fighter(self, who: int, fighter: Fighter) -> "Duel":
        return self._replace(fighters=(*self.fighters[:who], fighter, *self.fighters[who + 1 :]))

    def with_fate(self, who: int, fate: Fate) -> "Duel":
        return self._replace(fates=(*self.fates[:who], fate, *self.fates[who + 1 :]))

    def side(self, who: int) -> int:
        return min(who, 1)

    def faces(self, who: int) -> tuple[Move, ...]:
        return (self.house.beasts and self.fighters[who].faces) or FACES

    def has_sections(self, who: int) -> bool:
        return self.house.sections and self.fighters[who].four_armed

    def good_arms(self, who: int) -> list[int]:
        return [arm for arm in range(1, ARMS + 1) if arm not in self.maimed[who]]


def begin_duel(
    fighters: tuple[Fighter, ...], house: House = CLASSIC, terms: Terms | None = None
) -> Duel:
    count = len(fighters)
    seats = tuple(seat for foe in range(1, count) for seat in (Seat(0, foe), Seat(foe, 0)))
    return Duel(fighters, seats, (Fate.STANDING,) * count, ((),) * count, house, terms or Terms())
