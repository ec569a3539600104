"""The field as one combatant sees it: the foes worth a thought, and what each is worth.

Every plan is scored in one coin, a point of damage dealt to an ordinary foe.
"""

from typing import NamedTuple

from solo.ai.field.measures import OVERKILL
from solo.ai.field.survey import Survey
from solo.ai.field.tactics import Tactics
from solo.rules.decisions import Option, Verb
from solo.rules.melee.field import Zone
from solo.rules.melee.state import Melee

URGENT = 100.0  # more than any blow is worth
# In a crowd each squad minds its own few foes, so a choice costs the same in any size of fight.
_SQUAD = 8
_SHORTLIST = 5
_STRIDE = 3  # how far down the list of foes each squad starts from the one before
_HARMFUL = frozenset({Verb.ATTACK, Verb.SHOOT, Verb.CHARGE, Verb.HAZARD, Verb.POWER})


class Plan(NamedTuple):
    score: float
    option: Option
    why: str


class Outlook:
    """`luck`, from 0 to 1, settles the gambles that must not be foreseen."""

    def __init__(self, melee: Melee, who: int, tactics: Tactics, luck: float) -> None:
        self.melee, self.who, self.tactics, self.luck = melee, who, tactics, luck
        self.field, self.house, self.aim = melee.field, melee.house, melee.aim
        self.me = me = melee.field[who]
        self.side, self.enemy = me.side, 1 - me.side
        self.survey = Survey.of(melee.field, melee.house)
        self.threat = self.survey.threats[who]
        self.weapons = me.hand_weapons
        # The foe who must be taken alive, if there is one.
        self.wanted = self.aim.target if self.aim.goal == "capture" and not me.side else None

        orders = melee.orders[me.side]
        self._squad = len(orders) // _SQUAD
        squad = orders[self._squad * _SQUAD :]
        self.declared = [order.option for order in squad]
        self.pledged: dict[int, float] = {}  # the damage already on its way to each foe
        for friend, (verb, foe, _, _), _ in squad:
            if foe is not None and verb in _HARMFUL and friend in self.survey.threats:
                self.pledged[foe] = self.pledged.get(foe, 0) + self.survey.threats[friend].most
        self._worth: dict[int, float] = {}

    @property
    def hurt(self) -> float:
        return 1 - self.me.fighter.hp / self.me.fighter.max_hp

    def foes(self, zone: Zone) -> list[int]:
        """A handful of the foes in a zone, with any whom the aim concerns."""
        found = self.field.at(self.enemy, zone)
        if len(found) <= _SHORTLIST:
            return found
        ranked = self.survey.ranked(self.enemy, zone, self.tactics.quarry)
        first = self._squad * _STRIDE
        few = [ranked[(first + n) % len(ranked)] for n in range(_SHORTLIST)]
        marked = self.aim.ward if self.side else self.aim.target
        if marked is not None and self.field[marked].standing and self.field[marked].zone is zone:
            few.append(marked)
        return few

    def at_hand(self) -> list[int]:
        if self.me.zone is Zone.DUEL:
            return [] if self.me.partner is None else [self.me.partner]
        return self.foes(Zone.MELEE) if self.me.zone is Zone.MELEE else []

    def in_sight(self) -> list[int]:
        return self.foes(Zone.MELEE) + self.foes(Zone.DUEL) + self.foes(Zone.OUTSIDE)

    def taken(self, verb: Verb, target: int | None = None) -> bool:
        """Whether a friend has already been given this job."""
        return any(each.verb is verb and each.target == target for each in self.declared)

    def worth(self, foe: int) -> float:
        """What a point of damage to this foe is worth."""
        if foe not in self._worth:
            worth = self.survey.appeal(foe, self.tactics.quarry) * self._urgency(foe)
            if pledged := self.pledged.get(foe):
                # Friends' blows bring the kill nearer, but may leave nothing to strike at.
                toughness = self.survey.toughness[foe]
                survives = 1 / (1 + (pledged / max(1, toughness - OVERKILL)) ** 2)
                worth *= (1 + pledged / toughness) * survives * self.tactics.gang_up
            self._worth[foe] = worth
        return self._worth[foe]

    def harm(self, foe: int, damage: float, chance: float = 1) -> float:
        """What a blow is worth. To the one who is wanted alive, it is worse than nothing."""
        if foe == self.wanted:
            return -1.0
        return chance * min(damage, self.survey.toughness[foe]) * self.worth(foe)

    def victim_of(self, foe: int) -> int | None:
        """The friend whom this foe is holding, or has cornered at a disadvantage."""
        if foe in self.field.captives:
            return self.field.captives[foe]
        friend = self.field[foe].partner
        if friend is None or friend == self.who or friend not in self.survey.threats:
            return None
        toughness = self.survey.toughness
        outmatched = self.survey.threats[friend].stands_back or toughness[friend] < toughness[foe]
        return friend if outmatched or friend == self.aim.ward else None

    def why_attack(self, foe: int) -> str:
        if foe == (self.aim.ward if self.side else self.aim.target):
            return "the fight turns on this foe"
        if self.victim_of(foe) is not None:
            return "a friend needs help against this foe"
        if foe in self.pledged:
            return "blows count for most when they fall on one foe"
        if self.field[foe].fighter.hp <= self.threat.most * 2:
            return "one good blow could fell this foe"
        force = self.survey.forces[self.enemy]
        if self.survey.threats[foe].most * force.heads > force.damage * 1.1:
            return "this foe does more harm than most"
        return "no foe offers a better return for a blow"

    def _urgency(self, foe: int) -> float:
        one, aim, tactics = self.field[foe], self.aim, self.tactics
        if foe == aim.target and aim.goal == "fell":
            return 4.0
        urgency = 1.0
        if one.shaken or (one.hold and not self.me.fighter.beast):  # all but out of it already
            urgency = 0.4
        if (friend := self.victim_of(foe)) is not None:
            precious = friend in (aim.ward, aim.target)
            urgency *= 1 + tactics.guard * (3 if precious else 0.4)
        at_work = aim.goal in ("work", "escape") and one.zone is Zone.OUTSIDE
        if self.side and (foe == aim.ward or at_work):
            urgency *= 1 + tactics.purpose
        return urgency
