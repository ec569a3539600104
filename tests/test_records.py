from dataclasses import FrozenInstanceError

import pytest

from solo.rules.events import Fell, Slain


def test_records_are_equal_only_in_kind_and_in_every_field():
    assert Fell(1, 2) == Fell(1, 2)
    assert len({Fell(1, 2), Fell(1, 2), Fell(2, 1), Slain(1, 2)}) == 3


def test_a_record_shows_its_fields_and_cannot_be_changed():
    assert repr(Fell(1, 2)) == "Fell(who=1, by=2)"
    with pytest.raises(FrozenInstanceError):
        Fell(1, 2).who = 0
