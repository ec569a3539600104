"""Powers, saves and hazards (B5, B10, B16, B17)."""

from typing import Literal

from solo.rules.arms import Hazard, Power
from solo.rules.events import Blow
from solo.rules.fighter import Fighter
from solo.rules.house import House
from solo.rules.melee.attacks import finish_blow, needed_to_hit, stray
from solo.rules.melee.events import HazardTurned, PowerFelt, PowerUsed
from solo.rules.melee.field import Field, Zone
from solo.rules.melee.options import is_prey
from solo.rules.melee.state import Order
from solo.rules.melee.working import Working

GROUP = 3
HAZARD_DICE = 3


def power_of(fighter: Fighter, power_id: str) -> Power:
    return next(power for power in fighter.powers if power.id == power_id)


def caught_by(field: Field, who: int, power: Power, target: int) -> list[int]:
    """The target, and whoever else the power reaches. An area catches friends too."""
    near = [n for n in field.bystanders(target) if n != who and is_prey(power, field[n].fighter)]
    if power.reach == "group":
        return [target, *(n for n in near if field[n].side == field[target].side)][:GROUP]
    return [target, *near] if power.reach == "area" else [target]


def use_power(work: Working, order: Order) -> None:
    who, me = order.who, work[order.who]
    assert order.option.target is not None
    power = power_of(me.fighter, order.option.detail)
    targets = caught_by(work.before, who, power, order.option.target)
    if power.uses is not None:
        work.change(who, powers_used=(*me.powers_used, power.id))
    work.events.append(PowerUsed(who, power, tuple(targets)))
    for target in targets:
        _feel(work, who, power, target)


def _feel(work: Working, who: int, power: Power, target: int) -> None:
    victim = work.before[target].fighter
    test: Literal["attack", "save", "none"] = "none"
    d20, needed, took_hold, blow = 0, 0, True, None
    if power.attack_roll:
        test, needed = "attack", needed_to_hit(work[who].fighter, victim, work.melee.house)
        d20 = work.dice.roll(20, "attack", who)
        took_hold = d20 >= needed
    if took_hold and power.save:
        test, needed = "save", victim.save_needed(power.save)
        d20 = work.dice.roll(20, "save", target)
        took_hold = d20 < needed
    if power.effect == "harm" and took_hold:
        faces = work.dice.several(power.dice, 6, "damage", who)
        blow = finish_blow(work, Blow(who, target, sum(faces), faces, "power", power.id))
    elif power.effect == "harm" and power.spell and test == "attack":
        crowd = work.before.bystanders(target)
        blow = stray(work, who, crowd, "power", power.id) if crowd else None
    effect = power.effect if took_hold else None
    work.events.append(PowerFelt(target, who, power, test, d20, needed, effect, blow))
    if blow:
        work.blows.append(blow)
    elif effect == "stun":
        work.change(target, stunned_through=work.melee.round + 1)
    elif effect == "repel":
        work.push(target, who, "power")
    elif effect == "rout":
        work.change(target, routed=True)


def hazard_needs(hazard: Hazard, user: Fighter, target: Fighter, house: House) -> int:
    """The number that the hazard's d20 is measured against."""
    if hazard.method == "check":
        return int(getattr(user.stats, hazard.stat))
    return (
        target.save_needed("breath")
        if hazard.method == "save"
        else needed_to_hit(user, target, house)
    )


def turn_hazard(work: Working, order: Order) -> None:
    who, target, field = order.who, order.option.target, work.before
    assert target is not None
    hazard = next((each for each in work.melee.hazards if each.id == order.option.detail), None)
    if hazard is None:  # someone else reached it first
        return
    work.update(hazards=tuple(each for each in work.melee.hazards if each != hazard))
    needed = hazard_needs(hazard, field[who].fighter, field[target].fighter, work.melee.house)
    roller = target if hazard.method == "save" else who
    d20s = work.dice.several(2 if hazard.method == "attack" else 1, 20, hazard.method, roller)
    hits = {"check": d20s[0] <= needed, "save": d20s[0] < needed, "attack": min(d20s) >= needed}
    hit = hits[hazard.method]
    victim = target if hit else None
    if not hit and hazard.method == "attack" and (others := hazard_bystanders(field, who, target)):
        victim = work.dice.pick(others, "stray", who)
    blow = None
    if victim is not None:
        faces = work.dice.several(HAZARD_DICE, 6, "damage", who)
        causes = () if hit else ("stray",)
        blow = finish_blow(work, Blow(who, victim, sum(faces), faces, "hazard", hazard.id, causes))
        work.blows.append(blow)
    work.events.append(HazardTurned(who, target, hazard, d20s, needed, hit, blow))


def hazard_bystanders(field: Field, who: int, target: int) -> list[int]:
    outside = field.at(0, Zone.OUTSIDE) + field.at(1, Zone.OUTSIDE)
    return field.bystanders(target) or [n for n in outside if n not in (who, target)]
