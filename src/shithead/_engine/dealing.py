"""Shuffling and dealing: the only place where a game meets chance."""

import os

from shithead._engine.seats import checked_seat, from_dealers_left
from shithead._model.arguments import check_type, whole_number
from shithead._model.card_sets import Cards, codes, in_order, without
from shithead._model.cards import CardsLike, as_cards
from shithead._model.errors import TableError
from shithead._model.players import Player
from shithead._model.rules import STANDARD, RuleSet
from shithead._model.state import GameState, Phase


def deal(
    players: int,
    rules: RuleSet = STANDARD,
    *,
    seed: int | str | None = None,
    dealer: int | None = None,
    deck: CardsLike | None = None,
) -> GameState:
    """Start a game. Every player then chooses face-up cards.

    >>> state = sh.deal(3, seed="demo")
    >>> state.phase, state.awaiting, state.stock_count
    (<Phase.SETUP: 'setup'>, (0, 1, 2), 25)

    :param players: how many seats.
    :param seed: fixes the deal, on every platform and in every release. With ``H(x)`` the
        SHA-256 of ``f"{seed}/{x}"`` in UTF-8, card ``i`` of ``rules.deck`` is sorted by
        ``H(f"deck/{i}")``. ``None`` takes 256 secure random bits, which is what a server wants:
        a small seed can be guessed from one's own cards.
    :param dealer: by default ``H("dealer")``, big-endian, modulo ``players``; with ``deck``, 0.
    :param deck: every card, in the order of dealing, in place of a ``seed``.
    :raises TableError: if the cards do not go round, or ``deck`` is not the rule set's deck.
    """
    check_type("rules", rules, RuleSet)
    count = whole_number("players", players)
    if fault := player_count_fault(count, rules):
        raise TableError(fault)
    if deck is None:
        key = seed_text(seed)
        cards = _shuffled(rules.deck, key)
        default_dealer = int.from_bytes(_digest(key, "dealer")) % count
    elif seed is None:
        cards = _checked_deck(as_cards(deck), rules)
        default_dealer = 0
    else:
        raise TableError("Give a seed or a deck, not both: a deck is not shuffled.")
    dealer = default_dealer if dealer is None else checked_seat(dealer, count, "dealer")
    return _deal_out(cards, count, dealer, rules)


def next_deal(state: GameState, *, seed: int | str | None = None) -> GameState:
    """Start the next game at the same table. The loser deals.

    :param seed: as for :func:`deal`. A seed used again gives the same stock again.
    :raises TableError: if the game is not over.
    """
    check_type("state", state, GameState)
    if not state.is_over:
        raise TableError("The game is not over: finish it before the next deal.")
    return deal(len(state.players), state.rules, seed=seed, dealer=state.loser)


def player_count_fault(count: int, rules: RuleSet) -> str | None:
    """Say why the rules cannot seat this many players, if they cannot."""
    if 2 <= count <= rules.max_players:
        return None
    advice = " More decks or smaller hands seat more." if count > rules.max_players else ""
    return f"These rules seat 2 to {rules.max_players} players, not {count}.{advice}"


def seed_text(seed: int | str | None) -> str:
    """Return the seed as text, or a fresh secret one for ``None``."""
    if seed is None:
        return os.urandom(32).hex()
    return seed if isinstance(seed, str) else str(whole_number("A seed that is not a str", seed))


def _digest(seed: str, purpose: str) -> bytes:
    import hashlib  # loading OpenSSL would slow the package's import

    return hashlib.sha256(f"{seed}/{purpose}".encode(errors="surrogatepass")).digest()


def _shuffled(deck: Cards, seed: str) -> Cards:
    order = sorted(range(len(deck)), key=lambda index: _digest(seed, f"deck/{index}"))
    return tuple(deck[index] for index in order)


def _checked_deck(cards: Cards, rules: RuleSet) -> Cards:
    missing, extra = without(rules.deck, cards), without(in_order(cards), rules.deck)
    details = [
        f"{verb} {codes(odd[:5])}{' and more' if odd[5:] else ''}"
        for verb, odd in [("lacks", missing), ("has too many of", extra)]
        if odd
    ]
    if details:
        raise TableError(
            f"deck must be the {len(rules.deck)} cards of rules.deck, in any order, "
            f"but it {' and '.join(details)}."
        )
    return cards


def _deal_out(cards: Cards, count: int, dealer: int, rules: RuleSet) -> GameState:
    slots = rules.table_size
    dealt = count * (2 * slots + rules.hand_size)
    seats = from_dealers_left(dealer, count)
    players = []
    for seat in range(count):
        own = cards[seats.index(seat) : dealt : count]
        face_up = (None,) * slots if rules.six_card_deal else own[slots : 2 * slots]
        hand = own[slots:] if rules.six_card_deal else own[2 * slots :]
        players.append(Player(in_order(hand), (), face_up, own[:slots], ready=False))
    return GameState(
        rules=rules,
        phase=Phase.SETUP,
        players=tuple(players),
        pile=(),
        burned=(),
        dealer=dealer,
        turn=seats[0],
        direction=1,
        finish_order=(),
        resigned=(),
        stock=cards[dealt:],
    )
