"""Chooses which beats of a skirmish or a war are told singly."""

from collections import Counter

from solo.narration.melee_beats import FALL, SMALL, Beat
from solo.narration.recollection import Setting

MERCY = frozenset({"melee_slain", "melee_spared"})
_WEIGHTY_LIVE, _SMALL_LIVE = 6, 2
_SPARINGS_TOLD = 2
# Beats that begin a state and beats that end one: which state, and the role that is in it.
_BEGINS = {"grapple_won": ("held", 1), "disarmed": ("disarmed", 1)}
_ENDS = {
    "released": ("held", 1),
    "struggle_freed": ("held", 0),
    "rescue_freed": ("held", 2),
    "rearmed": ("disarmed", 0),
}


def _weight(beat: Beat, setting: Setting, pov: int) -> float:
    own, damage = pov in beat.who[:2], sum(wound.taken for wound in beat.wounds)
    weight = beat.weight + 2.5 * own + min(damage, 8) / 4
    if beat.fate:
        who = beat.fate[0]
        known = setting.fighters[who].look.proper and setting.sides[who] == setting.sides[pov]
        weight += FALL * (who == pov or setting.roles[who] != "ranks") + 3 * known
    return weight


def for_live_play(beats: list[Beat], setting: Setting, pov: int) -> set[Beat]:
    """Whatever changes the fight, and a blow or two besides."""
    ranked = sorted(beats, key=lambda beat: -_weight(beat, setting, pov))
    weighty = min(_WEIGHTY_LIVE, sum(beat.weight > SMALL for beat in beats))
    chosen = ranked[: max(weighty + 1, _SMALL_LIVE)] + [
        beat for beat in beats if beat.fate or beat.symbol in (*_BEGINS, *_ENDS)
    ]
    return _coherent(set(chosen), beats)


def for_a_retelling(beats: list[Beat], setting: Setting, pov: int, count: int) -> set[Beat]:
    """The weightiest beats and the last fall, each repeat of a kind counting for less."""
    falls = {beat.fate[0]: beat for beat in beats if beat.fate and beat.symbol not in MERCY}
    seen: Counter[str] = Counter()
    scores: dict[Beat, float] = {}
    for beat in sorted(beats, key=lambda beat: -_weight(beat, setting, pov)):
        scores[beat] = _weight(beat, setting, pov) - seen[beat.symbol] * (0.7 if beat.fells else 2)
        seen[beat.symbol] += 1
        if beat.symbol in MERCY:
            beat.cause = falls.get(beat.who[1])
        elif beat.symbol == "challenged":  # a challenge is told only along with its result
            scores[beat] = -FALL
            for fall in filter(None, map(falls.get, beat.who)):
                fall.cause = beat
    for last in list(falls.values())[-1:]:
        scores[last] += 2 * FALL
    chosen: set[Beat] = set()
    for beat in sorted(scores, key=lambda beat: -scores[beat]):
        if len(chosen) < count:
            chosen |= {beat, beat.cause or beat}
    return _coherent(chosen, beats)


def _coherent(chosen: set[Beat], beats: list[Beat]) -> set[Beat]:
    """No effect without its cause, no hold or power without its end, no long row of sparings."""
    chosen |= {beat.cause for beat in chosen if beat.cause}
    begun: dict[tuple[str, int], Beat] = {}
    for beat in beats:
        if beat.symbol in _BEGINS:
            state, role = _BEGINS[beat.symbol]
            begun[state, beat.who[role]] = beat
        elif beat.symbol in _ENDS:
            state, role = _ENDS[beat.symbol]
            both = {beat, begun.pop((state, beat.who[role]), beat)}
            chosen |= both if both & chosen else set()
    for power in [beat for beat in beats if beat.symbol == "power_used" and beat in chosen]:
        results = [beat for beat in beats if beat.cause is power]
        felt = [beat for beat in results if beat.symbol != "power_resisted"]
        told = {*(felt[:2] or results[:1]), *(beat for beat in results if beat.fate)}
        chosen = chosen - set(results) | told
        power.who = next((beat.who[:2] for beat in results if beat in told), power.who)
    sparings = [beat for beat in beats if beat.symbol == "melee_spared" and beat in chosen]
    return chosen - set(sparings[_SPARINGS_TOLD:])
