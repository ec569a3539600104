"""Tells the pieces of a duel: a stroke, a phase, an ending."""

import re
from itertools import groupby

from solo.narration.duel_beats import FATES, Exchange, gather_exchanges, move_of
from solo.narration.duel_phases import phase_facts
from solo.narration.markers import (
    carried_on,
    led_in,
    named_at_the_start,
    opener,
    opens_in_the_perfect,
    opens_with_a_deed,
    opens_with_an_event,
    with_a_pronoun,
)
from solo.narration.narrator import REST, Narrator, Passage, pooled_detail, wound_detail
from solo.narration.recollection import HURTS, SCRATCH, Mark, hurt_by
from solo.packs.conditions import Fact
from solo.rules.duel.events import ArmDisabled, Shamed, Stroke, TellShown
from solo.rules.events import Ended, Event, Fell, Fled, Slain, Spared, Surrendered, Wounded
from solo.rules.moves import Move

_BEATS_BETWEEN_COLOUR = 3
_LONG_REST = 1500  # picks: a batch of stories is read at one sitting
_CLEAR_LEAD, _PLAIN_TO_SEE = 3, 8  # hit points
_TIME_PASSES = re.compile(
    r"\b(?:a time|some time|a while|long while|a space|spell|pass(?:es)?|next|follow|presently"
    r"|for a little|at first|at last|before long)\b|^[^,]*\b(?:then|now)\b"
)
_BEAST_LEADS = ("wild_trade", "wild_lull")


class DuelTeller:
    def __init__(self, narrator: Narrator) -> None:
        self.narrator, self.past = narrator, narrator.past
        self.fighters = narrator.setting.fighters
        self.viewer = narrator.viewer
        self._every_beat = False
        self._last_stroke: tuple[dict[int, Stroke], dict[int, Mark]] = {}, {}  # told singly
        self._last_foe = 1  # to leave the fight
        self._just_hurt: set[int] = set()  # in the beat just told
        self._hurt_before: set[int] = set()  # and in the one before that
        self._coloured = False  # the beat just told has had its touch of colour
        self._warned: tuple[int, int] | None = None  # the turn of the last gathering, and whose

    @property
    def pair(self) -> tuple[int, int]:
        """The one whom the story follows, and a foe who is still in the fight."""
        foes = [n for n in range(1, len(self.fighters)) if not self.past.fighters[n].fate] or [1]
        if self.viewer:
            return self.viewer if self.viewer in foes else foes[0], 0
        return 0, foes[0]

    def tell(self, shown: TellShown) -> Passage:
        line = self.narrator.say("tell", shown.who, shown.to, detail={"a.move": shown.move.value})
        return self.narrator.passage([line])

    def live(self, events: list[Event]) -> list[Passage]:
        """Each beat as it comes, with a run of bloodless turns as one."""
        exchanges, loose = gather_exchanges(events, self.past.turn)
        self._every_beat = True
        passages, paragraph, told = [], list[str](), list[Event]()
        for quiet, group in groupby(exchanges, key=lambda exchange: exchange.quiet):
            run = list(group)
            for beat in [run] if quiet else [[exchange] for exchange in run]:
                lines = self.phase(beat) if len(beat) > 1 else self.stroke(beat[0])
                if (
                    len(lines) == 1
                    and beat[-1].a.result != "unbalanced"
                    and not self._is_gathering(beat[-1])
                ):
                    self.past.since_colour += 1
                    if self.past.since_colour >= _BEATS_BETWEEN_COLOUR:
                        lines.append(self.colour())
                paragraph += lines
                told += (event for each in beat for event in each.events)
                if beat[-1].events:  # against two, a turn is one paragraph
                    passages.append(self.narrator.passage(paragraph, told))
                    paragraph, told = [], []
        if loose:
            passages.append(self.narrator.passage(self.ending(loose), loose))
        return passages

    def marked_as_new(self, line: str) -> str:
        if not opens_with_an_event(line) or opens_in_the_perfect(line):
            return line
        return led_in(self.narrator.say("after_lull"), line)

    def once_more(self, last: list[Exchange], beat: list[Exchange]) -> str:
        """Where the dice repeat themselves, the story must show that it has noticed."""
        one, other = last[0], beat[0]
        if last[1:] or beat[1:] or self.fighters[2:] or "again" in self.past.told:
            return ""
        wild = any(fighter.beast for fighter in self.fighters)
        if wild or one.moves != other.moves or not other.wounds:
            return ""
        same_hands = one.a.who == other.a.who or one.a.move is one.b.move
        if not (one.wounds or same_hands):
            return ""
        self.past.told.append("again")
        cause = "swapped" if not same_hands else "same" if one.wounds else "tried"
        return self.narrator.say("once_more", other.a.who, other.b.who, detail={"cause": cause})

    def moved_on(self, summary: str) -> str:
        """A summary that names no time of its own would be read as more of the last stroke."""
        if _TIME_PASSES.search(summary) or not opens_with_a_deed(summary):
            return summary
        return led_in(self.narrator.say("after_stroke"), summary)

    def _is_gathering(self, exchange: Exchange) -> bool:
        return Move.GATHER in (exchange.a.move, exchange.b.move)

    def stroke(self, exchange: Exchange) -> list[str]:
        """One exchange told singly, with all that follows from it."""
        narrator, a, b = self.narrator, exchange.a, exchange.b
        self._take_in([exchange])
        symbol = exchange.symbol(self.fighters[a.who].beast or self.fighters[b.who].beast)
        if symbol in _BEAST_LEADS and not self.fighters[a.who].beast:
            a, b = b, a
        marks = self._marks(exchange)

        def say(symbol: str, a: Stroke, b: Stroke, cause: str = "") -> str:
            detail = self._detail(a, b, marks) | self._after(a.who, b.who, exchange.wounds)
            return narrator.say(symbol, a.who, b.who, detail=detail | {"cause": cause})

        gathering = [(x, y) for x, y in ((a, b), (b, a)) if x.move is Move.GATHER]
        lines = [] if gathering and symbol == "wild_lull" else [say(symbol, a, b)]
        if a.move is Move.SPECIAL and b.blow:
            lines.append(say("special_lands" if b.move is Move.SPECIAL else "counter", b, a))
        for x, y in gathering:  # against two, one warning serves for both
            if not exchange.endings and self._warned != (exchange.turn, x.who):
                self._warned = exchange.turn, x.who
                lines.append(say("gather", x, y))
        for event in exchange.cripplings:
            by, victim = (a, b) if event.by == a.who else (b, a)
            if isinstance(event, ArmDisabled):
                self.past.fighters[event.who].lost_arms += 1
                lines.append(say("arm_disabled", by, victim))
            elif not exchange.endings:
                lines.append(say("staggered", by, victim, event.cause))
        rally, was_ahead = self._rally(exchange, marks), self._ahead()
        for wound in exchange.wounds:
            if wound is rally and not exchange.endings:
                lines.append(narrator.say("rally", wound.blow.target, wound.blow.by))
            narrator.remember(wound, marks[wound.blow.target], lines[0])
        turned = self._note_lead()
        if (
            turned
            and turned[0] != was_ahead
            and len(lines) == 1
            and not exchange.endings
            and f"tide {turned[0]}" not in self.past.told
        ):
            self.past.told.append(f"tide {turned[0]}")
            lines.append(narrator.colour("tide", *turned))
            self._coloured = True
        self._last_stroke = {each.who: each for each in (a, b)}, marks
        return lines + self.ending(exchange.endings)

    def _marks(self, exchange: Exchange) -> dict[int, Mark]:
        """A crippling blow is no scratch, and the greater of two is never told as the lesser."""
        wounds = sorted(exchange.wounds, key=lambda wound: -wound.taken)
        hurts = [hurt_by(wound, self.fighters[wound.blow.target].max_hp) for wound in wounds]
        if len(wounds) == 2 and set(hurts) <= {"light", "solid", "grave"}:
            milder = min(hurts, key=HURTS.index)
            gap = wounds[0].taken - wounds[1].taken  # a point is little, between two bad wounds
            hurts = [milder if gap <= (milder == "solid") else hurts[0], milder]
        fleeing = {each.who for each in (exchange.a, exchange.b) if each.move is Move.WITHDRAW}
        crippled = {event.who for event in exchange.cripplings}
        return {
            wound.blow.target: self.narrator.mark(
                wound,
                "solid" if hurt == "light" and wound.blow.target in crippled else hurt,
                wound.blow.target in fleeing,
            )
            for wound, hurt in zip(wounds, hurts, strict=True)
        }

    def _rally(self, exchange: Exchange, marks: dict[int, Mark]) -> Wounded | None:
        """A blow of which morale took most. If it took all, the wound's own clause says so."""
        helpless = {s.who for s in (exchange.a, exchange.b) if move_of(s) in ("open", "stay")}
        for wound in exchange.wounds:
            who = wound.blow.target
            # A retelling does not go back to explain one of two wounds, a bad one, or a trifle.
            apt = self._every_beat or (len(marks) == 1 and wound.taken <= SCRATCH < wound.absorbed)
            first = not self.past.fighters[who].rallied and who not in helpless
            if apt and first and 0 < wound.taken <= wound.absorbed:
                return wound
        return None

    def _detail(self, a: Stroke, b: Stroke, marks: dict[int, Mark]) -> dict[str, Fact]:
        detail: dict[str, Fact] = {"traded": bool(a.blow and b.blow)}
        for role, stroke in ("b", b), ("a", a):
            detail[role + ".move"] = move_of(stroke)
            detail[role + ".yielding"] = stroke.move is Move.SURRENDER
            detail[role + ".chosen"] = stroke.rolled is Move.EIGHT
            if stroke.who in marks:
                detail |= wound_detail(role, marks[stroke.who])
            if special := self.fighters[stroke.who].special:
                detail |= {"tool": special.id, "#tool": special.name}
        return detail

    def _after(self, a: int, b: int, wounds: list[Wounded]) -> dict[str, Fact]:
        roles = {a: "a", b: "b"}
        return {roles[w.blow.target] + ".after": self.narrator.state_after(w) for w in wounds}

    def _take_in(self, exchanges: list[Exchange]) -> None:
        wounds = (wound for exchange in exchanges for wound in exchange.wounds)
        self._coloured, self._hurt_before = False, self._just_hurt
        self._just_hurt = {wound.blow.target for wound in wounds if wound.taken}
        for exchange in exchanges:
            self.past.turn = exchange.turn
            for stroke in exchange.a, exchange.b:
                self.past.fighters[stroke.who].feints += stroke.move is Move.FEINT

    def _ahead(self) -> int | None:
        one, other = (memory.hp for memory in self.past.fighters[:2])
        return None if one == other else int(one < other)

    def _note_lead(self) -> tuple[int, int] | None:
        """If the lead has just changed hands in a duel of two: who took it, and from whom."""
        lead = self.past.fighters[0].hp - self.past.fighters[1].hp
        ahead = int(lead < 0)
        # To have begun the stronger is no lead that a reader has seen.
        earned = self._lost(1 - ahead) - self._lost(ahead) >= _CLEAR_LEAD
        if len(self.fighters) > 2 or abs(lead) < _CLEAR_LEAD or not earned:
            return None
        before, self.past.leader = self.past.leader, ahead
        is_news = before == 1 - ahead and abs(lead) < _PLAIN_TO_SEE
        return (ahead, 1 - ahead) if is_news else None

    def _lost(self, who: int) -> int:
        return self.fighters[who].hp - self.past.fighters[who].hp

    def phase(self, exchanges: list[Exchange]) -> list[str]:
        """Several exchanges summed up, their wounds pooled: a sentence for each pairing."""
        self._take_in(exchanges)
        lines = []
        for foe in range(1, len(self.fighters)):
            ours = [exchange for exchange in exchanges if exchange.involves(0, foe)]
            wounds = [wound for exchange in ours for wound in exchange.wounds]
            if any(wound.taken for wound in wounds):
                lines.append(self._pooled(foe, ours))
            for wound in wounds:
                self.narrator.remember(wound)
        for event in (event for exchange in exchanges for event in exchange.cripplings):
            self.past.fighters[event.who].lost_arms += isinstance(event, ArmDisabled)
        self._note_lead()
        return lines or [self._lull(exchanges)]

    def _lull(self, exchanges: list[Exchange]) -> str:
        symbol, (a, b) = "lull", self.pair
        tricks = [each for each in exchanges if each.a.result == "unbalanced"]
        if tricks and not any(fighter.beast for fighter in self.fighters):
            symbol, a, b = "wasted_trick", tricks[0].a.who, tricks[0].b.who
        return self.narrator.say(symbol, a, b, detail=phase_facts(exchanges, a, b))

    def pass_over(self, exchanges: list[Exchange]) -> list[str]:
        self._take_in(exchanges)
        return []

    def _pooled(self, foe: int, exchanges: list[Exchange]) -> str:
        wounds = [wound for each in exchanges for wound in each.wounds if wound.taken]
        taken = {who: [w for w in wounds if w.blow.target == who] for who in (0, foe)}
        worst = {who: max(own, key=lambda w: w.taken) for who, own in taken.items() if own}
        marks = {who: self.narrator.mark(wound) for who, wound in worst.items()}
        lost = {who: sum(wound.taken for wound in own) for who, own in taken.items()}
        less, more = sorted(lost, key=lost.__getitem__)
        if less in marks and lost[less] < lost[more] and marks[more].hurt == "solid":
            # One bad wound must not make the winner of these turns read as the loser.
            marks[less] = marks[less]._replace(hurt=min(marks[less].hurt, "solid", key=HURTS.index))
        harm = {who: (HURTS.index(mark.hurt), lost[who]) for who, mark in marks.items()}
        a, b = sorted(taken, key=lambda who: harm.get(who, (0, 0)))
        detail = phase_facts(exchanges, a, b) | self._after(a, b, wounds)
        for role, who in ("a", a), ("b", b):
            if who in marks:
                detail |= pooled_detail(role, marks[who], len(taken[who]))
        line = self.narrator.say(
            "phase_trade" if a in marks else "phase_press", a, b, detail=detail
        )
        for who, wound in worst.items():
            self.narrator.remember(wound, marks[who], line)
        return line

    def colour(self) -> str:
        """One touch that the dice did not dictate: an old wound, the place, the onlookers."""
        if any(not memory.hp and not memory.fate for memory in self.past.fighters):
            return ""  # somebody is falling
        if self._coloured:
            return ""
        a, b = self.pair
        choices = [("recall", a, b), ("recall", b, a), ("place_touch", a, b), ("onlookers", a, b)]
        choices += [("watching", a, b)] * 4 + [("place_touch", b, a), ("speech", b, a)]
        self.past.since_colour, rest = 0, REST if self.narrator.live else _LONG_REST
        for symbol, one, other in self.narrator.stream.shuffled(choices):
            memory = self.past.fighters[one]
            key = f"{symbol} {memory.old.part if memory.old and symbol == 'recall' else ''}"
            lately_hurt = self._just_hurt | self._hurt_before
            is_fresh = self.past.turn <= memory.old_turn + 1 or one in lately_hurt
            if symbol == "recall" and is_fresh:
                continue  # an old wound would be taken for the new
            if symbol == "place_touch" and not self.past.blood:
                continue  # two who are still on guard brush against nothing
            # A retelling has already shown the place, in its opening.
            allowed = 1 + (symbol == "watching" or (symbol == "place_touch" and self.narrator.live))
            if self.past.told.count(key) < allowed and (
                line := self.narrator.colour(
                    symbol, one, other, detail=self._stung(one, other), rest=rest
                )
            ):
                self.past.told.append(key)
                return named_at_the_start(line) if self.narrator.are_alike((a, b)) else line
        return ""

    def _stung(self, a: int, b: int) -> dict[str, Fact]:
        return {"a.stung": self._just_hurt == {a}, "b.stung": self._just_hurt == {b}}

    def ending(self, events: list[Event]) -> list[str]:
        say, lines = self.narrator.say, []
        fallen = {event.who for event in events if isinstance(event, Fell)}
        for event in events:
            match event:
                case Fell(who, by) if by in fallen:
                    if not self.past.fighters[who].fate:
                        lines.append(say("both_fell", by, who))
                    self._seal(who, "fallen")
                    self._seal(by, "fallen")
                case Fell(who, by) if not self.past.fighters[who].fate:
                    lines.append(self._exit(who, "fall", by, who))
                    self._seal(who, "fallen")
                case Slain(who, by) | Spared(who, by):
                    fate = FATES[type(event)]
                    lines.append(say(fate, by, who))
                    self._seal(who, fate)
                case Fled(who) | Surrendered(who):
                    fate = FATES[type(event)]
                    if not _all_withdrew(events):
                        foe = 0 if who else self.pair[self.viewer == 0]
                        lines.append(self._exit(who, fate, who, foe))
                    self._seal(who, fate)
                case Shamed(who, before, after) if after.demoralized > before.demoralized:
                    if who == self.viewer and self.narrator.setting.quarter != "no_quarter":
                        lines.append(named_at_the_start(self.narrator.colour("disheartened", who)))
        return lines

    def _exit(self, who: int, symbol: str, a: int, b: int) -> str:
        """One who has just been struck down, or broken off, need not be named again to go."""
        goes_on = self.narrator.billing.last_subject == who
        strokes, marks = self._last_stroke
        detail = self._detail(strokes[a], strokes[b], marks) if strokes.keys() == {a, b} else {}
        line = self.narrator.say(symbol, a, b, detail=detail)
        if not (goes_on and opener(line) == who):
            return line
        return carried_on(line) if symbol == "fall" else with_a_pronoun(line)

    def _seal(self, who: int, fate: str) -> None:
        self.past.fighters[who].fate = fate
        self._last_foe = who or self._last_foe

    def aftermath(self, ended: Ended) -> list[str]:
        """What came of the quarrel, if the opening gave one that has a sequel."""
        winner, no_witness = ended.outcome.winner, self.viewer == self.narrator.voice.pov
        if no_witness and (sequel := self.narrator.colour("sequel", *self.pair, rest=0)):
            return [sequel]
        if winner is None:
            return []
        victor = next(n for n, memory in enumerate(self.past.fighters) if not memory.fate)
        pair = victor, 0 if winner else self._last_foe
        watched = self.narrator.colour("watching_aftermath", *pair)
        return [watched or self.narrator.say("aftermath", *pair)]


def _all_withdrew(events: list[Event]) -> bool:
    return any(isinstance(e, Ended) and e.outcome.reason == "both_withdrew" for e in events)
