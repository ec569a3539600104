"""A table for the player's own story: fights on demand, feats, an oracle, and things to draw."""

from functools import partial

from solo.campaign import company
from solo.campaign.director import Director
from solo.campaign.saga import MAX_HEROES
from solo.errors import UsageError
from solo.narration.story_grammar import Moment
from solo.play import oracle
from solo.play.free_fights import Stager
from solo.play.prompts import Pick, Prompt
from solo.play.story import direct
from solo.play.table import Table
from solo.typed import one_of

USAGE = {
    "duel": 'duel [FOE [FOE]] [as HERO]: a foe is an id, or "thark:name=Zad Kor,hp=20"',
    "skirmish": "skirmish [FOE... or SCENARIO] [with ALLY...]",
    "war": "war [OUR MEN] [THEIR MEN] [as HERO], or war SCENARIO",
    "feat": "feat ODDS [WHAT] [as HERO]: odds of 1 to 5 in 6",
    "mishap": "mishap DICE [WHAT] [as HERO]: so many d6 of damage",
    "ask": f"ask [{'|'.join(oracle.LIKELIHOODS)}] QUESTION",
    "roll": "roll 2d6+1",
    "draw": "draw name [PEOPLE] [she|he|they], draw place, draw hook, draw twist",
    "write": "write TEXT: a paragraph of your story",
    "heal": "heal: salves mend the company's wounds, but not its morale",
    "recruit": "recruit: roll a new hero, if there are fewer than three",
    "rest": "rest [TITLE]: end the chapter; wounds and morale are restored",
    "end": "end [TITLE]: finish the story, with its closing page",
}
FIGHT_WORDS = (
    "Any fight also takes: at PLACE, terms released|exchange|ransom|no_quarter, flight no."
)


class Freeplay:
    def __init__(self, table: Table) -> None:
        assert table.game.saga is not None
        self.table, self.library, self.saga = table, table.library, table.game.saga

    def prompt(self) -> Prompt:
        lines = {
            "Duel": "duel",
            "Skirmish": "skirmish",
            "War": "war",
            "Feat": "feat 3",
            "Ask": "ask",
            "Draw a hook": "draw hook",
            "Rest": "rest",
        }
        picks = [Pick("Stop for now", self._stop, minor=True)]
        picks += [
            Pick(label, partial(self._read, line), minor=True) for label, line in lines.items()
        ]
        words = [
            *USAGE,
            *(f"{kind} {key}" for kind in ("duel", "skirmish") for key in self.library.fighters),
        ]
        return Prompt(
            "Your story.",
            picks,
            on_text=self._read,
            completions=words,
            aside="'help freeplay' lists all that you can type.",
        )

    def _stop(self) -> None:
        self.table.leaving = True

    def _read(self, line: str) -> bool:
        word, _, rest = line.partition(" ")
        if word.lower() not in USAGE:
            return False
        direct(self.table, partial(self._do, word.lower(), rest.strip()))
        return True

    def _do(self, word: str, text: str, director: Director) -> None:
        if staging := getattr(Stager(director), word, None):
            staging(text)
        else:
            getattr(self, f"_{word}")(director, text)

    def _ask(self, director: Director, text: str) -> None:
        first, _, rest = text.partition(" ")
        likelihood, question = (
            (first.lower(), rest) if first.lower() in oracle.LIKELIHOODS else ("even", text)
        )
        answer, twisted, rolled = oracle.consult(self.table.dice, likelihood)
        twist = f" A twist: {self._drawn('twist')}" if twisted else ""
        self.table.record("oracle", f"{question.rstrip('?')}? {answer}{twist}".lstrip("? "))
        self.table.record("dice", rolled)
        self.table.game.why = [rolled]

    def _roll(self, director: Director, text: str) -> None:
        self.table.record("oracle", oracle.roll_loose(self.table.dice, text))

    def _drawn(self, symbol: str) -> str:
        return self.table.grammar.tell(symbol, Moment({}, {}, {}))

    def _draw(self, director: Director, text: str) -> None:
        kind, *words = text.lower().split() or ["hook"]
        kind, whim = (
            one_of(kind.removesuffix("s"), "What to draw", ("name", "place", "hook", "twist")),
            self.table.whim,
        )
        if kind == "name":
            pronouns = next(
                (w for w in words if w in ("she", "he", "they")), whim.choice(("she", "he"))
            )
            people = "_".join(word for word in words if word != pronouns) or "red"
            one_of(
                people,
                "The people",
                tuple({spec.people for spec in self.library.fighters.values() if not spec.beast}),
            )
            drawn = f"{director.caster.name(people, pronouns)} ({pronouns})"
        elif kind == "place":
            self.saga.place = whim.choice(list(self.library.places))
            drawn = self.library.places[self.saga.place].name
        else:
            drawn = self._drawn(kind)
        self.table.record("oracle", f"A {kind}: {drawn}")

    def _write(self, director: Director, text: str) -> None:
        if not text:
            raise UsageError(f"Write what? {USAGE['write']}")
        self.table.record("prose", text)

    def _heal(self, director: Director, text: str) -> None:
        company.heal(self.saga, "full")
        director.report_company()

    def _recruit(self, director: Director, text: str) -> None:
        if len(self.saga.living) >= MAX_HEROES:
            raise UsageError("The company already has three heroes.")
        self.saga.company_size += 1
        director.next_hero()

    def _rest(self, director: Director, text: str) -> None:
        director.begin_chapter(text[:200])

    def _end(self, director: Director, text: str) -> None:
        director.finish(text[:200] or "The tale is told")
