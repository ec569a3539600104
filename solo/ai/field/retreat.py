"""Knowing when the fight is lost, and getting out of it."""

from collections.abc import Iterator

from solo.ai.field.outlook import URGENT, Outlook, Plan
from solo.rules.decisions import Option, Verb
from solo.rules.melee.field import Zone

_LOST_CAUSE = 0.25


def is_beaten(here: Outlook) -> bool:
    me, tactics = here.me.fighter, here.tactics
    if here.me.shaken:
        return True
    if here.side == 0 and (here.aim.goal != "rout" or here.aim.ward is not None):
        return False  # an aim can be won against any odds
    if here.me.role == "warlord" or me.hp == me.max_hp or here.melee.round < 2:
        return False  # nobody runs before the fight has touched them
    share = here.survey.share(here.side) * 100
    hurt = not me.morale.available and me.hp * 100 <= me.max_hp * tactics.flinches_at
    return share < tactics.breaks_at or (hurt and share < 50)


def is_running(here: Outlook, foe: int) -> bool:
    """Whether a foe Outside seems about to leave the field, with no harm to the aim.

    Pressing such a foe would only keep them in a fight that they want to give up.
    """
    one, melee, aim = here.field[foe], here.melee, here.aim
    if one.zone is not Zone.OUTSIDE or not melee.terms.flight:
        return False
    if foe == aim.target or (here.side and (aim.goal != "rout" or aim.ward is not None)):
        return False
    if one.shaken:
        return True
    # Anyone else gets one round's grace, or lurking Outside would force a standoff.
    hurt = one.fighter.hp < one.fighter.max_hp and not here.survey.threats[foe].far
    losing = here.survey.share(here.enemy) < _LOST_CAUSE
    return hurt and losing and melee.round - melee.last_contact <= 1


def give_up(here: Outlook) -> Iterator[Plan]:
    if not is_beaten(here):
        return
    me, terms = here.me, here.melee.terms
    if here.side or terms.quarter != "no_quarter":
        trapped = not terms.flight or me.hold is not None or me.zone is Zone.DUEL
        failing = me.zone is Zone.MELEE and me.fighter.hp * 3 <= me.fighter.max_hp
        if trapped or failing:
            yield Plan(URGENT * 2, Option(Verb.YIELD), "the fight is lost, with no safe way out")
    if terms.flight:
        yield from run(here, "the fight is lost, and flight costs nothing")


def run(here: Outlook, why: str) -> Iterator[Plan]:
    """The next step on the way off the field."""
    if here.who in here.field.captives:
        yield Plan(URGENT, Option(Verb.RELEASE, here.field.captives[here.who]), why)
    elif here.me.zone is Zone.OUTSIDE or here.me.role == "champion":
        yield Plan(URGENT, Option(Verb.FLEE), why)
    else:
        yield Plan(URGENT, Option(Verb.LEAVE), why)
