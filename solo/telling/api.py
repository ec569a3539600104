"""The Python interface to `barsoom tell`."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from solo.checking.packs import checked_library
from solo.chronicle.formats import ENDINGS, FORMATS, require, write_book
from solo.errors import UsageError
from solo.narration.reference import Voice
from solo.packs.cache import built_in_library
from solo.packs.library import find_id
from solo.rules.house import RULE_SETS, House
from solo.staging.request import Request, fresh_seed
from solo.telling.batch import Commission, stories
from solo.telling.drafts import LENGTHS
from solo.telling.story import Story, as_chapter
from solo.telling.wishes import make_wish
from solo.typed import one_of, truth


def tell(
    *fighters: str,
    kind: str = "duel",
    scenario: str | None = None,
    sides: Sequence[Sequence[str]] = (),
    n: int = 1,
    seed: int | str | None = None,
    place: str | None = None,
    rules: str = "classic",
    house: Mapping[str, bool] | None = None,
    pov: str = "a",
    person: str = "third",
    tense: str = "past",
    length: str = "scene",
    style: str = "pulp",
    gore: str = "low",
    winner: str | None = None,
    ending: str | None = None,
    want: str | Sequence[str] = (),
    moves: str | None = None,
    retell: int | None = None,
    best: int | None = None,
    revisions: int | None = None,
    packs: str | Path | Sequence[str | Path] = (),
) -> Iterator[Story]:
    """Stories, made as they are asked for. Each argument is the `tell` option of the same name."""
    if not all(isinstance(text, str) for text in (*fighters, moves or "")):
        raise UsageError("Each fighter, and `moves`, must be a string.")
    if any(isinstance(side, str) for side in sides):
        raise UsageError("`sides` is two lists of fighters.")
    for name, count in ("n", n), ("retell", retell), ("best", best):
        if count is not None and not (isinstance(count, int) and count > 0):
            raise UsageError(f"`{name}` must be a whole number, 1 or more.")
    if revisions is not None and not (isinstance(revisions, int) and revisions >= 0):
        raise UsageError("`revisions` must be a whole number, 0 or more.")
    packs = [packs] if isinstance(packs, str | Path) else packs
    library = checked_library([Path(pack) for pack in packs]) if packs else built_in_library()
    switches = {
        one_of(name, "A house rule", House._fields): truth(str(on), name)
        for name, on in (house or {}).items()
    }
    if scenario:
        kind = library.scenarios[find_id(library.scenarios, scenario, "scenario")].kind
    known: Any = one_of("skirmish" if sides else kind, "kind", ("duel", "skirmish", "war"))
    if fighters and known != "duel":
        raise UsageError("Only a duel takes fighters. Give a skirmish `sides` or a `scenario`.")
    rule_set = RULE_SETS[one_of(rules, "rules", tuple(RULE_SETS))].switched(switches)
    request = Request(
        known,
        fighters,
        scenario,
        tuple(map(tuple, sides)),
        place,
        rule_set,
        tuple(switches.items()),
    )
    voice = Voice(
        one_of(person, "person", ("first", "second", "third")),
        one_of(tense, "tense", ("past", "present")),
        one_of(style, "style", ("pulp", "spare")),
        one_of(gore, "gore", ("low", "high")),
    )
    wish = make_wish(library, request, winner, ending, [want] if isinstance(want, str) else want)
    seed = fresh_seed() if seed is None else seed
    return stories(
        library,
        Commission(
            request,
            seed,
            n,
            voice,
            pov,
            one_of(length, "length", LENGTHS),
            wish,
            moves,
            retell,
            best,
            revisions,
        ),
    )


def write(
    told: Story | Iterable[Story],
    path: str | Path,
    *,
    format: str | None = None,
    dice: bool = False,
    force: bool = False,
) -> None:
    """Write stories to a file, in the format that its ending suggests unless one is given."""
    form = one_of(format or ENDINGS.get(Path(path).suffix.lower(), "text"), "format", FORMATS)
    require(form)
    if Path(path).exists() and not force:
        raise UsageError(f"{path} already exists. Pass force=True to overwrite it.")
    chapters = [
        as_chapter(story, form, dice) for story in ([told] if isinstance(told, Story) else told)
    ]
    try:
        with Path(path).open("wb") as file:
            write_book(file, form, "", chapters, dice)
    except OSError as error:
        raise UsageError(f"Cannot write {path}: {error.strerror}.") from error
