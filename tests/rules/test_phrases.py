"""Phrases, tells and yielding (H1 to H3)."""

import pytest

from solo.rules.decisions import Ask, Option, Verb
from solo.rules.duel.events import EightsRerolled, PhraseRolled, TellShown
from solo.rules.engine import forget_picks, view
from solo.rules.house import House
from solo.rules.morale import Morale
from solo.rules.moves import Move
from tests.builders import (
    DEFEND,
    EIGHT,
    FEINT,
    FLURRY,
    HIT,
    PARRY,
    SLASH,
    THRUST,
    WITHDRAW,
    Table,
    attack,
    duel,
    fighter,
    hero,
    move,
    skirmish,
    spend,
)

PHRASES = House(phrases=True)
TELLS = House(phrases=True, tells=True)
HANDS = (THRUST, FEINT, SLASH, PARRY, DEFEND, FLURRY)  # ours, then the foe's
SURRENDER = move(Move.SURRENDER)


def plays(theirs: Move, ours: Move) -> tuple[Option, Option]:
    """The foe picks first."""
    return move(theirs), move(ours)


def test_h1_three_dice_are_played_one_a_turn_and_then_rolled_afresh():
    table = Table(duel(house=PHRASES)).turn(*HANDS)
    assert [rolled.hand for rolled in table.seen(PhraseRolled)] == [
        (Move.THRUST, Move.FEINT, Move.SLASH),
        (Move.PARRY, Move.DEFEND, Move.FLURRY),
    ]
    table.choose(*plays(Move.PARRY, Move.THRUST)).turn()
    assert table.decision.options == (move(Move.DEFEND), move(Move.FLURRY))
    table.choose(*plays(Move.FLURRY, Move.FEINT), dice=[4]).turn()
    table.choose(*plays(Move.DEFEND, Move.SLASH), dice=[6, 1, 2]).turn(*HANDS)
    assert (table.hp, len(table.seen(PhraseRolled))) == ([8, 10], 4)


def test_h1_a_pick_is_secret_and_can_be_forgotten():
    fight = Table(duel(house=PHRASES)).turn(*HANDS).choose(move(Move.FLURRY)).fight
    assert [seat.pick for seat in view(fight, 1).seats] == [None, Move.FLURRY]
    assert [seat.pick for seat in view(fight, 0).seats] == [None, None]
    assert Table(forget_picks(fight)).asked == (1, Ask.PLAY)


def test_h1_the_unbalanced_discard_a_die():
    table = Table(duel(house=PHRASES)).turn(*HANDS).choose(*plays(Move.PARRY, Move.FEINT)).turn()
    assert table.asked == (1, Ask.DISCARD)
    table.choose(*plays(Move.FLURRY, Move.THRUST), dice=[5])
    assert (table.hp, table.fight.seats[1].hand) == ([12, 7], (Move.DEFEND,))


def test_h1_two_eights_played_together_are_replaced_by_fresh_rolls():
    table = Table(duel(house=PHRASES)).turn(*[EIGHT, PARRY, PARRY] * 2)
    table.choose(*plays(Move.EIGHT, Move.EIGHT), dice=[THRUST, FEINT, 4])
    assert (table.hp, table.seen(EightsRerolled)) == ([12, 8], [EightsRerolled(0, 1)])


def test_h1_each_pairing_has_its_own_phrase():
    table = Table(duel(fighter(), fighter(), fighter(), house=PHRASES)).turn(*HANDS, *HANDS[::-1])
    firsts = [(each.who, each.foe, each.hand[0]) for each in table.seen(PhraseRolled)]
    assert firsts == [(0, 1, "thrust"), (1, 0, "parry"), (0, 2, "flurry"), (2, 0, "slash")]


@pytest.mark.parametrize(
    ("temper", "dice", "shown"),
    [
        ({"candour": 75}, [75], Move.FLURRY),
        ({"candour": 75}, [76, 2], Move.DEFEND),
        ({"candour": 75}, [76, 3], Move.FLURRY),
        ({"candour": 75, "bluff": 30}, [30, 1], Move.PARRY),
        ({"candour": 75, "bluff": 30}, [31, 1], Move.FLURRY),
    ],
    ids=["true", "random", "true by luck", "bluff", "no bluff"],
)
def test_h2_a_tell_is_shown_before_you_pick(temper, dice, shown):
    table = Table(duel(fighter(), fighter(**temper), house=TELLS)).turn(*HANDS)
    table.choose(move(Move.FLURRY), dice=dice)
    assert (table.seen(TellShown), table.asked) == ([TellShown(1, 0, shown)], (0, Ask.PLAY))


@pytest.mark.parametrize(("house", "candour"), [(TELLS, None), (PHRASES, 75)])
def test_h2_no_tell_from_a_master_or_without_the_switch(house, candour):
    table = Table(duel(fighter(), fighter(candour=candour), house=house)).turn(*HANDS)
    assert table.choose(move(Move.FLURRY)).seen(TellShown) == []


def test_h3_surrender_on_any_turn_is_a_withdraw_at_its_usual_cost():
    table = Table(duel(hero(), fighter(), house=House(yielding=True))).turn(FLURRY, THRUST)
    assert table.decision.options == (move(Move.FLURRY), SURRENDER)
    table.choose(SURRENDER, move(Move.THRUST), spend(0), dice=[5])
    assert (table.hp, table.morale(0), table.result) == ([10, 12], Morale(3), (1, "surrender"))


def test_h3_with_phrases_surrender_is_picked_instead_of_a_die():
    table = Table(duel(house=House(phrases=True, yielding=True))).turn(*HANDS)
    table.choose(move(Move.FLURRY), SURRENDER, dice=[6])
    assert (table.hp, table.result) == ([9, 12], (1, "surrender"))


def test_h3_flight_still_needs_a_two_or_an_eight():
    table = Table(duel(house=House(phrases=True, yielding=True))).turn(*HANDS[:5], WITHDRAW)
    assert move(Move.FLEE) not in table.decision.options
    table.choose(*plays(Move.WITHDRAW, Move.FEINT), move(Move.FLEE))
    assert table.result == (0, "flight")


def test_h3_the_unbalanced_cannot_yield():
    table = Table(duel(house=House(yielding=True))).turn(PARRY, FEINT)
    table.choose(move(Move.PARRY), move(Move.FEINT)).turn(SLASH)
    assert table.asked == (1, Ask.YIELD)
    assert table.choose(move(Move.SLASH), dice=[3]).hp == [9, 12]


def test_h3_in_a_skirmish_one_who_yields_still_takes_the_rounds_blows():
    table = Table(skirmish([fighter()], [fighter()], house=House(yielding=True)))
    table.round(Option(Verb.YIELD), attack(0), dice=[HIT, 4])
    assert (table.hp, table.result) == ([8, 12], (1, "surrender"))
