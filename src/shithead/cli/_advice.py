"""What a player is told about what to type: help, prompts, lists of moves and hints."""

import random
from collections.abc import Iterator, Sequence
from typing import assert_never

import shithead as sh
from shithead._model.messages.wording import Row, Text, Wording, one_of, phrase
from shithead.bots import SearchBot
from shithead.cli._screen import Screen

_MOVES_SHOWN = 20
_HINTS_SHOWN = 3
_ADVISER = SearchBot(playouts=400, seconds=5)


def show_help(screen: Screen, rules: sh.RuleSet) -> None:
    """List what can be typed under these rules."""
    _show_columns(screen, [*_moves_help(rules), *_commands_help()])
    screen.say(
        phrase("Suits: c clubs, d diamonds, h hearts, s spades. Ranks: 2 to 10, j, q, k, a, joker.")
    )


def _moves_help(rules: sh.RuleSet) -> Iterator[tuple[Wording, Wording]]:
    powers = {power for card in rules.deck for power in rules.powers_of(card.rank)}
    yield "k k 2", phrase("before play: the cards to lie face-up, from hand and table")
    yield "7h 7s, 77, k", phrase("play cards; a bare rank stands for one card of it")
    yield "pickup", phrase("take the pile (pickup 4c also takes a face-up card)")
    yield "0, 1, 2", phrase("flip a face-down card, once you have no others")
    if rules.stock_gamble:
        yield "gamble", phrase("try the stock's top card")
    if sh.Power.CALL in powers:
        yield "higher, lower", phrase("after a card that calls: say what must follow")
    if sh.Power.AIM in powers:
        yield "aim 1", phrase("after a card that aims: let the bot of this number move next")
    if rules.jump_in or rules.follow_up:
        yield phrase("wait, or Enter"), phrase("let a chance to play out of turn go by")


def _commands_help() -> Iterator[tuple[Wording, Wording]]:
    yield "moves", phrase("list what you can do")
    yield "hint", phrase("ask a strong bot for the best moves and their chances")
    yield "undo", phrase("take back your last move")
    yield "table", phrase("show the table again")
    yield "rules", phrase("show this table's rules")
    yield phrase("save [FILE]"), phrase("save now, and from then on as you play")
    yield "resign", phrase("give up")
    yield "quit", phrase("leave")


def show_table(screen: Screen, view: sh.View) -> None:
    """Show the table, and what is wanted."""
    screen.say()
    screen.show(view)
    show_question(screen, view)


def show_question(screen: Screen, view: sh.View) -> None:
    """Say what is wanted, unless that is simply a play."""
    if view.phase is sh.Phase.SETUP:
        screen.say(_ask_to_choose(view))
        return
    moves = sh.legal_moves(view, distinct=True)
    if view.seat != view.turn:
        plays = _listed(screen, moves[:-1])
        screen.say(phrase("You may play out of turn: {moves}. Press Enter to wait.", moves=plays))
    elif view.decision:
        screen.say(_ask_to_decide(screen, view.decision, moves))
    elif not any(isinstance(move, sh.Play) for move in moves):
        show_moves(screen, view)


def _ask_to_choose(view: sh.View) -> Text:
    assert view.seat is not None
    cards = view.hand + view.players[view.seat].face_up_cards
    best = sorted(cards, key=lambda card: view.rules.strength(card.rank))[-view.rules.table_size :]
    return phrase(
        "Choose what to lay face-up, from hand and table together, such as: {example}",
        example=" ".join(map(str, best)).lower(),
    )


def _ask_to_decide(screen: Screen, decision: sh.Decision, moves: Sequence[sh.Move]) -> Text:
    match decision:
        case sh.Decision.CALL:
            return phrase("What must follow? Type higher or lower.")
        case sh.Decision.AIM:
            aims = one_of(_typed(screen, move) for move in moves)
            return phrase("Who moves next? Type {moves}.", moves=aims)
        case _:
            assert_never(decision)


def show_moves(screen: Screen, view: sh.View) -> None:
    """List the legal moves, as they are typed."""
    moves = sh.legal_moves(view, distinct=True)
    screen.say(phrase("You can: {moves}", moves=_listed(screen, moves)))


def show_hint(screen: Screen, view: sh.View) -> None:
    """Show the best move, and the best few with their chances."""
    # Its own generator: the hint stays the same, and does not change what the bots do.
    best = _ADVISER.evaluate(view, random.Random(0))[:_HINTS_SHOWN]
    move = best[0].move
    screen.say(phrase("Hint: {order} Type: {move}", order=screen.describe(move), move=str(move)))
    screen.say(phrase("Your chance of not being the loser, after each move:"))
    rows = []
    for each in best:
        figures = {"chance": f"{each.chance:4.0%}", "error": f"{each.error:.0%}"}
        typed = Row([" ", _typed(screen, each.move)])
        rows.append((typed, phrase("{chance}, give or take {error}", **figures)))
    _show_columns(screen, rows)


def _listed(screen: Screen, moves: Sequence[sh.Move]) -> Row:
    shown = [_typed(screen, move) for move in moves[:_MOVES_SHOWN]]
    return Row([*shown, "..."] if moves[_MOVES_SHOWN:] else shown, ", ")


def _typed(screen: Screen, move: sh.Move) -> str:
    if isinstance(move, sh.Aim) and screen.names:
        return f"{move} ({screen.names[move.target]})"
    return str(move)


def _show_columns(screen: Screen, rows: Sequence[tuple[Wording, Wording]]) -> None:
    width = max(len(screen.text(left)) for left, _ in rows)
    for left, right in rows:
        screen.say(screen.text(left).ljust(width + 1), right)
