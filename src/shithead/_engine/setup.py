"""Set-up: choosing face-up cards, and finding the first player."""

import attrs

from shithead._engine.seats import from_dealers_left
from shithead._engine.turn import Log
from shithead._model.card_sets import Cards, in_order, without
from shithead._model.cards import Rank
from shithead._model.events import FaceUpChosen, PlayBegan
from shithead._model.players import Player
from shithead._model.state import GameState, Phase

# By face value, whatever the powers: 3 up to ace, then 2. A joker never starts.
_STARTING_RANKS = (*(rank for rank in Rank if Rank.THREE <= rank <= Rank.ACE), Rank.TWO)


def choose_face_up(state: GameState, seat: int, cards: Cards, log: Log) -> GameState:
    """Lay the cards face-up. Those that lie there already keep their slots."""
    player = state.players[seat]
    lying = in_order(player.face_up_cards)
    laid, taken_back = without(cards, lying), without(lying, cards)

    staying = list(without(cards, laid))
    arriving = iter(laid)
    face_up = []
    for card in player.face_up:
        if card is not None and card in staying:
            staying.remove(card)
            face_up.append(card)
        else:
            face_up.append(next(arriving))

    if log is not None:
        log.append(FaceUpChosen(seat, tuple(face_up)))
    player = Player(
        hand=in_order(without(player.hand, laid) + taken_back),
        known=in_order(without(player.known, laid) + taken_back),
        face_up=tuple(face_up),
        face_down=player.face_down,
        ready=True,
    )
    return continue_setup(with_player(state, seat, player), log)


def with_player(state: GameState, seat: int, player: Player) -> GameState:
    """Return the state with one seat's cards replaced."""
    return attrs.evolve(state, players=(*state.players[:seat], player, *state.players[seat + 1 :]))


def continue_setup(state: GameState, log: Log) -> GameState:
    """Wait for the next seat that has not chosen, or else begin play."""
    seats = from_dealers_left(state.dealer, len(state.players))
    for seat in seats:
        if not state.players[seat].ready:
            return attrs.evolve(state, turn=seat)
    if log is not None:
        log.append(PlayBegan())
    still_in = [seat for seat in seats if seat not in state.resigned]
    return attrs.evolve(state, phase=Phase.PLAY, turn=_first_player(state, still_in))


def _first_player(state: GameState, seats: list[int]) -> int:
    face_up = [(seat, state.players[seat].face_up_cards) for seat in seats]
    hands = [(seat, state.players[seat].hand) for seat in seats]
    for rank in _STARTING_RANKS:
        for seat, cards in face_up + hands:
            if any(card.rank is rank for card in cards):
                return seat
    return seats[0]
