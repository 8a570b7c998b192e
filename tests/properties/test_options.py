"""For each option: what it changes, and that it changes nothing else.

Each property takes one position under two rule sets, which differ in that option alone.
"""

import itertools

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

import shithead as sh
from shithead import Power, Rank
from shithead.testing import rule_sets
from tests.helpers import OPTIONS, live_states

RANK_OPTIONS = ["invisible_threes", "skip_eights", "ten_must_beat", "seven_blocks_ten"]


def under(state, **changes):
    return attrs.evolve(state, rules=attrs.evolve(state.rules, **changes))


def outcomes(state):
    """Each legal move's events and next state, with the rules left out."""
    steps = {move: sh.step(state, move, seat=state.turn) for move in sh.legal_moves(state)[:200]}
    return {move: (attrs.evolve(after, rules=None), log) for move, (after, log) in steps.items()}


def off_and_on(state, option):
    return outcomes(under(state, **{option: False})), outcomes(under(state, **{option: True}))


def added_moves(fewer, more):
    """The moves that one table allows beyond the other. All the rest must turn out the same."""
    assert fewer == {move: more[move] for move in fewer}
    return set(more) - set(fewer)


def laid(events):
    """The cards that a move put on the pile with effect."""
    match events[0]:
        case sh.CardsPlayed(_, cards, _):
            return cards
        case sh.CardFlipped(_, card, _, True):
            return (card,)
    return ()


def having(events, kind):
    return [event for event in events if isinstance(event, kind)]


def in_play(**options):
    rules = rule_sets().map(lambda rules: attrs.evolve(rules, **options))
    return live_states(rules).filter(lambda state: state.phase is sh.Phase.PLAY)


@pytest.mark.parametrize(
    ("option", "rank", "change"),
    [
        ("invisible_threes", Rank.THREE, lambda _: Power.ANYTIME | Power.INVISIBLE),
        ("skip_eights", Rank.EIGHT, lambda _: Power.SKIP),
        ("ten_must_beat", Rank.TEN, lambda power: power & ~Power.ANYTIME),
        ("seven_blocks_ten", Rank.TEN, lambda power: power & ~Power.IGNORES_LOWER),
    ],
)
@given(state=in_play())
def test_an_option_for_a_rank_is_that_change_of_powers(option, rank, change, state):
    others = {other: power for other, power in state.rules.powers.items() if other != rank}
    off = under(state, powers=others, **{option: False})
    powers = {each: off.rules.powers_of(each) for each in Rank}
    powers[rank] = change(powers[rank])
    spelled_out = under(off, powers=powers, **dict.fromkeys(RANK_OPTIONS, False))
    assert outcomes(under(off, **{option: True})) == outcomes(spelled_out)


@given(in_play(), st.sampled_from(list(Rank)), rule_sets())
def test_powers_change_only_moves_of_that_rank_or_on_it(state, rank, donor):
    powers = {each: state.rules.powers_of(each) for each in Rank} | {rank: donor.powers_of(rank)}
    changed = under(state, powers=powers, **dict.fromkeys(RANK_OPTIONS, False))
    assert {each: changed.rules.powers_of(each) for each in Rank} == powers
    mover = state.players[state.turn]
    in_reach = [*state.pile, *state.stock[:1], *mover.hand, *mover.face_up, *mover.face_down]
    if all(card.rank is not rank for card in in_reach if card):
        assert outcomes(changed) == outcomes(state)


@given(in_play())
def test_voluntary_pickup_adds_a_bare_pickup(state):
    off, on = off_and_on(state, "voluntary_pickup")
    zone = state.players[state.turn].zone
    bare = zone is sh.Zone.HAND or (
        zone is sh.Zone.FACE_UP and not state.rules.pickup_takes_face_up
    )
    assert added_moves(off, on) <= {sh.PickUp()}
    assert (sh.PickUp() in on) == bool(bare and state.pile)


@given(in_play())
def test_stock_gamble_adds_a_gamble(state):
    added = added_moves(*off_and_on(state, "stock_gamble"))
    assert added == ({sh.Gamble()} if state.stock and state.pile else set())


@given(in_play())
def test_hand_joins_face_up_adds_plays_of_the_whole_hand_and_more(state):
    player = state.players[state.turn]
    expected = set()
    held = {card.rank for card in player.hand}
    if len(held) == 1 and held <= state.playable_ranks and not state.stock:
        equal = [card for card in player.face_up_cards if card.rank in held]
        for count in range(1, len(equal) + 1):
            expected |= {
                sh.Play(player.hand + more) for more in itertools.combinations(equal, count)
            }
    assert added_moves(*off_and_on(state, "hand_joins_face_up")) == expected


@given(in_play())
def test_pickup_takes_face_up_changes_only_pickups_from_face_up(state):
    off, on = off_and_on(state, "pickup_takes_face_up")
    player = state.players[state.turn]
    if player.zone is sh.Zone.FACE_UP and state.pile:
        for card in set(player.face_up_cards):
            assert card in on.pop(sh.PickUp(card))[0].players[state.turn].hand
        if sh.PickUp() in off:
            assert off.pop(sh.PickUp())[0].players[state.turn].face_up == player.face_up
    assert off == on


def run_of(state, cards, passed_over=Power.NONE):
    """Whether the cards make four of a kind, not counting other cards with a power."""
    rank = cards[0].rank
    pile = [card.rank for card in state.pile + cards]
    pile = [each for each in pile if each is rank or not state.rules.powers_of(each) & passed_over]
    return pile[-4:] == [rank] * 4


def check_extra_burns(state, option, makes_run):
    off, on = off_and_on(state, option)
    assert list(off) == list(on)
    for move, (after, events) in on.items():
        cards = laid(events)
        if cards and makes_run(cards) and not having(off[move][1], sh.PileBurned):
            assert having(events, sh.PileBurned) == [
                sh.PileBurned(state.turn, state.pile + cards, True)
            ]
            assert (after.players, after.stock) == (off[move][0].players, off[move][0].stock)
        else:
            assert on[move] == off[move]


@given(in_play(runs_ignore_invisible=False))
def test_four_of_a_kind_burns_changes_only_plays_that_make_a_run(state):
    check_extra_burns(state, "four_of_a_kind_burns", lambda cards: run_of(state, cards))


@given(in_play())
def test_runs_ignore_invisible_changes_only_runs_broken_by_invisible_cards(state):
    def makes_run(cards):
        return state.rules.four_of_a_kind_burns and run_of(state, cards, Power.INVISIBLE)

    check_extra_burns(state, "runs_ignore_invisible", makes_run)


@given(in_play())
def test_skips_accumulate_changes_only_how_many_are_skipped(state):
    off, on = off_and_on(state, "skips_accumulate")
    assert list(off) == list(on)
    for move, (after, events) in on.items():
        skipped = having(events, sh.PlayerSkipped)
        assert len(skipped) in (0, len(laid(events)))
        assert having(off[move][1], sh.PlayerSkipped) == skipped[:1]
        turn = skipped[1].seat if skipped[1:] else after.turn
        assert off[move][0] == attrs.evolve(after, turn=turn)


@given(rule_sets(), st.integers())
def test_six_card_deal_moves_the_face_up_cards_to_the_hand(rules, seed):
    off, on = (
        sh.deal(2, attrs.evolve(rules, six_card_deal=six), seed=seed) for six in (False, True)
    )
    assert (on.stock, on.turn, sh.legal_moves(on)) == (off.stock, off.turn, sh.legal_moves(off))
    for usual, player in zip(off.players, on.players, strict=True):
        assert player.hand == tuple(sorted(usual.hand + usual.face_up))
        assert (player.face_up_cards, player.face_down) == ((), usual.face_down)


@given(rule_sets())
def test_jokers_and_decks_make_the_deck(rules):
    one_deck = [sh.Card(rank, suit) for rank in list(Rank)[:-1] for suit in sh.Suit]
    one_deck += sh.parse_cards("X1 X2") if rules.jokers else ()
    assert rules.deck == tuple(sorted(one_deck * rules.decks))


@given(rule_sets())
def test_hand_size_and_table_size_make_the_deal(rules):
    state = sh.deal(rules.max_players, attrs.evolve(rules, six_card_deal=False), seed=0)
    sizes = {(len(p.hand), len(p.face_up_cards), len(p.face_down_slots)) for p in state.players}
    assert sizes == {(rules.hand_size, rules.table_size, rules.table_size)}
    assert state.stock_count < rules.hand_size + 2 * rules.table_size


@given(in_play(), st.integers(1, 8))
def test_hand_size_changes_only_the_draw(state, size):
    usual, changed = outcomes(state), outcomes(under(state, hand_size=size))
    assert list(usual) == list(changed)
    for move, (_, events) in changed.items():
        assert [event for event in events if not isinstance(event, sh.CardsDrawn)] == [
            event for event in usual[move][1] if not isinstance(event, sh.CardsDrawn)
        ]


@given(in_play())
def test_options_of_the_deal_change_nothing_in_play(state):
    other = under(state, jokers=True, decks=4, six_card_deal=not state.rules.six_card_deal)
    assert outcomes(other) == outcomes(state)


def test_every_option_has_its_property():
    names = " ".join([*RANK_OPTIONS, *(name for name in globals() if name.startswith("test_"))])
    assert [option for option in OPTIONS if option not in names] == []
