"""A yes-or-no oracle, and loose dice, for those who run their own story."""

import re

from solo.errors import UsageError
from solo.rules.dice import Dice

# The chance of a yes, in 20.
LIKELIHOODS = {"hopeless": 2, "unlikely": 6, "even": 10, "likely": 14, "certain": 18}
_TERM = re.compile(r"([+-]?)(?:([0-9]{0,3})d([0-9]{1,4})|([0-9]{1,6}))")
_MOST_DICE = 100


def consult(dice: Dice, likelihood: str) -> tuple[str, bool, str]:
    """The answer, whether it comes with a twist, and the dice that gave it."""
    roll, shade = dice.roll(20, "oracle"), dice.roll(6, "shading")
    answer = "Yes" if roll <= LIKELIHOODS[likelihood] else "No"
    answer += {1: ", but only just.", 6: ", and more so."}.get(shade, ".")
    return (
        answer,
        shade == 2,
        f"d20 → {roll}, yes on {LIKELIHOODS[likelihood]} or under; d6 for shading → {shade}",
    )


def roll_loose(dice: Dice, typed: str) -> str:
    text = typed.lower().replace(" ", "").replace("%", "100") or "d6"
    terms = list(_TERM.finditer(text))
    joined = "".join(term[0] for term in terms) == text and all(term[1] for term in terms[1:])
    counts = [int(term[2] or 1) for term in terms if term[3]]
    if not (joined and counts and all(counts)) or any(
        term[3] and not int(term[3]) for term in terms
    ):
        raise UsageError("Write dice like d20, 3d6 or 2d6+1.")
    if sum(counts) > _MOST_DICE:
        raise UsageError(f"That is past the limit of {_MOST_DICE} dice at once.")
    total, faces = 0, list[int]()
    for sign, count, sides, number in (term.groups() for term in terms):
        rolled = dice.several(int(count or 1), int(sides), "your roll", None) if sides else ()
        faces += rolled
        total += (-1 if sign == "-" else 1) * (sum(rolled) if sides else int(number))
    return f"{text} → {total}" + f" ({', '.join(map(str, faces))})" * (
        len(faces) > 1 or len(terms) > 1
    )
