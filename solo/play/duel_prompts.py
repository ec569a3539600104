"""The player's decisions in a duel, each option with what it will do."""

from functools import partial

from solo.ai.table import ask_policy
from solo.narration.dice_lines import move_name
from solo.narration.english import counted, listed
from solo.play.board import SURRENDER, title
from solo.play.prompts import Pick, Prompt
from solo.play.ringside import Ringside
from solo.rules.decisions import Ask, Decision, Option, Verb
from solo.rules.duel.choices import may_yield
from solo.rules.duel.exchange import worst_turn
from solo.rules.duel.state import Duel, Seat
from solo.rules.fighter import Fighter
from solo.rules.moves import DAMAGE_DIE, GUARDS, LEAVING, Move

# What each die does against an unknown move, in the order that they are offered.
_BLIND = {
    Move.FLURRY: "d6; only a Defend may stop it",
    Move.THRUST: "d6; a Parry stops it, a Defend may",
    Move.SLASH: "d3; a Parry stops it, a Defend may",
    Move.EIGHT: "see the foe's move, then choose any",
    Move.GATHER: "ready your special",
    Move.DEFEND: "stops any blow half the time; a Feint unbalances you",
    Move.PARRY: "stops a Thrust or Slash; a Feint unbalances you",
    Move.FEINT: "unbalances a Parry or Defend; stops nothing",
    Move.WITHDRAW: "spend the die and stay, open to any blow",
}


def _price(fighter: Fighter) -> str:
    morale = fighter.morale
    return (
        "costs a morale die"
        if morale.dice
        else "costs d6 morale points"
        if morale.points
        else "leaves you demoralized"
    )


def _way_out(duel: Duel, me: Fighter, move: Move) -> str:
    result = "you get away" if move is Move.FLEE else SURRENDER[duel.terms.quarter]
    return f"{result}; {_price(me)}"


def _deals(attacker: Fighter, move: Move | None, reply: Move | None, target: Fighter) -> str:
    """What a move does to a known reply, as the move table has it."""
    if move is Move.SPECIAL and attacker.special:
        special = attacker.special
        contested = reply is Move.DEFEND and not special.crushes_guard
        return (
            "" if reply in special.foiled_by else f"{special.dice}d6{' half the time' * contested}"
        )
    if move not in DAMAGE_DIE or (reply is Move.PARRY and move is not Move.FLURRY):
        return ""
    doubled = reply is Move.SPECIAL and target.special and move in target.special.exposed_to
    die = f"{'half ' * (reply in LEAVING)}{'double ' * bool(doubled)}d{DAMAGE_DIE[move]}"
    return die + " half the time" * (reply is Move.DEFEND)


def _against(duel: Duel, seat: Seat, mine: Move, theirs: Move | None) -> str:
    me, foe = duel.fighters[seat.who], duel.fighters[seat.foe]
    dealt, taken = _deals(me, mine, theirs, foe), _deals(foe, theirs, mine, me)
    parts = [f"deal {dealt}"] * bool(dealt) + [f"take {taken}" if taken else "take nothing"]
    if theirs is Move.EIGHT:
        parts = ["take whatever they choose" + ", halved" * (mine in LEAVING)]
    parts += ["the foe loses the next turn"] * (mine is Move.FEINT and theirs in GUARDS)
    parts += ["lose your next turn"] * (theirs is Move.FEINT and mine in GUARDS)
    return ", ".join(parts + [_way_out(duel, me, mine)] * (mine in LEAVING))


def duel_prompt(ring: Ringside, duel: Duel, asked: Decision) -> Prompt:
    seat, other = duel.facing(asked.who, asked.about)
    me, foe = duel.fighters[seat.who], duel.fighters[seat.foe]
    shared = seat.foe in ring.bout.commanded
    lead = f"{title(me)} to choose. " if shared else f"Against {foe.name}. " * (len(duel.seats) > 2)
    if asked.ask in (Ask.PLAY, Ask.DISCARD):
        order = [*(reversed(_BLIND) if asked.ask is Ask.DISCARD else _BLIND), Move.SURRENDER]
        options = sorted(asked.options, key=lambda option: order.index(Move(option.detail)))
        picks = [pick for option in options for pick in _die_picks(ring, duel, asked, option)]
        picks.sort(key=lambda pick: pick.minor)
        question, secret = (
            lead + _before_playing(ring, duel, seat, other),
            shared and not other.pick,
        )
        default = None if shared else _best(ring, asked, picks) if other.gathered else picks[0]
        aside = "What you type is hidden. Then pass the keyboard." * secret
        return Prompt(question, picks, default, secret=secret, aside=aside)
    if seat.pick is other.pick is Move.EIGHT:
        lead += "You both played an Eight, so both were rolled afresh. "
    theirs = other.move or other.rolled
    shows = (
        f"{title(foe)} shows {move_name(theirs or Move.OPEN)}."
        if theirs is not Move.OPEN
        else f"{title(foe)} is unbalanced."
    )
    picks = [_declared(ring, duel, seat, option, theirs) for option in asked.options]
    questions = {
        Ask.EIGHT: f"{shows} You have an Eight: choose your move.",
        Ask.WITHDRAW: f"{shows} You have a Withdraw, and {counted(me.hp, 'hit point')}.",
        Ask.YIELD: f"{shows} Fight on, or yield?",
    }
    default = _best(ring, asked, picks) if asked.ask is Ask.EIGHT else picks[0]
    return Prompt(lead + questions[asked.ask], picks, default)


def _best(ring: Ringside, asked: Decision, picks: list[Pick]) -> Pick:
    """With the foe's move in plain sight, Enter takes the best answer that stays in the fight."""
    table = ring.table
    best = ask_policy(
        ring.fight, asked, table.library.policies, table.throwaway("default"), "tactician"
    )
    named = (pick for pick in picks if pick.label.lower().split()[0] == best.detail)
    return picks[0] if best.detail in (*LEAVING, Move.WITHDRAW) else next(named, picks[0])


def _declared(ring: Ringside, duel: Duel, seat: Seat, option: Option, theirs: Move | None) -> Pick:
    move = Move(option.detail)
    detail = _against(duel, seat, move, theirs)
    if option.verb is Verb.MOVE:
        return Pick(
            move.capitalize(), partial(ring.act, option), detail, ("withdraw",) * (move in LEAVING)
        )
    effect = "disables it" if option.verb is Verb.AIM_ARM else "unbalances"
    return Pick(
        f"{option.verb.capitalize()}",
        partial(ring.act, option),
        f"a Flurry at the {option.verb}: 3 or more {effect}",
    )


def _before_playing(ring: Ringside, duel: Duel, seat: Seat, other: Seat) -> str:
    foe = duel.fighters[seat.foe]
    holds = f"{title(foe)} holds {listed([move.capitalize() for move in other.hand])}"
    if seat.forced:
        cause = "You are unbalanced" if seat.unbalanced else "Your special comes now"
        return f"{cause}, and must throw a die away. {holds}. Which goes?"
    if other.unbalanced:
        return f"{title(foe)} is unbalanced, and open to anything."
    if other.gathered and foe.special:
        return f"The {foe.special.name} of {foe.name} comes now, for {foe.special.dice}d6."
    if other.tell and len(set(other.hand)) > 1 and ring.table.settings["tells"] == "plain":
        return f"{holds}. The signs say {other.tell.capitalize()}."
    return f"{holds}."


def _die_picks(ring: Ringside, duel: Duel, asked: Decision, option: Option) -> list[Pick]:
    seat, other = duel.facing(asked.who, asked.about)
    me, move = duel.fighters[seat.who], Move(option.detail)

    def play(intent: str = "") -> None:
        if intent:
            ring.bout.intent[seat.who] = intent
        ring.act(option)

    if move is Move.SURRENDER:
        return [Pick("Surrender", play, _way_out(duel, me, move), ("yield",), minor=True)]
    label = move.capitalize() + f" ×{seat.hand.count(move)}" * (seat.hand.count(move) > 1)
    if asked.ask is Ask.DISCARD:
        return [Pick(label, play, aliases=(move,))]
    known = other.forced or (other.hand[0] if len(set(other.hand)) == 1 else None)
    certain = known not in (None, Move.EIGHT) and move not in (
        Move.EIGHT,
        Move.WITHDRAW,
        Move.GATHER,
    )
    detail = _against(duel, seat, move, known) if certain else _BLIND[move]
    if move is not Move.WITHDRAW:
        return [Pick(label, play, detail, (move,))]
    ways = [Move.FLEE] * duel.terms.flight + [Move.SURRENDER] * (
        not may_yield(duel, seat) and not me.beast
    )
    leaving = [
        Pick(way.capitalize(), partial(play, way), _way_out(duel, me, way), minor=True)
        for way in ways
    ]
    return [Pick(label, partial(play, "once"), detail, (move, "stay")), *leaving]


def danger_prompt(ring: Ringside, duel: Duel) -> Prompt:
    bout, who = ring.bout, ring.bout.warned[-1]
    me = duel.fighters[who]

    def go_on(intent: str = "", thrifty: bool = False) -> None:
        bout.pause = ""
        bout.intent |= {who: intent} if intent else {}
        bout.thrift += [who] * thrifty

    spending = me.morale.available and ring.table.game.orders.morale != "never"
    picks = [Pick("Fight on", go_on, "spend morale to stay standing" if spending else "")]
    if spending:
        picks.append(
            Pick(
                "Fight on, and keep the morale",
                partial(go_on, thrifty=True),
                "fall sooner than spend it",
                ("keep",),
            )
        )
    if not duel.house.phrases:
        picks.append(
            Pick(
                "Fight to the end", partial(go_on, Move.STAY), "never stop to ask about a Withdraw"
            )
        )
    for way in [Move.FLEE] * duel.terms.flight + [Move.SURRENDER] * (not me.beast):
        at_once = way is Move.SURRENDER and duel.house.yielding
        label = f"{way.capitalize()} {'now' if at_once else 'on a Withdraw or an Eight'}"
        picks.append(
            Pick(label, partial(go_on, way), f"a last blow is halved; {_way_out(duel, me, way)}")
        )
    question = f"{title(me)} has {counted(me.hp, 'hit point')}, "
    question += f"and the next turn could deal {worst_turn(duel, who)}."
    if hand := [move.capitalize() for seat in duel.seats if seat.who == who for move in seat.hand]:
        question += f" You hold {listed(hand)}."
    return Prompt(question, picks, picks[0])
