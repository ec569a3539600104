"""Opens a fight: who is the player's to command, the scene, and the terms."""

from solo.narration.duel_opening import DuelOpening
from solo.narration.duel_teller import DuelTeller
from solo.narration.melee_teller import MeleeTeller
from solo.narration.narrator import Narrator
from solo.play.board import oddity, terms_line
from solo.play.game import Bout
from solo.play.table import Table
from solo.rules.duel.state import Duel
from solo.staging.fights import Staged

_KINDS = {"duel": "duel", "skirmish": "skirmish", "war": "battle"}


def begin_bout(table: Table, staged: Staged, players: int, terms_known: bool = False) -> None:
    game, fight, setting = table.game, staged.fight, staged.setting
    narrator = table.narrator(setting, None)
    commanded = [who for who, side in enumerate(setting.sides) if side < players and not game.auto]
    if game.saga and fight.kind == "skirmish":  # companions fight as they see fit
        commanded = [who for who in commanded if setting.fighters[who].hero]
    game.bout = Bout(staged, narrator.past, commanded)
    if commanded and fight.kind == "war":
        game.bout.pause = "claim"
    table.record("fight", staged.title or f"A {_KINDS[fight.kind]} {setting.place.at}", setting)
    if not game.saga:
        table.record("prose", staged.intro or _opening(narrator))
    if not terms_known:
        table.show("change", *terms_line(staged))
    if isinstance(fight, Duel) and commanded:
        foes = range(1, len(fight.fighters))
        table.show("info", *dict.fromkeys(oddity(table.library, fight, foe) for foe in foes))


def _opening(narrator: Narrator) -> str:
    lines = [narrator.colour("place_opening")]
    if narrator.setting.kind == "duel":
        opening = DuelOpening(narrator, DuelTeller(narrator).pair)
        lines += opening.stakes(), opening.measure()
    else:
        lines.append(MeleeTeller(narrator).opening())
    return narrator.passage(lines).text
