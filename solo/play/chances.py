"""What each order in a skirmish is called, with its chance and its risk."""

from collections import Counter
from functools import cache

from solo.narration.english import counted, listed
from solo.rules.arms import Trait
from solo.rules.decisions import Option, Verb
from solo.rules.melee.attacks import guns_for, needed_to_hit
from solo.rules.melee.field import Zone
from solo.rules.melee.powers import caught_by, hazard_bystanders, hazard_needs, power_of
from solo.rules.melee.state import Melee

_PLAIN = {
    Verb.HOLD: "after three rounds you may subdue",
    Verb.SUBDUE: "out of the fight, alive",
    Verb.ENTER: "join the Melee; no blow this round",
    Verb.CLOSE: "forms a Melee; no blow this round",
    Verb.JOIN: "the Duel Round becomes part of the Melee",
    Verb.LEAVE: "go Outside; this round's blows still fall",
    Verb.FLEE: "quit the fight; an Outsider may chase",
    Verb.YIELD: "out of the fight",
    Verb.CHASE: "42% to catch; instead of your order",
    Verb.CHALLENGE: "a Duel Round until one falls",
    Verb.ENGAGE: "stops their tactics, unless guarded",
    Verb.GUARD: "nobody can engage your warlord this round",
    Verb.THROW: "send them Outside",
    Verb.WORK: "one step toward the aim",
}
_EFFECTS = {"stun": "stun", "repel": "drive Outside", "rout": "put to flight"}


@cache
def _totals(dice: int) -> dict[int, float]:
    odds: Counter[int] = Counter({0: 1})
    for _ in range(dice):
        odds = sum(
            (Counter({t + face: n for t, n in odds.items()}) for face in range(1, 7)), Counter()
        )
    return {total: ways / 6**dice for total, ways in odds.items()}


def beats(dice: int, total: int) -> float:
    return sum(chance for rolled, chance in _totals(dice).items() if rolled > total)


def outrolls(ours: int, theirs: int) -> float:
    return sum(chance * beats(ours, total) for total, chance in _totals(theirs).items())


def verb_word(melee: Melee, who: int, option: Option) -> str:
    """The word that gives this order."""
    if option.verb is Verb.POWER:
        return "use " + power_of(melee.field[who].fighter, option.detail).name
    if option.verb is Verb.HAZARD:
        return "use " + next(each.name for each in melee.hazards if each.id == option.detail)
    return "suppress" if option.verb is Verb.GRAPPLE and melee.kind == "war" else option.verb.value


def label(melee: Melee, who: int, option: Option) -> str:
    word = verb_word(melee, who, option)
    if option.target is None:
        return word
    link = " on" if option.detail else " with" if option.verb is Verb.CLOSE else ""
    return f"{word}{link} {melee.field[option.target].fighter.name}"


def _stray_risk(melee: Melee, who: int, crowd: list[int]) -> str:
    friends = [
        melee.field[n].fighter.name for n in crowd if melee.side(n) == melee.side(who) and n != who
    ]
    named = listed(friends, "or") if len(friends) <= 2 else f"one of {len(friends)} friends"
    return f"; a miss may hit {named}" if friends else ""


def detail(melee: Melee, who: int, option: Option) -> str:
    field, me, verb = melee.field, melee.field[who], option.verb
    if verb in (Verb.ESCAPE, Verb.FREE):
        hold = field[who if option.target is None else option.target].hold
        return f"{beats(me.fighter.hd, hold.total):.0%}" if hold else ""
    if option.target is None or verb in _PLAIN:
        return _PLAIN.get(verb, "")
    target = field[option.target].fighter
    hit = (21 - needed_to_hit(me.fighter, target, melee.house)) / 20
    if verb is Verb.SHOOT:
        hit = 1 - (1 - hit) ** 2 if guns_for(me)[0][1].trait is Trait.CROSSBOW else hit
        return f"{hit:.0%}" + _stray_risk(
            melee, who, field.bystanders(option.target) if me.zone is Zone.OUTSIDE else []
        )
    if verb is Verb.CHARGE:
        return f"{hit:.0%}; leaves the Melee for a Duel Round"
    if verb is Verb.ATTACK:
        sweeps = (
            melee.house.sweep
            and target.hd == 1
            and me.fighter.hd > 1
            and not me.fighter.unit
            and me.zone is not Zone.OUTSIDE
        )
        return f"{hit:.0%}" + f"; sweeps {counted(me.fighter.hd, 'blow')}" * sweeps
    if verb in (Verb.GRAPPLE, Verb.SHOVE):
        won, lost = outrolls(me.fighter.hd, target.hd), outrolls(target.hd, me.fighter.hd)
        return f"{won:.0%}; {lost:.0%} you are stunned"
    if verb is Verb.POWER:
        return _power(melee, who, option, hit)
    return _hazard(melee, who, option) if verb is Verb.HAZARD else ""


def against_the_aim(melee: Melee, option: Option) -> str:
    """A warning, if this order could lose the fight outright."""
    aim, harms = melee.aim, option.verb in (Verb.ATTACK, Verb.SHOOT, Verb.CHARGE, Verb.HAZARD)
    if aim.goal == "capture" and harms and option.target == aim.target:
        return "; felling them loses the fight"
    leaving = option.verb in (Verb.LEAVE, Verb.CHARGE)
    return "; someone must stay in the Melee" * (aim.goal == "hold" and leaving)


def _power(melee: Melee, who: int, option: Option, hit: float) -> str:
    assert option.target is not None
    field = melee.field
    power, target = power_of(field[who].fighter, option.detail), field[option.target].fighter
    chance = (hit if power.attack_roll else 1) * (
        (target.save_needed(power.save) - 1) / 20 if power.save else 1
    )
    caught = caught_by(field, who, power, option.target)
    friends = [field[n].fighter.name for n in caught if melee.side(n) == melee.side(who)]
    text = f"{chance:.0%} to {_EFFECTS.get(power.effect, f'deal {power.dice}d6')}"
    text += f"; reaches {len(caught)}" * (
        len(caught) > 1
    ) + f", {listed(friends)} among them" * bool(friends)
    return text + (
        _stray_risk(melee, who, field.bystanders(option.target))
        if power.attack_roll and power.spell
        else ""
    )


def _hazard(melee: Melee, who: int, option: Option) -> str:
    assert option.target is not None
    field = melee.field
    hazard = next(each for each in melee.hazards if each.id == option.detail)
    needed = hazard_needs(hazard, field[who].fighter, field[option.target].fighter, melee.house)
    chance = {"check": needed / 20, "save": (needed - 1) / 20, "attack": ((21 - needed) / 20) ** 2}[
        hazard.method
    ]
    crowd = hazard_bystanders(field, who, option.target) if hazard.method == "attack" else []
    return f"{chance:.0%} for 3d6, once" + _stray_risk(melee, who, crowd)
