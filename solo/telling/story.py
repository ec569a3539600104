"""One fight told from end to end."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from solo.chronicle.book import Block, Chapter, Swing, side_name, swing_of
from solo.chronicle.codec import to_plain
from solo.narration.dice_lines import dice_lines
from solo.narration.english import capitalized
from solo.narration.narrator import Passage
from solo.narration.recollection import Setting
from solo.rules.decisions import Outcome


@dataclass
class Story:
    """A finished story. Its public parts are those without a leading underscore."""

    seed: int | str
    _setting: Setting
    _outcome: Outcome
    _passages: list[Passage]
    _title: str = ""

    @property
    def title(self) -> str:
        return self._title or f"{side_name(self._setting, 0)} against {side_name(self._setting, 1)}"

    @property
    def text(self) -> str:
        return "\n\n".join(passage.text for passage in self._passages if passage.text)

    @property
    def winner(self) -> str | None:
        return None if self._outcome.winner is None else "ab"[self._outcome.winner]

    @cached_property
    def events(self) -> list[dict[str, Any]]:
        return [to_plain(event) for passage in self._passages for event in passage.events]

    def to_dict(self) -> dict[str, Any]:
        """The story as `tell --format jsonl` writes it."""
        passages, start = [], 0
        for passage in self._passages:
            end = start + len(passage.events)
            passages.append({"text": passage.text, "events": self.events[start:end]})
            start = end
        fighters = [
            {
                "id": one.id,
                "name": one.name,
                "pronouns": one.look.pronouns,
                "side": "ab"[side],
                "hp": one.hp,
                "fate": fate,
            }
            for one, side, fate in zip(
                self._setting.fighters, self._setting.sides, self._outcome.fates, strict=True
            )
        ]
        return {
            "seed": self.seed,
            "kind": self._setting.kind,
            "title": self.title,
            "place": self._setting.place_id,
            "fighters": fighters,
            "winner": self.winner,
            "reason": self._outcome.reason,
            "turns": self._outcome.turns,
            "text": self.text,
            "passages": passages,
            "events": self.events,
        }


def as_chapter(story: Story, form: str, dice: bool) -> Chapter:
    """Only what the format will use is worked out."""
    if form == "jsonl":
        return Chapter("", [], story.to_dict())
    setting, names = story._setting, [fighter.name for fighter in story._setting.fighters]
    blocks: list[Block | Swing] = []
    for passage in story._passages:
        blocks += [Block("prose", passage.text)] * bool(passage.text)
        if dice or form == "html":
            blocks += [Block("dice", line) for line in dice_lines(passage.events, names)]
    if form == "html":
        blocks.append(
            swing_of(setting, [event for passage in story._passages for event in passage.events])
        )
    return Chapter(
        story.title, blocks, {}, f"{capitalized(setting.place.name)} · seed {story.seed}"
    )
