"""Plans that serve the first side's aim. The second side's answer is in whom it attacks."""

from collections.abc import Iterator

from solo.ai.field.outlook import URGENT, Outlook, Plan
from solo.ai.field.retreat import run
from solo.rules.decisions import Option, Verb
from solo.rules.melee.field import Zone
from solo.rules.melee.options import can_be_grappled

_HARDEST_BLOW = 6
_PRESSING = 4.0  # more than an ordinary blow, and less than a rescue


def serve_the_aim(here: Outlook) -> Iterator[Plan]:
    if here.side:
        return
    if here.aim.goal in _PLANS:
        yield from _PLANS[here.aim.goal](here)
    screened = here.survey.forces[0].front > (not here.threat.stands_back)
    if here.who == here.aim.ward and here.me.zone is Zone.MELEE and screened:
        yield Plan(_PRESSING, Option(Verb.LEAVE), "all is lost if this one falls")


def _hold(here: Outlook) -> Iterator[Plan]:
    defenders = len(here.field.at(0, Zone.MELEE)) + here.taken(Verb.ENTER)
    stormed = here.field.at(1, Zone.MELEE)
    why = "the ground is lost if nobody stands on it"
    if here.me.zone is Zone.OUTSIDE and stormed and not defenders:
        yield Plan(URGENT, Option(Verb.ENTER), why)
    elif here.me.zone is Zone.MELEE and not stormed and here.field.at(1, Zone.OUTSIDE):
        shot_at = any(here.survey.threats[foe].far for foe in here.foes(Zone.OUTSIDE))
        if not shot_at or defenders - sum(o.verb is Verb.CHARGE for o in here.declared) < 2:
            yield Plan(URGENT, Option(Verb.WAIT), why)


def _work(here: Outlook) -> Iterator[Plan]:
    if here.me.fighter.beast:
        return
    left = here.aim.needed - here.melee.progress
    if here.me.zone is Zone.OUTSIDE:
        yield Plan(URGENT if left <= 2 else _PRESSING, Option(Verb.WORK), "the work wins the fight")
    elif here.me.zone is Zone.MELEE and not here.taken(Verb.LEAVE):
        at_work = here.field.at(0, Zone.OUTSIDE) or here.field.at(0, Zone.DUEL)
        if not at_work and len(here.field.at(0, Zone.MELEE)) > 1 and _least_missed(here):
            yield Plan(_PRESSING, Option(Verb.LEAVE), "the work can be done only from Outside")


def _least_missed(here: Outlook) -> bool:
    """Whether this one is the ward, or else no tougher than the rest of the side."""
    if here.aim.ward is not None:
        return here.who == here.aim.ward
    force = here.survey.forces[0]
    return here.survey.toughness[here.who] * force.heads <= force.toughness


def _escape(here: Outlook) -> Iterator[Plan]:
    ward = here.aim.ward
    covering = ward is not None and ward != here.who and here.field[ward].standing
    if not covering:
        yield from run(here, "the aim is to get away, not to win")


def _capture(here: Outlook) -> Iterator[Plan]:
    wanted = here.wanted
    if wanted is None or not here.field[wanted].standing or here.field[wanted].hold:
        return
    target = here.field[wanted]
    # Guards left standing would only break the hold, unless the quarry is about to bolt.
    guards = here.survey.forces[1].heads - 1
    score = _PRESSING if guards < here.survey.forces[0].heads - 1 or target.shaken else 0.5
    blows = 1 + sum(o.target == wanted and o.verb is not Verb.GRAPPLE for o in here.declared)
    can_bear_it = target.fighter.hp > _HARDEST_BLOW * blows * len(here.weapons)
    if can_be_grappled(here.melee, target.fighter):
        yield Plan(score, Option(Verb.GRAPPLE, wanted), "this foe is wanted alive")
    elif can_bear_it or blows == 1:
        why = "this foe must be weakened before a grapple can hold"
        yield Plan(score if can_bear_it else score / 10, Option(Verb.ATTACK, wanted), why)
    if target.zone is not here.me.zone and blows == 1:
        why = "this foe is wanted alive, and must first be reached"
        yield Plan(score if can_bear_it else 0.02, Option(Verb.CHARGE, wanted), why)


_PLANS = {"hold": _hold, "work": _work, "escape": _escape, "capture": _capture}
