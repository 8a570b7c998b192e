"""What must hold of every state and every step, under every rule set."""

from collections import Counter

import shithead as sh
from shithead import Area, codec
from tests.helpers import all_cards


def check_state(state):
    assert all_cards(state) == state.rules.deck
    assert state.burned == tuple(sorted(state.burned))
    out = [seat for seat, player in enumerate(state.players) if player.zone is None]
    assert sorted(state.finish_order + state.resigned) == out
    assert state.turn not in out
    assert state.is_over == (len(out) == len(state.players) - 1)
    assert bool(sh.legal_moves(state)) != state.is_over
    places = [place for place in state.places if place]
    assert len(set(places)) == len(places) == len(out) + state.is_over
    for player in state.players:
        assert (player.hand, player.known) == (
            tuple(sorted(player.hand)),
            tuple(sorted(player.known)),
        )
        assert Counter(player.known) <= Counter(player.hand)
        assert len(player.face_up) == len(player.face_down) == state.rules.table_size
        assert player.hand or not state.stock or player.zone is None
        assert player.ready is True or state.phase is not sh.Phase.PLAY


def check_loads(state):
    """The codec's validation passes."""
    assert codec.from_dict(codec.to_dict(state), sh.GameState, custom=state.rules.custom) == state


class Onlooker:
    """Follows a game by its events alone, as a client that knows no rule would."""

    def __init__(self, view):
        self.pile, self.burned = list(view.pile), Counter(view.burned)
        self.stock_count, self.direction = view.stock_count, view.direction
        self.phase, self.turn, self.places = view.phase, view.turn, list(view.places)
        self.hand_counts = [player.hand_count for player in view.players]
        self.known = [Counter(player.known) for player in view.players]
        self.face_up = [list(player.face_up) for player in view.players]
        self.face_down = [set(player.face_down_slots) for player in view.players]

    def see(self, event):
        match event:
            case sh.FaceUpChosen(seat, face_up):
                before, now = Counter(filter(None, self.face_up[seat])), Counter(face_up)
                self.from_hand(seat, now - before)
                self.to_hand(seat, before - now)
                self.face_up[seat] = list(face_up)
            case sh.PlayerResigned(seat, place, cards):
                self.burned += Counter(cards)
                self.hand_counts[seat], self.known[seat], self.face_down[seat] = 0, Counter(), set()
                self.face_up[seat] = [None] * len(self.face_up[seat])
                self.places[seat] = place
            case sh.PlayBegan():
                self.phase = sh.Phase.PLAY
            case sh.CardsPlayed(seat, cards, slots):
                self.from_hand(seat, Counter(cards) - Counter(self.lift(seat, n) for n in slots))
                self.pile += cards
            case sh.CardFlipped(seat, card, slot, _):
                self.stock_count -= slot is None
                self.face_down[seat].discard(slot)
                self.pile.append(card)
            case sh.AttackBurned(cards):
                self.burned += Counter(cards)
                self.pile = [card for card in self.pile if card not in cards]
            case sh.CardsMoved(movements):
                self.see_edit(movements)
            case sh.PilePickedUp(seat, cards, slot):
                assert list(cards) == self.pile + ([] if slot is None else [self.lift(seat, slot)])
                self.to_hand(seat, Counter(cards))
                self.pile = []
            case sh.CardsDrawn(seat, count):
                self.hand_counts[seat] += count
                self.stock_count -= count
            case sh.DirectionReversed(direction):
                assert direction == -self.direction
                self.direction = direction
            case sh.PileBurned(_, cards, _):
                assert list(cards) == self.pile
                self.burned += Counter(cards)
                self.pile = []
            case sh.PlayerOut(seat, place):
                self.places[seat] = place
            case sh.TurnPassed(seat):
                self.turn = seat
            case sh.GameOver(loser):
                self.phase, self.turn = sh.Phase.OVER, self.places.index(None)
                (self.places[self.turn],) = set(range(1, len(self.places) + 1)) - set(self.places)
                assert self.places[loser] == len(self.places)

    def see_edit(self, movements):
        self.known = [Counter() for _ in self.known]  # no event tells what stays known
        for card, spot in [(each.card, each.source) for each in reversed(movements)]:
            if spot.area is Area.PILE:
                del self.pile[len(self.pile) - 1 - self.pile[::-1].index(card)]
            elif spot.area is Area.FACE_UP:
                assert self.lift(spot.seat, spot.slot) == card
            self.count(card, spot, -1)
        for card, spot in [(each.card, each.target) for each in movements]:
            if spot.area is Area.PILE:
                self.pile.append(card)
            elif spot.area is Area.FACE_UP:
                self.face_up[spot.seat][spot.slot] = card
            self.count(card, spot, 1)

    def count(self, card, spot, change):
        match spot.area:
            case Area.STOCK:
                self.stock_count += change
            case Area.BURNED:
                self.burned[card] += change
            case Area.HAND:
                self.hand_counts[spot.seat] += change
            case Area.FACE_DOWN:
                self.face_down[spot.seat] ^= {spot.slot}

    def lift(self, seat, slot):
        card, self.face_up[seat][slot] = self.face_up[seat][slot], None
        return card

    def from_hand(self, seat, cards):
        self.hand_counts[seat] -= cards.total()
        self.known[seat] -= cards

    def to_hand(self, seat, cards):
        self.hand_counts[seat] += cards.total()
        self.known[seat] += cards


def check_events(before, events, after):
    """The events account for every card that moved, and come in their documented order."""
    if not events:  # a wait
        assert after == before
        return
    onlooker = Onlooker(sh.view_for(before, None))
    for event in events:
        onlooker.see(event)
    expected = Onlooker(sh.view_for(after, None))
    kinds = [type(event) for event in events]
    if sh.CardsMoved in kinds:
        onlooker.known = expected.known
    assert vars(onlooker) == vars(expected)
    if not {sh.CardsMoved, sh.CustomRuleApplied} & set(kinds):
        assert kinds == sorted(kinds, key=sh.Event.__args__.index)
    closing = [isinstance(event, sh.TurnPassed | sh.GameOver) for event in events]
    assert closing == [False] * (len(events) - 1) + [True]
    assert (after.rules, after.dealer) == (before.rules, before.dealer)
