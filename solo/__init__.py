"""Duels, skirmishes and wars on Burroughs' Mars. Only the names in `__all__` are public."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from solo.errors import BarsoomError
    from solo.telling.api import tell, write
    from solo.telling.story import Story

__all__ = ["BarsoomError", "Story", "tell", "write"]
_HOMES = {
    "BarsoomError": "errors",
    "Story": "telling.story",
    "tell": "telling.api",
    "write": "telling.api",
}


def __getattr__(name: str) -> Any:
    """Loaded on first use, so that the command starts quickly."""
    if name not in _HOMES:
        raise AttributeError(f"module 'solo' has no attribute '{name}'")
    return getattr(import_module(f"solo.{_HOMES[name]}"), name)
