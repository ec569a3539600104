"""What one turn of a classic duel can do, tabled by running the engine on every roll.

A turn has two halves that are tabled apart: the exchange, which fixes the damage, and each
fighter's bearing of it. So a handful of tables serve every state of health.
"""

from collections.abc import Callable, Hashable, Mapping
from functools import cache, partial
from typing import NamedTuple

from solo.ai.branching import Branching, chances
from solo.ai.policy import Foreseeable, Policy
from solo.ai.table import ask_policy
from solo.rules.decisions import PROCEED, Ask, Decision, Option
from solo.rules.duel.state import Duel, Phase, Seat, begin_duel
from solo.rules.engine import pending, step
from solo.rules.events import Blow
from solo.rules.fighter import MAX_HP, Fighter
from solo.rules.morale import Morale

Footing = tuple[bool, ...]  # who is unbalanced: all that carries from turn to turn, besides health


class Health(NamedTuple):
    hp: int
    morale: Morale


Wounds = Callable[[int], list[tuple[Health, float]]]  # from damage to the healths it may leave


class Exchange(NamedTuple):
    damage: tuple[int, ...]  # to each fighter
    footing: Footing  # empty if somebody has withdrawn
    winner: int | None


class Turn(NamedTuple):
    bloodless: list[tuple[Footing, float]]
    telling: list[tuple[Exchange, float]]


def footing_of(duel: Duel) -> Footing:
    return tuple(seat.unbalanced for seat in duel.seats)


def health_of(fighter: Fighter) -> Health:
    return Health(fighter.hp, fighter.morale)


class Turns:
    def __init__(
        self, duel: Duel, policies: Mapping[str, Policy], minds: list[Foreseeable]
    ) -> None:
        self._duel = begin_duel(duel.fighters, duel.house, duel.terms)
        self._policies, self._minds = policies, minds
        self._turns: dict[Hashable, Turn] = {}
        self._wounds: dict[tuple[int, Health], Wounds] = {}
        self._fighters: dict[tuple[int, Health], Fighter] = {}
        # Fighters who cannot fall and have no morale to ask about, so the damage can be read off.
        self._dummies = tuple(
            each._replace(hp=MAX_HP, morale=Morale(demoralized=each.morale.demoralized))
            for each in duel.fighters
        )

    @property
    def tables(self) -> int:
        return len(self._turns)

    def turn(self, healths: tuple[Health, ...], footing: Footing) -> Turn:
        fighters = tuple(self._fighter(who, health) for who, health in enumerate(healths))
        seats = tuple(Seat(who, 1 - who, unbalanced=footing[who]) for who in (0, 1))
        duel = self._duel._replace(fighters=fighters, seats=seats)
        key = footing, *(mind.outlook(duel, who) for who, mind in enumerate(self._minds))
        if key not in self._turns:
            turn = self._turns[key] = Turn([], [])
            for exchange, chance in chances(lambda dice: self._exchange(duel, dice)).items():
                if exchange.footing and not any(exchange.damage):
                    turn.bloodless.append((exchange.footing, chance))
                else:
                    turn.telling.append((exchange, chance))
        return self._turns[key]

    def wounds(self, who: int, health: Health) -> Wounds:
        if (who, health) not in self._wounds:
            self._wounds[who, health] = cache(partial(self._bear, who, health))
        return self._wounds[who, health]

    def finish_turn(self, duel: Duel, dice: Branching, seen_as: Duel | None = None) -> Duel:
        """Play to the end of the turn. Policies are shown the fighters of `seen_as`, if given."""
        while _in_turn(asked := pending(duel)):
            assert isinstance(asked, Decision)
            seen = duel._replace(fighters=seen_as.fighters) if seen_as else duel
            duel = _step(duel, ask_policy(seen, asked, self._policies, dice), dice)
        return duel

    def _exchange(self, duel: Duel, dice: Branching) -> Exchange:
        begun = _step(duel._replace(fighters=self._dummies), PROCEED, dice)
        after = self.finish_turn(begun, dice, seen_as=duel)
        damage = tuple(MAX_HP - each.hp for each in after.fighters)
        return Exchange(damage, footing_of(after), after.outcome.winner if after.outcome else None)

    def _bear(self, who: int, health: Health, damage: int) -> list[tuple[Health, float]]:
        duel = self._duel.with_fighter(who, self._fighter(who, health))
        duel = duel._replace(phase=Phase.BLOWS, blows=(Blow(1 - who, who, damage, (), ""),))
        borne = chances(lambda dice: health_of(self.finish_turn(duel, dice).fighters[who]))
        return list(borne.items())

    def _fighter(self, who: int, health: Health) -> Fighter:
        if (who, health) not in self._fighters:
            self._fighters[who, health] = self._duel.fighters[who]._replace(**health._asdict())
        return self._fighters[who, health]


def _in_turn(asked: object) -> bool:
    return isinstance(asked, Decision) and asked.ask not in (Ask.PROCEED, Ask.MERCY)


def _step(duel: Duel, choice: Option, dice: Branching) -> Duel:
    after, _ = step(duel, choice, dice)
    assert isinstance(after, Duel)
    return after
