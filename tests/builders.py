"""Plain fighters, weapons and fights for tests, and a table to play them at on scripted dice."""

from collections.abc import Iterable
from typing import Any, NamedTuple, TypeVar

from solo.narration.reference import Referrer, Voice
from solo.rules.arms import Trait, Weapon
from solo.rules.decisions import PROCEED, Ask, Decision, Option, Outcome, Terms, Verb
from solo.rules.dice import Scripted
from solo.rules.duel.state import Duel, begin_duel
from solo.rules.engine import Fight, pending, step
from solo.rules.events import Event
from solo.rules.fighter import Fate, Fighter, Look, Unit, UnitKind
from solo.rules.house import CLASSIC, House
from solo.rules.melee.field import Combatant, Field, Role, Zone
from solo.rules.melee.state import Melee, take_the_field
from solo.rules.melee.war import UNIT_HD
from solo.rules.morale import HERO_DICE, Morale
from solo.rules.moves import Move

E = TypeVar("E", bound=Event)

# The faces of the duel's d8.
PARRY, WITHDRAW, FLURRY, FEINT, THRUST, SLASH, DEFEND, EIGHT = range(1, 9)
# A d20 that hits anyone, and one that hits nobody.
HIT, MISS = 20, 1


def weapon(trait: Trait, shots: int = 0) -> Weapon:
    return Weapon(trait.value, trait.value, trait, shots)


SWORD = weapon(Trait.SWORD)
DAGGER = weapon(Trait.DAGGER)
POLEARM = weapon(Trait.POLEARM)
GREAT = weapon(Trait.GREAT)
HAMMER = weapon(Trait.HAMMER)
STAFF = weapon(Trait.STAFF)
WHIP = weapon(Trait.WHIP)
WARPICK = weapon(Trait.WARPICK)
CLAWS = weapon(Trait.NATURAL)
BOW = weapon(Trait.BOW)
CROSSBOW = weapon(Trait.CROSSBOW, shots=1)
PISTOL = weapon(Trait.FIREARM, shots=6)

_UNIT_ARMS = {"infantry": weapon(Trait.INFANTRY), "cavalry": weapon(Trait.CAVALRY), "ranged": BOW}


def fighter(name: str = "Guard", hp: int = 12, **changes: Any) -> Fighter:
    """A swordsman of 3 HD and AC 7 with no morale, who hits his like on 12 or more."""
    plain = Fighter(name.lower().replace(" ", "-"), Look(name), hp, hp, weapon=SWORD)
    return plain._replace(**changes)


def hero(name: str = "Hero", hp: int = 12, **changes: Any) -> Fighter:
    """A player's fighter, with four morale dice."""
    return fighter(name, hp, **{"hero": True, "morale": Morale(HERO_DICE), **changes})


def beast(name: str = "banth", hp: int = 12, **changes: Any) -> Fighter:
    look = Look(name, pronouns="it", proper=False)
    return fighter(name, hp, **{"look": look, "beast": True, "weapon": CLAWS, **changes})


def unit(kind: UnitKind = "infantry", men: int = 100, hp: int = 7, **changes: Any) -> Fighter:
    made = {"unit": Unit(kind, men), "hd": UNIT_HD[men], "weapon": _UNIT_ARMS.get(kind)}
    return fighter(kind, hp, **{**made, **changes})


class Placed(NamedTuple):
    """A fighter who starts somewhere other than his weapon would put him."""

    fighter: Fighter
    zone: Zone | None = None
    role: Role = "ranks"


def outside(one: Fighter) -> Placed:
    return Placed(one, Zone.OUTSIDE)


def inside(one: Fighter) -> Placed:
    return Placed(one, Zone.MELEE)


def champion(one: Fighter) -> Placed:
    return Placed(one, Zone.OUTSIDE, "champion")


def warlord(one: Fighter) -> Placed:
    return Placed(one, Zone.OUTSIDE, "warlord")


Side = Iterable[Fighter | Placed]


def duel(*fighters: Fighter, house: House = CLASSIC, terms: Terms | None = None) -> Duel:
    """The first fighter against the rest; two plain swordsmen if none are given."""
    return begin_duel(fighters or (fighter("Kantos"), fighter()), house, terms)


def skirmish(first: Side, second: Side, **changes: Any) -> Melee:
    """Fighters are numbered in the order given. `changes` are fields of `Melee`."""
    combatants = [_combatant(one, n) for n, side in enumerate((first, second)) for one in side]
    return Melee(Field(tuple(combatants)), **changes)


def war(first: Side, second: Side, **changes: Any) -> Melee:
    return skirmish(first, second, kind="war", **changes)


def _combatant(one: Fighter | Placed, side: int) -> Combatant:
    placed = one if isinstance(one, Placed) else Placed(one)
    return take_the_field(placed.fighter, side, placed.zone)._replace(role=placed.role)


def move(name: Move) -> Option:
    return Option(Verb.MOVE, detail=name)


def attack(target: int) -> Option:
    return Option(Verb.ATTACK, target)


def spend(points: int) -> Option:
    return Option(Verb.SPEND, amount=points)


WAIT = Option(Verb.WAIT)


def scripted_step(fight: Fight, choice: Option, *faces: int) -> tuple[Fight, list[Event]]:
    """One step that must use exactly these dice."""
    dice = Scripted(*faces)
    after, events = step(fight, choice, dice)
    assert not dice.left, f"dice left over: {dice.left}"
    return after, events


class Table:
    """A fight in progress. Each call must use up exactly the dice that it is given."""

    def __init__(self, fight: Fight) -> None:
        self.fight: Any = fight
        self.events: list[Event] = []

    def choose(self, *choices: Option, dice: Iterable[int] = ()) -> "Table":
        """Answer the next decisions, in the order that they are asked."""
        script = Scripted(*dice)
        for choice in choices:
            assert choice in self.decision.options, f"{choice} is not in {self.decision}"
            self.fight, events = step(self.fight, choice, script)
            self.events += events
        assert not script.left, f"dice left over: {script.left}"
        return self

    def turn(self, *faces: int) -> "Table":
        """Begin a turn of a duel."""
        return self.choose(PROCEED, dice=faces)

    def round(self, *orders: Option, dice: Iterable[int] = ()) -> "Table":
        """Begin a round of a skirmish or war, and give its orders."""
        return self.choose(PROCEED, *orders, dice=dice)

    @property
    def decision(self) -> Decision:
        asked = pending(self.fight)
        assert isinstance(asked, Decision), f"the fight is over: {asked}"
        return asked

    @property
    def asked(self) -> tuple[int | None, Ask]:
        return self.decision.who, self.decision.ask

    @property
    def verbs(self) -> set[Verb]:
        return {option.verb for option in self.decision.options}

    @property
    def outcome(self) -> Outcome:
        asked = pending(self.fight)
        assert isinstance(asked, Outcome), f"the fight goes on: {asked}"
        return asked

    @property
    def result(self) -> tuple[int | None, str]:
        return self.outcome.winner, self.outcome.reason

    @property
    def hp(self) -> list[int]:
        return [each.hp for each in self.fight.fighters]

    @property
    def fates(self) -> list[Fate]:
        if isinstance(self.fight, Duel):
            return list(self.fight.fates)
        return [each.fate for each in self.fight.field.combatants]

    @property
    def zones(self) -> list[Zone]:
        return [each.zone for each in self.fight.field.combatants]

    def morale(self, who: int) -> Morale:
        return self.fight.fighters[who].morale

    def seen(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if isinstance(event, kind)]


def paragraph(cast, marked, voice=None):
    return " ".join(line.text for line in Referrer(cast, voice or Voice()).lines(marked))
