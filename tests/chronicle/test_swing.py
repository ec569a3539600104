import solo
from solo.chronicle.book import swing_of


def test_a_beaten_side_ends_with_no_strength_however_it_left_the_field():
    fates = set()
    for story in solo.tell(kind="skirmish", winner="a", n=15, seed=1, length="brief"):
        events = [event for passage in story._passages for event in passage.events]
        assert swing_of(story._setting, events).points[-1][1] == 0
        fates |= {fighter["fate"] for fighter in story.to_dict()["fighters"]}
    assert "subdued" in fates
