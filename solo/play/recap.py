"""Taking up a saved game: where the story stood, and what to do if its content has changed."""

from solo.campaign.director import Director
from solo.campaign.script import fitting
from solo.play.status import status
from solo.play.story import direct
from solo.play.table import Table

_PASSAGES = 3


def take_up(table: Table) -> bool:
    """Show the recap. True if the story had to be moved because its scene is gone."""
    saga = table.game.saga
    table.show("title", saga.title if saga else "The fight goes on")
    told = [
        each
        for each in table.journal.entries
        if each.kind in ("prose", "fighting", "oracle") and each.text
    ]
    if saga and saga.deeds:
        table.show("deed", "So far:", *saga.deeds[-_PASSAGES:])
    table.show("prose", *(entry.text for entry in told[-_PASSAGES:]))
    status(table)
    table.show(
        "tell", *(entry.text for entry in table.journal.entries[-1:] if entry.kind == "tell")
    )
    if table.game.over:
        table.show("ending", f"This story has ended{f': {saga.ending}' if saga else ''}.")
        return False
    if not (saga and saga.scene):
        return False
    table.director().cast_the_campaign()
    if saga.scene in table.library.scenes:
        if table.game.bout or _still_fits(table.director()):
            return False
        table.show(
            "info",
            f"The scene '{saga.scene}' has been rewritten, so play goes on from its new ending.",
        )
        direct(table, Director.leave)
        return True
    start = table.library.campaigns[saga.campaign].start
    nearest = next((key for key in reversed(saga.trail) if key in table.library.scenes), start)
    table.show(
        "info",
        f"The scene '{saga.scene}' is gone from the content, so play goes on from '{nearest}'.",
    )
    saga.scene = nearest
    if not table.game.bout:
        direct(table, Director.leave)
    return True


def _still_fits(director: Director) -> bool:
    scene, saga = director.scene, director.saga
    if director.campaign.freeplay and not scene.exits:
        return True
    asked_by = {
        "choice": fitting(scene.choices, saga),
        "who": scene.feat or scene.war or (scene.duel and len(scene.duel.foes) == len(saga.foes)),
        "champion": scene.war,
        "feat": scene.feat,
        "mishap": scene.mishap,
    }
    return bool(asked_by.get(saga.phase, True))
