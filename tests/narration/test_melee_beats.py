import pytest

from solo.narration.melee_beats import Beat, beats_of, rounds_of
from solo.narration.melee_choice import Room, for_a_retelling, for_live_play
from solo.narration.melee_rounding import (
    rounded_out,
    with_captures_merged,
    with_heaviest_blow,
    with_killings_merged,
    without_a_massacre,
    without_idle_charges,
    without_idle_holds,
    without_moot_powers,
)
from solo.narration.recollection import Setting
from solo.rules.arms import Power, Trait, Weapon
from solo.rules.events import Blow, Fell, Slain, Wounded
from solo.rules.melee.events import (
    Attacked,
    Disarmed,
    Grappled,
    PartEnded,
    PowerFelt,
    PowerUsed,
    Pushed,
    Spilled,
)
from solo.staging.request import Request, stage


def hit(by, trait, absorbed, target=0, hp=9):
    blow = Blow(by, target, 3, (3,), trait)
    attack = Attacked(by, target, Weapon(trait, trait, trait), (20,), 12, True, blow)
    return [attack, Wounded(blow, absorbed, hp, hp - 3 + absorbed)]


def test_a_blow_that_morale_cancelled_gets_no_credit_for_the_wound():
    (beat,) = beats_of(hit(1, Trait.SWORD, absorbed=3) + hit(2, Trait.DAGGER, absorbed=0))
    assert (beat.symbol, beat.who, beat.detail["means"]) == ("melee_hit", (2, 0), "dagger")


def test_two_who_both_wound_share_a_beat():
    (beat,) = beats_of(hit(1, Trait.SWORD, absorbed=2) + hit(2, Trait.DAGGER, absorbed=0))
    assert (beat.symbol, beat.who) == ("melee_gang", (2, 0, 1))


def test_a_hold_that_is_told_is_also_told_to_end():
    held, missed, freed = (
        Beat("grapple_won", (0, 1), 9),
        Beat("melee_miss", (0, 1), 2),
        Beat("struggle_freed", (1, 0, 1), 1),
    )
    assert for_a_retelling(
        [held, missed, freed], Setting("skirmish", (), (), ()), 0, Room(1, 0)
    ) == {
        held,
        freed,
    }


def test_a_fall_is_told_as_the_blow_that_brought_it():
    first, second = hit(1, Trait.SWORD, absorbed=0), hit(2, Trait.GREAT, absorbed=0)
    (beat,) = beats_of([*first, second[0], Wounded(second[1].blow, 0, 1, 0), Fell(0, 1)])
    assert (beat.symbol, beat.who) == ("melee_down", (2, 0))


def test_a_fall_remembers_who_did_most_of_the_harm():
    first, (attack, _) = hit(1, Trait.SWORD, absorbed=0), hit(2, Trait.DAGGER, absorbed=0)
    (beat,) = beats_of([*first, attack, Wounded(attack.blow, 2, 1, 0), Fell(0, 1)])
    assert (beat.who, beat.helper) == ((2, 0), 1)
    graze = hit(1, Trait.SWORD, absorbed=2)
    (beat,) = beats_of([*graze, attack, Wounded(attack.blow, 0, 1, 0), Fell(0, 1)])
    assert beat.helper is None


def test_a_sword_is_used_before_it_is_lost():
    beats = beats_of([Disarmed(1, 2), *hit(1, Trait.SWORD, absorbed=0)])
    assert [beat.symbol for beat in beats] == ["melee_hit", "disarmed"]


def test_a_captive_strikes_before_being_seized():
    beats = beats_of([Grappled(2, 1, (15, 3), "won", False), *hit(1, Trait.SWORD, absorbed=0)])
    assert [beat.symbol for beat in beats] == ["melee_hit", "grapple_won"]


def test_a_blow_at_a_grappler_brings_the_hold_into_the_story():
    hold, (blow,) = Beat("grapple_won", (0, 2), 0), beats_of(hit(1, Trait.SWORD, absorbed=0))
    chosen = for_a_retelling([hold, blow], Setting("skirmish", (), (), ()), 1, Room(1, 0))
    assert chosen == {hold, blow}


def test_a_capture_is_told_whole_unless_it_is_the_first_or_is_interrupted(library):
    setting = stage(library, Request("skirmish", sides=(("panthan",) * 4,) * 2), 1).setting
    holds = [Beat("grapple_won", (who, who + 4), 1) for who in range(3)]
    ends = [Beat("subdued", hold.who, 1, cause=hold) for hold in holds]
    beats = [*holds, Beat("melee_hit", (7, 2), 1), *ends]
    assert set(beats) - with_captures_merged(beats, set(beats), setting) == {holds[1]}
    assert [end.symbol for end in ends] == ["subdued", "captured", "subdued"]


def test_one_who_falls_to_a_last_touch_is_seen_to_take_the_real_wound(library):
    setting = stage(library, Request("skirmish", sides=(("panthan:hp=6",) * 2,) * 2), 1).setting
    (wound,), (touch,) = (beats_of(hit(by, Trait.SWORD, absorbed=0)) for by in (2, 3))
    touch.fate = 0, "fallen"
    assert rounded_out([wound, touch], {touch}, setting, 0, brief=False) == {wound, touch}
    assert rounded_out([wound, touch], {touch}, setting, 0, brief=True) == {touch}


def test_live_play_tells_every_real_wound_that_the_viewer_takes():
    wounds = [beat for by in range(1, 6) for beat in beats_of(hit(by, Trait.SWORD, absorbed=0))]
    assert for_live_play(wounds, Setting("skirmish", (), (), ()), 0) == set(wounds)
    assert len(for_live_play(wounds, Setting("skirmish", (), (), ()), 9)) == 2


def test_killings_in_a_row_are_told_as_one_unless_the_viewer_is_killed():
    killings = [Beat("melee_slain", (3, who), 1) for who in (1, 2, 0)]
    assert with_killings_merged(killings, set(killings), pov=0) == set(killings[1:])
    assert [beat.others for beat in killings] == [(), (1,), ()]


def test_a_hold_is_told_only_if_something_comes_of_it():
    hold, blow = Beat("grapple_won", (0, 2), 1), Beat("melee_hit", (1, 2), 1)
    beats = [hold, blow, Beat("released", (0, 2), 1)]
    assert without_idle_holds(beats, set(beats)) == set(beats)
    assert without_idle_holds(beats, set(beats) - {blow}) == set()


def test_a_verdict_is_moved_up_to_its_fall_past_what_concerns_neither():
    blows = [
        hit(by, Trait.SWORD, absorbed=0, target=on, hp=hp) for by, on, hp in [(1, 0, 3), (2, 3, 9)]
    ]
    events = [*blows[0], Fell(0, 1), PartEnded("melee"), *blows[1], Slain(0, 1)]
    ((_, beats),) = rounds_of(events)
    assert [beat.symbol for beat in beats] == ["melee_down", "melee_slain", "melee_hit"]


def test_one_who_is_seized_has_done_pushing_before_the_hold_is_told():
    blows = hit(0, Trait.STAFF, absorbed=0, target=2) + hit(2, Trait.SWORD, absorbed=0)
    events = [Grappled(1, 0, (20, 5), "won", shove=False), *blows, Pushed(2, 0, "staff")]
    assert [beat.symbol for beat in beats_of(events)][-2:] == ["pushed", "grapple_won"]


def test_live_play_tells_a_wound_in_which_the_viewer_had_the_lesser_share():
    (shared,) = beats_of(hit(1, Trait.SWORD, absorbed=1) + hit(2, Trait.DAGGER, absorbed=0))
    beats = [shared, *(Beat("melee_hit", (who, 11), 9) for who in range(3, 11))]
    assert shared in for_live_play(beats, Setting("skirmish", (), (), ()), 1)


def gaze(by, at):
    power = Power("gaze", "gaze", False, "stun")
    return [PowerUsed(by, power, (at,)), PowerFelt(at, by, power, "save", 3, 12, "stun")]


def test_a_hold_is_taken_before_the_gaze_that_freezes_its_taker():
    beats = beats_of([*gaze(1, 0), Grappled(0, 2, (15, 3), "won", False)])
    assert [beat.symbol for beat in beats] == ["grapple_won", "power_used", "power_felt"]


def test_each_fatal_power_is_told_with_its_own_result():
    events, tail = [], Power("tail", "tail", False, "harm")
    for by, on in (2, 0), (3, 1):
        blow = Blow(by, on, 3, (3,), "power")
        felt = PowerFelt(on, by, tail, "attack", 20, 12, "harm", blow)
        events += [PowerUsed(by, tail, (on,)), felt, Wounded(blow, 0, 3, 0)]
    beats = beats_of([*events, Fell(0, 2), Fell(1, 3)])
    assert [beat.who for beat in beats] == [(2, 0), (2, 0), (3, 1), (3, 1)]


def test_a_power_is_used_before_its_user_falls():
    beats = beats_of([*gaze(1, 0), *hit(0, Trait.SWORD, absorbed=0, target=1, hp=3), Fell(1, 0)])
    assert [beat.symbol for beat in beats] == ["power_used", "power_felt", "melee_down"]


@pytest.mark.parametrize(("hp", "is_told"), [(6, True), (7, False)])
def test_a_blow_that_takes_half_of_anybodys_strength_is_told(library, hp, is_told):
    request = Request("skirmish", sides=((f"panthan:hp={hp}",), ("padwar",)))
    beats = beats_of(hit(1, Trait.SWORD, absorbed=0, hp=hp))
    assert bool(with_heaviest_blow(beats, set(), stage(library, request, 1).setting)) == is_told


@pytest.mark.parametrize(("struck", "is_told"), [(0, True), (2, False)])
def test_a_charge_is_not_told_if_its_object_turns_to_another(struck, is_told):
    beats = [Beat("charged", (0, 1), 1), Beat("melee_hit", (1, struck), 1)]
    assert (beats[0] in without_idle_charges(beats, set(beats))) == is_told


def test_a_harmless_gaze_is_not_told_of_one_who_falls_in_that_round():
    beats = beats_of([*gaze(1, 0), *hit(0, Trait.SWORD, absorbed=0, target=1, hp=3), Fell(1, 0)])
    assert without_moot_powers(beats, set(beats)) == {beats[-1]}


def test_a_stroke_that_carries_on_is_told_before_the_verdict_on_its_first_victim():
    blow = Blow(0, 2, 1, (1,), Trait.GREAT)
    events = [*hit(0, Trait.GREAT, absorbed=0, target=1, hp=3), Spilled(blow)]
    events += [Wounded(blow, 0, 5, 4), Fell(1, 0), PartEnded("melee"), Slain(1, 3)]
    ((_, beats),) = rounds_of(events)
    assert [beat.symbol for beat in beats] == ["melee_down", "spill", "melee_slain"]


@pytest.mark.parametrize(("slain", "told"), [((0, 1, 2), [0, 1]), ((1, 2), [1, 2])])
def test_of_a_beaten_party_only_the_viewer_and_one_companion_are_seen_killed(library, slain, told):
    setting = stage(library, Request("skirmish", sides=(("panthan",) * 3, ("banth",))), 1).setting
    beats = [Beat("melee_slain", (3, who), 1, fate=(who, "slain")) for who in slain]
    beats.append(Beat("melee_miss", (3, 0), 0, round=1))
    kept = without_a_massacre(beats, set(beats[:-1]), setting, pov=0)
    assert sorted(beat.who[1] for beat in kept) == told
