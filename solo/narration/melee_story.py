"""A whole skirmish or war retold: who was there, the beats that mattered, and the end."""

from solo.narration.melee_beats import Beat, rounds_of
from solo.narration.melee_choice import Room, for_a_retelling
from solo.narration.melee_rounding import rounded_out
from solo.narration.melee_teller import MeleeTeller
from solo.narration.narrator import Narrator, Passage
from solo.rules.events import Event

_BRIEF, _SKIRMISH, _WAR = Room(1, 1), Room(11, 7), Room(8, 5)  # a war's lines run longer
_BEATS_IN_A_PARAGRAPH = 3


def retell_melee(narrator: Narrator, events: list[Event], length: str) -> list[Passage]:
    teller, brief = MeleeTeller(narrator), length == "brief"
    sides = teller.sides
    rounds = rounds_of(events)
    everything = [beat for _, beats in rounds for beat in beats]
    room = _BRIEF if brief else _WAR if sides.at_war else _SKIRMISH
    chosen = for_a_retelling(everything, narrator.setting, sides.pov, room)
    chosen = rounded_out(everything, chosen, narrator.setting, sides.pov, brief)
    first_seen = (who for beat in everything if beat in chosen for who in beat.who)
    lines = [] if brief else [narrator.colour("place_opening")]
    lines += [narrator.colour("watching_opening", sides.pov, sides.leader(sides.theirs))]
    lines += [teller.muster()] + ([] if brief else [teller.strangers(), teller.opening(first_seen)])
    passages = [narrator.passage(lines)]
    if length == "full":
        return passages + teller.live(events)
    run, pending = list[Event](), list[Beat]()
    for own_events, beats in rounds:  # a round with little to tell is folded into the next
        run, pending = run + own_events, pending + beats
        tolled = any(beat.exits and not (beat in chosen or beat.can_wait) for beat in pending)
        full = not brief and len(chosen.intersection(pending)) + tolled >= _BEATS_IN_A_PARAGRAPH
        if full or own_events is rounds[-1][0]:
            passages += teller.paragraph(run, pending, chosen, adorned=not brief)
            run, pending = [], []
    return passages
