"""Standing orders: which decisions are routine, and when play should stop of its own accord."""

from typing import Literal

from solo.ai.steady import spend_to_keep
from solo.play.game import Bout, StandingOrders
from solo.play.orders import carry_over, repeated
from solo.rules.decisions import Ask, Decision, Option, Verb
from solo.rules.duel.choices import MOVES
from solo.rules.duel.exchange import worst_turn
from solo.rules.duel.state import Duel
from solo.rules.engine import Fight
from solo.rules.fighter import Fate
from solo.rules.melee.state import Melee
from solo.rules.moves import Move

_A_HARD_BLOW = 6


def in_danger(fight: Fight, who: int) -> bool:
    """Whether the next blow could be the last, unless morale dice are rolled."""
    fighter = fight.fighters[who]
    worst = worst_turn(fight, who) if isinstance(fight, Duel) else _A_HARD_BLOW
    return fighter.hp > 0 and fighter.hp + fighter.morale.points <= worst


def reason_to_pause(bout: Bout, step_by_step: bool) -> Literal["", "danger", "step"]:
    fight = bout.staged.fight
    duel = isinstance(fight, Duel)
    for who in bout.commanded if duel or bout.auto else ():
        standing = (
            fight.fates[who] is Fate.STANDING
            if isinstance(fight, Duel)
            else not fight.field[who].fighter.unit
        )
        if who not in bout.warned and standing and in_danger(fight, who):
            bout.warned.append(who)
            bout.auto = False
            return "danger" if duel else ""
    turn = fight.turn if isinstance(fight, Duel) else fight.round
    return (
        "step" if step_by_step and bout.commanded and not bout.auto and bout.stepped != turn else ""
    )


def settled(fight: Fight, asked: Decision, bout: Bout, orders: StandingOrders) -> Option | None:
    """The choice that the player's orders already make, or None if they must be asked."""
    assert asked.who is not None
    if asked.ask is Ask.MORALE:
        return _morale(fight, asked, "never" if asked.who in bout.thrift else orders.morale)
    if asked.ask is Ask.MERCY:
        verdict = bout.verdict or orders.mercy
        return None if verdict == "ask" else Option(Verb(verdict), asked.about)
    if isinstance(fight, Duel):
        return _in_a_duel(fight, asked, bout, orders)
    return _in_a_melee(fight, asked, bout)


def _morale(fight: Fight, asked: Decision, order: str) -> Option | None:
    assert asked.who is not None
    if order == "never" or len(asked.options) == 1:
        return asked.options[0]
    floor = fight.fighters[asked.who].hp if order == "always" else 1
    return None if order == "ask" else spend_to_keep(floor, fight, asked)


def _in_a_duel(duel: Duel, asked: Decision, bout: Bout, orders: StandingOrders) -> Option | None:
    assert asked.who is not None
    intent = bout.intent.get(asked.who, "")
    way_out = MOVES[Move(intent)] if intent in (Move.FLEE, Move.SURRENDER) else None
    if way_out in asked.options:
        return way_out
    if way_out and MOVES[Move.WITHDRAW] in asked.options and asked.ask is Ask.PLAY:
        return MOVES[Move.WITHDRAW]
    if asked.ask in (Ask.WITHDRAW, Ask.YIELD):
        if intent == "once":  # the die was just played, knowing that it would be declined
            del bout.intent[asked.who]
        worth_asking = orders.withdraw == "ask" or (
            orders.withdraw == "danger" and asked.ask is Ask.WITHDRAW and in_danger(duel, asked.who)
        )
        return None if worth_asking and not intent and len(asked.options) > 1 else asked.options[0]
    dice = [option for option in asked.options if option != MOVES[Move.SURRENDER]]
    return dice[0] if len(dice) == 1 and asked.ask is not Ask.EIGHT else None


def _in_a_melee(melee: Melee, asked: Decision, bout: Bout) -> Option | None:
    assert asked.who is not None
    if asked.ask is Ask.OFFHAND:
        second = Option(Verb.ATTACK, bout.second_targets.get(asked.who))
        return second if second in asked.options else Option(Verb.ATTACK, asked.about)
    wish = bout.plan.pop(asked.who, None) if asked.ask is Ask.ORDER else None
    planned = wish and carry_over(wish, asked.options)
    if not wish and bout.repeating and asked.ask is Ask.ORDER:
        planned = repeated(bout.last_orders.get(asked.who), asked.options)
    forced = len(asked.options) == 1 or is_held_fast(melee, asked)
    return planned or (asked.options[0] if forced else None)


def is_held_fast(melee: Melee, asked: Decision) -> bool:
    """Whether the only choice is between waiting and a struggle that no roll could win."""
    if asked.who is None or {option.verb for option in asked.options} != {Verb.ESCAPE, Verb.WAIT}:
        return False
    captive = melee.field[asked.who]
    return captive.hold is not None and captive.hold.total >= 6 * captive.fighter.hd
