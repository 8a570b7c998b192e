"""A turn: what each legal move does, and what follows once cards are played.

This is the hot path. It calls constructors directly, by position, since ``attrs.evolve`` is far
slower, and it builds events only when there is a log to take them.
"""

from typing import TypeAlias

from shithead._engine.seats import next_seat
from shithead._model import events
from shithead._model.card_sets import Cards, emptied, in_order, without
from shithead._model.cards import Card, Rank
from shithead._model.players import Player
from shithead._model.rules import RuleSet
from shithead._model.state import OVER, PLAY, GameState

Log: TypeAlias = list[events.Event] | None

_BURNING_RUN = 4


def play(state: GameState, cards: Cards, log: Log) -> GameState:
    """Play cards from the hand; any beyond it come from the face-up slots."""
    player = state.players[state.turn]
    hand = without(player.hand, cards)
    # After a few pickups the whole hand is known, and one tuple serves as both.
    known = hand if player.known is player.hand else without(player.known, cards)
    face_up = player.face_up
    slots: tuple[int, ...] = ()
    if len(cards) > len(player.hand):
        face_up, slots = emptied(face_up, without(cards, player.hand))
    if log is not None:
        log.append(events.CardsPlayed(state.turn, cards, slots))
    player = Player(hand, known, face_up, player.face_down, True)
    return _after_playing(state, player, cards, state.stock, log)


def pick_up(state: GameState, card: Card | None, log: Log) -> GameState:
    """Take the pile, and with it a face-up card if one is named."""
    player = state.players[state.turn]
    if card is None:
        return _take(state, player, state.pile, None, state.stock, log)
    face_up, (slot,) = emptied(player.face_up, [card])
    player = Player(player.hand, player.known, face_up, player.face_down, True)
    return _take(state, player, (*state.pile, card), slot, state.stock, log)


def flip(state: GameState, slot: int, log: Log) -> GameState:
    """Turn over a face-down card."""
    player = state.players[state.turn]
    card = player.face_down[slot]
    assert card is not None
    face_down = (*player.face_down[:slot], None, *player.face_down[slot + 1 :])
    player = Player(player.hand, player.known, player.face_up, face_down, True)
    return _try_blind(state, player, card, slot, state.stock, log)


def gamble(state: GameState, log: Log) -> GameState:
    """Turn over the stock's top card."""
    return _try_blind(state, state.players[state.turn], state.stock[0], None, state.stock[1:], log)


def _try_blind(
    state: GameState, player: Player, card: Card, slot: int | None, stock: Cards, log: Log
) -> GameState:
    playable = card.rank in state.playable_ranks
    if log is not None:
        log.append(events.CardFlipped(state.turn, card, slot, playable))
    if playable:
        return _after_playing(state, player, (card,), stock, log)
    return _take(state, player, (*state.pile, card), None, stock, log)


def _take(
    state: GameState, player: Player, cards: Cards, slot: int | None, stock: Cards, log: Log
) -> GameState:
    """Put the cards in the hand, for all to see. The next player leads."""
    seat = state.turn
    if log is not None:
        log.append(events.PilePickedUp(seat, cards, slot))
    hand = in_order(player.hand + cards)
    known = hand if len(player.known) == len(player.hand) else in_order(player.known + cards)
    players = list(state.players)
    players[seat] = Player(hand, known, player.face_up, player.face_down, True)
    turn = next_seat(seat, state.direction, len(players), state.finish_order + state.resigned)
    return GameState(
        state.rules, PLAY, (), state.burned, state.dealer, turn, state.direction,
        state.finish_order, state.resigned, tuple(players), stock,
    )  # fmt: skip


def _after_playing(
    state: GameState, player: Player, cards: Cards, stock: Cards, log: Log
) -> GameState:
    """Draw, reverse, burn, go out, and pass the turn, in that order."""
    rules, seat, rank = state.rules, state.turn, cards[0].rank
    powers = rules._table
    pile, burned = state.pile + cards, state.burned
    direction, finish_order = state.direction, state.finish_order

    if stock and len(player.hand) < rules.hand_size:
        player, stock = _draw(rules, seat, player, stock, log)

    if rank in powers.reversing and len(cards) % 2:
        direction = -direction
        if log is not None:
            log.append(events.DirectionReversed(direction))

    burns = rank in powers.burning or (
        rules.four_of_a_kind_burns and _run_length(rules, pile, rank) >= _BURNING_RUN
    )
    if burns:
        if log is not None:
            log.append(events.PileBurned(seat, pile, by_run=rank not in powers.burning))
        pile, burned = (), in_order(burned + pile)

    goes_out = not player.hand and player.zone is None
    if goes_out:
        finish_order += (seat,)
        if log is not None:
            log.append(events.PlayerOut(seat, len(finish_order)))

    players = list(state.players)
    players[seat] = player
    out = finish_order + state.resigned
    is_over = len(out) == len(players) - 1
    turn = seat
    if goes_out or not (burns or rank in powers.going_again):
        turn = next_seat(turn, direction, len(players), out)
    if rank in powers.skipping and not (burns or is_over):
        for _ in range(len(cards) if rules.skips_accumulate else 1):
            if log is not None:
                log.append(events.PlayerSkipped(turn))
            turn = next_seat(turn, direction, len(players), out)

    return GameState(
        rules, OVER if is_over else PLAY, pile, burned, state.dealer, turn, direction,
        finish_order, state.resigned, tuple(players), stock,
    )  # fmt: skip


def _draw(
    rules: RuleSet, seat: int, player: Player, stock: Cards, log: Log
) -> tuple[Player, Cards]:
    """Refill the hand, as far as the stock goes."""
    drawn = stock[: rules.hand_size - len(player.hand)]
    if log is not None:
        log.append(events.CardsDrawn(seat, len(drawn)))
    hand = in_order(player.hand + drawn)
    return Player(hand, player.known, player.face_up, player.face_down, True), stock[len(drawn) :]


def _run_length(rules: RuleSet, pile: Cards, rank: Rank) -> int:
    """Count the cards of this rank down from the top of the pile."""
    length = 0
    for card in reversed(pile):
        if card.rank is rank:
            length += 1
        elif not (rules.runs_ignore_invisible and card.rank in rules._table.invisible):
            break
    return length
