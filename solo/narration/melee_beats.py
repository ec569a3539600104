"""A skirmish's or a war's events as beats, each with a weight for how much it needs telling."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain

from solo.packs.conditions import Fact
from solo.rules.events import Blow, Event, Fell, Fled, Slain, Spared, Surrendered, Wounded
from solo.rules.melee import events as on

MISS, HIT, SMALL, NOTABLE, FALL = 0, 2.5, 3, 5, 7
MERCY = frozenset({"melee_slain", "melee_spared"})
BLOWS = frozenset({"melee_hit", "melee_gang", "melee_miss", "bruise"})
APPROACHES = ("charged", "closed", "chase_caught")
_MOVES = ("entered", "left", "closed", "joined")
_DUELS = {"charge": "charged", "challenge": "challenged", "engage": "engaged"}


@dataclass(eq=False)
class Beat:
    symbol: str
    who: tuple[int, ...]
    weight: float
    detail: dict[str, Fact] = field(default_factory=dict)
    wounds: list[Wounded] = field(default_factory=list)  # all on b
    fate: tuple[int, str] | None = None  # who leaves the fight in this beat, and how
    cause: "Beat | None" = None  # a beat without which this one makes no sense
    round: int = 0
    avenged: bool = False  # b, in falling, fells another
    helper: int | None = None  # who hurt b no less than a did, at the moment of b's fall
    others: tuple[int, ...] = ()  # killed like b, just before, and told in the same breath
    can_wait: bool = False  # an exit that may be told afterward, with others

    @property
    def exits(self) -> bool:
        """Whether this is how somebody leaves the fight."""
        return bool(self.fate) and self.symbol not in MERCY

    @property
    def cast(self) -> tuple[int, ...]:
        """Everybody who may be named in telling it."""
        return self.who if self.helper is None else (*self.who, self.helper)

    @property
    def has_one_doer(self) -> bool:
        return not self.cast[2:]

    @property
    def fells(self) -> bool:
        return bool(self.fate and self.wounds)


def rounds_of(events: list[Event]) -> list[tuple[list[Event], list[Beat]]]:
    """Each round's events, and its beats."""
    rounds: list[tuple[list[Event], list[Beat]]] = []
    for run in _split(events, None, on.RoundBegan):
        beats: list[Beat] = []
        for beat in chain(*map(beats_of, _split(run, on.PartEnded, on.RoundBegan))):
            beat.round = len(rounds)
            beats.insert(_place_for(beat, beats) if beat.symbol in MERCY else len(beats), beat)
        fallen = {beat.who[1] for beat in beats if beat.fells}  # whose holds end of themselves
        beats = [beat for beat in beats if beat.symbol != "released" or beat.who[0] not in fallen]
        rounds.append((run, beats))
    return rounds


def _place_for(verdict: Beat, beats: list[Beat]) -> int:
    """As near to the fall as it can go without passing a blow given or taken by either party."""
    judge, judged = verdict.who
    just_fell = any(beat.fells and beat.who[1] == judged for beat in beats)
    at = len(beats)
    for beat in reversed(beats):
        seizes_the_judge = beat.symbol == "grapple_won" and beat.who[1] == judge
        follows_the_fall = beat.symbol == "spill" and beat.cause and judged in beat.cause.who
        apart = just_fell and {judge, judged}.isdisjoint(beat.cast) and not follows_the_fall
        if not (apart or seizes_the_judge or beat.symbol.startswith("nerve_")):
            break
        at -= 1
    while beats[at:] and beats[at].symbol in ("power_felt", "power_resisted"):
        at += 1  # nor may it part a roar from those who hear it
    return at


def _split(
    events: list[Event], after: type[Event] | None, before: type[Event]
) -> Iterator[list[Event]]:
    run: list[Event] = []
    for event in events:
        if run and isinstance(event, before):
            yield run
            run = []
        run.append(event)
        if after and isinstance(event, after):
            yield run
            run = []
    if run:
        yield run


def beats_of(events: list[Event]) -> list[Beat]:
    """The beats of one part of a round: first the blows, then the falls, then what follows."""
    wounds: defaultdict[Blow, deque[Wounded]] = defaultdict(deque)
    for event in events:
        if isinstance(event, Wounded):
            wounds[event.blow].append(event)
    fates = {
        e.who: "fallen" if isinstance(e, Fell) else "broken"
        for e in events
        if isinstance(e, Fell | on.Broke)
    }
    during: list[Beat] = []
    after: list[Beat] = []
    settled, power = False, None
    for event in events:
        settled |= isinstance(event, Fell | on.Broke | on.PartEnded)
        if beat := _blow_beat(event) or _other_beat(event, events):
            blow = getattr(event, "blow", None)
            beat.wounds = [wounds[blow].popleft()] if blow and wounds[blow] else []
            power = beat if isinstance(event, on.PowerUsed) else power
            if isinstance(event, on.PowerFelt) and power and power.who[0] == event.by:
                beat.cause = power
            (after if settled else during).append(beat)
    attacks = {(e.who, e.target) for e in events if isinstance(e, on.Attacked)}
    for beat in during:
        beat.detail["mutual"] = beat.who[:2][::-1] in attacks
    falls = [_felling(during, who, fate) for who, fate in fates.items()]
    for fall in falls:
        fall.avenged = any(other.who[0] == fall.who[1] for other in falls)
    fleeting = _fleeting_holds(during + after)
    during, after = ([beat for beat in part if beat not in fleeting] for part in (during, after))
    during = _without_the_overtaken(during, after, set(fates))
    attackers = {e.who for e in events if isinstance(e, on.Attacked | on.PowerUsed)}
    return _in_telling_order(_ganged(during), falls, attackers) + after


def _in_telling_order(beats: list[Beat], falls: list[Beat], attackers: set[int]) -> list[Beat]:
    """All of these happened at once, and must be told so that none undoes a later one."""
    fallen = {beat.who[1] for beat in falls}
    fatal_powers = {beat.cause for beat in falls if beat.cause}

    hindering = {
        beat.cause or beat
        for beat in beats
        if beat.symbol in ("grapple_won", "power_felt", "pushed", "disarmed")
        and not (beat.wounds or beat.detail.get("cause") == "throw")
        and beat.who[1] in attackers
    }

    seizers = {beat.who[0] for beat in beats if beat.symbol.startswith(("grapple_", "subdued"))}
    stunning = {
        beat.cause or beat
        for beat in beats
        if beat.symbol == "power_felt" and not beat.wounds and beat.who[1] in seizers
    }

    def place(beat: Beat) -> int:
        if beat in falls:  # those who fall strike first
            shot_at_the_falling = beat.symbol == "stray" and beat.who[2] in fallen
            return 2 if beat.cause or shot_at_the_falling else 3 if beat.who[0] in fallen else 4
        if {beat, beat.cause} & stunning and beat.who[0] not in fallen:
            return 7  # after the hold that its victim takes
        if {beat, beat.cause} & hindering and beat.who[0] not in fallen:
            # A blow comes before the gaze or the whip that stops the next, and all before a hold.
            return 6 if beat.symbol == "grapple_won" else 5
        if beat.symbol.endswith("_freed") and fallen.isdisjoint(beat.who):
            return 5  # a blow at the held comes before the escape
        return 1 if {beat, beat.cause} & fatal_powers else 0

    spills = [beat for beat in beats + falls if beat.symbol == "spill"]
    ordered = sorted((beat for beat in beats + falls if beat not in spills), key=place)
    for power in [beat for beat in ordered if beat in fatal_powers]:  # each with its result
        results = [beat for beat in ordered if beat.cause is power]
        rest = [beat for beat in ordered if beat is not power and beat not in results]
        at = sum(beat in rest for beat in ordered[: ordered.index(results[-1])])
        ordered = [*rest[:at], power, *results, *rest[at:]]
    for spill in spills:  # straight after the felling that it carries on from
        fellings = (beat for beat in ordered if beat.fells and beat.who[0] == spill.who[0])
        spill.cause = next(fellings, None)
        if spill.cause:
            spill.cause.helper = None  # or nobody would know whose stroke went on
        ordered.insert(ordered.index(spill.cause) + 1 if spill.cause else len(ordered), spill)
    return ordered


def _fleeting_holds(beats: list[Beat]) -> set[Beat]:
    """Holds that were taken and lost in one moment, and their endings."""
    taken = {beat.who: beat for beat in beats if beat.symbol == "grapple_won"}
    lost = [beat for beat in beats if beat.symbol == "released" and beat.who in taken]
    return {*lost, *(taken[beat.who] for beat in lost)}


def _without_the_overtaken(beats: list[Beat], after: list[Beat], fallen: set[int]) -> list[Beat]:
    """Drop holds and shoves that came to nothing in the same moment, or that say a thing twice."""
    moved = fallen | {beat.who[0] for beat in beats + after if beat.symbol == "charged"}
    repels = [b for b in beats if b.symbol == "power_used" and b.detail["effect"] == "repel"]
    kept = []
    for beat in beats:
        if any(later in (beat, beat.cause) for later in repels[1:]):
            continue  # one roar serves for the pack
        if beat.symbol == "pushed":
            if beat.who[1] in moved or beat.who[0] in fallen:
                continue
            moved.add(beat.who[1])
        elif beat.symbol in ("subdued", "grapple_won", "disarmed"):
            parties = beat.who[1:] if beat.symbol == "subdued" else beat.who
            if fallen.intersection(parties):
                continue
        kept.append(beat)
    return kept


def _felling(beats: list[Beat], who: int, fate: str) -> Beat:
    """Make one beat of every blow at one who fell, told as the blow that did it."""
    blows = [beat for beat in beats if beat.wounds and beat.who[1] == who]
    beats[:] = [beat for beat in beats if not (beat.wounds and beat.who[1] == who)]
    last = next(beat for beat in blows if beat.wounds[0].before and not beat.wounds[0].after)
    symbol = "melee_down" if last.symbol in ("melee_hit", "bruise") else last.symbol
    wounds = sorted((w for beat in blows for w in beat.wounds), key=lambda w: -w.after)
    detail = last.detail | ({"cause": "bruise"} if last.symbol == "bruise" else {})
    felling = Beat(symbol, last.who, FALL, detail, wounds, (who, fate), last.cause)
    harm: Counter[int] = Counter()
    for beat in blows:
        if beat is last or (beat.symbol == "melee_hit" and beat.wounds[0].before):
            harm[beat.who[0]] += harm_of(beat)
    own = harm.pop(last.who[0])
    felling.helper = next((by for by, done in harm.most_common(1) if done >= own), None)
    return felling


def _ganged(beats: list[Beat]) -> list[Beat]:
    """Hits on one target become one beat, credited to those who did most harm."""
    hits: defaultdict[int, list[Beat]] = defaultdict(list)
    for beat in beats:
        if beat.symbol == "melee_hit":
            hits[beat.who[1]].append(beat)
    absorbed = set()
    for together in hits.values():
        wounds = [wound for beat in together for wound in beat.wounds]
        worst, *others = sorted(together, key=lambda beat: -harm_of(beat))
        helpers = [beat.who[0] for beat in others if harm_of(beat) and beat.who[0] != worst.who[0]]
        if helpers:
            worst.symbol, worst.who = "melee_gang", (*worst.who, helpers[0])
        worst.wounds = wounds
        absorbed |= set(others)
    return [beat for beat in beats if beat not in absorbed]


def harm_of(beat: Beat) -> int:
    return sum(wound.taken for wound in beat.wounds)


def _tool(means: str, tool_id: str, name: str) -> dict[str, Fact]:
    return {"means": str(means), "tool": tool_id, "#tool": name}


def _blow_beat(event: Event) -> Beat | None:
    match event:
        case on.Attacked(who, target, weapon, hit=hit, blow=blow, manner=manner):
            detail = _tool(weapon.trait, weapon.id, weapon.name)
            detail |= {"offhand": manner == "offhand", "reach": manner == "reach"}
            if blow and blow.target != target:
                return Beat("stray", (who, blow.target, target), NOTABLE, detail)
            symbol = "melee_hit" if hit else "bruise" if blow else "melee_miss"
            return Beat(symbol, (who, target), HIT if hit else 1 if blow else MISS, detail)
        case on.Spilled(blow):
            return Beat(
                "spill", (blow.by, blow.target), NOTABLE, _tool(blow.means, blow.tool, "weapon")
            )
        case on.PowerUsed(who, power, targets) if power.uses is not None:
            detail = _tool("power", power.id, power.name) | {"effect": power.effect}
            return Beat("power_used", (who, targets[0]), SMALL, detail)
        case on.PowerFelt(who, by, power, effect=effect, blow=blow):
            detail = _tool("power", power.id, power.name) | {"effect": power.effect}
            if blow and blow.target != who:
                return Beat("stray", (by, blow.target, who), NOTABLE, detail)
            if power.uses is None:  # a spell unit's ordinary attack
                return Beat(
                    "melee_hit" if effect else "melee_miss",
                    (by, who),
                    HIT if effect else MISS,
                    detail,
                )
            fate = (who, "fled") if effect == "rout" else None
            return Beat(
                "power_felt" if effect else "power_resisted",
                (by, who),
                NOTABLE + 1 if effect else SMALL,
                detail,
                fate=fate,
            )
        case on.HazardTurned(who, target, hazard, blow=blow):
            detail = _tool("hazard", hazard.id, hazard.name)
            if blow and blow.target != target:
                return Beat("stray", (who, blow.target, target), FALL, detail)
            return Beat(
                "hazard_hit" if blow else "hazard_missed",
                (who, target),
                FALL if blow else SMALL + 1,
                detail,
            )
    return None


def _other_beat(event: Event, together: list[Event]) -> Beat | None:
    match event:
        case on.Disarmed(who, by):
            return Beat("disarmed", (by, who), NOTABLE)
        case on.ShieldBroken(who, by):
            return Beat("shield_broken", (by, who), NOTABLE)
        case on.Rearmed(who):
            return Beat("rearmed", (who,), SMALL)
        case on.Reloaded(who):
            return Beat("reloaded", (who,), 1)
        case on.Grappled(who, target, result=result, shove=shove) if not (
            shove and result == "won"
        ):
            return Beat(
                f"grapple_{result}", (who, target), SMALL if result == "tied" else NOTABLE + 1
            )
        case on.Struggled(who, captive, holder, freed=freed):
            symbol = f"{'struggle' if who == captive else 'rescue'}_{'freed' if freed else 'held'}"
            return Beat(symbol, (who, holder, captive), NOTABLE if freed else 1)
        case on.HoldEnded(holder, captive, by_choice):
            return Beat(
                "released", (holder, captive), SMALL, {"cause": "choice" if by_choice else "chance"}
            )
        case on.Subdued(who, by):
            return Beat("subdued", (by, who), FALL, fate=(who, "subdued"))
        case on.Pushed(who, by, cause) if cause != "power":
            return Beat("pushed", (by, who), NOTABLE, {"cause": cause})
        case on.Moved(who, _, "merged", int(newcomer)):
            return Beat("joined", (newcomer, who), SMALL)
        case on.Moved(who, _, cause, foe) if cause in _MOVES:
            return Beat(cause, (who,) if foe is None else (who, foe), SMALL)
        case on.DuelBegan(who, foe, cause) if cause in _DUELS:
            return Beat(_DUELS[cause], (who, foe), NOTABLE if cause == "charge" else FALL)
        case on.Chased(runner, chaser, (run, chase)):
            if run > chase:
                return Beat("chase_escaped", (chaser, runner), FALL, fate=(runner, "fled"))
            return Beat(
                "chase_caught" if chase > run else "chase_runs_on", (chaser, runner), NOTABLE
            )
        case Fled(who) if not any(_explains_flight(other, who) for other in together):
            return Beat("ran", (who,), FALL - 1, fate=(who, "fled"))
        case Surrendered(who, to):
            return Beat("yielded", (who, to), FALL, fate=(who, "surrendered"))
        case Slain(who, by):
            return Beat("melee_slain", (by, who), SMALL + 1, fate=(who, "slain"))
        case Spared(who, by):
            return Beat("melee_spared", (by, who), SMALL, fate=(who, "spared"))
        case on.Worked(who, done, needed):
            return Beat(
                "worked", (who,), NOTABLE, {"cause": "done" if done == needed else "partly"}
            )
        case on.NerveTested(who, held=held):
            return Beat("nerve_held" if held else "nerve_broke", (who,), 0.5 if held else NOTABLE)
    return _war_beat(event)


def _explains_flight(event: Event, who: int) -> bool:
    routed = isinstance(event, on.PowerFelt) and event.who == who and event.effect == "rout"
    return routed or (isinstance(event, on.Chased) and event.runner == who)


def _war_beat(event: Event) -> Beat | None:
    match event:
        case on.WarlordGuarded(warlord, guard, None):
            return Beat("guarded", (guard, warlord), 1)
        case on.WarlordGuarded(warlord, guard, int(foiled)):
            return Beat("guarded", (guard, warlord, foiled), NOTABLE, {"cause": "foiled"})
        case on.TacticTried(who, tactic, success=success):
            symbol = "tactic_worked" if success else "tactic_failed"
            return Beat(symbol, (who,), HIT + 0.5 * success, {"tactic": tactic})
        case on.Favoured(unit, by):
            return Beat("favoured", (by, unit), 1.5)
    return None
