"""Every symbol that the narrator asks for. `barsoom list situations` prints this.

A situation's `needs` name the facts that it must have prose for in every combination.
"""

from typing import NamedTuple

from solo.narration.facts import MEANS, ZONES

Needs = dict[str, str]


class Situation(NamedTuple):
    about: str
    needs: tuple[Needs, ...] = ({},)  # empty for colour, which is told only if a line fits


_PAIR: Needs = {"a.beast": "no yes", "b.beast": "no yes"}
_PEOPLE: Needs = {"a.beast": "no", "b.beast": "no"}
_BEASTLY = ({"a.beast": "yes", "b.beast": "no yes"}, {"a.beast": "no", "b.beast": "yes"})
_BEAST = ({"a.beast": "yes", "b.beast": "no yes"},)
_PERSONS_JUDGED = ({"a.beast": "no yes", "b.beast": "no", "mass": "no"},)
_HURTS = "saved light solid grave"
_ATTACKS = ("flurry", "thrust", "slash")
_REPLIES = {
    "parry": "b parries",
    "deflected": "b defends and wins the contest, so nothing lands",
    "defend": "b defends and is beaten",
    "feint": "b wastes a feint",
    "stay": "b could have withdrawn, stays, and is open",
    "open": "b is off balance from the turn before",
    "withdraw": "b is breaking off, so the blow is halved",
}
_QUIET = ("feint", "parry", "defend", "stay", "open")


def _pair(about: str, **needs: str) -> Situation:
    return Situation(about, (_PAIR | {key.replace("_", ".", 1): v for key, v in needs.items()},))


def _colour(about: str) -> Situation:
    return Situation(about, ())


def _exchanges() -> dict[str, Situation]:
    about = {}
    for index, attack in enumerate(_ATTACKS):
        for reply, meaning in _REPLIES.items():
            stopped = reply == "deflected" or (reply == "parry" and attack != "flurry")
            about[f"{attack}_{reply}"] = f"a's {attack}; {meaning}" + (
                "" if stopped else ": #wound#"
            )
        for other in _ATTACKS[index:]:
            about[f"{attack}_{other}"] = f"a's {attack} and b's {other} both land: #both_wounds#"
    for index, move in enumerate(_QUIET):
        for other in _QUIET[index:]:
            fooled = move == "feint" and other in ("parry", "defend")
            result = "b is thrown off balance" if fooled else "nothing comes of it"
            about[f"{move}_{other}"] = f"a's {move} meets b's {other}: {result}"
    return {symbol: Situation(text, (_PEOPLE,)) for symbol, text in about.items()}


DUEL = _exchanges() | {
    "break_off": _pair("a breaks off untouched, while b does b.move"),
    "both_break_off": _pair("both break off at once"),
    "wild_lands": Situation("with a beast in the fight, a's attack lands: #wound#", _BEASTLY),
    "wild_stopped": Situation("likewise, b.move (parry or defend) stops a's attack", _BEASTLY),
    "wild_trade": Situation("likewise, both land (a is the beast): #wound#, #wound.swap#", _BEAST),
    "wild_feint": Situation("likewise, a's feint throws b off balance", _BEASTLY),
    "wild_lull": Situation("likewise, one turn of nothing (a is the beast)", _BEAST),
    "gather": Situation("beast a signals that its special (tool) comes next turn", _BEAST),
    "special_lands": Situation("a's special lands, whatever b.move was: #wound#", _BEAST),
    "special_foiled": Situation("b.move foils a's special; a blow by b is told after", _BEAST),
    "counter": Situation(
        "a's attack lands on beast b during its special: #wound#", (_PAIR | {"b.beast": "yes"},)
    ),
    "wound": _pair(
        "an independent clause, with no full stop: what a's blow (a.move) did to b",
        a_move="flurry thrust slash",
        b_hurt=f"nil {_HURTS} down",
        b_zone=ZONES,
    ),
    "part": Situation("a body part of a, in a.zone", ({"a.beast": "no yes", "a.zone": ZONES},)),
    "arm_disabled": Situation(
        "the blow just told has put an arm (b.part) of green warrior b out of use"
    ),
    "staggered": Situation(
        "the blow just told leaves b off balance",
        ({"cause": "leg"}, {"cause": "special", "a.beast": "yes"}),
    ),
    "rally": _pair("by heart alone, a made the blow just told less than it would have been"),
    "lull": _pair("several bloodless turns in one sentence", span="short long"),
    "wasted_trick": Situation("in such a run of turns, a's feint threw b off balance", (_PEOPLE,)),
    "after_lull": Situation(
        "a word or two to go before a deed that ends a lull or repeats the last"
    ),
    "once_more": Situation(
        "the last moves come again: by the same hands, swapped, or to more effect",
        (_PEOPLE | {"cause": "same swapped tried"},),
    ),
    "after_stroke": Situation("words to go before a summary that follows a single exchange"),
    "phase_press": _pair(
        "several turns in which only b was hurt: b.cuts wounds, the worst b.hurt in b.part",
        b_hurt="light solid grave",
        b_cuts="one two many",
    ),
    "phase_trade": _pair(
        "several turns in which both were hurt, b no less than a; cuts, hurt and part for each",
        b_hurt="light solid grave",
    ),
    "tide": _colour("a was losing, and with the stroke just told has taken the lead"),
    "opening": _pair("the first words about a and b: the stakes, and the two coming to blows"),
    "opening_two": Situation(
        "a is to fight b and c at once", ({"a.beast": "no yes", "b.beast": "no yes"},)
    ),
    "measure": _pair(
        "what a sees in b before the first blow: b.manner, b.people, b.body, and if retold, b.move"
    ),
    "on_guard": _colour("a makes ready to fight b, in words that show a's pronoun"),
    "fall": _pair("b, felled by the blow just told, goes down; a stands"),
    "both_fell": _pair("a and b both go down, and nobody wins"),
    "slain": _pair("a kills b, who is down or has yielded"),
    "spared": _pair("a spares b, who is down"),
    "fled": _pair("a, having broken off, gets away from b"),
    "surrendered": Situation(
        "a, having broken off, yields to b",
        ({"a.beast": "no", "b.beast": "no yes", "quarter": "released exchange ransom no_quarter"},),
    ),
    "aftermath": _pair("a has won: the last words", b_fate="slain spared fled surrendered"),
    "sequel": _colour("in place of that, what came of the opening's quarrel; a and b as there"),
    "tell": Situation(
        "b sees a sign that a is about to play a.move",
        (_PAIR | {"a.move": "parry withdraw flurry feint thrust slash defend eight"},),
    ),
    "handover": Situation('a, who was "I", is dead, and somebody else takes up the story'),
    "disheartened": _colour("a, having run or yielded, has lost heart"),
    "recall": _colour("a's earlier wound (a.old) has an effect"),
    "speech": _colour("a speaks to b, before the first blow (stage=early) or later"),
    "onlookers": _colour("the crowd takes part"),
    "watching": _colour("what the witness sees, feels or does"),
    "watching_opening": _colour("how the witness comes to be there"),
    "watching_aftermath": _colour("the witness, afterwards; a has won"),
    "place_opening": _colour("the place and its feature, with nobody in it yet"),
    "place_touch": _colour("the feature takes part in a duel between a and b, and hurts nobody"),
    "place_field": _colour("the place during a skirmish or war; no roles"),
    "place_flight": _colour("a flees a skirmish, from a place that cannot simply be run out of"),
    "place_closing": _colour("the place when it is over; no roles"),
}

_EITHER = (_PAIR | {"mass": "no"}, {"mass": "yes"})
_PERSONS = ({"mass": "no"},)
_BOTH = ({"mass": "no yes"},)
_ARMIES = ({"mass": "yes"},)
_HAND_ARMS = MEANS.replace(" infantry cavalry", "")
_UNIT_ARMS = "infantry cavalry bow power"


def _blows(**needs: str) -> tuple[Needs, ...]:
    more = {key.replace("_", ".", 1): values for key, values in needs.items()}
    return (
        {"mass": "no", "a.beast": "no", "b.beast": "no yes", "means": _HAND_ARMS} | more,
        {"mass": "no", "a.beast": "yes", "b.beast": "no yes", "means": "natural"} | more,
        {"mass": "yes", "means": _UNIT_ARMS, "a.unit": "infantry", "b.unit": "infantry no"} | more,
    )


MELEE = {
    "muster": Situation(
        "who is there: a and a.company, against #names#, who are b and b.company",
        ({"mass": "no yes", "several": "no yes", "a.company": "no one many"},),
    ),
    "strangers": _colour("what a reader must know of b's people to picture the fight, as a sees b"),
    "melee_opening": Situation("battle is joined; a leads one side and b the other", _EITHER),
    "melee_hit": Situation("a wounds b, who stays up", _blows(b_hurt=_HURTS)),
    "melee_down": Situation("a fells b (alive until slain), or breaks a unit", _blows()),
    "melee_gang_down": Situation(
        "c wounds b, and a's lesser blow (a miss, if cause=bruise) fells b", _EITHER
    ),
    "melee_down_next": Situation("a, just told as felling another, fells b", _blows()),
    "victor_down": Situation("a breaks company b, just told as breaking another", _blows()[2:]),
    "victor_spent": Situation("company b, just told as breaking another, breaks too", _blows()[2:]),
    "melee_down_fighting": Situation("a fells b, whose dying blow is told next", _EITHER),
    "melee_dying_blow": Situation("a, already told as falling, also fells b", _EITHER),
    "melee_miss": Situation("a attacks b and misses", _blows()),
    "melee_gang": Situation("a and c both wound b, who stays up (b.hurt is the sum)", _EITHER),
    "melee_din": Situation(
        "the rest of the fighting, as a sees it; nobody falls",
        ({"mass": "no yes", "cause": "wounds misses"},),
    ),
    "melee_toll": Situation(
        "#names#, all of b's side, go out of the fight; a is the viewer",
        ({"mass": "no yes", "several": "no yes", "friends": "no yes", "cause": "fell fled taken"},),
    ),
    "melee_toll_by": Situation(
        "a fells or takes #names#, of whom b is one; in a war, all are companies",
        (
            {"mass": "no", "several": "no yes", "cause": "fell taken"},
            {"mass": "yes", "several": "yes", "cause": "fell taken"},
        ),
    ),
    "melee_tally": Situation(
        "companies #names# have broken, untold; with cause=both they are of warlord a's army, and"
        " #others# of b's",
        ({"mass": "yes", "cause": "ours theirs both", "earlier": "all some none"},),
    ),
    "melee_bout": Situation(
        "a and b have fought for some rounds, untold; if one was hurt, it was b",
        tuple(needs | {"cause": "neither one both"} for needs in _EITHER),
    ),
    "lead_in": _colour(
        "words to go before b's deed, as viewer a turns to it: cause=aside, back or later,"
        " or after a bout, finish or reversal"
    ),
    "melee_tide": _colour("a takes stock, after the balance of numbers has changed"),
    "last_friend": _colour("a is now alone in a skirmish, against b and others"),
    "last_foe": _colour("b is now alone in a skirmish, against a and others"),
    "leaderless": _colour("warlord a is out of the fight (a.fate), and a's army fights on"),
    "closeup": _colour("one nameless soldier in unit a, for a moment"),
    "stray": Situation(
        "a aimed at c and missed, and it strikes b (b.hurt, which may be down)", _BOTH
    ),
    "stray_again": Situation(
        "the same, when a has shot astray before",
        ({"mass": "no yes", "b.hurt": f"{_HURTS} down"},),
    ),
    "stray_too": Situation(
        "likewise in a skirmish, just after another's shot has gone astray",
        (
            {
                "mass": "no",
                "means": "firearm crossbow bow",
                "friends": "no yes",
                "b.hurt": _HURTS + " down",
            },
        ),
    ),
    "bruise": Situation("a's hammer misses b but bruises; b stays up", _PERSONS),
    "bruise_down": Situation("the same, but b is so weak as to fall", _PERSONS),
    "spill": Situation("a's great weapon carries on into b (b.hurt, which may be down)", _PERSONS),
    "disarmed": Situation("a's whip takes b's weapon", _PERSONS),
    "rearmed": Situation("a recovers a lost weapon", _PERSONS),
    "shield_broken": Situation("a's warpick destroys b's shield", _PERSONS),
    "reloaded": Situation("a reloads", _PERSONS),
    "grapple_won": Situation("a takes hold of b, or suppresses a unit", _EITHER),
    "held_again": Situation("the same, when b has lately been seen to escape a", _EITHER),
    "grapple_tied": Situation("a tries to grapple or shove b, and nothing comes of it", _EITHER),
    "grapple_lost": Situation("a tries to grapple or shove b, and is stunned", _EITHER),
    "struggle_freed": Situation("a breaks out of b's hold", _EITHER),
    "struggle_held": Situation("a fails to break b's hold", _EITHER),
    "rescue_freed": Situation("a frees c from b's hold", _BOTH),
    "rescue_held": Situation("a fails to free c from b's hold", _BOTH),
    "released": Situation("a's hold on b ends", ({"mass": "no yes", "cause": "choice chance"},)),
    "subdued": Situation("a, holding b, puts b out of the fight unhurt", _EITHER),
    "captured": Situation(
        "a, who is no beast, seizes and subdues b: the whole of it, retold",
        ({"mass": "no", "a.beast": "no", "b.beast": "no yes"},),
    ),
    "pushed": Situation(
        "a drives b out of the press",
        (
            {"mass": "no", "cause": "staff shove throw power"},
            {"mass": "yes", "cause": "cavalry shove throw"},
        ),
    ),
    "entered": Situation("a enters the press", ({"mass": "no", "a.beast": "no yes"}, *_ARMIES)),
    "left": Situation(
        "a gets clear of close fighting", ({"mass": "no", "a.beast": "no yes"}, *_ARMIES)
    ),
    "closed": Situation("a closes with b, with no blow yet", _EITHER),
    "joined": Situation(
        "a third has come into a fight apart, a against b, and it rejoins the press", _BOTH
    ),
    "charged": Situation("a leaves the press and goes for b, who stood clear", _EITHER),
    "chase_caught": Situation("b runs, and a catches b", _EITHER),
    "chase_runs_on": Situation("b runs and a follows, neither gaining", _EITHER),
    "chase_escaped": Situation("b runs, and outruns a", _EITHER),
    "ran": Situation("a flees the field", ({"mass": "no", "a.beast": "no yes"}, *_ARMIES)),
    "ran_hurt": Situation(
        "a flees, with half of a's strength gone", ({"fight": "skirmish war", "a.beast": "no yes"},)
    ),
    "driven_off": Situation("a flees, badly hurt by b, of which nothing has been told", _EITHER),
    "yielded": Situation("a surrenders to b", _PERSONS),
    "power_used": Situation("a turns a power (tool) on b; the result is told after", _BOTH),
    "power_felt": Situation(
        "a's power takes hold of b (for harm, b.hurt, which may be down)",
        ({"mass": "no", "effect": "harm stun repel rout"}, {"mass": "yes", "effect": "harm"}),
    ),
    "gang_again": Situation("the two who last attacked together both wound b", ({"mass": "no"},)),
    "harmed_too": Situation("the same power wounds b as well", ({"mass": "no"},)),
    "repelled_too": Situation("the same power drives b off as well", ({"mass": "no"},)),
    "power_resisted": Situation("a's power fails against b", _BOTH),
    "hazard_hit": Situation("a turns a hazard (tool) on b (b.hurt, which may be down)", _BOTH),
    "hazard_missed": Situation("a turns a hazard on b, and it hurts nobody", _BOTH),
    "worked": Situation("a works at the task", ({"mass": "no", "cause": "partly done"},)),
    "nerve_broke": Situation("a's nerve fails", ({"mass": "no", "a.beast": "no yes"}, *_ARMIES)),
    "nerve_held": Situation(
        "a sees the losses and stays", ({"mass": "no", "a.beast": "no yes"}, *_ARMIES)
    ),
    "melee_slain": Situation("a kills b, who is down", (_PAIR | {"mass": "no"},)),
    "melee_spared": Situation("a spares b, who is down", (_PAIR | {"mass": "no"},)),
    "slain_at_once": Situation(
        "a, just told as felling b, kills b; the line does not name b", (_PAIR | {"mass": "no"},)
    ),
    "spared_at_once": Situation("likewise, a spares b", (_PAIR | {"mass": "no"},)),
    "slain_though_held": Situation("a, in a hold, kills b, who is down", (_PAIR | {"mass": "no"},)),
    "slain_later": Situation("a kills b, who fell some while ago", _PERSONS_JUDGED),
    "spared_later": Situation("a spares b, who fell some while ago", _PERSONS_JUDGED),
    "avenged": Situation("a kills b, who is down, and who had killed c", _PERSONS),
    "unavenged": Situation("a spares b, who is down, and who had killed c", _PERSONS),
    "slain_too": Situation("a, who had killed c, kills b, who is down", _PERSONS),
    "slain_all": Situation("a kills #names#, who are all down", ({"a.beast": "no yes"},)),
    "spared_too": Situation("a, who had spared c, spares b, who is down", _PERSONS),
    "mercy_unpaid": Situation("a kills b, who is down, and who had spared c", _PERSONS),
    "mercy_spent": Situation("a, who had spared c, kills b, who is down", _PERSONS),
    "melee_won": Situation("a's side has won (a.fate, if a is no longer standing)", _BOTH),
    "dead_too": _colour("after a defeat, #names# prove to have been killed as they lay"),
    "survivors": _colour("after a defeat with deaths in it, #names# are down but alive"),
    "mourning": _colour("a has won a skirmish, in which b and the rest of #names# were slain"),
    "reviving": _colour("a has won a skirmish, and friend b is down but alive, or bound"),
    "reviving_all": _colour("the same, for several friends: #names#"),
    "melee_sequel": _colour("what came of the muster's errand, for a: cause=won or lost"),
    "melee_lost": Situation(
        "a's side has lost (likewise); `several` if #names# are its dead", _BOTH
    ),
    "melee_drawn": Situation(
        "nobody has won", ({"mass": "no yes", "reason": "both_fell both_withdrew standoff"},)
    ),
    "challenged": Situation("champion a calls out champion b between the armies", _ARMIES),
    "champions_parted": Situation(
        "champions a and b are both still up; that the battle is decided is told next",
        _ARMIES,
    ),
    "engaged": Situation("unit a falls on warlord b and b's few guards", _ARMIES),
    "guarded": Situation("unit a guards warlord b (cause=foiled: against unit c)", _ARMIES),
    "tactic_worked": Situation(
        "warlord a's tactic succeeds", ({"mass": "yes", "tactic": "assault flank stand"},)
    ),
    "tactic_failed": Situation(
        "warlord a's tactic fails", ({"mass": "yes", "tactic": "assault flank stand"},)
    ),
    "favoured": Situation("unit b takes heart or position from a, a warlord or champion", _ARMIES),
    "pursuit": Situation(
        "a's side has won", ({"mass": "yes", "cause": "pursued costly withheld"},)
    ),
    "losses": Situation(
        "the beaten army is counted and formed again; a.ours if it is the first side's",
        ({"mass": "yes", "losses": "light heavy ruinous total"},),
    ),
}

TABLES = {
    "name": Situation("a name, for `people` and `pronouns`", ({"pronouns": "he she they"},)),
    "hook": _colour("a reason for an adventure, for free play"),
    "twist": _colour("a complication, for the oracle"),
}

SITUATIONS = DUEL | MELEE | TABLES
