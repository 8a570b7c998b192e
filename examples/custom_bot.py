"""Write a bot, and measure it against the ones that come with the library."""

import argparse
import random

import shithead as sh
from shithead.arena import simulate
from shithead.bots import greedy_bot, random_bot


def spiteful_bot(view: sh.View, rng: random.Random) -> sh.Move:
    """Play greedily, unless the next player's face-up cards can be shut out."""
    plays = [move for move in sh.legal_moves(view, distinct=True) if isinstance(move, sh.Play)]
    # Any state that gives this view will do, since only public cards are looked at.
    guess = sh.sample_state(view, rng)
    for play in reversed(plays):
        after = sh.apply_move(guess, play)
        victim = after.players[after.turn]
        stuck = all(card.rank not in after.playable_ranks for card in victim.face_up_cards)
        if stuck and victim.zone is sh.Zone.FACE_UP and after.turn != view.seat:
            return play
    return greedy_bot(view, rng)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    games = parser.parse_args().games
    for opponent in (random_bot, greedy_bot):
        print(simulate([spiteful_bot, opponent], games, seed=1), end="\n\n")
