from solo.play.prompts import Pick, Prompt
from solo.terminal.layout import Layout


def test_a_long_menu_keeps_its_columns():
    picks = [Pick("Strike", print, "at the padwar") for _ in range(12)]
    lines = Layout(plain=False).prompt(Prompt("", picks, default=picks[10]))
    rows = ["".join(text for _, text in line) for line in lines if line]
    assert len(rows) == 12
    assert len({(row.index("Strike"), row.index("at the")) for row in rows}) == 1
