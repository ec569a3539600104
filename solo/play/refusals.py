"""Why an order cannot be given. The engine's options decide; this only explains."""

from solo.play.board import title
from solo.rules.decisions import Option, Verb
from solo.rules.melee.field import Zone
from solo.rules.melee.options import can_be_grappled, is_prey
from solo.rules.melee.powers import power_of
from solo.rules.melee.state import Melee

_AT_CLOSE_QUARTERS = (
    Verb.ATTACK,
    Verb.GRAPPLE,
    Verb.SHOVE,
    Verb.CHARGE,
    Verb.SPARE,
    Verb.KILL,
    Verb.FREE,
)
_FROM_OUTSIDE = {
    Verb.SHOOT: "No shooting",
    Verb.RELOAD: "No reloading",
    Verb.FLEE: "No fleeing",
    Verb.HAZARD: "No using the scene",
    Verb.WORK: "No working",
    Verb.ENGAGE: "No engaging a warlord",
    Verb.GUARD: "No guarding a warlord",
}
_REACHING = {"warlord": "engage them from Outside", "champion": "only a champion may challenge"}
_OTHERWISE = {
    Verb.SHOOT: "has nothing loaded: reload first",
    Verb.RELOAD: "has nothing that needs reloading",
    Verb.RECOVER: "has not lost a weapon",
    Verb.ESCAPE: "is not held",
    Verb.FREE: "has no such friend in a hold",
    Verb.HOLD: "holds nobody: grapple first",
    Verb.RELEASE: "holds nobody",
    Verb.SUBDUE: "must hold someone for three rounds first",
    Verb.LEAVE: "is Outside already: flee to quit the fight",
    Verb.ENTER: "has no Melee to enter: close with a foe to form one",
    Verb.CLOSE: "can close only with an Outsider, when no foe is in the Melee: enter it instead",
    Verb.JOIN: "can join only a Duel Round",
    Verb.FLEE: "has no way to flee from here",
    Verb.YIELD: "cannot yield under these rules: leave, then flee",
    Verb.WORK: "has no work to do here",
    Verb.SPARE: "can spare only a fallen foe",
    Verb.KILL: "can kill only a fallen foe: attack the rest",
    Verb.CHARGE: "can charge only from the Melee, at a foe outside it",
    Verb.CHALLENGE: "is not a champion with a champion to face",
    Verb.ENGAGE: "can engage only a warlord who is not yet engaged",
    Verb.GUARD: "can guard only your own warlord, before they are engaged",
}


def why_not(melee: Melee, who: int, wish: Option) -> str:
    me, verb = melee.field[who], wish.verb
    name = title(me.fighter)
    if me.hold:
        return f"{name} is held, and can only try to escape."
    if who in melee.field.captives and verb is not Verb.SUBDUE:
        return (
            f"{name} is holding someone, and may strike only them, with a dagger or claws: "
            "release first."
        )
    if me.role == "champion":
        return f"{name} is a champion, and fights only the other champion."
    if verb is Verb.SHOOT and not any(weapon.ranged for _, weapon in me.hands):
        return f"{name} has nothing to shoot with."
    if me.zone is not Zone.OUTSIDE:
        where = "the Melee" if me.zone is Zone.MELEE else "a Duel Round"
        if verb in _FROM_OUTSIDE:
            return f"{_FROM_OUTSIDE[verb]} in {where}: leave it first."
        if verb in (Verb.ENTER, Verb.CLOSE, Verb.JOIN):
            return f"{name} is in {where} already."
    return (
        _about_target(melee, who, wish)
        or f"{name} {_OTHERWISE.get(verb, 'has nobody within reach for that')}."
    )


def _about_target(melee: Melee, who: int, wish: Option) -> str:
    me, verb = melee.field[who], wish.verb
    foe = None if wish.target is None else melee.field[wish.target]
    hostile = verb not in (Verb.FREE, Verb.GUARD, Verb.SPARE, Verb.KILL)
    name = title(foe.fighter) if foe else ""
    if foe and hostile and foe.side == me.side:
        return f"{name} is on your side."
    if foe and hostile and not foe.standing:
        return f"{name} is out of the fight."
    if foe and hostile and foe.role != "ranks" and verb not in (Verb.ENGAGE, Verb.CHALLENGE):
        return f"{name} is a {foe.role}: {_REACHING[foe.role]}."
    if verb is Verb.POWER:
        power = power_of(me.fighter, wish.detail)
        if power.spell == (me.zone is not Zone.OUTSIDE):
            where = "from Outside: leave first" if power.spell else "at close quarters"
            return f"The {power.name} works only {where}."
        if foe and not is_prey(power, foe.fighter):
            return f"The {power.name} works only on {power.affects}."
        return f"The {power.name} is used up, or has nobody within reach."
    if verb in _AT_CLOSE_QUARTERS and me.zone is Zone.OUTSIDE:
        return f"{title(me.fighter)} is Outside: enter the Melee, or close with a foe, first."
    if foe and verb is Verb.GRAPPLE and not can_be_grappled(melee, foe.fighter):
        return f"{name} is too fresh to hold: wound them to half their hit points first."
    if foe and verb in (Verb.ATTACK, Verb.GRAPPLE, Verb.SHOVE):
        way = "charge them" if me.zone is Zone.MELEE else "finish or leave this Duel Round"
        return f"{name} is out of reach: {way} first."
    return ""
