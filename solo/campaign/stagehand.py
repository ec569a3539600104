"""What every part of a running campaign works with: the saga, the dice and the page."""

from solo.campaign import company
from solo.campaign.saga import Character, Hero, Saga, Told
from solo.campaign.script import Script
from solo.errors import ContentError
from solo.narration.english import counted
from solo.narration.story_grammar import StoryGrammar
from solo.packs.library import Library
from solo.packs.scenes import Effects, Prose
from solo.rules.dice import Dice, Stream
from solo.rules.fighter import Fighter
from solo.staging.casting import Caster

RIVAL = "rival"  # in `cast`, stands for a foe whom the company has met and left alive
_RIVALS_KEPT, _NAMES_KEPT = 6, 40


class Stagehand:
    def __init__(
        self, library: Library, saga: Saga, dice: Dice, whim: Stream, grammar: StoryGrammar
    ) -> None:
        """`dice` are rolled in the open. `whim` casts foes and deals scenes."""
        self.library, self.saga, self.dice, self.whim = library, saga, dice, whim
        self.script = Script(library, saga, grammar)
        self.page: list[Told] = []

    @property
    def caster(self) -> Caster:
        people: list[Character | Hero] = [
            *self.saga.cast.values(),
            *self.saga.rivals,
            *self.saga.heroes,
        ]
        taken = [*self.saga.past_names, *(each.fighter.name for each in people)]
        return Caster(self.library, self.whim, self.whim, taken)

    def hero(self, index: int) -> Fighter:
        return self.saga.heroes[index].fighter

    def tell(self, prose: Prose) -> None:
        self.page += (Told("prose", text) for text in self.script.paragraphs(prose))

    def report(self, *changes: str) -> None:
        self.page += (Told("change", text) for text in changes)

    def report_company(self) -> None:
        self.report(
            *(f"{self.hero(n).name}: {company.condition(self.hero(n))}" for n in self.saga.living)
        )

    def begin_chapter(self, title: str) -> None:
        saga = self.saga
        saga.chapter += 1
        saga.chapter_title = title
        self.page.append(
            Told("chapter", f"Chapter {saga.chapter}" + (f": {title}" if title else ""))
        )
        if saga.chapter > 1 or saga.fights:
            self.report(
                "A new chapter: wounds are healed and morale is restored.", *company.rest(saga)
            )

    def add_honour(self, amount: int, reason: str = "") -> None:
        self.saga.marks["honour"] = self.saga.honour + amount
        self.report(f"Honour {amount:+}{reason and ', '}{reason} (now {self.saga.honour}).")

    def prepare(self, effects: Effects) -> None:
        """The effects that a scene's own text depends on."""
        saga = self.saga
        for key, choices in effects.cast.items():
            self._cast(key, choices)
        if effects.place:
            saga.place = self.whim.choice(
                [p for p in effects.place if p != saga.place] or effects.place
            )

    def apply(self, effects: Effects) -> None:
        saga = self.saga
        saga.marks.update(dict.fromkeys(effects.set, 1))
        for flag in effects.clear:
            saga.marks.pop(flag, None)
        for counter, amount in effects.add.items():
            if counter == "honour":
                self.add_honour(amount)
            else:
                saga.marks[counter] = saga.marks.get(counter, 0) + amount
        if effects.heal and company.heal(saga, effects.heal):
            self.report_company()
        self.report(*company.change_morale(saga, effects.morale))
        for key in *effects.join, *effects.part:
            character = self.character(key)
            if character.joined != (key in effects.join):
                character.joined = key in effects.join
                verb = "joins" if character.joined else "leaves"
                self.report(f"{character.fighter.name} {verb} the company.")
        if effects.metal:
            self.report(
                company.take_metal(saga.heroes[saga.fighter], self.character(effects.metal).fighter)
            )
        if effects.deed:
            saga.deeds.append(self.script.fill(effects.deed))

    def character(self, key: str) -> Character:
        if key not in self.saga.cast:
            raise ContentError(f"Scene '{self.saga.scene}' needs '{key}', who has not been cast.")
        return self.saga.cast[key]

    def _cast(self, key: str, choices: tuple[str, ...]) -> None:
        saga = self.saga
        text = self.whim.choice(
            [each for each in choices if each != RIVAL or saga.rivals] or ["panthan"]
        )
        if text == RIVAL:
            saga.cast[key] = saga.rivals.pop(self.whim.below(len(saga.rivals)))
        else:
            saga.cast[key] = Character(self.caster.one(text))
            saga.past_names = [*saga.past_names[-_NAMES_KEPT:], saga.cast[key].fighter.name]

    def note_rival(self, character: Character) -> None:
        """A named foe who was left alive may be met again."""
        saga, name = self.saga, character.fighter.name
        saga.rivals = [rival for rival in saga.rivals if rival.fighter.name != name]
        if (
            character.status != "slain"
            and character.fighter.look.proper
            and not character.fighter.beast
        ):
            saga.rivals = [*saga.rivals, Character(character.fighter, character.status)][
                -_RIVALS_KEPT:
            ]


def price(effects: Effects) -> str:
    """What a choice is known to cost."""
    return f"costs {counted(-effects.morale, 'morale die')}" if effects.morale < 0 else ""
