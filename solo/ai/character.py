"""A temperament at work: the policy that answers every decision in every kind of fight."""

from collections.abc import Hashable

from solo.ai.duel.duellist import Duellist
from solo.ai.duel.hints import duel_hint
from solo.ai.duel.tactician import Tactician
from solo.ai.field.policy import FieldPolicy
from solo.ai.steady import Steady, spend_to_keep
from solo.ai.temperament import Temperament
from solo.rules.decisions import Ask, Decision, Option, Verb
from solo.rules.dice import Stream
from solo.rules.duel.state import Duel
from solo.rules.engine import Fight


class Character:
    def __init__(
        self, temperament: Temperament, duellist: Duellist, field: FieldPolicy | Steady
    ) -> None:
        self.temperament, self.duellist, self.field = temperament, duellist, field

    def choose(self, view: Fight, decision: Decision, mind: Stream) -> Option:
        assert decision.who is not None
        if decision.ask is Ask.MORALE:
            floor = view.fighters[decision.who].max_hp * self.temperament.morale_floor // 100
            return spend_to_keep(max(1, floor), view, decision)
        if decision.ask is Ask.MERCY:
            spares = mind.chance(self.temperament.spares / 100)
            return Option(Verb.SPARE if spares else Verb.KILL, decision.about)
        if isinstance(view, Duel):
            return self.duellist.choose(view, decision, mind)
        return self.field.choose(view, decision, mind)

    def outlook(self, duel: Duel, who: int) -> Hashable:
        return self.duellist.outlook(duel, who)


class Adviser(Character):
    """A tactician, who can also say why."""

    duellist: Tactician

    def explain(self, view: Fight, decision: Decision, option: Option) -> str:
        if decision.ask is Ask.MORALE:
            return _morale_hint(view, option)
        if decision.ask is Ask.MERCY:
            spares = option.verb is Verb.SPARE
            return "The beaten can do you no more harm." if spares else "The dead seek no revenge."
        if len(decision.options) == 1:
            return "There is nothing else to do."
        if isinstance(view, Duel):
            return duel_hint(self.duellist, view, decision, option)
        planned = isinstance(self.field, FieldPolicy) and self.field.reason(view, decision, option)
        return _sentence(planned or "it is the plainest course")


def _morale_hint(view: Fight, option: Option) -> str:
    blow = view.blows[0]
    if option.verb is Verb.ROLL:
        return "The points that you have banked are not enough for this blow: roll a die."
    if option.amount:
        return f"Spend {option.amount}, and no more, to stay on your feet."
    if blow.damage >= view.fighters[blow.target].hp:
        return "Your points cannot stop this blow, so keep them for another day."
    return "You can bear this blow; keep morale for one that would fell you."


def _sentence(words: str) -> str:
    return words[0].upper() + words[1:].removesuffix(".") + "."
