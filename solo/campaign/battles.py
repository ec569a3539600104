"""A scene's fight, staged with the company in it."""

from dataclasses import replace

from solo.campaign.stagehand import Stagehand
from solo.packs.scenes import SceneFight
from solo.rules.decisions import Terms
from solo.rules.fighter import Fighter
from solo.rules.melee.field import Zone
from solo.rules.melee.state import take_the_field
from solo.staging.armies import stage_war
from solo.staging.fights import Staged, check_headcount, muster, stage_duel, stage_skirmish

HERO, CAST = "hero:", "cast:"  # in `Saga.parts`, before a hero's index or a character's id


def terms_of(spec: SceneFight) -> Terms:
    """Heroes die only where no quarter was announced."""
    return Terms(spec.flight, spec.quarter, spares=True)


def _fresh(hand: Stagehand, key: str) -> Fighter:
    """A foe comes to each fight whole; a companion carries wounds as the heroes do."""
    character = hand.saga.cast[key]
    return (
        character.fighter
        if character.joined
        else character.fighter.healed(character.fighter.max_hp)
    )


def roll_foes(hand: Stagehand, spec: SceneFight) -> list[Fighter]:
    caster, cast = hand.caster, hand.saga.cast
    extras = iter(
        caster.all(caster.recipes(text for text in spec.foes if text.lower() not in cast))
    )
    return [
        _fresh(hand, text.lower()) if text.lower() in cast else next(extras) for text in spec.foes
    ]


def _part(hand: Stagehand, text: str) -> str:
    return CAST + text.lower() if text.lower() in hand.saga.cast else ""


def _with_history(hand: Stagehand, staged: Staged, parts: list[str]) -> Staged:
    hand.saga.parts = parts
    cast = hand.saga.cast
    met = tuple(
        n
        for n, part in enumerate(parts)
        if part.startswith(CAST)
        and staged.setting.sides[n]
        and cast[part.removeprefix(CAST)].status
    )
    return staged._replace(setting=staged.setting._replace(met=met))


def duel(hand: Stagehand, spec: SceneFight, hero: int) -> Staged:
    saga = hand.saga
    fighters = [hand.hero(hero), *saga.foes]
    staged = stage_duel(
        hand.library, fighters, saga.house, spec.place or saga.place, terms_of(spec)
    )
    return _with_history(
        hand, staged, [f"{HERO}{hero}", *(_part(hand, text) for text in spec.foes)]
    )


def skirmish(hand: Stagehand, spec: SceneFight) -> Staged:
    saga = hand.saga
    check_headcount(len(spec.allies) + len(spec.foes))
    # Companions have the story's protection, so they keep out of a fight without quarter.
    companions = [
        key
        for key, character in saga.cast.items()
        if character.joined
        and spec.quarter != "no_quarter"
        and key not in (*spec.allies, *spec.foes)
    ]
    allies = [*companions, *spec.allies]
    extras = iter(
        muster(
            hand.caster, *([t for t in side if not _part(hand, t)] for side in (allies, spec.foes))
        )
    )
    start = Zone(spec.start) if spec.start else None
    combatants = [take_the_field(hand.hero(index), 0, start) for index in saga.living]
    for side, texts in enumerate((allies, spec.foes)):
        for text in texts:
            named = _part(hand, text) and take_the_field(
                _fresh(hand, text.lower()), side, None if side else start
            )
            combatants.append(named or next(extras))
    staged = stage_skirmish(hand.library, combatants, saga.house, _here(hand, spec), terms_of(spec))
    parts = [f"{HERO}{index}" for index in saga.living] + [
        _part(hand, t) for t in (*allies, *spec.foes)
    ]
    return _with_history(hand, staged, parts)


def war(hand: Stagehand, spec: SceneFight, warlord: int, champion: int) -> Staged:
    assert spec.armies is not None
    texts = [text for army in spec.armies for text in (army.warlord, army.champion)]
    known = {text: _fresh(hand, text.lower()) for text in texts if text and _part(hand, text)}
    heroes = hand.hero(warlord), hand.hero(champion)
    staged = stage_war(
        hand.caster, _here(hand, spec), hand.saga.house, terms_of(spec), heroes, known
    )
    champions = f"{HERO}{champion}", _part(hand, spec.armies[1].champion or "")
    roles = zip(staged.setting.roles, staged.setting.sides, strict=True)
    return _with_history(
        hand, staged, [champions[side] if role == "champion" else "" for role, side in roles]
    )


def _here(hand: Stagehand, spec: SceneFight) -> SceneFight:
    return replace(spec, place=spec.place or hand.saga.place or None)
