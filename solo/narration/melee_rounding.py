"""Second thoughts on the beats chosen for a retelling."""

from itertools import groupby, pairwise

from solo.narration.melee_beats import Beat, harm_of
from solo.narration.melee_choice import coherent, says_the_same, with_verdicts
from solo.narration.melee_tally import mark_what_can_wait
from solo.narration.recollection import SCRATCH, Setting

_TELLING_BLOWS = 2  # in one story


def rounded_out(
    beats: list[Beat], chosen: set[Beat], setting: Setting, pov: int, brief: bool
) -> set[Beat]:
    """A choice of beats, with what a reader would miss from it, and without what would jar."""
    if not brief:
        mark_what_can_wait(beats, chosen, setting)
        chosen = with_verdicts(beats, with_lone_exits(beats, chosen, setting), setting, pov)
        chosen = with_telling_blows(beats, with_heaviest_blow(beats, chosen, setting), setting)
        chosen = without_idle_tactics(beats, chosen, setting)
        chosen = without_a_massacre(beats, chosen, setting, pov)
    mark_fatal_falls(beats)
    chosen = without_idle_holds(beats, chosen)
    chosen = without_idle_charges(beats, without_moot_powers(beats, chosen))
    dying_blows = {beat for beat in beats if beat.fells and beat.cause and beat.cause.avenged}
    chosen = chosen | {beat for beat in dying_blows if beat.cause in chosen}
    return with_killings_merged(beats, with_captures_merged(beats, chosen, setting), pov)


def mark_fatal_falls(beats: list[Beat]) -> None:
    """The killing may go untold, so the fall must not be said to have left anybody alive."""
    slain = {beat.who[1] for beat in beats if beat.symbol == "melee_slain"}
    for beat in beats:
        if beat.fells:
            beat.detail["death"] = beat.who[1] in slain


def with_lone_exits(beats: list[Beat], chosen: set[Beat], setting: Setting) -> set[Beat]:
    """Add each untold exit that a summary would not shorten, or would put out of its order."""
    in_order = (beat for beat in beats if (beat.exits and not beat.can_wait) or beat in chosen)
    runs = groupby(in_order, chosen.__contains__)
    untold = [list(run) for told, run in runs if not told]
    lone = {run[0] for run in untold if len(run) == 1}
    for run in untold:
        sides = [setting.sides[beat.fate[0]] for beat in run if beat.fate]
        if len(list(groupby(sides))) > 2:  # the losses went to and fro: tell the fewer singly
            fewer = min((0, 1), key=sides.count)
            lone |= {beat for beat, side in zip(run, sides, strict=True) if side == fewer}
    return coherent(chosen | lone, beats)


def with_heaviest_blow(beats: list[Beat], chosen: set[Beat], setting: Setting) -> set[Beat]:
    """Add a skirmish's worst wound that took half of somebody's strength, a named one's first."""
    wounds = (beat for beat in beats if beat.wounds and not beat.fate and setting.kind != "war")
    heavy = [beat for beat in wounds if 2 * harm_of(beat) >= setting.fighters[beat.who[1]].max_hp]
    heavy.sort(key=lambda beat: (setting.fighters[beat.who[1]].look.proper, harm_of(beat)))
    return coherent(chosen | set(heavy[-1:]), beats)


def with_telling_blows(beats: list[Beat], chosen: set[Beat], setting: Setting) -> set[Beat]:
    """Add the worst earlier blow at one who would otherwise seem to fall unhurt, to another."""
    added: list[Beat] = []
    for index, fall in enumerate(beats):
        if fall in chosen and fall.fells:
            victim = setting.fighters[fall.who[1]]
            blows = [beat for beat in beats[:index] if beat.wounds and beat.who[1] == fall.who[1]]
            worst = max(blows, key=harm_of, default=fall)
            known = victim.look.proper or setting.fighters[worst.who[0]].look.proper
            weighty = 2 * sum(map(harm_of, blows)) >= victim.max_hp and harm_of(worst) > SCRATCH
            is_news = chosen.isdisjoint(blows) and not any(
                says_the_same(worst, other) for other in (*chosen, *added) if other is not fall
            )
            if known and weighty and worst.who[0] != fall.who[0] and is_news:
                added.append(worst)
    added.sort(key=harm_of)
    return coherent(chosen | set(added[-_TELLING_BLOWS:]), beats)


def without_idle_tactics(beats: list[Beat], chosen: set[Beat], setting: Setting) -> set[Beat]:
    """A stroke of generalship is not worth telling if the next news is a rout on the same side."""
    told = [beat for beat in beats if beat in chosen or beat.exits]
    return chosen - {
        beat
        for beat, sequel in pairwise(told)
        if beat.symbol == "tactic_worked"
        and sequel.fate
        and setting.sides[sequel.fate[0]] == setting.sides[beat.who[0]]
    }


def without_idle_holds(beats: list[Beat], chosen: set[Beat]) -> set[Beat]:
    """A hold is not worth telling if it is given up before anything told has come of it."""
    told, idle = [beat for beat in beats if beat in chosen], set()
    for index, hold in enumerate(told):
        touching = (beat for beat in told[index + 1 :] if {*beat.who} & {*hold.who})
        sequel = next(touching, hold)
        if (hold.symbol, sequel.symbol) == ("grapple_won", "released") and sequel.who == hold.who:
            idle |= {hold, sequel}
    return chosen - idle


def without_idle_charges(beats: list[Beat], chosen: set[Beat]) -> set[Beat]:
    """A charge misleads, if its object is next seen striking at somebody else."""
    told, idle = [beat for beat in beats if beat in chosen], set()
    for charge, sequel in pairwise(told):
        turns_aside = sequel.who[:1] == charge.who[1:] and charge.who[0] not in sequel.who
        if charge.symbol == "charged" and turns_aside:
            idle.add(charge)
    return chosen - idle


def without_moot_powers(beats: list[Beat], chosen: set[Beat]) -> set[Beat]:
    """A roar or a gaze, by one who falls in that round, reads wrongly before the fall or after."""
    falls = {(beat.who[1], beat.round) for beat in beats if beat.fells}
    felt = {beat.cause or beat for beat in beats if beat.wounds or beat.fate}
    powers = (beat for beat in chosen if beat.symbol.startswith("power_"))
    moot = (beat for beat in powers if (beat.who[0], beat.round) in falls)
    return chosen - {beat for beat in moot if (beat.cause or beat) not in felt}


def without_a_massacre(
    beats: list[Beat], chosen: set[Beat], setting: Setting, pov: int
) -> set[Beat]:
    """Where a party is beaten, its killings between the first and the finish wait for the end."""
    ours = {who for who, side in enumerate(setting.sides) if side == setting.sides[pov]}
    is_lost = ours <= {beat.fate[0] for beat in beats if beat.fate} and setting.kind != "war"
    killings = [beat for beat in beats if beat.symbol == "melee_slain" and beat in chosen]
    later = [beat for beat in killings if beat.who[1] in ours - {pov}][1:]
    untold = (beat for beat in later if is_lost and beat.round < beats[-1].round)
    return chosen.difference(untold)


def with_killings_merged(beats: list[Beat], chosen: set[Beat], pov: int) -> set[Beat]:
    """Killings in a row by one hand are told as one, but for the viewer's."""

    def killer(beat: Beat) -> int | None:
        return beat.who[0] if beat.symbol == "melee_slain" and beat.who[1] != pov else None

    merged = set[Beat]()
    for by, run in groupby((beat for beat in beats if beat in chosen), killer):
        *earlier, last = run
        if by is not None and earlier:
            last.others = tuple(beat.who[1] for beat in earlier)
            merged.update(earlier)
    return chosen - merged


def with_captures_merged(beats: list[Beat], chosen: set[Beat], setting: Setting) -> set[Beat]:
    """Only a story's first capture is told in two steps, unless something comes between them."""
    told = [beat for beat in beats if beat in chosen]
    holds = [beat for beat in told if beat.symbol == "grapple_won"]
    merged = set()
    for end in told:
        hold, captor = end.cause, setting.fighters[end.who[0]]
        if end.symbol != "subdued" or not hold:
            continue
        between = told[told.index(hold) + 1 : told.index(end)]
        untouched = all({*end.who}.isdisjoint(beat.cast) for beat in between)
        again = any(beat.who == end.who for beat in holds[: holds.index(hold)])
        if untouched and not (
            again or captor.beast or captor.unit or (between and hold is holds[0])
        ):
            end.symbol = "captured"
            merged.add(hold)
    return chosen - merged
