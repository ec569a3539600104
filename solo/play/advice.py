"""Commands that look at the game and change nothing."""

from solo.chronicle.novella import fights_in
from solo.errors import UsageError
from solo.narration.english import capitalized
from solo.narration.story_grammar import StoryGrammar
from solo.play import chances, forecasts, manual
from solo.play.table import Table
from solo.rules.decisions import Ask, Decision, Option, Verb
from solo.rules.duel.state import Duel
from solo.rules.engine import Fight, pending
from solo.rules.events import Ended
from solo.rules.melee.state import Melee
from solo.typed import one_of, whole_number

_FIGHTS_AT_THE_PROMPT = {"duel": 200, "skirmish": 150, "war": 100}
_JOURNAL_KINDS = ("chapter", "prose", "fighting", "note", "oracle", "choice", "ending")


def show_rules(table: Table, topic: str) -> None:
    table.page += manual.rules(topic)


def why(table: Table, _: str) -> None:
    table.show("info", *table.game.why or ["No dice have been rolled yet."])


def odds(table: Table, _: str) -> None:
    from solo.odds.forecast import forecast, forecast_with_curve

    fight, policies = forecasts.well_played(table.bout.staged.fight), table.library.policies
    seed = table.throwaway("odds").below(10**9)
    fights = forecasts.affordable(fight, _FIGHTS_AT_THE_PROMPT[fight.kind])
    if isinstance(fight, Duel) and fight.seats:
        now, curve = forecast_with_curve(fight, policies, seed, fights)
        table.show("info", *forecasts.odds_lines(now, fight), forecasts.worst_line(fight, 0))
        table.show("board", *forecasts.chart(fight, curve, table.bars))
    else:
        table.show("info", *forecasts.odds_lines(forecast(fight, policies, seed, fights), fight))


def hint(table: Table, _: str) -> None:
    from solo.ai.roster import advise

    if not table.game.bout:
        table.show(
            "info",
            "The story has no right answer. Wounds and morale carry to the chapter's end, "
            "so count the cost.",
        )
        return
    fight = table.bout.staged.fight
    asked = pending(fight)
    if not isinstance(asked, Decision) or asked.who is None:
        table.show("info", "No move is waiting on you. 'odds' shows how the fight stands.")
        return
    option, reason = advise(fight, asked, table.library.policies, table.throwaway("hint"))
    table.show("teach", f"{capitalized(_named(fight, asked, option))}. {capitalized(reason)}")


def _named(fight: Fight, asked: Decision, option: Option) -> str:
    if option.verb is Verb.SPEND:
        return f"spend {option.amount}"
    if isinstance(fight, Melee) and asked.who is not None and asked.ask is not Ask.TACTIC:
        return chances.label(fight, asked.who, option)
    return option.detail if option.verb in (Verb.MOVE, Verb.TACTIC) else option.verb


def journal(table: Table, count: str) -> None:
    entries = [each for each in table.journal.entries if each.kind in _JOURNAL_KINDS and each.text]
    if count.lower() != "all":
        entries = entries[-whole_number(count or "10", "The number of entries", 1, 100_000) :]
    for entry in entries:
        table.show({"fighting": "prose", "choice": "info"}.get(entry.kind, entry.kind), entry.text)
    table.show("info", "" if entries else "The journal is empty.")


def retell(table: Table, length: str) -> None:
    from solo.telling.drafts import LENGTHS, fair_copy

    length = one_of(length or "scene", "The length", LENGTHS)
    for _, setting, events in fights_in(table.journal.entries):
        if any(isinstance(event, Ended) for event in events):
            table.retellings += 1
            chance = table.throwaway(f"retell {table.retellings}")
            grammar = StoryGrammar(table.library.grammar, chance)
            passages = fair_copy(grammar, setting, table.voice, events, length)
            table.show("prose", *(passage.text for passage in passages))
            return
    raise UsageError("No fight has ended yet.")
