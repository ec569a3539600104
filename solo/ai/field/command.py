"""What only a war asks: champions, warlords, their dice, and the pursuit."""

from collections.abc import Iterator

from solo.ai.field import measures
from solo.ai.field.outlook import URGENT, Outlook, Plan
from solo.rules.decisions import DECLINE, Decision, Option, Verb
from solo.rules.melee.field import Zone
from solo.rules.melee.war import BEATS, army_size

_PURSUIT_TAKES, _PURSUIT_COSTS = 0.35, 0.2  # of each army, on average (W7, H10)
_MOST_UNITS = 12


def challenge(here: Outlook) -> Iterator[Plan]:
    for rival in here.survey.leaders(here.enemy, "champion"):
        yield Plan(1, Option(Verb.CHALLENGE, rival), "a champion is there to meet the other")


def resume_command(here: Outlook) -> Iterator[Plan]:
    if here.me.role == "warlord":
        yield Plan(URGENT, Option(Verb.LEAVE), "nobody can command from inside the Melee")


def mind_the_warlords(here: Outlook) -> Iterator[Plan]:
    """A raid fails against a guard and a guard is wasted without a raid, so both are gambles."""
    field, tactics, roll = here.field, here.tactics, here.luck * 100
    if here.melee.kind != "war" or not (field.at(0, Zone.MELEE) and field.at(1, Zone.MELEE)):
        return
    score = here.threat.most * 2
    if roll < tactics.escorts and field.at(here.enemy, Zone.OUTSIDE):
        for warlord in here.survey.leaders(here.side, "warlord"):
            if not here.taken(Verb.GUARD, warlord):
                why = "an enemy unit is free to fall on the warlord"
                yield Plan(score, Option(Verb.GUARD, warlord), why)
    elif roll > 100 - tactics.raids:
        for warlord in here.survey.leaders(here.enemy, "warlord"):
            if not here.taken(Verb.ENGAGE, warlord):
                why = "a warlord who is fighting gives no orders"
                yield Plan(score, Option(Verb.ENGAGE, warlord), why)


def name_tactic(here: Outlook, decision: Decision) -> Iterator[Plan]:
    """Any habit can be read and beaten, but some warlords have one."""
    favourite = here.tactics.favourite
    mix = [*BEATS, *([favourite] * 2 if favourite else [])]
    drawn = mix[int(here.luck * len(mix))]
    for option in decision.options:
        why = "each tactic beats one other, so it is best not to be foreseen"
        yield Plan(option.detail == drawn, option, why)


def give_die(here: Outlook, decision: Decision) -> Iterator[Plan]:
    """The die is lost unless its unit lands a blow in the next round."""
    for option in decision.options[:_MOST_UNITS]:
        assert option.target is not None
        unit, threat = here.field[option.target], here.survey.threats[option.target]
        damage = threat.far if unit.zone is Zone.OUTSIDE else threat.close
        busy = unit.hold or unit.shaken or option.target in here.field.captives
        if busy or unit.stunned_through > here.melee.round:
            damage = 0
        # Shooters may hold their fire, or be broken before their turn comes.
        sure = 0.9 if unit.zone is Zone.OUTSIDE and not measures.spells_left(unit) else 1
        score = damage * sure + unit.fighter.hp / 1000
        yield Plan(score, option, "this unit is the likeliest to land a blow next round")


def pursue(here: Outlook, decision: Decision) -> Iterator[Plan]:
    taken = army_size(here.field, here.enemy) * _PURSUIT_TAKES * here.tactics.pursuit
    cost = army_size(here.field, here.side) * _PURSUIT_COSTS * here.house.generalship
    yield Plan(cost + 1, DECLINE, "the field is won, and pursuit is not worth its price")
    yield Plan(taken, Option(Verb.PURSUE), "an army that gets away will have to be fought again")
