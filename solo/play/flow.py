"""What the game is waiting for, and the steps that it takes without being asked."""

from solo.play import quick, story
from solo.play.fight_prompts import fight_prompt
from solo.play.freeplay import Freeplay
from solo.play.prompts import Prompt
from solo.play.ringside import Ringside
from solo.play.table import Table
from solo.rules.decisions import Outcome
from solo.rules.engine import pending


def current_prompt(table: Table) -> Prompt:
    game = table.game
    if game.bout:
        return fight_prompt(Ringside(table))
    if game.saga is None:
        return quick.afterwards(table)
    return Freeplay(table).prompt() if game.saga.phase == "free" else story.story_prompt(table)


def tick(table: Table) -> bool:
    """One step that needs no decision. False if there is none to take."""
    game = table.game
    if game.over:
        return False
    if game.bout:
        ring = Ringside(table)
        asked = pending(ring.fight)
        if not isinstance(asked, Outcome):
            return ring.tick(asked)
        ring.narrate()
        (story.conclude if game.saga else quick.conclude)(table, asked)
        return True
    if game.saga and game.auto and game.saga.phase != "free":
        story.answer_by_bot(table)
        return True
    return False
