import pytest

from solo.narration.markers import LINE_BREAK, marker
from solo.narration.roll_call import band, roll_call
from solo.rules.fighter import Look
from tests.builders import paragraph


def nameless(*names, **look):
    return [Look(f"the {name}", "it", proper=False, **look) for name in names]


APES = nameless("young white ape", "hulking white ape", "old white ape")
HOST = nameless("Thark riders", "Thark lancers", "Gathol swords", plural=True)


@pytest.mark.parametrize(
    ("cast", "introduced", "text"),
    [
        ([*APES, *nameless("apt"), Look("Gor")], False, "an apt, three white apes and Gor"),
        ([*APES, *nameless("apt")], True, "the apt and all three white apes"),
        ([Look("Gor"), *nameless("bravo", "thief")], False, "a bravo, a thief and Gor"),
        (
            [
                Look("Dool", "it", people="kaldane", epithets=("the king kaldane",)),
                *nameless("field kaldane", "tower kaldane", "old kaldane"),
            ],
            False,
            "Dool the king kaldane and three other kaldanes",
        ),
        (HOST, False, "the Thark riders, lancers and the Gathol swords"),
        (nameless("green youth", "green lancer"), False, "a green youth and a lancer"),
        ([Look(name) for name in "ABCDEFG"], False, "A, B, C, D and three others"),
        ([Look("mr. x"), Look("Guard #2")], False, "mr. x and Guard #2"),
    ],
)
def test_a_list_of_fighters(cast, introduced, text):
    marked = roll_call(cast, range(len(cast)), introduced)
    assert paragraph(cast, f"With {marked}.") == f"With {text}."


def test_some_of_a_kind():
    assert paragraph(APES, roll_call(APES, [0, 2], True)) == "Two of the white apes"


def test_one_of_a_kind_drops_its_adjective_until_another_is_named():
    lines = [f"Watch {marker(who, 'whom')}." for who in (0, 0, 1, 0)]
    assert paragraph([*APES, Look("Gor")], LINE_BREAK.join(lines)) == (
        "Watch the young ape. Watch the ape. Watch the hulking ape. Watch the young ape."
    )


def test_a_band_of_strangers_is_under_the_one_with_a_name():
    cast = [*APES, Look("Gor")]
    assert paragraph(cast, band(cast, [len(APES), 0, 2])) == "Two white apes under Gor"
