"""What must hold in every fight, whatever the rules, the fighters and the choices."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solo.chronicle.codec import from_plain, to_plain
from solo.rules.decisions import Ask, Outcome, Verb
from solo.rules.dice import Stream
from solo.rules.duel.events import Exchanged
from solo.rules.duel.state import Duel, Phase
from solo.rules.engine import Fight, pending, step, view
from solo.rules.events import Ended, Event, Wounded
from solo.rules.fighter import Fate
from solo.rules.melee import events as melee_events
from solo.rules.melee.field import Zone
from solo.rules.melee.state import Melee, Stage
from tests.rules.random_fights import KINDS, Step, random_fight, random_play

pytestmark = pytest.mark.parametrize("kind", KINDS)
DEEDS = (
    melee_events.Attacked,
    melee_events.Grappled,
    melee_events.Struggled,
    melee_events.PowerUsed,
    melee_events.HazardTurned,
    melee_events.Moved,
    melee_events.DuelBegan,
    melee_events.TacticTried,
    melee_events.Reloaded,
    melee_events.Worked,
)


def seeded(examples):
    quick = settings(max_examples=examples, derandomize=True, deadline=None, database=None)
    return lambda test: quick(given(seed=st.integers(0, 2**32))(test))


def played(kind: str, seed: int) -> list[Step]:
    return list(random_play(random_fight(kind, seed), Stream(seed), Stream(seed, "whim")))


def fates(fight: Fight) -> list[Fate]:
    if isinstance(fight, Duel):
        return list(fight.fates)
    return [each.fate for each in fight.field.combatants]


def actors(event: Event) -> list[int]:
    if isinstance(event, Exchanged):
        return [event.first.who, event.second.who]
    return [event.who] if isinstance(event, DEEDS) else []


@seeded(30)
def test_every_fight_ends_once_and_says_how(kind, seed):
    steps = played(kind, seed)
    end, events = steps[-1].after, [event for each in steps for event in each.events]
    outcome = pending(end)
    assert isinstance(outcome, Outcome)
    assert [event for event in events if isinstance(event, Ended)] == [Ended(outcome)]
    assert events[-1] == Ended(outcome)
    assert list(outcome.fates) == fates(end)


@seeded(10)
def test_every_decision_has_options_and_accepts_each_of_them(kind, seed):
    dice = Stream(seed, "other dice")
    for each in played(kind, seed):
        options = each.decision.options
        assert len(set(options)) == len(options) > 0
        for option in options:
            following = pending(step(each.before, option, dice, each.decision)[0])
            assert isinstance(following, Outcome) or following.options


@seeded(30)
def test_those_out_of_the_fight_never_act_again(kind, seed):
    for each in played(kind, seed):
        out = {who for who, fate in enumerate(fates(each.before)) if fate is not Fate.STANDING}
        # One who is bound as a blow falls may still meet that blow with morale.
        assert each.decision.who not in out or each.decision.ask is Ask.MORALE
        assert not out & {who for event in each.events for who in actors(event)}
        assert all(fates(each.after)[who] is not Fate.STANDING for who in out)
        if each.choice.verb not in (Verb.SPARE, Verb.KILL):
            assert each.choice.target not in out


@seeded(30)
def test_hit_points_and_morale_stay_in_bounds(kind, seed):
    steps = played(kind, seed)
    for each in steps:
        for one in each.after.fighters:
            assert 0 <= one.hp <= one.max_hp
            assert min(one.morale.dice, one.morale.points) >= 0
        for wound in (event for event in each.events if isinstance(event, Wounded)):
            assert 0 <= wound.absorbed <= wound.blow.damage
            assert wound.after == max(0, wound.before - wound.taken)
    end = steps[-1].after
    for one, fate in zip(end.fighters, fates(end), strict=True):
        assert (one.hp == 0) == (fate in (Fate.FALLEN, Fate.SLAIN, Fate.BROKEN))


@seeded(20)
def test_a_view_hides_the_other_sides_picks_and_orders(kind, seed):
    for each in played(kind, seed):
        fight = each.before
        for who in 0, len(fight.fighters) - 1:
            side, seen = fight.side(who), view(fight, who)
            if isinstance(fight, Melee):
                assert (seen.orders[side], seen.orders[1 - side]) == (fight.orders[side], ())
                offhands = [ask for ask in seen.asks if ask.ask is Ask.OFFHAND]
                assert all(ask.about is None for ask in offhands if fight.side(ask.who) != side)
            elif fight.phase is Phase.PICK:
                known = [
                    seat.pick if fight.side(seat.who) == side else None for seat in fight.seats
                ]
                assert [seat.pick for seat in seen.seats] == known


@seeded(5)
def test_a_fight_saved_at_any_decision_goes_on_identically(kind, seed):
    dice = Stream(seed)
    for each in played(kind, seed):
        restored = from_plain(Fight, json.loads(json.dumps(to_plain(each.before))))
        assert (type(restored), restored) == (type(each.before), each.before)
        assert pending(restored) == each.decision
        assert step(restored, each.choice, dice) == (each.after, each.events)


@seeded(20)
def test_between_turns_nothing_is_left_half_done(kind, seed):
    for each in played(kind, seed):
        fight = each.after
        if isinstance(fight, Duel) and fight.phase is Phase.READY:
            assert not fight.blows
            assert {(seat.pick, seat.rolled, seat.move) for seat in fight.seats} == {(None,) * 3}
        elif isinstance(fight, Melee) and fight.stage is Stage.READY:
            assert not (fight.blows or fight.asks or fight.landed or any(fight.orders))
            for one in (one for one in fight.field.combatants if one.standing):
                assert_in_good_order(fight, one)


def assert_in_good_order(fight: Melee, one) -> None:
    assert one.fighter.hp > 0
    assert (one.zone is Zone.DUEL) == (one.partner is not None)
    assert one.role != "champion" or one.zone is not Zone.MELEE
    assert one.partner is None or len(fight.field.within_reach(one.partner)) == 1
    for other in one.partner, one.hold and one.hold.by:
        if other is not None:
            foe = fight.field[other]
            assert (foe.standing, foe.side, foe.zone) == (True, 1 - one.side, one.zone)
