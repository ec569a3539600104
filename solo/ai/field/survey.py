"""The field sized up once, and shared by everyone who must give an order on it."""

from typing import ClassVar, NamedTuple

from solo.ai.field import measures
from solo.ai.field.tactics import Quarry
from solo.ai.field.threat import threat_of
from solo.rules.house import House
from solo.rules.melee.field import Field, Role, Zone

_LONGEST_VIEW = 4  # rounds; too much can happen to plan further ahead


class Force(NamedTuple):
    """One side's ranks, taken together."""

    heads: int
    damage: float  # in a round
    toughness: float
    front: int  # those in the Melee who belong there

    @property
    def strength(self) -> float:
        """Numbers tell twice: they deal more, and they last longer."""
        return self.damage * self.toughness


class Survey:
    _latest: ClassVar["Survey | None"] = None

    def __init__(self, field: Field, house: House) -> None:
        self.field, self.house = field, house
        standing = field.standing[0] + field.standing[1]
        self.threats = {who: threat_of(field[who], house) for who in standing}
        self.toughness = {who: measures.toughness(field[who].fighter) for who in standing}
        self.forces = self._force(0), self._force(1)
        self._ranked: dict[tuple[int, Zone, Quarry], list[int]] = {}
        self._leaders = [who for who in standing if field[who].role != "ranks"]

    @classmethod
    def of(cls, field: Field, house: House) -> "Survey":
        """The field stays the same object while a part's orders are given, so one is kept."""
        latest = cls._latest
        if latest is None or latest.field is not field or latest.house != house:
            latest = cls._latest = cls(field, house)
        return latest

    def share(self, side: int) -> float:
        """A side's part of all the strength on the field."""
        both = self.forces[0].strength + self.forces[1].strength
        return self.forces[side].strength / both if both else 0.5

    def leaders(self, side: int, role: Role) -> list[int]:
        field = self.field
        return [who for who in self._leaders if (field[who].side, field[who].role) == (side, role)]

    def rounds_left(self, side: int) -> float:
        rounds = self.forces[1 - side].toughness / max(self.forces[side].damage, 1)
        return min(rounds, _LONGEST_VIEW)

    def appeal(self, foe: int, quarry: Quarry) -> float:
        """How a foe compares as a target with the others of that side: 1 is the usual."""
        fighter, force = self.field[foe].fighter, self.forces[self.field[foe].side]
        if not force.heads:
            return 1.0
        appeal: float = (
            (force.toughness / force.heads / self.toughness[foe]) ** quarry.frail
            * (self.threats[foe].most * force.heads / force.damage) ** quarry.dangerous
            * (fighter.max_hp / max(fighter.hp, 1)) ** quarry.bloodied
        )
        # Kept between a third and three, so that no taste drowns every other thought.
        return (1 + 3 * appeal) / (3 + appeal)

    def ranked(self, side: int, zone: Zone, quarry: Quarry) -> list[int]:
        key = side, zone, quarry
        if key not in self._ranked:
            found = self.field.at(side, zone)
            self._ranked[key] = sorted(found, key=lambda foe: -self.appeal(foe, quarry))
        return self._ranked[key]

    def _force(self, side: int) -> Force:
        field = self.field
        ranks = [who for who in field.standing[side] if field[who].role == "ranks"]
        foes = field.standing[1 - side]
        rabble = 0.0
        if self.house.sweep and foes:
            rabble = sum(field[foe].fighter.hd == 1 for foe in foes) / len(foes)
        damage, toughness, front = 0.0, 0.0, 0
        for who in ranks:
            one, threat = field[who], self.threats[who]
            sweeps = 0 if one.fighter.unit or threat.stands_back else one.fighter.hd - 1
            damage += threat.most * (1 + rabble * sweeps)
            toughness += self.toughness[who]
            front += one.zone is Zone.MELEE and not (threat.stands_back or one.shaken)
        return Force(len(ranks), damage, toughness, front)
