"""What has happened so far in a skirmish or a war, and how much of it the reader has been told."""

from collections import Counter

from solo.narration.melee_beats import APPROACHES, BLOWS, MERCY, Beat, harm_of
from solo.narration.narrator import Narrator
from solo.narration.recollection import state_of
from solo.rules.arms import RANGED
from solo.rules.events import Wounded

# Beats that end a hold, and which of their roles is the captive.
_CAPTIVE = {"released": 1, "struggle_freed": 0, "rescue_freed": 2}
_AT_ONCE = {
    "melee_slain": "slain_at_once",
    "slain_too": "slain_at_once",
    "melee_spared": "spared_at_once",
    "spared_too": "spared_at_once",
}
_LATER = {"melee_slain": "slain_later", "melee_spared": "spared_later"}
_LATELY = 4  # beats told
_TIMES_AGAIN = {"melee_down_next": 2, "victor_down": 1}  # in one fight


def is_a_shot(beat: Beat) -> bool:
    return beat.detail.get("means") in RANGED


class Ledger:
    def __init__(self, narrator: Narrator) -> None:
        self._narrator, self._setting = narrator, narrator.setting
        self._fighters = narrator.past.fighters
        self.last_exit: dict[int, str] = {}  # for each side, its latest fate
        self.wounds: list[tuple[int, Wounded]] = []  # each with its round
        self.charges: dict[tuple[int, ...], int] = {}  # who at whom, and the latest round
        self.untold: dict[frozenset[int], list[Beat]] = {}  # each pair's blows since last told
        self.fell_in_a_hold: set[int] = set()
        self._unseen_wounds: list[Wounded] = []
        self._told: list[Beat] = []
        self._last_shots: dict[int, Beat] = {}
        self._sequels: Counter[str] = Counter()
        self._last_loser: int | None = None  # the side that has lost a fighter most lately

    def tell(self, beat: Beat) -> None:
        self.untold.pop(frozenset(beat.who[:2]), None)
        self._told.append(beat)
        self._enter(beat)

    def pass_over(self, beat: Beat) -> None:
        self._enter(beat)
        self._unseen_wounds += beat.wounds
        if beat.symbol in BLOWS:
            self.untold.setdefault(frozenset(beat.who[:2]), []).append(beat)

    def has_told_a_wound(self, pair: tuple[int, ...]) -> bool:
        hits = (beat for beat in self._told if beat.wounds and beat.who[1] in pair)
        return any({*pair} <= {*beat.who} for beat in hits)

    def has_told_the_verdict(self, who: int) -> bool:
        verdicts = (beat for beat in self._told if beat.symbol in MERCY)
        return any(who == beat.who[1] or who in beat.others for beat in verdicts)

    @property
    def ends_on_a_blow(self) -> bool:
        return any(beat.fells for beat in self._told[-1:])

    def wearer(self, who: int) -> int | None:
        """Who did most, if two fifths of this one's strength has gone in untold blows."""
        harm: Counter[int] = Counter()
        for wound in self._unseen_wounds:
            harm[wound.blow.by] += wound.taken * (wound.blow.target == who)
        enough = harm.total() >= 0.4 * self._setting.fighters[who].max_hp
        return next((by for by, _ in harm.most_common(1) if enough and by != who), None)

    def state_as_told(self, who: int) -> str:
        """No line should dwell on wounds that the reader has not seen, nor deny them."""
        unseen = sum(wound.taken for wound in self._unseen_wounds if wound.blow.target == who)
        hp, most = self._fighters[who].hp, self._setting.fighters[who].max_hp
        return state_of(min(hp + unseen, most - 1) if unseen else hp, most)

    def was_last_busy_before(self, pair: tuple[int, ...], round_: int) -> bool:
        """Whether the last beat had one of these in it, so that "had been" would date too early."""
        return any(beat.round < round_ and {*beat.who} & {*pair} for beat in self._told[-1:])

    def since_last_shot(self, who: int) -> str:
        """If the reader has just seen this one shoot: whether a shot now is the next, or later."""
        seen = [beat for beat in self._told[-2:] if beat.who[0] == who and is_a_shot(beat)]
        return "" if not seen else "next" if seen[-1] is self._last_shots[who] else "later"

    def is_elsewhere(self, beat: Beat) -> bool:
        """Whether nobody in this beat was in the last two, so that "meanwhile" will not jar."""
        lately = {who for told in self._told[-2:] for who in told.cast}
        return lately.isdisjoint(beat.cast)

    def has_just_tipped(self, side: int, numbers: object) -> bool:
        """Whether the latest loss moved the odds the way that they now lie."""
        return numbers == "even" or (numbers == "worse") == (self._last_loser == side)

    def in_its_light(self, beat: Beat, last: Beat | None) -> tuple[str, tuple[int, ...]]:
        """A beat's symbol and its cast, given what has been told, of which `last` was the last."""
        doer = self._setting.fighters[beat.who[0]]
        if beat.fells and self._fighters[beat.who[0]].fate:
            return "melee_dying_blow", beat.who
        if beat.symbol == "melee_down":
            return self._felling(beat, last)
        if beat.symbol == "stray" and self._has_shot_astray_before(beat):
            return "stray_again", beat.who
        if beat.symbol == "stray" and self._follows_a_stray(beat):
            return "stray_too", beat.who
        if beat.symbol == "melee_gang" and self._is_the_same_pair(beat):
            return "gang_again", beat.who
        if last and beat.symbol == last.symbol == "power_felt" and beat.cause is last.cause:
            if beat.detail["effect"] == "repel":
                return "repelled_too", beat.who
            if harm_of(beat) and last.wounds and not (beat.fells or doer.unit):
                return "harmed_too", beat.who
        if beat.symbol == "grapple_won" and self._has_just_escaped(beat):
            return "held_again", beat.who
        if beat.symbol in MERCY:
            return ("slain_all", beat.who) if beat.others else self._verdict(beat, last)
        if beat.symbol == "ran" and (by := self.wearer(beat.who[0])) is not None:
            sides = self._setting.sides
            just_hit = last and last.wounds and last.who[1] == beat.who[0] and last.who[0] != by
            beside_the_point = self._fighters[by].fate or just_hit
            second = last and last.symbol == "ran"  # one reason is enough for two flights
            hostile = sides[by] != sides[beat.who[0]]
            if hostile and not (beside_the_point or second) and self._setting.goal != "escape":
                return "driven_off", (*beat.who, by)
        if beat.symbol == "ran" and not doer.unit:
            state = state_of(self._fighters[beat.who[0]].hp, doer.max_hp)
            as_planned = self._setting.goal == "escape" and not self._setting.sides[beat.who[0]]
            if state in ("hurt", "failing") and not as_planned:
                return "ran_hurt", beat.who
        return beat.symbol, beat.who

    def _felling(self, beat: Beat, last: Beat | None) -> tuple[str, tuple[int, ...]]:
        if beat.avenged and beat.detail.get("cause") != "bruise":
            return "melee_down_fighting", beat.who
        same_pair = last and last.fells and (last.who[0], last.helper) == (beat.who[0], beat.helper)
        has_struck = last and last.who[1:2] == beat.who[1:2] and beat.helper in last.who[::2]
        just_told = same_pair or has_struck
        if beat.helper is not None and not (self._fighters[beat.helper].fate or just_told):
            return "melee_gang_down", (*beat.who, beat.helper)
        if beat.detail.get("cause") == "bruise":
            return "bruise_down", beat.who
        sequel = self._sequel(beat, last) if last and last.symbol == "melee_down" else ""
        if sequel and self._sequels[sequel] < _TIMES_AGAIN[sequel]:
            self._sequels[sequel] += 1
            return sequel, beat.who
        return beat.symbol, beat.who

    def _sequel(self, fall: Beat, last: Beat) -> str:
        """The victor of the last fall may fell another, or be felled."""
        ranks = all(self._setting.roles[who] == "ranks" for who in (*fall.who, *last.who))
        if self._fighters[fall.who[1]].held or (self._setting.kind == "war" and not ranks):
            return ""
        if last.who[0] == fall.who[0]:
            return "melee_down_next" if is_a_shot(last) == is_a_shot(fall) else ""
        return "victor_down" if last.who[0] == fall.who[1] and self._setting.kind == "war" else ""

    def _has_shot_astray_before(self, stray: Beat) -> bool:
        """Whether this shooter's last shot, as the reader saw it, was a stray too."""
        shots = [beat for beat in self._told if beat.who[0] == stray.who[0] and is_a_shot(beat)]
        return is_a_shot(stray) and any(beat.symbol == "stray" for beat in shots[-1:])

    def _follows_a_stray(self, stray: Beat) -> bool:
        shots = (beat for beat in self._told[-1:] if beat.symbol == "stray" and is_a_shot(beat))
        return self._setting.kind == "skirmish" and is_a_shot(stray) and any(shots)

    def _is_the_same_pair(self, gang: Beat) -> bool:
        """Whether the last two whom the reader saw attack together are at it again."""
        pair = {gang.who[0], gang.who[2]}
        voice, gangs = self._narrator.voice, [b for b in self._told if b.symbol == "melee_gang"]
        speaks = voice.person != "third" and voice.pov in pair
        is_lately = bool(gangs) and gangs[-1] in self._told[-_LATELY:]
        in_person = self._setting.kind == "skirmish" and harm_of(gang) > 0 and not speaks
        return is_lately and in_person and pair == {gangs[-1].who[0], gangs[-1].who[2]}

    def _has_just_escaped(self, hold: Beat) -> bool:
        lately = [beat for beat in self._told[-_LATELY:] if hold.round - beat.round <= 2]
        lately += self._told[-2:]  # however long ago, the reader has only just seen it
        return any(beat.symbol.endswith("_freed") and beat.who[1:] == hold.who for beat in lately)

    def _verdict(self, beat: Beat, last: Beat | None) -> tuple[str, tuple[int, ...]]:
        """Straight after the fall, it can do without a name that has begun to drum."""
        if beat.symbol == "melee_slain" and self._fighters[beat.who[0]].held:
            return "slain_though_held", beat.who
        symbol, cast = self._reckoning(beat)
        if symbol != "mercy_spent" and self._has_lain_a_while(beat):
            return _LATER[beat.symbol], beat.who
        just_fell = last and last.symbol == "melee_down" and last.who == beat.who
        voice = self._narrator.voice
        impersonal = voice.person == "third" or voice.pov != beat.who[1]  # "I" am no "victim"
        if just_fell and impersonal and symbol in _AT_ONCE:
            alike = self._narrator.are_alike(beat.who)
            if alike or cast[2:] or any(map(self._narrator.billing.is_overexposed, beat.who)):
                return _AT_ONCE[symbol], cast
        return symbol, cast

    def _has_lain_a_while(self, verdict: Beat) -> bool:
        """Whether the one judged fell in an earlier round, and another has gone out since."""
        who, exits = verdict.who[1], [beat for beat in self._told if beat.exits]
        fell = any(b.fate == (who, "fallen") and b.round < verdict.round for b in exits[:-1])
        is_a_person = not self._setting.fighters[who].beast
        return fell and is_a_person and all(who not in beat.who for beat in self._told[-1:])

    def _reckoning(self, beat: Beat) -> tuple[str, tuple[int, ...]]:
        """A killing or a sparing may answer one that the reader has seen."""
        judge, judged = beat.who
        slays = beat.symbol == "melee_slain"
        beasts = [self._setting.fighters[who].beast for who in beat.who]
        if self._fighters[judged].fate == "surrendered" or beasts[1]:
            return beat.symbol, beat.who
        for told in reversed(self._told):
            if told.symbol == "melee_spared" and told.who[0] == judged and slays and not beasts[0]:
                return "mercy_unpaid", (*beat.who, told.who[1])
            if told.symbol == "melee_slain" and told.who[0] == judged and not beasts[0]:
                return "avenged" if slays else "unavenged", (*beat.who, told.who[1])
            if told.symbol in MERCY and told.who[0] == judge:
                if (
                    told.symbol == beat.symbol
                    and told in self._told[-2:]
                    and (slays or not beasts[0])
                ):
                    return "slain_too" if slays else "spared_too", (*beat.who, told.who[1])
                if slays and told.symbol == "melee_spared" and not beasts[0]:
                    return "mercy_spent", (*beat.who, told.who[1])
                break
        return beat.symbol, beat.who

    def _enter(self, beat: Beat) -> None:
        fighters = self._fighters
        self.wounds += ((beat.round, wound) for wound in beat.wounds if wound.taken)
        if is_a_shot(beat):
            self._last_shots[beat.who[0]] = beat
        if beat.symbol in APPROACHES:
            self.charges[beat.who] = beat.round
        for wound in beat.wounds:
            self._narrator.remember(wound)
        if beat.fate:
            who, fate = beat.fate
            fighters[who].fate = self.last_exit[self._setting.sides[who]] = fate
            self._last_loser = self._setting.sides[who] if beat.exits else self._last_loser
            self.fell_in_a_hold |= {who} if fighters[who].held else set()
            self._end_hold(who)
        if beat.symbol in ("disarmed", "rearmed"):
            fighters[beat.who[-1]].disarmed = beat.symbol == "disarmed"
        elif beat.symbol == "shield_broken":
            fighters[beat.who[1]].shieldless = True
        elif beat.symbol in ("charged", "chase_caught", "challenged", "joined"):
            for one, other in beat.who, beat.who[::-1]:
                fighters[one].apart_with = None if beat.symbol == "joined" else other
        elif beat.symbol == "grapple_won":
            fighters[beat.who[0]].holding, fighters[beat.who[1]].held = beat.who[1], True
        elif beat.symbol in _CAPTIVE:
            self._end_hold(beat.who[_CAPTIVE[beat.symbol]])

    def _end_hold(self, party: int) -> None:
        for who, memory in enumerate(self._fighters):
            if memory.holding is not None and party in (who, memory.holding):
                self._fighters[memory.holding].held, memory.holding = False, None
