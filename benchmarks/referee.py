"""Checks the search's proofs by other means: a plain minimax, and playing claimed wins out.

The tests use this too, on fewer positions.
"""

import functools
import random

import shithead as sh
from shithead.arena import play_out
from shithead.bots import SearchBot, counting_bot, greedy_bot, random_bot

MINIMAX_DEPTH = 14  # both players' moves
LONGEST_REPLAY = 100
OPPONENTS = (random_bot, greedy_bot, counting_bot)
PROVER = SearchBot(playouts=8)  # proofs do not depend on the playouts


def open_endgame(rng: random.Random) -> sh.GameState:
    """Deal two to four cards each, and a small pile, with nothing hidden."""
    deck = [*sh.RuleSet().deck]
    rng.shuffle(deck)
    hands = [[deck.pop() for _ in range(rng.randint(2, 4))] for _ in range(2)]
    pile = [card for card in deck[: rng.randint(0, 2)] if card.rank is not sh.Rank.TEN]
    return sh.position(hands=hands, known=hands, pile=pile)


def only_winning_move(start: sh.GameState) -> sh.Move | None:
    """Return the move that wins for seat 0, if it has other moves and they all lose."""

    @functools.cache
    def wins(state: sh.GameState, seat: int, depth: int) -> bool:
        if state.is_over or not depth:
            return state.winner == seat
        for move in sh.legal_moves(state, distinct=True):
            result = wins(sh.apply_move(state, move), seat, depth - 1)
            if result == (state.turn == seat):
                return result
        return state.turn != seat

    def winner(state: sh.GameState) -> int | None:
        for depth in range(2, MINIMAX_DEPTH + 1, 2):
            for seat in (0, 1):
                if wins(state, seat, depth):
                    return seat
        return None

    moves = sh.legal_moves(start, distinct=True)
    winners: list[int | None] = []
    for move in moves if len(moves) > 1 else ():
        winners.append(winner(sh.apply_move(start, move)))
        if None in winners or winners.count(0) > 1:
            return None
    return moves[winners.index(0)] if 0 in winners else None


def puzzles(count: int, rng: random.Random) -> list[tuple[sh.View, sh.Move]]:
    """Generate open endgames that have one winning move."""
    found: list[tuple[sh.View, sh.Move]] = []
    while len(found) < count:
        state = open_endgame(rng)
        if move := only_winning_move(state):
            found.append((sh.view_for(state, 0), move))
    return found


def endgame(rules: sh.RuleSet, players: int, rng: random.Random) -> sh.GameState:
    """Deal a few cards to each zone, some hidden, from few ranks so that sets are common."""
    ranks = rng.sample(sorted({card.rank for card in rules.deck}), 4 + 2 * players)
    deck = [card for card in rules.deck if card.rank in ranks]
    rng.shuffle(deck)

    def deal(*counts: int) -> list[list[sh.Card]]:
        return [[deck.pop() for _ in range(rng.choice(counts))] for _ in range(players)]

    hands = deal(1, 2, 3)
    pile = [card for card in deal(1, 2)[0] if sh.Power.BURN not in rules.powers_of(card.rank)]
    state = sh.position(
        hands=hands,
        known=[hand[: rng.randint(0, 3)] for hand in hands],
        face_up=deal(0, 0, 1, 2),
        face_down=deal(0, 1) if rng.random() < 0.6 else None,
        pile=pile,
        rules=rules,
    )
    # A few moves on, calls, questions and chances to follow up are open too.
    for _ in range(rng.randint(0, 3)):
        after = sh.apply_move(state, rng.choice(sh.legal_moves(state)))
        state = state if after.is_over else after
    return state


def claimed_wins(state: sh.GameState, rng: random.Random) -> list[tuple[sh.View, sh.Move]]:
    """List the moves that the search calls certain wins, for every seat that may move."""
    views = [sh.view_for(state, seat) for seat in range(len(state.players))]
    return [
        (view, each.move)
        for view in views
        if sh.legal_moves(view)
        for each in SearchBot(playouts=1).evaluate(view, rng)
        if each.forced
    ]


def failed_replays(view: sh.View, move: sh.Move, guesses: int, rng: random.Random) -> int:
    """Play a claimed win out on so many guesses, against each opponent, and count the failures."""
    seat, failures = view.seat, 0
    assert seat is not None
    for _ in range(guesses):
        start = sh.apply_move(sh.sample_state(view, rng), move, seat=seat)
        for opponent in OPPONENTS:
            bots = [PROVER if other == seat else opponent for other in range(len(view.players))]
            end = play_out(start, bots, seed=rng.getrandbits(32), max_moves=LONGEST_REPLAY).state
            failures += seat not in end.finish_order
    return failures
