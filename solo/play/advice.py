"""Commands that look at the game and change nothing."""

from solo.campaign.company import condition, kit
from solo.campaign.deeds import record
from solo.chronicle.novella import fights_in
from solo.errors import UsageError
from solo.narration.english import capitalized, listed
from solo.narration.narrator import Narrator
from solo.narration.story_grammar import StoryGrammar
from solo.play import chances, forecasts, manual
from solo.play.board import board, terms_line
from solo.play.table import Table
from solo.rules.decisions import Ask, Decision, Option, Verb
from solo.rules.duel.state import Duel
from solo.rules.engine import Fight, pending
from solo.rules.events import Ended
from solo.rules.house import RULE_SETS
from solo.rules.melee.state import Melee
from solo.typed import one_of, whole_number

_FIGHTS_AT_THE_PROMPT = {"duel": 200, "skirmish": 150, "war": 100}
_JOURNAL_KINDS = ("chapter", "prose", "fighting", "note", "oracle", "choice", "ending")


def rules_name(table: Table) -> str:
    house = table.game.bout.staged.fight.house if table.game.bout else table.game.house
    on = [name for name, value in house._asdict().items() if value]
    return next(
        (f"{name} rules" for name, each in RULE_SETS.items() if each == house),
        f"house rules ({listed(on)})",
    )


def show_rules(table: Table, topic: str) -> None:
    table.page += manual.rules(topic)


def status(table: Table, _: str) -> None:
    game, saga = table.game, table.game.saga
    table.show(
        "info",
        f"Seed {game.quick_seed or game.seed}, {rules_name(table)}{', ironman' * game.ironman}.",
    )
    if saga and saga.chapter:
        table.show(
            "info",
            f"Chapter {saga.chapter}: {saga.chapter_title or 'untitled'}. Honour {saga.honour}.",
        )
    in_the_fight = set(saga.parts) if saga and game.bout else set()
    for index, hero in enumerate(saga.heroes if saga else ()):
        state = "in this fight" if f"hero:{index}" in in_the_fight else condition(hero.fighter)
        table.show(
            "info", record(hero) + f" {capitalized(state)}; {kit(hero.fighter)}." * hero.alive
        )
    if saga and (friends := [each.fighter.name for each in saga.cast.values() if each.joined]):
        table.show("info", f"With the company: {listed(friends)}.")
    if game.bout:
        table.show("change", *terms_line(game.bout.staged))
        if isinstance(game.bout.staged.fight, Melee):
            table.show("board", *board(game.bout.staged.fight, game.bout))
        for foe in (
            game.bout.staged.fight.fighters[1:] if game.bout.staged.fight.kind == "duel" else ()
        ):
            spec, manner = (
                table.library.fighters.get(foe.id),
                table.library.temperaments.get(foe.look.manner),
            )
            table.show(
                "info",
                spec.about
                if spec and foe.beast
                else f"{capitalized(foe.look.manner)}: {manner.about}"
                if manner and not foe.hero
                else "",
            )


def why(table: Table, _: str) -> None:
    table.show("info", *table.game.why or ["No dice have been rolled yet."])


def _fight(table: Table) -> Fight:
    if not table.game.bout:
        raise UsageError("There is no fight in hand.")
    return table.game.bout.staged.fight


def odds(table: Table, _: str) -> None:
    from solo.odds.forecast import forecast, morale_curve

    fight, policies = forecasts.well_played(_fight(table)), table.library.policies
    seed, fights = (
        table.throwaway("odds").below(10**9),
        forecasts.affordable(fight, _FIGHTS_AT_THE_PROMPT[fight.kind]),
    )
    duel = isinstance(fight, Duel)
    names = (
        (fight.fighters[0].name, listed([each.name for each in fight.fighters[1:]], "or"))
        if duel
        else ("Your side", "the other")
    )
    table.show(
        "info",
        *forecasts.odds_lines(
            forecast(fight, policies, seed, fights), names, "turn" if duel else "round"
        ),
    )
    if isinstance(fight, Duel) and fight.seats:
        table.show("info", forecasts.worst_line(fight, 0))
        table.show(
            "board",
            *forecasts.chart(fight, morale_curve(fight, policies, seed, fights), table.bars),
        )


def hint(table: Table, _: str) -> None:
    from solo.ai.roster import advise

    if not table.game.bout:
        table.show(
            "info",
            "The story has no right answer. Wounds and morale carry to the chapter's end, "
            "so count the cost.",
        )
        return
    fight = _fight(table)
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
    from solo.telling.story import LENGTHS
    from solo.telling.story import retell as tell_again

    length = one_of(length or "scene", "The length", LENGTHS)
    finished = (
        each
        for each in fights_in(table.journal.entries)
        if any(isinstance(e, Ended) for e in each[2])
    )
    _, setting, events = next(finished, (0, None, []))
    if setting is None:
        raise UsageError("No fight has ended yet.")
    table.retellings += 1
    grammar = StoryGrammar(table.library.grammar, table.throwaway(f"retell {table.retellings}"))
    table.show(
        "prose",
        *(
            each.text
            for each in tell_again(Narrator(grammar, setting, table.voice), events, length)
        ),
    )
