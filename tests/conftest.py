import io
import sys
import textwrap
from typing import NamedTuple

import pytest

from solo.cli.main import main
from solo.packs.cache import built_in_library


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture(scope="session")
def library():
    return built_in_library()


@pytest.fixture(autouse=True)
def saves(tmp_path, monkeypatch):
    folder = tmp_path / "saves"
    monkeypatch.setenv("BARSOOM_SAVES", str(folder))
    return folder


@pytest.fixture
def barsoom(capfd, monkeypatch):
    """Runs the command in this process, with lines typed at it."""

    def run(*arguments, typed=()):
        keys = "".join(f"{line}\n" for line in typed).encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(keys)))
        status = main([str(each) for each in arguments])
        return Ran(status, *capfd.readouterr())

    return run


@pytest.fixture
def pack(tmp_path):
    """Writes a pack: pack(scenes="...") becomes scenes/mine.yaml."""

    def write(**kinds):
        for kind, text in kinds.items():
            file = tmp_path / "mine" / kind / "mine.yaml"
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return tmp_path / "mine"

    return write
