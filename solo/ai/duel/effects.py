"""What one move does to another, tabled by running the engine on every roll."""

from functools import cache
from typing import NamedTuple

from solo.ai.branching import chances
from solo.rules.arms import Special
from solo.rules.decisions import Decision, Option, Verb
from solo.rules.dice import Dice, Scripted
from solo.rules.duel.events import ArmDisabled, Staggered
from solo.rules.duel.exchange import strike
from solo.rules.duel.rolling import roll_pairing
from solo.rules.duel.state import ARMS, Duel, Phase, Seat, begin_duel
from solo.rules.engine import pending, step
from solo.rules.events import Blow
from solo.rules.fighter import MAX_HP, Fighter, Look
from solo.rules.house import House
from solo.rules.morale import Morale
from solo.rules.moves import LEAVING, Move


class Build(NamedTuple):
    """All that an exchange reads of a fighter."""

    faces: tuple[Move, ...]
    special: Special | None
    arms: int | None  # good arms, for one who has sections
    demoralized: bool


class Effect(NamedTuple):
    damage: float  # on average
    unbalances: float
    maims: float
    # By the target's hit points: the chance of falling, and the mean loss of one who does not.
    tolls: tuple[tuple[float, float], ...]

    def toll(self, hp: int) -> tuple[float, float]:
        return self.tolls[hp] if hp < len(self.tolls) else self.tolls[-1]


class _Result(NamedTuple):
    damage: int
    unbalanced: bool
    maimed: bool


def build_of(duel: Duel, who: int) -> Build:
    fighter = duel.fighters[who]
    special = fighter.special if duel.house.beasts else None
    arms = ARMS - len(duel.maimed[who]) if duel.has_sections(who) else None
    return Build(duel.faces(who), special, arms, fighter.morale.demoralized)


@cache
def rolls(build: Build) -> dict[Move, float]:
    """How often each move comes up."""
    duel = _sparring(build, build)
    seats = Seat(0, 1), Seat(1, 0, unbalanced=True)
    return chances(lambda dice: roll_pairing(duel, *seats, dice)[0])


@cache
def uses_of_an_eight(striker: Build, target: Build) -> tuple[Option, ...]:
    """Those that do not leave the duel."""
    seats = Seat(0, 1, rolled=Move.EIGHT), Seat(1, 0, move=Move.OPEN)
    asked = pending(_sparring(striker, target)._replace(phase=Phase.DECLARE, seats=seats))
    assert isinstance(asked, Decision)
    return tuple(option for option in asked.options if option.detail not in LEAVING)


@cache
def effect(striker: Build, target: Build, move: Move, met_by: Move, aim: Verb | None) -> Effect:
    seats = Seat(0, 1, rolled=move, move=move, aim=aim), Seat(1, 0, move=met_by)
    duel = _sparring(striker, target)

    def run(dice: Dice) -> _Result:
        stroke = strike(duel, *seats, dice)
        if stroke.blow is None:
            return _Result(0, stroke.result == "unbalanced", maimed=False)
        return _landed(striker, target, stroke.blow._replace(dice=(), causes=()))

    results = chances(run)
    most = max(result.damage for result in results)
    return Effect(
        sum(chance * result.damage for result, chance in results.items()),
        sum(chance for result, chance in results.items() if result.unbalanced),
        sum(chance for result, chance in results.items() if result.maimed),
        tuple(_toll(results, hp) for hp in range(most + 2)),
    )


@cache
def _landed(striker: Build, target: Build, blow: Blow) -> _Result:
    duel = _sparring(striker, target)._replace(phase=Phase.BLOWS, blows=(blow,))
    kinds = {type(event) for event in step(duel, Option(Verb.SPEND), Scripted())[1]}
    return _Result(blow.damage, Staggered in kinds, ArmDisabled in kinds)


def _toll(results: dict[_Result, float], hp: int) -> tuple[float, float]:
    borne = [(result.damage, chance) for result, chance in results.items() if result.damage < hp]
    stands = sum(chance for _, chance in borne)
    return 1 - stands, sum(damage * chance for damage, chance in borne) / (stands or 1)


@cache
def _sparring(*builds: Build) -> Duel:
    """A duel between fighters of these builds who cannot fall."""
    fighters = tuple(
        Fighter(
            *("", Look(""), MAX_HP, MAX_HP),
            morale=Morale(demoralized=build.demoralized),
            four_armed=build.arms is not None,
            faces=build.faces,
            special=build.special,
        )
        for build in builds
    )
    maimed = tuple(tuple(range((build.arms or ARMS) + 1, ARMS + 1)) for build in builds)
    return begin_duel(fighters, House(sections=True, beasts=True))._replace(maimed=maimed)
