"""A scene's text and conditions, read against the saga."""

from collections.abc import Iterable
from typing import TypeVar

from solo.campaign.saga import Saga
from solo.errors import ContentError
from solo.narration.english import listed
from solo.narration.markers import MANY, ONE
from solo.narration.recollection import NOWHERE
from solo.narration.reference import fill_plainly
from solo.narration.story_grammar import Moment, StoryGrammar
from solo.packs.conditions import Fact, holds, parse_condition
from solo.packs.library import Library
from solo.packs.scenes import Branch, Choice, Paragraph, Prose, Scene
from solo.rules.dice import Stream
from solo.rules.fighter import Look

T = TypeVar("T", Paragraph, Branch, Choice, Scene)
HERO_ROLES = ("hero", "second", "third", "fighter", "dead")
SCENE_WORDS = ("company", "place", "at", "ground", "crowd", "chapter")
# Beside these: every flag and counter, and for each of the cast ID, ID.scar and with.ID.
SCENE_FACTS = {
    "heroes": "how many heroes live",
    "fallen": "how many have died",
    "dice": "the company's unrolled morale dice",
    "wounded": "the company has half its strength or less",
    "demoralized": "some hero is",
    "honour": "a counter: mercy raises it, and killing the beaten lowers it",
    "heroic": "the game has the phrases rule",
    "chapter": "the chapter's number",
    "rivals": "how many beaten or victorious foes could return",
    "wins": "fights won",
    "place": "the current place",
    "last": "the last fight: won, lost, fled, surrendered or draw",
    "foe": "its first foe: slain, spared, fled, surrendered, subdued, fallen or victor",
    "died": "a hero died in it",
}


def facts_of(saga: Saga) -> dict[str, Fact]:
    living = [saga.heroes[index].fighter for index in saga.living]
    facts: dict[str, Fact] = {
        **saga.marks,
        **saga.last,
        "heroes": len(living),
        "fallen": len(saga.heroes) - len(living),
        "dice": sum(one.morale.dice for one in living),
        "wounded": 2 * sum(one.hp for one in living) <= sum(one.max_hp for one in living),
        "demoralized": any(one.morale.demoralized for one in living),
        "heroic": saga.house.phrases,
        "chapter": saga.chapter,
        "rivals": len(saga.rivals),
        "wins": saga.won,
        "place": saga.place,
    }
    for key, character in saga.cast.items():
        facts[key] = character.status
        facts[f"{key}.scar"] = bool(character.fighter.look.scars)
        facts[f"with.{key}"] = character.joined
    return facts


def fitting(items: Iterable[T], saga: Saga) -> list[T]:
    facts = facts_of(saga)
    return [item for item in items if not item.when or holds(parse_condition(item.when), facts)]


class Script:
    def __init__(self, library: Library, saga: Saga, grammar: StoryGrammar) -> None:
        self.library, self.saga, self.grammar = library, saga, grammar

    def paragraphs(self, prose: Prose) -> list[str]:
        return [text for each in fitting(prose, self.saga) if (text := self.fill(each.say))]

    def fill_without_trace(self, text: str) -> str:
        """The same words each time, with the prose stream left where it was."""
        aside = StoryGrammar(self.library.grammar, Stream(text, "label"))
        return Script(self.library, self.saga, aside).fill(text)

    def fill(self, text: str) -> str:
        if "#" not in text and "[" not in text and "\\" not in text:
            return " ".join(text.split())
        saga = self.saga
        living = saga.living or [saga.fighter]
        heroes = dict(zip(HERO_ROLES, [*living, *living[-1:] * 2][:3], strict=False))
        heroes |= {
            "fighter": saga.fighter,
            "dead": saga.fighter if saga.dead is None else saga.dead,
        }
        looks = {role: saga.heroes[index].fighter.look for role, index in heroes.items()}
        looks |= {key: character.fighter.look for key, character in saga.cast.items()}
        place = self.library.places.get(saga.place, NOWHERE)
        words = {f"{role}.scar": (look.scars or ("shoulder",))[-1] for role, look in looks.items()}
        words |= {"place": place.name, "at": place.at, "ground": place.ground}
        words |= {"crowd": place.crowd or "the onlookers", "chapter": str(saga.chapter)}
        words["company"] = listed([saga.heroes[index].fighter.name for index in living])
        roles = {role: index for index, role in enumerate(looks)} | {"one": ONE, "many": MANY}
        cast: list[Look] = list(looks.values())
        try:
            marked = self.grammar.fill(" ".join(text.split()), Moment(facts_of(saga), roles, words))
        except ContentError as error:
            raise ContentError(f"In the scene '{saga.scene}': {error}") from error
        return fill_plainly(marked, cast).strip()
