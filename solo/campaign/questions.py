"""What a campaign asks of the player."""

from typing import NamedTuple

from solo.campaign.company import condition
from solo.campaign.saga import Saga
from solo.campaign.stagehand import Stagehand
from solo.narration.english import counted


class Answer(NamedTuple):
    key: str
    label: str
    detail: str = ""


class Question(NamedTuple):
    text: str
    answers: tuple[Answer, ...]
    takes_text: bool = False


COMPANY = Question(
    "How many heroes ride in your company?",
    (
        Answer("3", "Three", "one can rest while another fights"),
        Answer("2", "Two"),
        Answer("1", "One", "the hardest road"),
    ),
)


def naming(saga: Saga) -> Question:
    answers = tuple(
        Answer(str(n), name, pronouns) for n, (name, pronouns) in enumerate(saga.offered)
    )
    return Question("Choose a name, or type your own.", answers, takes_text=True)


def pronouns(saga: Saga) -> Question:
    answers = tuple(Answer(word, word) for word in ("she", "he", "they"))
    return Question(f"Which pronoun does {saga.heroes[-1].fighter.name} take?", answers)


def which_hero(hand: Stagehand, text: str, wits: bool = False) -> Question:
    answers = []
    for index in hand.saga.living:
        hero = hand.hero(index)
        score = max(hero.stats.intelligence, hero.stats.wisdom)
        detail = f"a tactic succeeds {5 * score}% of the time" if wits else condition(hero)
        answers.append(Answer(str(index), hero.name, detail))
    return Question(text, tuple(answers))


def paying(hand: Stagehand) -> Question:
    """Morale against a failed feat or a mishap's damage (M3, M4)."""
    index, owed = hand.saga.owed[0]
    hero, feat = hand.hero(index), hand.saga.phase == "feat"
    points = min(owed, hero.morale.points)
    answers = []
    if points == owed or (points and not feat):
        result = "and succeed" if feat else f"and take {owed - points}"
        answers.append(Answer("spend", f"Spend {counted(points, 'point')}", result))
    if points < owed and hero.morale.dice:
        answers.append(
            Answer(
                "roll", "Roll a morale die", f"{hero.morale.dice} left, {hero.morale.points} banked"
            )
        )
    answers.append(
        Answer("bear", "Let it fail" if feat else "Bear it", "and keep the morale for a fight")
    )
    need = (
        f"is {owed} short" if feat else f"stands to take {owed} damage, with {hero.hp} hit points"
    )
    return Question(f"{hero.name} {need}.", tuple(answers))
