"""English word forms: verbs, plurals and articles."""

import re
from functools import cache

_IRREGULAR = """
arise:arose awake:awoke bear:bore beat:beat become:became befall:befell begin:began behold:beheld
bend:bent beset:beset bet:bet bid:bade bind:bound bite:bit bleed:bled blow:blew break:broke
breed:bred bring:brought build:built burst:burst buy:bought cast:cast catch:caught choose:chose
cleave:cleft cling:clung come:came cost:cost creep:crept cut:cut deal:dealt dig:dug do:did
draw:drew drink:drank drive:drove dwell:dwelt eat:ate fall:fell feed:fed feel:felt fight:fought
find:found flee:fled fling:flung fly:flew forbid:forbade foresee:foresaw forget:forgot
forgive:forgave forsake:forsook freeze:froze get:got give:gave go:went grind:ground grow:grew
hang:hung have:had hear:heard hide:hid hit:hit hold:held hurt:hurt keep:kept kneel:knelt know:knew
lay:laid lead:led leave:left lend:lent let:let lie:lay light:lit lose:lost make:made mean:meant
meet:met mislead:misled misread:misread mistake:mistook outdo:outdid outrun:outran
overbear:overbore overcome:overcame overrun:overran overshoot:overshot overtake:overtook
overthrow:overthrew pay:paid put:put quit:quit read:read rend:rent repay:repaid rid:rid ride:rode
ring:rang rise:rose run:ran say:said see:saw seek:sought sell:sold send:sent set:set shake:shook
shed:shed shine:shone shoot:shot shrink:shrank shut:shut sing:sang sink:sank sit:sat slay:slew
sleep:slept slide:slid sling:slung slink:slunk slit:slit smite:smote speak:spoke speed:sped
spend:spent spin:spun spit:spat split:split spread:spread spring:sprang stand:stood steal:stole
stick:stuck sting:stung stink:stank stride:strode strike:struck string:strung strive:strove
swear:swore sweep:swept swim:swam swing:swung take:took teach:taught tear:tore tell:told
think:thought throw:threw thrust:thrust tread:trod understand:understood undertake:undertook
undo:undid unwind:unwound upset:upset wake:woke wear:wore weave:wove weep:wept win:won wind:wound
withdraw:withdrew withhold:withheld withstand:withstood wring:wrung write:wrote panic:panicked
overhang:overhung unstring:unstrung unlid:unlidded
can:could cannot:could_not will:would may:might must:must shall:should
"""
IRREGULAR_PAST = dict(pair.split(":") for pair in _IRREGULAR.split())
# The past participles that are not also the simple past, each with its verb.
_PARTICIPLES = """
arisen:arise awoken:awake beaten:beat become:become been:be befallen:befall begun:begin bidden:bid
bitten:bite blown:blow borne:bear broken:break chosen:choose come:come done:do drawn:draw
driven:drive drunk:drink eaten:eat fallen:fall flown:fly forbidden:forbid foreseen:foresee
forgiven:forgive forgotten:forget forsaken:forsake frozen:freeze given:give gone:go grown:grow
hidden:hide known:know lain:lie mistaken:mistake outdone:outdo outrun:outrun overcome:overcome
overrun:overrun overtaken:overtake overthrown:overthrow ridden:ride risen:rise run:run rung:ring
seen:see shaken:shake shown:show shrunk:shrink slain:slay smitten:smite spoken:speak sprung:spring
stolen:steal striven:strive sung:sing sunk:sink swum:swim sworn:swear taken:take thrown:throw
torn:tear trodden:tread undertaken:undertake undone:undo withdrawn:withdraw woken:wake worn:wear
woven:weave written:write
"""
PARTICIPLES = dict(pair.split(":") for pair in _PARTICIPLES.split())
REMOTE = "had "  # starts a verb for what was over before the story began: "had once known"
_MODALS = frozenset({"can", "cannot", "will", "may", "must", "shall"})
# Longer verbs that double their last letter, in British spelling.
_DOUBLING = re.compile(
    r".*([^aeiou][aeiou]l|mit|(?<![fs])fer|cur|deter|regret|equip|outstrip|overlap|sidestep"
    r"|overstep|unstop|unpin|unwrap|entrap|unbar|outwit|acquit|squat|zigzag|kidnap|worship)"
)
_ONE_SYLLABLE = re.compile(r"[^aeiou]*[aeiou][^aeiouwxy]")
_PLURALS = {
    **{"man": "men", "woman": "women", "child": "children", "foot": "feet", "tooth": "teeth"},
    **{"mouse": "mice", "goose": "geese", "sheep": "sheep", "hero": "heroes", "echo": "echoes"},
    **{"human": "humans", "shaman": "shamans", "talisman": "talismans", "staff": "staves"},
}


@cache
def past(verb: str) -> str:
    if verb.lower() in IRREGULAR_PAST or verb == "be":
        form = IRREGULAR_PAST.get(verb.lower(), "was").replace("_", " ")
        return form.capitalize() if verb[0].isupper() else form
    if verb.endswith("e"):
        return verb + "d"
    if re.search(r"[^aeiou]y$", verb):
        return verb[:-1] + "ied"
    doubled = _ONE_SYLLABLE.fullmatch(verb.lower()) or _DOUBLING.fullmatch(verb)
    return verb + (verb[-1] if doubled else "") + "ed" if verb else ""


def _with_s(word: str) -> str:
    if re.search(r"[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + ("es" if re.search(r"(s|x|z|ch|sh)$", word) else "s") if word else ""


@cache
def conjugate(verb: str, subject: str, present: bool) -> str:
    """A verb for a subject that is "I", "one" (he, she, it) or "many" (you, they)."""
    if verb.startswith(REMOTE):
        return _simple_past(verb, subject) if present else verb
    if verb == "be":
        if present:
            return {"I": "am", "one": "is", "many": "are"}[subject]
        return "were" if subject == "many" else "was"
    if not present:
        return past(verb)
    if subject != "one" or verb in _MODALS:
        return verb
    if verb == "have":
        return "has"
    return verb + "es" if re.search(r"[^o]o$", verb) else _with_s(verb)


def _simple_past(remote: str, subject: str) -> str:
    """A story in the present says "once knew" where one in the past says "had once known"."""
    *adverbs, participle = remote.removeprefix(REMOTE).split(" ")
    verb = PARTICIPLES.get(participle)
    form = conjugate(verb, subject, present=False) if verb else participle
    return " ".join([form, *adverbs] if verb == "be" else [*adverbs, form])


def plural(text: str) -> str:
    head, space, noun = text.rpartition(" ")
    if noun in _PLURALS:
        return head + space + _PLURALS[noun]
    if noun.endswith("man") and noun.islower():
        return text[:-3] + "men"
    if ending := re.search(r"(kni|\bli|wi)fe$|([aeo]l|lea|loa|thie)f$", text):
        return text[: ending.start()] + (ending[1] or ending[2]) + "ves"
    return _with_s(text)


def with_article(text: str) -> str:
    vowel_sound = (
        r"hour|hono|hones|heir|8|1[18]\b|(?!uni[^mn]|us[eu]|ut[eio]|ur[aei]|eu|ewe|onc?e\b)[aeiou]"
    )
    return text and ("an " if re.match(vowel_sound, text.lower()) else "a ") + text


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


def listed(items: list[str], joiner: str = "and") -> str:
    return f"{', '.join(items[:-1])} {joiner} {items[-1]}" if len(items) > 1 else "".join(items)


def counted(count: int, noun: str) -> str:
    if noun.endswith("die"):
        return f"{count} {noun}" if count == 1 else f"{count} {noun[:-1]}ce"
    return f"{count:,} {noun if count == 1 else plural(noun)}"
