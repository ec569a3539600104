"""Plans that lay hands on a foe: grapples, shoves, holds, and getting out of them."""

from collections.abc import Iterator
from itertools import islice

from solo.ai.field import measures
from solo.ai.field.outlook import URGENT, Outlook, Plan
from solo.rules.decisions import Option, Verb
from solo.rules.melee.field import Zone
from solo.rules.melee.options import ROUNDS_TO_SUBDUE, can_be_grappled, hold_weapons

_ROUNDS_LOST = 1.7  # by the loser of a grapple, who is stunned and most often thrown
_UNDISTURBED = 0.8  # the chance that no third party breaks a hold
_HOPELESS = 0.3
_MOST_CAPTIVES = 4


def grapple(here: Outlook) -> Iterator[Plan]:
    me, survey = here.me.fighter, here.survey
    for foe in here.at_hand() if here.tactics.grapple else ():
        target = here.field[foe]
        grip = measures.grip(me.hd, target.fighter.hd)
        if grip.wins < _HOPELESS or target.hold or not can_be_grappled(here.melee, target.fighter):
            continue
        if foe == here.wanted or here.taken(Verb.GRAPPLE, foe):
            continue
        # A hold stills the foe's weapon, and the holder's too unless it is a dagger or claws.
        idle = 0 if me.beast else here.threat.close * max(1, here.worth(foe))
        gain = grip.lasts * (survey.threats[foe].close - idle)
        if not me.beast:
            gain += here.harm(foe, survey.toughness[foe], grip.subdues * _UNDISTURBED)
        score = grip.wins * gain - grip.loses * _ROUNDS_LOST * here.threat.close
        why = "a hold is the quickest way to put this foe out of the fight"
        yield Plan(score * here.tactics.grapple, Option(Verb.GRAPPLE, foe), why)


def shove(here: Outlook) -> Iterator[Plan]:
    if here.me.zone is not Zone.MELEE or not here.tactics.shove:
        return
    storming = here.aim.goal == "hold" and here.side == 1
    for foe in here.at_hand():
        target, threat = here.field[foe], here.survey.threats[foe]
        grip = measures.grip(here.me.fighter.hd, target.fighter.hd)
        if grip.wins < _HOPELESS or target.hold or foe == here.wanted:
            continue
        gain, why = threat.close - threat.far, "this foe would lose a round in getting back"
        if foe in here.field.captives:
            gain, why = _rescue_value(here, here.field.captives[foe]), "it would break the hold"
        elif storming and len(here.field.at(0, Zone.MELEE)) == 1:
            gain, why = gain + 10 * here.tactics.purpose, "only this foe bars the way"
        score = grip.wins * gain - grip.loses * _ROUNDS_LOST * here.threat.close
        if score > 0 and not here.taken(Verb.SHOVE, foe):
            yield Plan(score * here.tactics.shove, Option(Verb.SHOVE, foe), why)


def free_friends(here: Outlook) -> Iterator[Plan]:
    for friend in islice(here.field.captives.values(), _MOST_CAPTIVES):
        hold = here.field[friend].hold
        if hold and here.field[friend].side == here.side and not here.taken(Verb.FREE, friend):
            chance = measures.beats_total(here.me.fighter.hd, hold.total)
            why = "a friend who is held will soon be bound"
            yield Plan(chance * _rescue_value(here, friend), Option(Verb.FREE, friend), why)


def _rescue_value(here: Outlook, friend: int) -> float:
    held = here.field[friend]
    assert held.hold is not None
    tries_left = max(1, held.hold.since + ROUNDS_TO_SUBDUE + 1 - here.melee.round)
    stuck = (1 - measures.beats_total(held.fighter.hd, held.hold.total)) ** tries_left
    stake = here.survey.toughness[friend] * (3 if friend in (here.aim.ward, here.aim.target) else 1)
    return stuck * stake * here.tactics.guard * 0.7


def struggle(here: Outlook) -> Iterator[Plan]:
    yield Plan(1, Option(Verb.ESCAPE), "nothing else can be done until the hold is broken")


def keep_hold(here: Outlook) -> Iterator[Plan]:
    captive = here.field.captives[here.who]
    if not here.me.fighter.beast:
        yield Plan(URGENT * 3, Option(Verb.SUBDUE, captive), "the captive can be bound now")
    if captive != here.wanted and hold_weapons(here.me):
        yield Plan(2, Option(Verb.ATTACK, captive), "the captive cannot strike back")
    yield Plan(1, Option(Verb.HOLD, captive), "a foe held for three rounds can be bound")
