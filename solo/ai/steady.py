"""The reference policy: it does the plainest thing."""

from solo.rules.decisions import DECLINE, Ask, Decision, Option, Verb
from solo.rules.dice import Stream
from solo.rules.engine import Fight
from solo.rules.harm import ROLL_MORALE

# It picks up a lost weapon, strikes if it can, and otherwise does what will soonest let it.
_PLAINEST_FIRST = (
    *(Verb.RECOVER, Verb.SHOOT, Verb.ATTACK, Verb.ESCAPE, Verb.RELEASE, Verb.RELOAD),
    *(Verb.ENTER, Verb.CLOSE, Verb.JOIN, Verb.CHALLENGE, Verb.CHARGE, Verb.WAIT),
)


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
        match decision.ask:
            case Ask.MORALE:
                return spend_to_keep(1, view, decision)
            case Ask.THROW:
                return DECLINE
            case Ask.ORDER:
                return _plainest(decision.options)
        return decision.options[0]


def _plainest(orders: tuple[Option, ...]) -> Option:
    wanted = (order for verb in _PLAINEST_FIRST for order in orders if order.verb is verb)
    return next(wanted, orders[0])
