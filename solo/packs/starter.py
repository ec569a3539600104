"""Writes a small working pack for an author to start from."""

import re
from pathlib import Path

from solo.packs.library import content_files
from solo.packs.schemas import write_schemas

_TEMPLATE = Path(__file__).parent / "starter_pack"


def write_starter_pack(folder: Path) -> int:
    """The number of files written."""
    pack_id = re.sub(r"\W+", "_", folder.resolve().name.lower())[:40] or "my_pack"
    files = list(content_files(_TEMPLATE))
    for file in files:
        target = folder / file.relative_to(_TEMPLATE)
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(
            file.read_text(encoding="utf-8").replace("my_pack", pack_id), encoding="utf-8"
        )
    return len(files) + write_schemas(folder / "schemas")
