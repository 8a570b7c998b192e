"""Set-up: choosing face-up cards."""

from shithead._engine.effects.draft import Draft
from shithead._engine.effects.first_player import begin_play
from shithead._engine.effects.stacking import begin_stacking
from shithead._engine.shortcuts.building import new_player
from shithead._model.actions.events import FaceUpChosen
from shithead._model.cards.card_sets import Cards, in_order, without
from shithead._model.rules.rule_set import Stacking
from shithead._model.table.seats import from_dealers_left


def choose_face_up(draft: Draft, seat: int, cards: Cards) -> None:
    """Lay the cards face-up. Those that lie there already keep their slots."""
    player = draft.players[seat]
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

    if draft.log:
        draft.log.events.append(FaceUpChosen(seat, tuple(face_up)))
    hand = in_order(without(player.hand, laid) + taken_back)
    known = in_order(without(player.known, laid) + taken_back)
    draft.players[seat] = new_player(hand, known, tuple(face_up), player.stacked, player.face_down)
    continue_setup(draft)


def continue_setup(draft: Draft) -> None:
    """Wait for the next seat that has not chosen, or else go on to stacking or to play."""
    seats = from_dealers_left(draft.dealer, len(draft.players))
    if choosing := [seat for seat in seats if not draft.players[seat].ready]:
        draft.turn = choosing[0]
    elif draft.rules.stacking is Stacking.OFF:
        begin_play(draft)
    else:
        begin_stacking(draft)
