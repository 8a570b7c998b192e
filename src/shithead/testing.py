"""Hypothesis strategies, for testing what you build on the library. Needs the ``testing`` extra.

>>> from hypothesis import given
>>> from shithead.testing import game_states
>>> @given(game_states())
... def test_someone_can_move(state):
...     assert state.is_over or sh.legal_moves(state)
>>> test_someone_can_move()
"""

import functools
import operator
import random

import attrs

import shithead as sh
from shithead._model.rules import OPTION_RANGES

try:
    from hypothesis import strategies as st
except ModuleNotFoundError as _error:
    raise ModuleNotFoundError(
        "shithead.testing needs Hypothesis: pip install 'shithead[testing]'", name=_error.name
    ) from _error

__all__ = ["game_states", "rule_sets"]

_LONGEST_PLAY = 150


def rule_sets() -> st.SearchStrategy[sh.RuleSet]:
    """Generate valid rule sets: every option, custom powers and several decks.

    They shrink towards the standard game.
    """
    return st.one_of(st.sampled_from(list(sh.PRESETS.values())), _house_rules(), _house_rules())


def game_states(
    rules: sh.RuleSet | st.SearchStrategy[sh.RuleSet] | None = None,
) -> st.SearchStrategy[sh.GameState]:
    """Generate valid states in every phase and zone, with players out or resigned.

    Some are played from a deal. Random play seldom gets far, so others are played on from a
    made-up position, which need not be reachable.

    :param rules: a rule set or a strategy for them; by default :func:`rule_sets`.
    """
    if isinstance(rules, sh.RuleSet):
        return _game_states(st.just(rules))
    return _game_states(rule_sets() if rules is None else rules)


@st.composite
def _house_rules(draw: st.DrawFn) -> sh.RuleSet:
    changes: dict[str, object] = {}
    for name, field in attrs.fields_dict(sh.RuleSet).items():
        if name != "powers" and draw(st.booleans()):
            is_number = name in OPTION_RANGES
            changes[name] = (
                draw(st.integers(*OPTION_RANGES[name])) if is_number else not field.default
            )
    rules = attrs.evolve(sh.RuleSet(), **changes)  # type: ignore[arg-type]
    free = [rank for rank in sh.Rank if _takes_powers(rules, rank)]
    return rules.with_powers(draw(st.dictionaries(st.sampled_from(free), _powers(), max_size=6)))


def _takes_powers(rules: sh.RuleSet, rank: sh.Rank) -> bool:
    try:
        rules.with_powers({rank: sh.Power.NONE})
    except sh.RuleSetError:
        return False
    return True


@st.composite
def _powers(draw: st.DrawFn) -> sh.Power:
    power = sh.Power
    free = draw(
        st.sets(st.sampled_from([power.IGNORES_HIGHER, power.IGNORES_LOWER, power.REVERSE]))
    )
    asks = draw(
        st.sampled_from([power.NONE, power.RESET, power.LOWER, power.INVISIBLE, power.BURN])
    )
    turn = draw(st.sampled_from([power.NONE, power.SKIP, power.AGAIN]))
    return functools.reduce(operator.or_, free, asks if asks is power.BURN else asks | turn)


@st.composite
def _game_states(draw: st.DrawFn, rule_strategy: st.SearchStrategy[sh.RuleSet]) -> sh.GameState:
    rules = draw(rule_strategy)
    most = rules.max_players
    players = draw(st.integers(2, min(most, 5)) | st.integers(2, most))
    # One seed for all the shuffling: a draw for each card would overrun Hypothesis's buffer.
    rng = random.Random(draw(st.integers(0, 2**32)))
    if draw(st.booleans()):
        state = _made_up_position(rules, players, rng)
        length = draw(st.integers(0, 12))
    else:
        state = sh.deal(players, rules, seed=rng.getrandbits(32))
        length = draw(st.integers(0, players) | st.integers(0, _LONGEST_PLAY))
    resignations = draw(st.sets(st.integers(0, length), max_size=2)) if draw(st.booleans()) else ()
    for number in range(length):
        if state.is_over:
            break
        if number in resignations:
            still_in = [seat for seat, player in enumerate(state.players) if player.zone]
            state, _ = sh.resign(state, seat=rng.choice(still_in))
        else:
            seat = rng.choice(state.awaiting)
            state = sh.apply_move(state, rng.choice(sh.legal_moves(state, seat=seat)), seat=seat)
    return state


def _made_up_position(rules: sh.RuleSet, players: int, rng: random.Random) -> sh.GameState:
    deck = list(rules.deck)
    rng.shuffle(deck)
    if rng.random() < 0.5:  # gather a few ranks on top, so that sets and runs are common
        common = {card.rank for card in deck[:4]}
        deck.sort(key=lambda card: card.rank in common)

    def take(most: int, least: int = 0) -> list[sh.Card]:
        return [deck.pop() for _ in range(min(rng.randint(least, most), len(deck)))]

    def row(chance: float) -> list[sh.Card | None]:
        return [deck.pop() if rng.random() < chance else None for _ in range(rules.table_size)]

    has_stock = rng.random() < 0.3
    hands, face_up, face_down = [], [], []
    for _ in range(players):
        zone = sh.Zone.HAND if has_stock else rng.choice(list(sh.Zone))
        hands.append(take(rules.hand_size, 1) if zone is sh.Zone.HAND else [])
        face_up.append(row(0 if zone is sh.Zone.FACE_DOWN else 0.7))
        face_down.append(row(0.6))
    for seat in range(2):  # a game needs two players with cards
        if not any(hands[seat] + face_up[seat] + face_down[seat]):
            face_down[seat][0] = deck.pop()
    still_in = [
        seat for seat in range(players) if any(hands[seat] + face_up[seat] + face_down[seat])
    ]
    return sh.position(
        hands=hands,
        face_up=face_up,
        face_down=face_down,
        known=[hand[: rng.randint(0, len(hand))] for hand in hands],
        pile=take(6),
        stock=take(6) if has_stock else [],
        turn=rng.choice(still_in),
        direction=rng.choice([1, -1]),
        dealer=rng.randrange(players),
        rules=rules,
    )
