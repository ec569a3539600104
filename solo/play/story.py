"""The campaign's side of play: its questions as prompts, and its fights handed to the ring."""

from collections.abc import Callable
from copy import copy
from functools import partial

from solo.campaign import battles
from solo.campaign.bots import bot_answer
from solo.campaign.director import Director
from solo.campaign.questions import Answer
from solo.narration.english import capitalized
from solo.play.board import describe, terms_text
from solo.play.first_blow import begin_bout
from solo.play.forecasts import danger
from solo.play.prompts import Pick, Prompt
from solo.play.table import Table
from solo.rules.decisions import Outcome


def direct(table: Table, action: Callable[[Director], None]) -> None:
    """Let the director act, and put what follows on the page."""
    director = table.director()
    table.dice.rolls.clear()
    was_choosing = director.saga.phase == "who"
    action(director)
    saga, staged = director.saga, director.staged
    table.record_all(director.page)
    if rolled := [text for kind, text in director.page if kind == "dice"]:
        table.game.why = rolled
    if staged:
        already_said = was_choosing and staged.fight.kind == "duel"
        begin_bout(table, staged, players=1, terms_known=already_said)
        table.show("change", "" if already_said else capitalized(danger(table, staged.fight)))
    elif saga.phase == "who" and (duel := director.scene.duel):
        table.show(
            "change", *map(describe, saga.foes), terms_text(battles.terms_of(duel), duel=True)
        )
    table.game.over = saga.phase == "ended"


def story_prompt(table: Table) -> Prompt:
    director = table.director()
    question = director.question()

    def answer(key: str, typed: bool = False) -> bool:
        direct(table, lambda each: each.answer(key, typed))
        return True

    picks = [
        Pick(each.label, partial(answer, each.key), _detail(table, director, each))
        for each in question.answers
    ]
    if question.takes_text:
        return Prompt(
            question.text, picks, picks[0], partial(answer, typed=True), takes_any_text=True
        )
    if director.saga.phase == "who" and director.scene.duel:
        strongest = bot_answer(director, question, table.throwaway("default"))
        return Prompt(question.text, picks, picks[director.saga.living.index(int(strongest))])
    # The story's own choices have no default: a stray Enter must not make one.
    weighty = director.saga.phase == "choice" and len(picks) > 1
    return Prompt(question.text, picks, None if weighty else picks[0])


def _detail(table: Table, director: Director, answer: Answer) -> str:
    if director.saga.phase != "who" or not director.scene.duel:
        return answer.detail
    rehearsal = copy(director)
    rehearsal.saga = copy(director.saga)
    risk = danger(table, battles.duel(rehearsal, director.scene.duel, int(answer.key)).fight)
    return f"{answer.detail}; {risk}" if risk else answer.detail


def answer_by_bot(table: Table) -> None:
    direct(table, lambda each: each.answer(bot_answer(each, each.question(), table.mind)))


def conclude(table: Table, outcome: Outcome) -> None:
    bout, table.game.bout = table.game.bout, None
    assert bout is not None
    memories = enumerate(bout.recollection.fighters)
    wounds = {who: memory.old.part for who, memory in memories if memory.old}
    direct(
        table, lambda each: each.conclude(bout.staged.fight, outcome, bout.staged.setting, wounds)
    )
