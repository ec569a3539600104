"""The prompt for whatever a fight is waiting on."""

from functools import partial

from solo.narration.dice_lines import damage_text
from solo.narration.english import capitalized, counted
from solo.play import chances
from solo.play.board import title
from solo.play.duel_prompts import danger_prompt, duel_prompt
from solo.play.order_prompts import OrderPrompt
from solo.play.prompts import Pick, Prompt
from solo.play.ringside import Ringside
from solo.rules.decisions import Ask, Decision, Option, Verb
from solo.rules.duel.state import Duel
from solo.rules.engine import pending
from solo.rules.melee.state import Melee
from solo.rules.melee.war import BEATS


def fight_prompt(ring: Ringside) -> Prompt:
    fight, asked = ring.fight, pending(ring.fight)
    assert isinstance(asked, Decision)
    if ring.bout.pause == "danger" and isinstance(fight, Duel):
        return danger_prompt(ring, fight)
    if ring.bout.pause == "claim" and isinstance(fight, Melee):
        return _claiming(ring, fight)
    if asked.who is None:
        return _first_is_default("", [Pick("Next turn", partial(_step, ring))])
    if asked.ask is Ask.MORALE:
        return _morale(ring, asked)
    if asked.ask is Ask.MERCY:
        return _mercy(ring, asked)
    if isinstance(fight, Duel):
        return duel_prompt(ring, fight, asked)
    if asked.ask is Ask.ORDER:
        return OrderPrompt(ring, fight, asked).prompt()
    return _field_question(ring, fight, asked)


def _first_is_default(question: str, picks: list[Pick]) -> Prompt:
    return Prompt(question, picks, picks[0])


def _step(ring: Ringside) -> None:
    fight = ring.fight
    ring.bout.pause, ring.bout.stepped = "", fight.turn if isinstance(fight, Duel) else fight.round


def _claiming(ring: Ringside, melee: Melee) -> Prompt:
    def claim(*kinds: str) -> None:
        ring.bout.pause = ""
        units = {who: melee.field[who].fighter.unit for who in ring.bout.commanded}
        ring.bout.commanded = [
            who
            for who, unit in units.items()
            if melee.field[who].role != "ranks" or (unit and unit.kind in kinds)
        ]

    present = {
        each.fighter.unit.kind
        for each in melee.field.combatants
        if each.fighter.unit and (each.side, each.role) == (0, "ranks")
    }
    picks = [
        Pick(
            "Every unit",
            partial(claim, *present),
            "'all attack 1' and Enter keep it quick",
            ("all",),
        )
    ]
    picks += [
        Pick(f"The {kind} units", partial(claim, kind), aliases=(kind,))
        for kind in sorted(present)
        if len(present) > 1
    ]
    picks.append(Pick("None", claim, "only the warlord and the champion"))
    return _first_is_default("Which units do you claim? Their officers lead the rest.", picks)


def _morale(ring: Ringside, asked: Decision) -> Prompt:
    blow, fighters = ring.fight.blows[0], ring.fight.fighters
    me = fighters[blow.target]
    picks = []
    for option in asked.options:
        left = me.hp - blow.damage + option.amount
        if option.verb is Verb.ROLL:
            picks.append(
                Pick("Roll a morale die", partial(ring.act, option), f"{me.morale.dice} left")
            )
        else:
            label = f"Spend {option.amount}" if option.amount else "Take it"
            picks.append(
                Pick(
                    label, partial(ring.act, option), f"down to {left}" if left > 0 else "and fall"
                )
            )
    question = (
        f"{title(me)}, with {counted(me.hp, 'hit point')}, "
        f"faces {damage_text(blow)} from {fighters[blow.by].name}."
    )
    return Prompt(question, picks)


def _mercy(ring: Ringside, asked: Decision) -> Prompt:
    assert asked.who is not None and asked.about is not None
    fight, (spare, kill) = ring.fight, asked.options
    victor, fallen = fight.fighters[asked.who], fight.fighters[asked.about]

    def for_all(option: Option) -> None:
        ring.bout.verdict = option.verb.value
        ring.act(option)

    watched = ring.table.game.saga and not fallen.beast and fight.terms.quarter != "no_quarter"
    picks = [
        Pick("Spare", partial(ring.act, spare)),
        Pick("Kill", partial(ring.act, kill), "costs honour" * bool(watched)),
    ]
    if fight.kind == "skirmish":
        picks.insert(0, Pick("Spare all", partial(for_all, spare), "all who fall in this fight"))
        picks.append(Pick("Kill all", partial(for_all, kill)))
    return _first_is_default(f"{title(fallen)} is at the mercy of {victor.name}.", picks)


def _tactic_odds(melee: Melee, who: int) -> str:
    stats = melee.field[who].fighter.stats
    edge = ", and one more if it beats theirs" * melee.house.generalship
    return f"It is {5 * max(stats.intelligence, stats.wisdom)}% to win a d6 for a unit{edge}."


def _field_question(ring: Ringside, melee: Melee, asked: Decision) -> Prompt:
    assert asked.who is not None
    who, name = asked.who, title(melee.field[asked.who].fighter)
    cost = "; it costs you 1 to 3 tenths of your own" * melee.house.generalship
    questions = {
        Ask.CHASE: (f"{name}: a foe is running.", "Keep to the order"),
        Ask.THROW: (f"{name} has stunned the grappler.", "Let them stay"),
        Ask.SPILL: (
            f"{name} cleaves on, with {asked.options[0].amount} damage to spare. Into whom?",
            "",
        ),
        Ask.TACTIC: (f"{name}, as warlord: what tactic? {_tactic_odds(melee, who)}", ""),
        Ask.FAVOUR: (f"{name} has won a die. Which unit adds it next round?", ""),
        Ask.PURSUE: ("The enemy is in flight.", "Let them go"),
    }
    question, declining = questions[asked.ask]
    picks = []
    for option in asked.options:
        if option.verb is Verb.TACTIC:
            label, detail = option.detail, f"beats {BEATS[option.detail]}" * melee.house.generalship
        elif asked.ask in (Ask.SPILL, Ask.FAVOUR) and option.target is not None:
            target = melee.field[option.target]
            label, detail = (
                title(target.fighter),
                f"{target.fighter.hp}/{target.fighter.max_hp}, {target.zone}",
            )
        elif option.verb is Verb.PURSUE:
            label, detail = "Pursue", f"they lose another d10 tenths{cost}"
        else:
            label = declining if option.verb is Verb.DECLINE else chances.label(melee, who, option)
            detail = chances.detail(melee, who, option)
        picks.append(Pick(capitalized(label), partial(ring.act, option), detail))
    return _first_is_default(question, picks)
