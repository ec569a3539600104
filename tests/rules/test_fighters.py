"""A fighter's numbers (D8, B4, B5)."""

import pytest

from solo.rules.dice import Scripted
from solo.rules.fighter import Stats, roll_hit_points, roll_stats
from tests.builders import fighter


@pytest.mark.parametrize(
    ("faces", "hd", "hp"), [((1, 1), 1, 2), ((3, 2, 4, 5), 3, 14), ((6,) * 7, 6, 42)]
)
def test_d8_hit_points_are_n_dice_plus_n(faces, hd, hp):
    assert roll_hit_points(Scripted(*faces)) == (hd, hp)


def test_d8_given_hit_dice_are_not_rolled():
    assert roll_hit_points(Scripted(1, 2, 3, 4), hd=4) == (4, 14)


def test_d9_healing_stops_at_full_strength():
    assert [fighter(hp=5, max_hp=9).healed(points).hp for points in (3, 6)] == [8, 9]


@pytest.mark.parametrize(
    ("hd", "thac0"), [(1, 19), (3, 19), (4, 17), (6, 17), (7, 14), (9, 14), (10, 12), (16, 12)]
)
def test_b4_thac0_improves_with_hit_dice(hd, thac0):
    assert fighter(hd=hd).thac0 == thac0


@pytest.mark.parametrize(("hd", "easier"), [(3, 0), (4, 2), (6, 2), (7, 4)])
def test_b5_saves_grow_easier_with_hit_dice(hd, easier):
    saves = ("death", "ray", "paralysis", "breath", "spell")
    assert [fighter(hd=hd).save_needed(save) + easier for save in saves] == [12, 13, 14, 15, 16]


def test_b5_stats_are_three_dice_each():
    assert roll_stats(Scripted(1, 1, 1, 1, 2, 3, 4, 5, 6, 6, 6, 6)) == Stats(3, 6, 15, 18)
