"""Who is on the field, where, and in what state."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Literal, NamedTuple

from solo.rules.arms import FISTS, TWO_HANDED, Trait, Weapon
from solo.rules.decisions import Option, Verb
from solo.rules.fighter import Fate, Fighter

MAX_COMBATANTS = 200
Role = Literal["ranks", "champion", "warlord"]


class Zone(StrEnum):
    MELEE = "melee"
    DUEL = "duel"
    OUTSIDE = "outside"


class Hold(NamedTuple):
    by: int
    total: int
    since: int  # the round in which it was taken


class Combatant(NamedTuple):
    fighter: Fighter
    side: int
    zone: Zone
    role: Role = "ranks"
    fate: Fate = Fate.STANDING
    partner: int | None = None  # the foe in a Duel Round
    hold: Hold | None = None  # the hold that this one is in
    acted_in: int = 0
    stunned_through: int = 0
    disarmed: bool = False
    shaken: bool = False
    fired: tuple[int, int] = (0, 0)  # shots from each hand since reloading
    powers_used: tuple[str, ...] = ()
    favours: tuple[int, ...] = ()  # for each warlord's die, the round in which it counts
    routed: bool = False  # will run once this part's blows have landed

    @property
    def standing(self) -> bool:
        return self.fate is Fate.STANDING

    @property
    def hands(self) -> list[tuple[int, Weapon]]:
        offhand = self.fighter.offhand
        if offhand and (self.fighter.shield or offhand.trait in TWO_HANDED):  # B14
            offhand = None
        held = (None if self.disarmed else self.fighter.weapon, offhand)
        return [(hand, weapon) for hand, weapon in enumerate(held) if weapon]

    @property
    def hand_weapons(self) -> list[Weapon]:
        """What this one fights with at close quarters, main hand first."""
        bare = Weapon("infantry", "swords", Trait.INFANTRY) if self.fighter.unit else FISTS
        return [weapon for _, weapon in self.hands if not weapon.ranged] or [bare]

    @property
    def loaded(self) -> list[tuple[int, Weapon]]:
        return [
            (hand, weapon)
            for hand, weapon in self.hands
            if weapon.ranged and (not weapon.shots or self.fired[hand] < weapon.shots)
        ]


@dataclass(frozen=True)
class Field:
    """The combatants, with lists worked out once so that a crowded round stays linear."""

    combatants: tuple[Combatant, ...]

    def __getitem__(self, who: int) -> Combatant:
        return self.combatants[who]

    @cached_property
    def standing(self) -> tuple[list[int], list[int]]:
        sides: tuple[list[int], list[int]] = ([], [])
        for who, each in enumerate(self.combatants):
            if each.standing:
                sides[each.side].append(who)
        return sides

    @cached_property
    def _by_zone(self) -> dict[tuple[int, Zone], list[int]]:
        found: dict[tuple[int, Zone], list[int]] = {(n, zone): [] for n in (0, 1) for zone in Zone}
        for who, each in enumerate(self.combatants):
            exposed = each.role == "ranks" or (
                each.role == "warlord" and each.zone is not Zone.OUTSIDE
            )
            if each.standing and exposed:
                found[each.side, each.zone].append(who)
        return found

    def at(self, side: int, zone: Zone) -> list[int]:
        """Those of a side who can be attacked in a zone: not champions, nor a warlord at large."""
        return self._by_zone[side, zone]

    @cached_property
    def exposed(self) -> tuple[list[int], ...]:
        return tuple(sorted(who for zone in Zone for who in self.at(side, zone)) for side in (0, 1))

    @cached_property
    def captives(self) -> dict[int, int]:
        """Each holder's captive."""
        return {each.hold.by: who for who, each in enumerate(self.combatants) if each.hold}

    @cached_property
    def fallen(self) -> tuple[list[int], ...]:
        down = [who for who, each in enumerate(self.combatants) if each.fate is Fate.FALLEN]
        return tuple([who for who in down if self[who].side == side] for side in (0, 1))

    def within_reach(self, who: int) -> list[int]:
        """The foes at close quarters with this one."""
        me = self[who]
        if me.zone is Zone.MELEE:
            return self.at(1 - me.side, Zone.MELEE)
        if me.zone is Zone.OUTSIDE:
            return []
        foes = self.standing[1 - me.side]
        return [foe for foe in foes if foe == me.partner or self[foe].partner == who]

    def bystanders(self, target: int) -> list[int]:
        """Those whom a miss at this target may strike (B10)."""
        if self[target].zone is Zone.MELEE:
            return [who for who in self.at(0, Zone.MELEE) + self.at(1, Zone.MELEE) if who != target]
        return self.within_reach(target)

    @cached_property
    def _options(self) -> dict[tuple[Verb, str, int], tuple[list[int], tuple[Option, ...]]]:
        return {}

    def options(self, verb: Verb, targets: list[int], detail: str = "") -> tuple[Option, ...]:
        """An option for each target. Everyone with the same list shares the same options."""
        key = verb, detail, id(targets)
        if key not in self._options:  # the list is kept too, so that its id is never reused
            self._options[key] = targets, tuple([Option(verb, who, detail) for who in targets])
        return self._options[key][1]
