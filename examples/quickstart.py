"""Play one game under five house rules, and print it."""

import random

import shithead as sh

rules = sh.RuleSet(
    jokers=True, invisible_threes=True, skip_eights=True, ten_must_beat=True, six_card_deal=True
)
rng = random.Random(1)


def choose(view: sh.View) -> sh.Move:
    """Mostly shed the lowest card. A little chance keeps the game from going in circles."""
    moves = sh.legal_moves(view)
    return rng.choice(moves) if rng.random() < 0.2 else moves[0]


state = sh.deal(3, rules, seed=1)
while not state.is_over:
    move = choose(sh.view_for(state, state.turn))
    print(f"seat {state.turn}: {move}")
    state = sh.apply_move(state, move)

print(f"The winner is seat {state.winner}. The loser is seat {state.loser}.")
