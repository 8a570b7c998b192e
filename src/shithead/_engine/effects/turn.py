"""A turn: what each legal move does."""

from shithead._engine.allowed.pile import judge, may_follow_up
from shithead._engine.effects.draft import Draft
from shithead._engine.effects.laying import lay
from shithead._engine.effects.steps import drop_decision, forget_call, pass_turn
from shithead._engine.shortcuts.hands import (
    with_seen_cards,
    with_unseen_cards,
    without_face_down,
    without_face_up,
    without_hand_cards,
)
from shithead._model.actions import events
from shithead._model.cards.card import Card
from shithead._model.cards.card_sets import Cards, in_order, without
from shithead._model.cards.demand import Way
from shithead._model.table.seats import is_in


def play(draft: Draft, seat: int, cards: Cards) -> None:
    """Play cards, in turn or out of it. Those not in the hand come from the face-up slots."""
    hand = draft.players[seat].hand
    slots = _lift_face_up(draft, seat, without(cards, hand)) if len(cards) > len(hand) else ()
    draft.players[seat] = without_hand_cards(draft.players[seat], cards)
    if draft.log:
        draft.log.events.append(_report_of_play(draft, seat, cards, slots))

    set_size = len(cards)
    if (earlier := draft.before._extras.follow_up) and earlier[0] == seat:
        set_size += earlier[1]
    draft.turn = seat
    lay(draft, cards, set_size)
    if draft.rules.follow_up and _can_be_followed_up(draft, seat):
        draft.extras = draft.extras._replace(follow_up=(seat, set_size))


def _report_of_play(
    draft: Draft, seat: int, cards: Cards, slots: tuple[int, ...]
) -> events.CardsPlayed:
    event = events.CardsPlayed(seat, cards, tuple(sorted(slots)))
    if seat != draft.turn:
        way = "follow_up" if may_follow_up(draft.before, seat, cards) else "jump_in"
        object.__setattr__(event, "_cut_in", way)
    return event


def _can_be_followed_up(draft: Draft, seat: int) -> bool:
    """Tell whether a play passed the turn on, and left its player and its cards in the game."""
    if draft.turn == seat or not is_in(draft, seat) or not draft.pile:
        return False
    return draft.rules._chart.of_rank[draft.pile[-1].rank].decision is None


def pick_up(draft: Draft, face_up: Cards) -> None:
    """Take the pile, and with it any face-up cards that are named."""
    _take_pile(draft, face_up, _lift_face_up(draft, draft.turn, face_up) if face_up else ())


def flip(draft: Draft, slot: int) -> None:
    """Try a face-down card blind or, under ``look_before_flip``, take it into the hand."""
    seat = draft.turn
    draft.players[seat], card = without_face_down(draft.players[seat], slot)
    if draft.rules.look_before_flip:
        draft.players[seat] = with_unseen_cards(draft.players[seat], (card,))
        if draft.log:
            draft.log.events.append(events.CardTaken(seat, slot))
    else:
        _try_blind(draft, card, slot)


def gamble(draft: Draft) -> None:
    """Turn over the stock's top card."""
    card, draft.stock = draft.stock[0], draft.stock[1:]
    _try_blind(draft, card, None)


def call(draft: Draft, way: Way) -> None:
    """Say what the card to beat asks for, and pass the turn."""
    draft.extras = draft.extras._replace(called_lower=way is Way.LOWER)
    if draft.log:
        draft.log.events.append(events.Called(draft.turn, way))
    drop_decision(draft)
    pass_turn(draft)


def aim(draft: Draft, target: int) -> None:
    """Give the turn to the player named."""
    if draft.log:
        draft.log.events.append(events.Aimed(draft.turn, target))
    drop_decision(draft)
    draft.turn = target


def _lift_face_up(draft: Draft, seat: int, cards: Cards) -> tuple[int, ...]:
    """Take cards out of a seat's face-up slots, and return each card's slot."""
    draft.players[seat], slots = without_face_up(draft.players[seat], cards)
    return slots


def _try_blind(draft: Draft, card: Card, slot: int | None) -> None:
    """Play a card that has just been turned if it is allowed, or else take it with the pile."""
    verdict = judge(draft.before, draft.turn, (card,))
    if draft.log:
        if verdict.rule and verdict.overrules_pile:
            rule = verdict.rule
            draft.log.events.append(events.CustomRuleApplied(rule.name, rule.description))
        draft.log.events.append(events.CardFlipped(draft.turn, card, slot, verdict.fault is None))
    if verdict.fault is None:
        lay(draft, (card,), 1)
    else:
        _take_pile(draft, (card,), ())


def _take_pile(draft: Draft, along: Cards, slots: tuple[int, ...]) -> None:
    """Put the pile, and the cards that go along, in the hand for all to see. The next one leads.

    ``slots`` are the face-up slots that those cards left.
    """
    if draft.rules._chart.attacking:
        _burn_attacks(draft)
    cards, draft.pile = draft.pile + along, ()
    draft.players[draft.turn] = with_seen_cards(draft.players[draft.turn], cards)
    forget_call(draft)
    if draft.rules.stalemate_pickups:
        draft.extras = draft.extras._replace(idle_pickups=draft.extras.idle_pickups + 1)
    if draft.log:
        first_slot = slots[0] if slots else None
        draft.log.events.append(events.PilePickedUp(draft.turn, cards, first_slot, slots[1:]))
    pass_turn(draft)


def _burn_attacks(draft: Draft) -> None:
    attacking = draft.rules._chart.attacking
    if attacks := tuple(card for card in draft.pile if card.rank in attacking):
        draft.pile = tuple(card for card in draft.pile if card.rank not in attacking)
        draft.burned = in_order(draft.burned + attacks)
        if draft.log:
            draft.log.events.append(events.AttackBurned(attacks))
