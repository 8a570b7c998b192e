"""Seeded games under the rules of version 0.2.0, and all that the library says about them.

This module uses only names that 0.2.0 has. Run under that version, it wrote the files in
``data/release-0.2.0``, which are never regenerated.
"""

import hashlib
import json
import random
from pathlib import Path

import shithead as sh
from shithead import Power, Rank, Spot, Transfer, codec, ui
from shithead.rl import shithead_v1

FOLDER = Path(__file__).parent / "data" / "release-0.2.0"
LONGEST_GAME = 120
LONGEST_WHOLE_GAME = 400


def red_on_red(view, cards):
    if view.pile and len(cards) == 1 and cards[0].suit is view.pile[-1].suit:
        return cards[0].suit in (sh.Suit.HEARTS, sh.Suit.DIAMONDS)
    return None


def queen_swaps(before, state, events):
    for event in events:
        if isinstance(event, sh.CardsPlayed) and event.cards[0].rank is Rank.QUEEN:
            mine, theirs = Spot.hand(event.seat), Spot.hand(state.next_seat(event.seat))
            return sh.Edit([Transfer(mine, theirs), Transfer(theirs, mine)])
    return None


CUSTOM = [
    sh.CustomRule("red", "Red follows its suit, and black does not.", allows=red_on_red),
    sh.CustomRule("queen", "A queen swaps hands.", after=queen_swaps),
]
POWERS = {
    Rank.JOKER: Power.ANYTIME | Power.ATTACK | Power.AIM,
    Rank.SEVEN: Power.CALL,
    Rank.NINE: Power.REVERSE | Power.SKIP,
}
LIVELY = {"jokers": True, "four_of_a_kind_burns": True, "jump_in": True, "follow_up": True}
SMALL = {"hand_size": 4, "table_size": 2}

# The players, the rules, and whether the host edits and players resign.
GAMES = {
    "standard": (5, sh.RuleSet(first_player="hand"), False),
    "decisions": (4, sh.RuleSet(jokers=True, powers=POWERS, stock_gamble=True), False),
    "out-of-turn": (5, sh.RuleSet(**LIVELY, skip_eights=True, hand_joins_face_up=True), False),
    "two-decks": (6, sh.RuleSet(**LIVELY, decks=2, hand_size=8, powers=POWERS), True),
    "custom": (5, sh.RuleSet(custom=CUSTOM, first_player="face_up", **SMALL), False),
    "edits": (5, sh.RuleSet(first_player="dealers_left", voluntary_pickup=True), True),
    "everything": (5, sh.RuleSet(**LIVELY, **SMALL, powers=POWERS, custom=CUSTOM), True),
}
# These are small enough to reach their end, and their players mostly take the first move.
TINY = {"hand_size": 8, "table_size": 1}
WHOLE_GAMES = {
    "whole": (5, sh.RuleSet(**TINY, skip_eights=True), False),
    "whole-everything": (5, sh.RuleSet(**LIVELY, **TINY, powers=POWERS, custom=CUSTOM), True),
}
GAMES |= WHOLE_GAMES


def pick(rng, items):
    return items[int(rng.random() * len(items))]  # only random() is the same in every Python


def some_edit(state, rng):
    seats = range(len(state.players))
    seat, other = pick(rng, seats), pick(rng, seats)
    spots = [Spot.pile(), Spot.hand(seat), Spot.face_up(seat), Spot.face_down(other, 0)]
    source, target = pick(rng, spots), pick(rng, [*spots, Spot.burned(), Spot.stock()])
    transfers = [Transfer(source, target), Transfer(target, source)][: pick(rng, [1, 2])]
    return sh.Edit(transfers, turn=pick(rng, [None, other]), direction=pick(rng, [None, -1]))


def play(name):
    players, rules, is_disturbed = GAMES[name]
    rng, record = random.Random(name), sh.Record(sh.deal(players, rules, seed=name))
    longest, reaches = (LONGEST_WHOLE_GAME, [1] * 9) if name in WHOLE_GAMES else (LONGEST_GAME, [2])
    while not record.state.is_over and record.entry_count < longest:
        state, luck = record.state, rng.random() if is_disturbed else 1
        try:
            if luck < 0.01:
                record, _ = record.resign(seat=pick(rng, range(players)))
            elif luck < 0.15:
                record, _ = record.edit(some_edit(state, rng))
            else:
                seat = pick(rng, [n for n in range(players) if sh.legal_moves(state, seat=n)])
                moves = sh.legal_moves(state, seat=seat)
                record = record.apply(pick(rng, moves[: pick(rng, [*reaches, 99])]), seat=seat)
        except sh.TableError:
            continue
    return record


def digest(*parts):
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:12]


def refusal_reasons(state, seat):
    own = state.players[seat].hand + state.players[seat].face_up_cards
    tries = [sh.PickUp(), sh.Flip(0), sh.Gamble(), sh.Wait(), sh.Call("lower"), sh.Aim(1)]
    tries += [sh.Play(own[:2]), sh.ChooseFaceUp(own[:3]), *map(sh.Play, own), *map(sh.PickUp, own)]
    refusals = [sh.check_move(state, move, seat=seat) for move in tries]
    return [refusal and str(refusal.reason) for refusal in refusals]


def report(record):
    """Yield a line for each state: its moves, the events that led to it, and digests of more."""
    seats = range(len(record.start.players))
    env = shithead_v1.env(len(seats), record.start.rules)
    states, events = list(record.states()), record.events()
    for before, entry, state in zip([None, *states], [None, *record.entries], states, strict=False):
        told = []
        while entry and not (told and told[-1]["type"] in ("turn_passed", "game_over")):
            told.append(codec.to_dict(next(events)))
        views = [sh.view_for(state, seat) for seat in seats]
        moved = [ui.movements(before, entry, viewer=seat) for seat in seats] if entry else []
        encoded = [env.encode(view) for view in views]
        yield {
            "moves": [" | ".join(map(str, sh.legal_moves(view, distinct=True))) for view in views],
            "events": told,
            "all moves": digest([list(map(codec.dumps, sh.legal_moves(view))) for view in views]),
            "refusals": digest([refusal_reasons(state, seat) for seat in seats]),
            "state": digest(codec.dumps(state), state.places),
            "views": digest(list(map(codec.dumps, views))),
            "movements": digest([list(map(codec.dumps, each)) for each in moved]),
            "vectors": digest([each["observation"].astype("<f4").tobytes() for each in encoded]),
            "masks": digest([each["action_mask"].tobytes() for each in encoded]),
        }


if __name__ == "__main__":
    assert sh.__version__ == "0.2.0"
    for game in GAMES:
        played = play(game)
        lines = [codec.dumps(played), *(json.dumps(line) for line in report(played))]
        (FOLDER / f"{game}.jsonl").write_text("\n".join(lines) + "\n")
