"""Write a bot, and measure it against the ones that come with the library."""

import argparse
import random

import shithead as sh
from shithead.arena import simulate
from shithead.bots import greedy_bot, random_bot


def spiteful_bot(view: sh.View, rng: random.Random) -> sh.Move:
    """Play greedily, unless the next player's face-up cards can be shut out."""
    assert view.seat is not None  # a spectator is never asked to move
    # Any state that gives this view will do, since only public cards are looked at.
    guess = sh.sample_state(view, rng)
    for move in reversed(sh.legal_moves(view, distinct=True)):
        if isinstance(move, sh.Play | sh.Call | sh.Aim):
            # The engine knows who is next after a skip or an aim. The seat matters out of turn.
            after = sh.apply_move(guess, move, seat=view.seat)
            if after.turn != view.seat and is_shut_out(after):
                return move
    return greedy_bot(view, rng)


def is_shut_out(state: sh.GameState) -> bool:
    """Tell whether the player on turn is down to face-up cards, and can play none of them."""
    if state.is_over or state.players[state.turn].zone is not sh.Zone.FACE_UP:
        return False
    return not any(isinstance(move, sh.Play) for move in sh.legal_moves(state))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    games = parser.parse_args().games
    for opponent in (random_bot, greedy_bot):
        print(simulate([spiteful_bot, opponent], games, seed=1), end="\n\n")
