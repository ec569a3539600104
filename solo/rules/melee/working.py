"""A scratch copy of the fight, changed freely during one step and then frozen again."""

from typing import Any

from solo.rules.decisions import Decision
from solo.rules.dice import Dice
from solo.rules.events import Event
from solo.rules.fighter import Fate
from solo.rules.melee.events import HoldEnded, Moved, PushCause, Pushed
from solo.rules.melee.field import Combatant, Field, Zone
from solo.rules.melee.state import Melee


class Working:
    def __init__(self, melee: Melee, dice: Dice, events: list[Event]) -> None:
        self.melee = melee
        self.dice = dice
        self.events = events
        # Everything in one part of a round happens at once, so rolls read the field as it was.
        self.before = melee.field
        self.blows = list(melee.blows)
        self.asks: list[Decision] = list(melee.asks)
        self.pushes: list[Pushed] = []
        self._combatants = list(melee.field.combatants)
        self._field: Field | None = melee.field

    def __getitem__(self, who: int) -> Combatant:
        return self._combatants[who]

    @property
    def field(self) -> Field:
        if self._field is None:
            self._field = Field(tuple(self._combatants))
        return self._field

    def change(self, who: int, **changes: Any) -> None:
        self._combatants[who] = self._combatants[who]._replace(**changes)
        self._field = None

    def update(self, **changes: Any) -> None:
        self.melee = self.melee._replace(**changes)

    def frozen(self) -> Melee:
        return self.melee._replace(field=self.field, blows=tuple(self.blows), asks=tuple(self.asks))

    def push(self, who: int, by: int, cause: PushCause) -> None:
        self.pushes.append(Pushed(who, by, cause))

    def apply_pushes(self) -> None:
        for push in self.pushes:
            if self[push.who].standing and self[push.who].zone is not Zone.OUTSIDE:
                self.change(push.who, zone=Zone.OUTSIDE, partner=None)
                self.events.append(push)
        self.pushes.clear()

    def retire(self, who: int, fate: Fate, event: Event) -> None:
        self.change(who, fate=fate, partner=None, hold=None)
        self.events.append(event)

    def untangle(self) -> None:
        """End the holds and Duel Rounds that have lost one of their two (B7, B12)."""
        field = self.field
        for who, each in enumerate(field.combatants):
            if each.hold:
                holder = field[each.hold.by]
                together = holder.zone is each.zone is not Zone.OUTSIDE
                if not holder.standing or holder.hold or not together:
                    self.change(who, hold=None)
                    self.events.append(HoldEnded(each.hold.by, who, by_choice=False))
            if each.standing and each.zone is Zone.DUEL:
                foes = [n for n in field.within_reach(who) if field[n].zone is Zone.DUEL]
                if not foes:
                    self.change(who, zone=Zone.OUTSIDE, partner=None)
                    self.events.append(Moved(who, Zone.OUTSIDE, "disengaged"))
                elif each.partner not in foes:
                    self.change(who, partner=foes[0])
