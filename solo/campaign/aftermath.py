"""What a fight leaves behind: wounds, scars, deaths, honour, and foes who will remember."""

from collections.abc import Mapping

from solo.campaign.battles import CAST, HERO
from solo.campaign.saga import Hero, Reckoning, Told
from solo.campaign.stagehand import Stagehand
from solo.narration.recollection import Setting
from solo.narration.story_grammar import Moment
from solo.packs.conditions import Facts
from solo.rules.decisions import Outcome
from solo.rules.duel.state import Duel
from solo.rules.engine import Fight
from solo.rules.fighter import Fate, Fighter
from solo.rules.morale import Morale

RENOWNED, INFAMOUS = 3, -2
_SCARS_KEPT = 3


def result_of(outcome: Outcome, setting: Setting) -> str:
    if outcome.winner is None:
        return "draw"
    if outcome.winner == 0:
        return "won"
    ours = [fate for fate, side in zip(outcome.fates, setting.sides, strict=True) if side == 0]
    if outcome.reason == "surrender" and Fate.SURRENDERED in ours:
        return "surrendered"
    return "fled" if outcome.reason == "flight" else "lost"


def reckon(
    hand: Stagehand, end: Fight, outcome: Outcome, setting: Setting, wounds: Mapping[int, str]
) -> str:
    """Carry a finished fight into the saga. `wounds` are the body parts that the narrator named."""
    saga, result = hand.saga, result_of(outcome, setting)
    saga.fights, saga.won, saga.foes = saga.fights + 1, saga.won + (result == "won"), []
    foes = [n for n, side in enumerate(setting.sides) if side and not end.fighters[n].unit]
    statuses = {
        n: "victor" if outcome.fates[n] is Fate.STANDING else outcome.fates[n].value for n in foes
    }
    saga.last = {"last": result, "foe": statuses[foes[0]] if foes else ""}
    people = [n for n in foes if not end.fighters[n].beast]
    honourable = _weigh_mercy(
        hand, [statuses[n] for n in people] if result == "won" else [], setting
    )
    for n in foes:
        if statuses[n] in ("slain", "spared") and (n in people or statuses[n] == "slain"):
            saga.roll.append(
                Reckoning(end.fighters[n].name, statuses[n], end.fighters[n].look.proper)
            )
    for who, part in enumerate(saga.parts):
        before, after, fate = setting.fighters[who], end.fighters[who], outcome.fates[who]
        scar = wounds.get(who) or (_some_part(hand, after) if after.hp < before.hp else "")
        if part.startswith(HERO):
            hero = saga.heroes[int(part.removeprefix(HERO))]
            _carry_hero(hand, hero, after, fate, scar)
            if hero.alive and result == "won" and fate is Fate.STANDING:
                _reward(hand, hero, honourable)
            if isinstance(end, Duel) and fate is Fate.SURRENDERED:
                _receive_surrender(hand, hero, before)
        elif character := saga.cast.get(part.removeprefix(CAST)):
            character.fighter = before._replace(hp=max(1, after.hp))
            if who in statuses:
                character.status = statuses[who]
                character.fighter = _scarred(character.fighter, scar)
                hand.note_rival(character)
            elif fate is Fate.SLAIN:
                character.status, character.joined = "slain", False
    hand.report_company()
    return result


def _weigh_mercy(hand: Stagehand, statuses: list[str], setting: Setting) -> bool:
    """Killing the beaten is no shame where they would have given no quarter."""
    if "slain" in statuses and setting.quarter != "no_quarter":
        hand.add_honour(-1, "for killing the beaten")
        return False
    if "spared" in statuses and "slain" not in statuses and setting.kind == "duel":
        hand.add_honour(1, "for mercy")
    return True


def _some_part(hand: Stagehand, fighter: Fighter) -> str:
    facts: Facts = {"a.zone": "trunk", "a.body": fighter.look.body, "a.beast": fighter.beast}
    return hand.script.grammar.tell("part", Moment(facts, {}, {}))


def _scarred(fighter: Fighter, part: str) -> Fighter:
    if not part:
        return fighter
    scars = (*(scar for scar in fighter.look.scars if scar != part), part)[-_SCARS_KEPT:]
    return fighter._replace(look=fighter.look._replace(scars=scars))


def _carry_hero(hand: Stagehand, hero: Hero, after: Fighter, fate: Fate, scar: str) -> None:
    saga = hand.saga
    hero.fighter = hero.fighter._replace(hp=max(1, after.hp), morale=after.morale)
    if fate is Fate.SLAIN:
        hero.alive, saga.dead, saga.last["died"] = False, saga.heroes.index(hero), "yes"
        hand.report(f"{after.name} is dead.")
    elif fate in (Fate.FALLEN, Fate.SPARED) and scar:
        hero.fighter = _scarred(hero.fighter, scar)
        hand.report(f"{after.name} will carry a scar on the {scar}.")


def _reward(hand: Stagehand, hero: Hero, honourable: bool) -> None:
    hero.victories, hero.proven, fighter = hero.victories + 1, True, hero.fighter
    if not hand.saga.house.heroes:
        return
    if fighter.hp < fighter.max_hp:
        roll = hand.dice.roll(6, "recovery")
        hero.fighter = fighter.healed(roll)
        hand.page.append(Told("dice", f"{fighter.name} recovers after victory: d6 → {roll}"))
    if honourable and fighter.morale.demoralized:
        hero.fighter = hero.fighter._replace(morale=fighter.morale._replace(demoralized=False))
        hand.report(f"{fighter.name} has won with honour, and is no longer demoralized.")


def _receive_surrender(hand: Stagehand, hero: Hero, before: Fighter) -> None:
    """A good name makes surrender cheaper, and a bad one dearer."""
    morale = hero.fighter.morale
    if hand.saga.honour >= RENOWNED:
        morale = Morale(
            min(morale.dice + 1, before.morale.dice), morale.points, before.morale.demoralized
        )
        hand.report(
            "The company's honour is known: the sword is handed back, "
            "and the surrender costs no die."
        )
    elif hand.saga.honour <= INFAMOUS:
        morale = Morale(max(0, morale.dice - 1), 0, morale.demoralized)
        hand.report(
            "The company's ill name is known: the victor's scorn costs another die and all "
            "banked points."
        )
    hero.fighter = hero.fighter._replace(morale=morale)
