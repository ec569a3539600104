"""The reference policy: it does the plainest thing."""

from solo.rules.decisions import Ask, Decision, Option, Verb
from solo.rules.dice import Stream
from solo.rules.engine import Fight
from solo.rules.harm import ROLL_MORALE


def spend_to_keep(floor: int, view: Fight, decision: Decision) -> Option:
    """Roll and spend morale only as far as is needed to stay at `floor` hit points."""
    assert decision.who is not None
    me, damage = view.fighters[decision.who], view.blows[0].damage
    needed = max(0, min(damage, damage - me.hp + floor))
    if needed > me.morale.points and me.morale.dice:
        return ROLL_MORALE
    spent = min(needed, me.morale.points)
    return Option(Verb.SPEND, amount=spent if damage - spent < me.hp else 0)


class Steady:
    def choose(self, view: Fight, decision: Decision, mind: Stream) -> Option:
        if decision.ask is Ask.MORALE:
            return spend_to_keep(1, view, decision)
        return decision.options[0]
