"""Lines are expanded with markers where people stand, so that a name is only ever literal text."""

import re

from solo.narration.english import REMOTE

ONE, MANY = -1, -2  # stand-ins for a thing, and things, as the subject of a verb
NAMED = {"name": "he", "whom": "him", "names": "his"}  # each form's case
SURELY = "surely"  # a teller's own form of "he", which no grammar can ask for
PLACED = {"he": "he", "own": "his", SURELY: "he"}
SUBJECTS = ("", "do", "name", "he", SURELY)
STATES = ("be", "have", "can", "cannot", "know", "seem", "need", "want", "like", "mean", "will")
FORMS = frozenset({"", "do", "v", "him", "his", "hers", "himself", *NAMED, *PLACED}) - {SURELY}
AFTER_A_NOUN = (",", " and ", " nor ", " who")  # what a pronoun cannot well go before
MARKER = re.compile("\x01(-?\\d+)\x02(\\w*)\x02([^\x03]*)\x03")
MARKED = "\x01"  # starts every marker
LINE_BREAK = "\x04"  # between one told line and the next


def marker(who: int, form: str, verb: str = "") -> str:
    return f"\x01{who}\x02{form}\x02{verb}\x03"


ANEW = marker(ONE, "anew")  # from here, two who share a pronoun must be named again
_LED_IN = marker(ONE, "led_in")


def led_in(lead_in: str, marked: str) -> str:
    """A line with "Then" or "Meanwhile" before it, which is not to be taken for a clause."""
    return f"{lead_in} {_LED_IN}{marked}" if lead_in else marked


def literal(text: str) -> str:
    """Words from somebody's name, which nothing but a sentence's capital may change."""
    return marker(ONE, "literal", text)


def opens_with_a_deed(marked: str) -> bool:
    """Whether a line starts with somebody doing something, so that "Meanwhile" can go before."""
    found = MARKER.match(marked)
    denied = found and marked.startswith((" no ", " not ", " suddenly "), found.end())
    deed = found and found[2] == "do" and found[3] not in STATES and not _is_perfect(found[3])
    return bool(deed and not denied)


def opens_with_an_event(marked: str) -> bool:
    """Likewise, or with something of somebody's: "Gor's blade shot out"."""
    match MARKER.findall(marked):
        case [(_, "his" | "names", _), (_, _, verb), *_] if opener(marked) is not None:
            return verb not in ("", *STATES)
    return opens_with_a_deed(marked)


def _is_perfect(verb: str) -> bool:
    return verb == "have" or verb.startswith(REMOTE)


def opener(marked: str) -> int | None:
    """The person whom a line starts with, if it starts with one."""
    found = MARKER.match(marked)
    return int(found[1]) if found and int(found[1]) >= 0 else None


def closes_on(marked: str, who: int) -> bool:
    return marked.endswith((marker(who, "whom") + ".", marker(who, "name") + "."))


def after_the_opener(marked: str) -> str:
    found = MARKER.match(marked)
    return marked[found.end() :] if found else marked


def people_in(marked: str) -> set[int]:
    return {int(who) for who, _, _ in MARKER.findall(marked)} - {ONE, MANY}


def last_subject(marked: str) -> int | None:
    subjects = [int(who) for who, form, _ in MARKER.findall(marked) if form in SUBJECTS]
    return subjects[-1] if subjects else None


def named_at_the_start(marked: str) -> str:
    """The same line, but asking for its first person by name."""
    return _starting_with(marked, "name")


def carried_on(marked: str) -> str:
    """The same line, but asking for a pronoun, as its sense leaves no doubt who is meant."""
    found = MARKER.match(marked)
    if found and found[2] in ("name", "names", "his"):
        return marker(int(found[1]), "he" if found[2] == "name" else "own") + marked[found.end() :]
    return _starting_with(marked, "he")


def with_a_pronoun(marked: str) -> str:
    """The same line, starting with a pronoun whatever the reader had in mind."""
    needs_a_noun = after_the_opener(marked).startswith(AFTER_A_NOUN)
    return marked if needs_a_noun else _starting_with(marked, SURELY)


def _starting_with(marked: str, form: str) -> str:
    found = MARKER.match(marked)
    if not found or found[2] not in ("", "do", "name"):
        return marked
    who = int(found[1])
    verb = f" {marker(who, 'v', found[3])}" if found[2] == "do" else ""
    return marker(who, form) + verb + marked[found.end() :]


def opens_in_the_perfect(marked: str) -> bool:
    return any(_is_perfect(verb) for _, _, verb in MARKER.findall(marked)[:2])


def given_a_pronoun(marked: str) -> set[int]:
    return {int(who) for who, form, _ in MARKER.findall(marked) if form in ("own", "himself")}
