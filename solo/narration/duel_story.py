"""A whole duel retold: the few strokes that mattered, the rest summed up, built to the turn."""

from collections.abc import Iterator
from itertools import groupby

from solo.narration.duel_beats import Exchange, gather_exchanges
from solo.narration.duel_opening import DuelOpening
from solo.narration.duel_teller import DuelTeller
from solo.narration.narrator import Narrator, Passage
from solo.rules.duel.events import ArmDisabled
from solo.rules.events import Ended, Event, Slain
from solo.rules.moves import Move

_STROKES = {"pulp": 4, "spare": 10}  # told singly in a scene
_SCENE_LINES = {"pulp": 14, "spare": 28}  # about 450 words
_PARAGRAPH_LINES = 4


def retell_duel(narrator: Narrator, events: list[Event], length: str) -> list[Passage]:
    teller = DuelTeller(narrator)
    exchanges, loose = gather_exchanges(events)
    exchanges[-1].events += loose
    ended = next((event for event in events if isinstance(event, Ended)), None)
    if length == "brief":
        lines = [DuelOpening(narrator, teller.pair).stakes(events)]
        for beat in _beats(exchanges, _endings(exchanges)):
            lines += teller.stroke(beat[0]) if len(beat) == 1 else teller.phase(beat)
        return [narrator.passage(lines, events)]
    passages = [narrator.passage(_opening(teller, exchanges[0], events))]
    passages += teller.live(events) if length == "full" else _body(teller, exchanges)
    death = any(isinstance(event, Slain) for event in events)
    closing = teller.aftermath(ended) if ended else []
    if not closing or len(exchanges) < _STROKES["pulp"]:  # else it would blunt a good last line
        closing.append(narrator.colour("place_closing", detail={"death": death}))
    return [each for each in (*passages, narrator.passage(closing)) if each.text or each.events]


def _opening(teller: DuelTeller, first: Exchange, events: list[Event]) -> list[str]:
    narrator, (a, b) = teller.narrator, teller.pair
    lines = [narrator.colour("place_opening"), narrator.colour("watching_opening", a, b)]
    opening = DuelOpening(narrator, (a, b))
    stakes = opening.stakes(events)
    lines += [stakes, opening.on_guard(stakes), opening.measure(first)]
    if narrator.stream.chance(0.3):
        lines.append(opening.challenge(first))
    return lines


def _body(teller: DuelTeller, exchanges: list[Exchange]) -> Iterator[Passage]:
    narrator = teller.narrator
    chosen = _chosen(narrator, exchanges, _STROKES[narrator.voice.style])
    beats, singly = _beats(exchanges, chosen), [exchanges[index] for index in chosen]
    room = _SCENE_LINES[narrator.voice.style] - 7 - len(beats)
    pauses = [n for n, beat in enumerate(beats[:-1]) if beat[-1].events and not _leads_on(beat[-1])]
    # Nobody is to make a brave speech in the breath before breaking off.
    idle = [n for n in pauses if not _falters(beats[n + 1][0])]
    idle = [n for n in idle if beats[n][-1].moves != beats[n + 1][0].moves]  # "once more" is due
    coloured = set(narrator.stream.shuffled(idle)[: max(1, room)])
    lines, events, begun = list[str](), list[Event](), False
    for index, beat in enumerate(beats):
        link = teller.once_more(beats[index - 1], beat) if begun else ""
        lines += [link] * bool(link)
        if needs_a_lead_in := begun and not link and _would_run_together(beats[index - 1], beat):
            narrator.billing.want_a_deed()
        told = _told(teller, beat, singly)
        if told and needs_a_lead_in:
            told[0] = teller.marked_as_new(told[0])
        elif told and lines and len(beat) > 1 and len(beats[index - 1]) == 1:
            told[0] = teller.moved_on(told[0])
        lines, begun = lines + told, begun or bool(told)
        events += (event for exchange in beat for event in exchange.events)
        if told and index in coloured:
            lines.append(teller.colour())
        is_last = index == len(beats) - 1
        if is_last or (len(lines) >= _PARAGRAPH_LINES and index in pauses):
            yield narrator.passage(lines, events)
            lines, events = [], []


def _falters(exchange: Exchange) -> bool:
    return "withdraw" in exchange.moves or "stay" in exchange.moves


def _told(teller: DuelTeller, beat: list[Exchange], singly: list[Exchange]) -> list[str]:
    """One left over between two chosen exchanges is told too, unless it is idle and repeats one."""
    if len(beat) > 1:
        return teller.phase(beat)
    if (
        beat[0].quiet
        and beat[0] not in singly
        and any(_are_alike(beat[0], each) for each in singly)
    ):
        return teller.pass_over(beat)
    return teller.stroke(beat[0])


def _would_run_together(last: list[Exchange], beat: list[Exchange]) -> bool:
    """A pause and a blow, or two attacks by one hand, read as one turn if nothing parts them."""
    one, other = last[0], beat[0]
    strikes_again = {wound.blow.by for wound in one.wounds} == {other.a.who}
    same = (strikes_again or bool(_attempts(one) & _attempts(other))) and not _leads_on(one)
    woken = all(each.quiet for each in last) and not other.quiet
    return len(beat) == 1 and (woken or (same and len(last) == 1))


def _attempts(exchange: Exchange) -> set[tuple[int, Move | None]]:
    """The move that the exchange is told by, and any other that struck a blow."""
    return {
        (each.who, each.move)
        for each in (exchange.a, exchange.b)
        if each is exchange.a or each.blow
    }


def _leads_on(exchange: Exchange) -> bool:
    """Whether the next exchange follows straight from this one."""
    gathers = Move.GATHER in (exchange.a.move, exchange.b.move)
    return gathers or exchange.a.result == "unbalanced" or bool(exchange.cripplings)


def _beats(exchanges: list[Exchange], single: set[int]) -> list[list[Exchange]]:
    """Chosen exchanges stand alone, and each run between them is one beat."""
    runs = groupby(enumerate(exchanges), key=lambda each: each[0] if each[0] in single else None)
    return [[exchange for _, exchange in run] for _, run in runs]


def _endings(exchanges: list[Exchange]) -> set[int]:
    """The exchanges of any turn in which somebody fell or left."""
    turns = {exchange.turn for exchange in exchanges if exchange.endings}
    return {n for n, exchange in enumerate(exchanges) if exchange.turn in turns}


def _chosen(narrator: Narrator, exchanges: list[Exchange], count: int) -> set[int]:
    scores = _importance(narrator, exchanges)
    chosen = _endings(exchanges)
    chosen |= {
        n
        for n, each in enumerate(exchanges)
        if any(isinstance(c, ArmDisabled) for c in each.cripplings)
    }
    wild = any(fighter.beast for fighter in narrator.setting.fighters)
    trades = {n for n, each in enumerate(exchanges) if each.symbol(wild) == "wild_trade"}
    for index in sorted(range(len(exchanges)), key=lambda n: -scores[n]):
        if len(chosen) >= count:
            break
        if index in trades and len(trades & chosen) >= count // 2:
            continue  # one trade of blows with a beast is much like another
        if not any(_are_alike(exchanges[index], exchanges[other]) for other in chosen):
            chosen.add(index)
    # A cause is not told without its effect, nor an effect without its cause.
    for index, exchange in enumerate(exchanges):
        later = range(index + 1, len(exchanges))
        sequel = next(
            (n for n in later if exchanges[n].involves(exchange.a.who, exchange.b.who)), index
        )
        if _leads_on(exchange) and {index, sequel} & chosen:
            chosen |= {index, sequel}
    return chosen


def _are_alike(one: Exchange, other: Exchange) -> bool:
    """The same moves or motif, whoever made them, which would be told much the same way."""
    if _motifs(one) & _motifs(other):
        return True
    strokes = zip((one.a, one.b), (other.a, other.b), strict=True)
    return all((x.move, x.result) == (y.move, y.result) for x, y in strokes)


def _motifs(exchange: Exchange) -> set[str]:
    """What a reader remembers of an exchange, whatever came of it."""
    moves = exchange.moves
    found = {
        "a wavering": "stay" in moves,
        "a trick": "open" in moves or exchange.a.result == "unbalanced",
        "an escape": any(wound.absorbed >= wound.taken for wound in exchange.wounds),
    }
    return {motif for motif, is_there in found.items() if is_there}


def _importance(narrator: Narrator, exchanges: list[Exchange]) -> list[float]:
    hp = [fighter.hp for fighter in narrator.setting.fighters]
    scores, leader, bled, last_turn_of_tide = [], None, False, None
    for index, exchange in enumerate(exchanges):
        score = narrator.stream.random() * 2
        for wound in exchange.wounds:
            hp[wound.blow.target] = wound.after
            score += wound.blow.damage * 0.7 + (4 if wound.absorbed else 0) + (0 if bled else 3)
            bled = True
        lead = hp[0] - sum(hp[1:])
        if abs(lead) >= 2:
            last_turn_of_tide = index if leader not in (None, lead > 0) else last_turn_of_tide
            leader = lead > 0
        flourish = (
            exchange.a.result in ("parried", "deflected", "foiled")
            or exchange.a.rolled is Move.EIGHT
        )
        scores.append(score + 2.5 * flourish + 4 * (exchange.a.move is Move.SPECIAL))
    if last_turn_of_tide is not None:
        scores[last_turn_of_tide] += 10
    return scores
