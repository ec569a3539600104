"""Chooses which beats of a skirmish or a war are told singly."""

from collections import Counter
from typing import NamedTuple

from solo.narration.melee_beats import APPROACHES, BLOWS, FALL, MERCY, SMALL, Beat, harm_of
from solo.narration.recollection import SCRATCH, Setting


class Room(NamedTuple):
    """How many beats a retelling has room for, and how many of those may be exits."""

    beats: int
    exits: int


_WEIGHTY_LIVE, _SMALL_LIVE = 6, 2
_SPARINGS_TOLD = 2
# In a retelling, these are told only as the cause or the end of something that is told.
_PRELUDES = {*APPROACHES, "challenged", "engaged", "entered", "left", "joined", "chase_runs_on"}
_PRELUDES |= {"nerve_broke", "nerve_held", "reloaded", "rearmed", "favoured", "released"}
_PRELUDES |= {"struggle_held", "rescue_held", "power_used", "melee_miss", "guarded", *MERCY}
# And these only if the story follows one of the two.
_PERSONAL = {"grapple_won", "grapple_tied", "grapple_lost", "struggle_freed", "rescue_freed"}
_PERSONAL |= {"pushed", "bruise"}
_TOLD_ONCE = ("melee_gang", "bruise", "disarmed", "rearmed")
# Beats that begin a state and beats that end one: which state, and the role that is in it.
_BEGINS = {"grapple_won": ("held", 1), "disarmed": ("disarmed", 1)}
_ENDS = {
    "released": ("held", 1),
    "struggle_freed": ("held", 0),
    "rescue_freed": ("held", 2),
    "rearmed": ("disarmed", 0),
}
_FREED = {symbol for symbol, (state, _) in _ENDS.items() if state == "held"}


def _weight(beat: Beat, setting: Setting, pov: int) -> float:
    own, damage = pov in beat.who[:2], harm_of(beat)
    weight = beat.weight + 2.5 * own + min(damage, 8) / 4
    if beat.fate:
        who = beat.fate[0]
        known = setting.fighters[who].look.proper and setting.sides[who] == setting.sides[pov]
        weight += FALL * (who == pov or setting.roles[who] != "ranks") + 3 * known
    return weight


def for_live_play(beats: list[Beat], setting: Setting, pov: int) -> set[Beat]:
    """Whatever changes the fight, the viewer's real wounds given and taken, and a blow or two."""
    ranked = sorted(beats, key=lambda beat: -_weight(beat, setting, pov))
    first_charges = {beat.who[1]: beat for beat in reversed(ranked) if beat.symbol == "charged"}
    ranked = [b for b in ranked if b.symbol != "charged" or b is first_charges[b.who[1]]]
    weighty = min(_WEIGHTY_LIVE, sum(beat.weight > SMALL for beat in ranked))
    chosen = ranked[: max(weighty + 1, _SMALL_LIVE)] + [
        beat for beat in beats if beat.fate or beat.symbol in (*_BEGINS, *_ENDS)
    ]
    chosen += (beat for beat in beats if pov in beat.who and harm_of(beat) > SCRATCH)
    return coherent(set(chosen), beats)


def for_a_retelling(beats: list[Beat], setting: Setting, pov: int, room: Room) -> set[Beat]:
    """The exits that matter most, what led to them, and the best of the viewer's own fight."""
    _link_dying_blows(beats)
    _link_holds(beats)
    _link_causes(beats, pov)
    ranked = _ranked(beats, setting, pov)
    exits = [beat for beat in beats if beat.exits]
    chosen = {*exits[-1:], *(beat for beat in exits if beat.fate and beat.fate[0] == pov)}
    chosen |= {beat for beat in exits if beat.symbol == "stray"}  # a toll would credit the enemy
    for beat in ranked:
        if beat.exits and len(chosen) < room.exits:
            chosen.add(beat)
    chosen = with_verdicts(beats, chosen, setting, pov)
    if room.beats > room.exits:  # champions who have been named are seen to fight
        chosen |= set([beat for beat in beats if beat.symbol == "challenged"][:1])
    spare = max(room.beats - len(coherent(set(chosen), beats)), (room.beats - room.exits) // 2)
    for beat in ranked:
        unseen = beat.symbol in _PERSONAL or (beat.symbol in BLOWS and setting.kind == "skirmish")
        minor = unseen and pov not in beat.who
        idle = beat.exits or minor or beat.symbol in _PRELUDES
        if spare > 0 and not idle and not any(says_the_same(beat, other) for other in chosen):
            chosen.add(beat)
            spare -= 1 + bool(beat.cause or beat.symbol in (*_BEGINS, *_ENDS))
    return coherent(chosen, beats)


def says_the_same(beat: Beat, other: Beat) -> bool:
    """A second wound from one hand, or one before the fall; a second of a kind, or of a power."""
    if beat is other or (beat.symbol.startswith("power_") and other.symbol.startswith("power_")):
        return beat.detail.get("tool") == other.detail.get("tool")
    if beat.symbol == other.symbol and beat.symbol in _TOLD_ONCE:
        return True
    if beat.symbol == "melee_gang" and other.helper is not None:
        return {beat.who[0], beat.who[2]} == {other.who[0], other.helper}
    same_victim = bool(beat.wounds and other.wounds) and beat.who[1] == other.who[1]
    return same_victim and beat.who[0] in (other.who[0], other.helper)


def with_verdicts(beats: list[Beat], told: set[Beat], setting: Setting, pov: int) -> set[Beat]:
    """Add what became of the fallen whom the reader knows by name, or saw the viewer fell."""
    fellers = {beat.who[1]: (beat.who[0], beat.helper) for beat in told if beat.fells}
    verdicts = set()
    for beat in (beat for beat in beats if beat.symbol in MERCY):
        judge, judged = beat.who
        named, slain = setting.fighters[judged].look.proper, beat.symbol == "melee_slain"
        seen = judge in fellers.get(judged, ())
        if judged == pov or (named and (slain or seen)) or (judge == pov and slain and seen):
            verdicts.add(beat)
    return coherent(told | verdicts, beats)


def _ranked(beats: list[Beat], setting: Setting, pov: int) -> list[Beat]:
    """By weight, each repeat of a kind counting for less."""
    seen: Counter[str] = Counter()
    scores: dict[Beat, float] = {}
    for beat in sorted(beats, key=lambda beat: -_weight(beat, setting, pov)):
        scores[beat] = _weight(beat, setting, pov) - seen[beat.symbol] * (0.7 if beat.fells else 2)
        seen[beat.symbol] += 1
    return sorted(scores, key=lambda beat: -scores[beat])


def _link_causes(beats: list[Beat], pov: int) -> None:
    """Tie each result to the challenge, hold or charge that began it."""
    began: dict[frozenset[int], Beat] = {}
    for beat in beats:
        pair = frozenset(beat.who[:2])
        if beat.fells:  # a charge leads to nothing that happens after its object has turned aside
            aside = (key for key in began if key != pair and beat.who[0] in key)
            for key in [key for key in aside if began[key].symbol in APPROACHES]:
                del began[key]
        earlier = began.get(pair)
        if beat.symbol in ("challenged", "engaged", "grapple_won") or (
            beat.symbol in APPROACHES and pov in pair
        ):
            began[pair] = beat
        elif earlier and not beat.cause and (beat.exits or beat.wounds):
            if earlier.symbol == "grapple_won":
                beat.cause = earlier if beat.symbol == "subdued" else None
            elif earlier.symbol not in APPROACHES or (beat.exits and beat.round == earlier.round):
                beat.cause = earlier


def _link_dying_blows(beats: list[Beat]) -> None:
    falls: dict[int, Beat] = {}
    for beat in filter(lambda beat: beat.fells, beats):
        beat.cause = beat.cause or falls.get(beat.who[0])
        falls[beat.who[1]] = beat


def _link_holds(beats: list[Beat]) -> None:
    """A blow at either party to a hold is not told without the hold."""
    holds: dict[int, Beat] = {}  # for each of the two, until it ends
    for beat in beats:
        if beat.symbol == "grapple_won":
            holds |= dict.fromkeys(beat.who, beat)
        elif beat.wounds and not beat.cause:
            beat.cause = holds.get(beat.who[1])
        if beat.fate or beat.symbol in _FREED:
            ended = holds.get(beat.fate[0] if beat.fate else beat.who[_ENDS[beat.symbol][1]])
            holds = {who: hold for who, hold in holds.items() if hold is not ended}


def coherent(chosen: set[Beat], beats: list[Beat]) -> set[Beat]:
    """No effect without its cause, no hold or power without its end, no long row of sparings."""
    while causes := {beat.cause for beat in chosen if beat.cause} - chosen:
        chosen |= causes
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
    return chosen - set(sparings[_SPARINGS_TOLD - 1 : -1])
