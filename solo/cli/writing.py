"""The commands for writers: tell and export."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path

from solo.chronicle.book import Chapter
from solo.chronicle.formats import ENDINGS, require, write_book
from solo.chronicle.novella import novella
from solo.chronicle.savefile import SaveFile, damaged
from solo.chronicle.shelf import SUFFIX, Shelf, saves_folder
from solo.cli.options import Progress, kind_and_names, request_of, seed_of
from solo.errors import UsageError
from solo.narration.reference import Voice
from solo.play.launch import open_library
from solo.play.opening import game_in
from solo.telling.batch import Commission, stories
from solo.telling.story import as_chapter
from solo.telling.wishes import make_wish
from solo.terminal.streams import decoded

_CANDIDATES_EACH = 20
_NOT_WRITTEN = (".pdf", ".doc", ".odt", ".rtf", ".epub")


def _format(options: Namespace) -> str:
    path: Path | None = options.output
    form: str = options.format or ENDINGS.get(path.suffix.lower() if path else "", "text")
    require(form)
    if path and path.suffix.lower() in (SUFFIX, *(() if options.format else _NOT_WRITTEN)):
        raise UsageError(f"A story cannot be written as {path.suffix}. Use {', '.join(ENDINGS)}.")
    if form == "docx" and not path and sys.stdout.isatty():
        raise UsageError("A docx is not for the screen. Add -o FILE.")
    if path and path.is_file() and not options.force:
        raise UsageError(f"{path} already exists. Add --force to overwrite it.")
    return form


def _write(options: Namespace, form: str, title: str, chapters: Iterable[Chapter]) -> None:
    """Nothing is written until the first chapter is made, nor replaced until the last is."""
    rest = iter(chapters)
    chapters, path = chain(list(islice(rest, 1)), rest), options.output
    if path is None or str(path) == "-":
        sys.stdout.flush()
        write_book(sys.stdout.buffer, form, title, chapters, options.dice)
        return
    path = path.resolve() if path.is_file() else path  # through a link, not over it
    draft = path.with_name(f".{os.getpid()}.draft") if path.is_file() else path
    try:
        with draft.open("wb") as file:
            write_book(file, form, title, chapters, options.dice)
        if draft != path:
            draft.replace(path)
    except OSError as error:
        raise UsageError(f"Cannot write {path}: {error.strerror}.") from error
    finally:
        if draft != path:
            draft.unlink(missing_ok=True)


def _moves(given: str | None) -> str | None:
    if given and os.path.isfile(given):  # noqa: PTH113  (Path's own raises on a long script)
        return decoded(Path(given).read_bytes()).lstrip("\ufeff")
    if given and given.endswith(".txt"):
        raise UsageError(f"There is no file {given} to read the moves from.")
    return given


def tell(options: Namespace) -> None:
    form, library, seed = _format(options), open_library(options.pack), seed_of(options)
    kind, names = kind_and_names(options.fight, "skirmish" if options.side else "duel")
    request = request_of(options, kind, names)
    order = Commission(
        request,
        seed,
        options.n or _CANDIDATES_EACH * (options.best or 0) or 1,
        Voice(options.person, options.tense, options.style, options.gore),
        options.pov,
        options.length,
        make_wish(library, request, options.winner, options.ending, options.want),
        _moves(options.moves),
        options.retell,
        options.best,
        options.revisions,
    )
    print(f"Seed {seed}", file=sys.stderr)
    with Progress(
        order.fights,
        options.plain,
        quiet=sys.stdout.isatty() and not options.output and not order.best,
    ) as progress:
        told = stories(library, order, progress=progress)
        _write(options, form, "", (as_chapter(story, form, options.dice) for story in told))


def export(options: Namespace) -> None:
    form, name = _format(options), options.name
    is_path = name.endswith(SUFFIX) and Path(name).is_file()
    file = SaveFile(Path(name)) if is_path else Shelf(saves_folder(options.saves)).existing(name)
    journal = file.read()
    saga = game_in(journal.snapshots[-1], file).saga

    def chapters() -> Iterator[Chapter]:
        try:
            yield from novella(
                journal.entries, saga, join_beats=not options.dice and form != "html"
            )
        except (ValueError, TypeError, IndexError) as error:
            raise damaged(file.path) from error

    _write(options, form, saga.title if saga else file.path.stem, chapters())
