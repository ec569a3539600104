"""Plans that make ready for later blows: getting to the right place, with a weapon to hand."""

from collections.abc import Iterator

from solo.ai.field.outlook import Outlook, Plan
from solo.ai.field.retreat import is_running
from solo.ai.field.threat import threat_of
from solo.rules.arms import Trait
from solo.rules.decisions import Option, Verb
from solo.rules.melee.field import Zone

_DELAYED = 0.4  # a blow next round, as a share of one now
_LAST_RESORT = 0.01


def close_in(here: Outlook) -> Iterator[Plan]:
    """From Outside. Those who belong there move only if the fight would otherwise stall."""
    field, eager = here.field, here.threat.close * _DELAYED
    fighting = field.at(here.enemy, Zone.MELEE)
    others_fight = here.survey.forces[here.side].front or field.at(here.side, Zone.DUEL)
    if here.who == here.aim.ward and here.survey.forces[here.side].heads > 1:
        eager = 0 if others_fight or not fighting else _LAST_RESORT
    elif here.threat.stands_back and (fighting or here.weapons[0].trait is not Trait.POLEARM):
        eager = 0 if others_fight else _LAST_RESORT
    if not eager:
        return
    if fighting:
        yield Plan(eager, Option(Verb.ENTER), "the fighting is in the Melee")
    for foe in () if fighting else here.foes(Zone.OUTSIDE):
        if not is_running(here, foe):
            why = "there is no Melee until somebody closes"
            yield Plan(eager * max(here.worth(foe), 0.1), Option(Verb.CLOSE, foe), why)
    for foe in here.foes(Zone.DUEL):
        why = "two against one will end that Duel Round sooner"
        yield Plan(eager * max(here.worth(foe), 0.1), Option(Verb.JOIN, foe), why)


def stand_back(here: Outlook) -> Iterator[Plan]:
    """From the Melee, for those who fight as well or better from Outside."""
    threat, survey = here.threat, here.survey
    front = survey.forces[here.side].front
    if not threat.stands_back or (here.aim.goal == "hold" and not here.side and front < 2):
        return
    # With nobody to keep the foe busy they would be charged, where only a gun is of any use.
    gain = (threat.far if front else threat.cornered) - threat.close
    score, why = gain * survey.rounds_left(here.side), "this weapon is better used from Outside"
    if here.weapons[0].trait is Trait.POLEARM:
        score = threat.close * (1 + here.hurt) if front and here.at_hand() else 0
        why = "a polearm strikes as well from Outside, and more safely"
    elif front > len(here.field.at(here.enemy, Zone.MELEE)) + 1 and not here.me.fighter.powers:
        return  # there would be too many friends in the way to shoot
    yield Plan(score * here.tactics.keep_back, Option(Verb.LEAVE), why)


def reload(here: Outlook) -> Iterator[Plan]:
    if not any(here.me.fired):
        return
    if here.me.loaded:
        yield Plan(_LAST_RESORT * 2, Option(Verb.RELOAD), "there is no safe shot, so time to spare")
    else:
        yield Plan(here.threat.far * _DELAYED, Option(Verb.RELOAD), "the weapon is empty")


def recover(here: Outlook) -> Iterator[Plan]:
    if not here.me.disarmed:
        return
    armed = threat_of(here.me._replace(disarmed=False), here.house).most
    gain = max(armed - here.threat.most, armed / 2) * here.survey.rounds_left(here.side)
    yield Plan(gain, Option(Verb.RECOVER), "the weapon will repay the round that it costs")


def bide(here: Outlook) -> Iterator[Plan]:
    if here.who == here.aim.ward:
        why = "all is lost if this one falls"
    elif here.me.loaded and here.me.zone is Zone.OUTSIDE:
        why = "a miss would too likely strike a friend"
    else:
        why = "there is nothing useful to do yet"
    yield Plan(_LAST_RESORT / 2, Option(Verb.WAIT), why)
