"""A turn: what each legal move does, and what follows once cards are played."""

from shithead._engine.allowed.pile import judge, run_burns
from shithead._engine.effects.draft import Draft
from shithead._engine.effects.steps import draw, end_game, go_out, pass_turn, reverse
from shithead._engine.shortcuts.building import new_player
from shithead._model.actions import events
from shithead._model.cards.card import Card
from shithead._model.cards.card_sets import Cards, emptied, in_order, without
from shithead._model.cards.demand import Decision, Way


def play(draft: Draft, seat: int, cards: Cards) -> None:
    """Play cards, in turn or out of it. Any beyond the hand come from the face-up slots."""
    player = draft.players[seat]
    hand = without(player.hand, cards)
    # After a few pickups the whole hand is known, and one tuple serves as both.
    known = hand if player.known is player.hand else player.known and without(player.known, cards)
    face_up = player.face_up
    slots: tuple[int, ...] = ()
    if len(cards) > len(player.hand):
        face_up, slots = emptied(face_up, without(cards, player.hand))
    draft.players[seat] = new_player(hand, known, face_up, player.face_down)
    if draft.log:
        draft.log.events.append(events.CardsPlayed(seat, cards, slots))

    set_size = len(cards)
    if (earlier := draft.before.follow_up) and earlier[0] == seat:
        set_size += earlier[1]
    draft.turn = seat
    _lay(draft, cards, set_size)
    if draft.rules.follow_up and _may_follow_up(draft, seat):
        draft.follow_up = seat, set_size


def _may_follow_up(draft: Draft, seat: int) -> bool:
    """Tell whether a play passed the turn on, and left its player and its cards in the game."""
    if draft.turn == seat or seat in draft.finish_order or not draft.pile:
        return False
    return draft.rules._chart.effects[draft.pile[-1].rank].decision is None


def pick_up(draft: Draft, card: Card | None) -> None:
    """Take the pile, and with it a face-up card if one is named."""
    if card is None:
        _take_pile(draft, (), None)
        return
    player = draft.players[draft.turn]
    face_up, (slot,) = emptied(player.face_up, [card])
    draft.players[draft.turn] = new_player(player.hand, player.known, face_up, player.face_down)
    _take_pile(draft, (card,), slot)


def flip(draft: Draft, slot: int) -> None:
    """Turn over a face-down card."""
    player = draft.players[draft.turn]
    card = player.face_down[slot]
    assert card is not None
    face_down = (*player.face_down[:slot], None, *player.face_down[slot + 1 :])
    draft.players[draft.turn] = new_player(player.hand, player.known, player.face_up, face_down)
    _try_blind(draft, card, slot)


def gamble(draft: Draft) -> None:
    """Turn over the stock's top card."""
    card, draft.stock = draft.stock[0], draft.stock[1:]
    _try_blind(draft, card, None)


def call(draft: Draft, way: Way) -> None:
    """Say what the card to beat asks for, and pass the turn."""
    draft._called_lower = way is Way.LOWER
    if draft.log:
        draft.log.events.append(events.Called(draft.turn, way))
    pass_turn(draft)


def aim(draft: Draft, target: int) -> None:
    """Give the turn to the player named."""
    if draft.log:
        draft.log.events.append(events.Aimed(draft.turn, target))
    draft.turn, draft.decision = target, None


def _try_blind(draft: Draft, card: Card, slot: int | None) -> None:
    """Play a card that has just been turned if it is allowed, or else take it with the pile."""
    verdict = judge(draft.before, draft.turn, (card,))
    if draft.log:
        if verdict.rule and verdict.overrules_pile:
            rule = verdict.rule
            draft.log.events.append(events.CustomRuleApplied(rule.name, rule.description))
        draft.log.events.append(events.CardFlipped(draft.turn, card, slot, verdict.fault is None))
    if verdict.fault is None:
        _lay(draft, (card,), 1)
    else:
        _take_pile(draft, (card,), None)


def _take_pile(draft: Draft, along: Cards, slot: int | None) -> None:
    """Put the pile and a card that goes along in the hand, for all to see. The next one leads."""
    if draft.rules._chart.attacking:
        _burn_attacks(draft)
    cards, player = draft.pile + along, draft.players[draft.turn]
    hand = in_order(player.hand + cards)
    known = hand if len(player.known) == len(player.hand) else in_order(player.known + cards)
    draft.players[draft.turn] = new_player(hand, known, player.face_up, player.face_down)
    draft.pile, draft._called_lower = (), False
    if draft.log:
        draft.log.events.append(events.PilePickedUp(draft.turn, cards, slot))
    pass_turn(draft)


def _burn_attacks(draft: Draft) -> None:
    attacking = draft.rules._chart.attacking
    if attacks := tuple(card for card in draft.pile if card.rank in attacking):
        draft.pile = tuple(card for card in draft.pile if card.rank not in attacking)
        draft.burned = in_order(draft.burned + attacks)
        if draft.log:
            draft.log.events.append(events.AttackBurned(attacks))


def _lay(draft: Draft, cards: Cards, set_size: int) -> None:
    """Put cards on the pile. Then draw, reverse, burn, go out and pass the turn, in that order.

    ``set_size`` also counts the cards that these follow up.
    """
    seat, effects = draft.turn, draft.rules._chart.effects[cards[0].rank]
    draft.pile += cards
    if not effects.invisible:
        draft._called_lower = False
    if draft.stock:
        draw(draft, seat)
    if effects.reverse and len(cards) % 2:
        reverse(draft)
    if burns := effects.burn or run_burns(draft.rules, draft.pile):
        _burn(draft, by_run=not effects.burn)
    if not draft.players[seat].hand and draft.players[seat].zone is None:
        go_out(draft, seat)
        if draft.players_in() == 1:
            end_game(draft)
            return
    elif burns or effects.again:
        return
    elif effects.decision and (effects.decision is Decision.CALL or draft.players_in() > 2):
        draft.decision = effects.decision
        return
    pass_turn(draft)
    if effects.skip and not burns:
        _skip(draft, set_size if draft.rules.skips_accumulate else 1)


def _burn(draft: Draft, *, by_run: bool) -> None:
    if draft.log:
        draft.log.events.append(events.PileBurned(draft.turn, draft.pile, by_run))
    draft.pile, draft.burned = (), in_order(draft.burned + draft.pile)
    draft._called_lower = False


def _skip(draft: Draft, players: int) -> None:
    for _ in range(players):
        if draft.log:
            draft.log.events.append(events.PlayerSkipped(draft.turn))
        pass_turn(draft)
