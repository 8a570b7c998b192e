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
    assert (state.ending is sh.Ending.LAST_PLAYER) == (len(out) == len(state.players) - 1)
    assert state.is_over == bool(state.ending)
    assert not state.is_over or not (state.decision or state.follow_up or state.question)
    assert (state.decision is sh.Decision.ANSWER) == bool(state.question)
    assert state.idle_pickups <= state.rules.stalemate_pickups
    assert bool(sh.legal_moves(state)) != state.is_over
    places = [place for place in state.places if place]
    assert len(set(places)) == len(places) == len(state.players if state.is_over else out)
    for player in state.players:
        assert (player.hand, player.known) == (
            tuple(sorted(player.hand)),
            tuple(sorted(player.known)),
        )
        assert Counter(player.known) <= Counter(player.hand)
        assert len(player.face_up) == len(player.face_down) == state.rules.table_size
        for card, stacked in zip(player.face_up, player.stacked, strict=True):
            assert list(stacked) == sorted(each for each in stacked if each.rank is card.rank)
        assert player.hand or not state.stock or player.zone is None
        assert player.ready is True or state.phase is not sh.Phase.PLAY


def check_loads(state):
    """The codec's validation passes."""
    assert codec.from_dict(codec.to_dict(state), sh.GameState, custom=state.rules.custom) == state
    view = sh.view_for(state, state.turn)
    assert codec.loads(codec.dumps(view), sh.View, custom=state.rules.custom) == view


def slots_of(player):
    pairs = zip(player.face_up, player.stacked, strict=True)
    return [Counter(filter(None, [card, *stacked])) for card, stacked in pairs]


class Onlooker:
    """Follows a game by its events alone, as a client that knows no rule would."""

    def __init__(self, view, joining=()):
        # A hand that is played with stacked cards. With equal copies about, the event alone
        # cannot tell which cards left the slots.
        self.joining = joining
        self.pile, self.burned = list(view.pile), Counter(view.burned)
        self.stock_count, self.direction = view.stock_count, view.direction
        self.turn, self.places = view.turn, list(view.places)
        self.is_playing = view.phase is sh.Phase.PLAY
        self.question, self.ending = view.question, view.ending
        self.hand_counts = [player.hand_count for player in view.players]
        self.known = [Counter(player.known) for player in view.players]
        self.face_up = [slots_of(player) for player in view.players]
        self.face_down = [set(player.face_down_slots) for player in view.players]

    def see(self, event):
        match event:
            case sh.FaceUpChosen(seat, face_up):
                before, now = sum(self.face_up[seat], Counter()), Counter(face_up)
                self.from_hand(seat, now - before)
                self.to_hand(seat, before - now)
                self.face_up[seat] = [Counter([card]) for card in face_up]
            case sh.CardStacked(seat, card, target, slot):
                self.from_hand(seat, Counter([card]))
                self.face_up[target][slot][card] += 1
            case sh.CardTaken(seat, slot):
                self.face_down[seat].remove(slot)
                self.hand_counts[seat] += 1
            case sh.Asked(question):
                assert self.question is None
                self.question = question
            case sh.Answered(seat, option):
                assert (seat, option in self.question.options) == (self.question.seat, True)
                self.question = None
            case sh.PlayerResigned(seat, place, cards):
                self.burned += Counter(cards)
                self.hand_counts[seat], self.known[seat], self.face_down[seat] = 0, Counter(), set()
                self.face_up[seat] = [Counter() for _ in self.face_up[seat]]
                self.leave(seat, place)
            case sh.PlayBegan():
                self.is_playing = True
            case sh.CardsPlayed(seat, cards, slots):
                lifted = self.lift_some(seat, slots, Counter(cards) - Counter(self.joining))
                self.from_hand(seat, Counter(cards) - lifted)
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
            case sh.PilePickedUp(seat, cards, slot, also):
                assert list(cards[: len(self.pile)]) == self.pile
                slots = () if slot is None else (slot, *also)
                for card, each in zip(cards[len(self.pile) :], slots, strict=True):
                    self.lift(seat, each, card)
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
                self.leave(seat, place)
            case sh.TurnPassed(seat):
                self.turn = seat
            case sh.GameStopped(ending, places):
                still_in = [seat for seat, place in enumerate(self.places) if place is None]
                assert all(old in (None, new) for old, new in zip(self.places, places, strict=True))
                self.turn = max(still_in, key=places.__getitem__)
                self.ending, self.places = ending, list(places)
            case sh.GameOver(loser):
                if self.ending is None:
                    self.ending, self.turn = sh.Ending.LAST_PLAYER, self.places.index(None)
                    free = set(range(1, len(self.places) + 1)) - set(self.places)
                    (self.places[self.turn],) = free
                self.is_playing, self.question = False, None
                assert self.places[loser] == len(self.places)

    def leave(self, seat, place):
        self.places[seat] = place
        if self.question and self.question.seat == seat:
            self.question = None

    def see_edit(self, movements):
        self.known = [Counter() for _ in self.known]  # no event tells what stays known
        for card, spot in [(each.card, each.source) for each in reversed(movements)]:
            if spot.area is Area.PILE:
                del self.pile[len(self.pile) - 1 - self.pile[::-1].index(card)]
            elif spot.area is Area.FACE_UP:
                self.lift(spot.seat, spot.slot, card)
            self.count(card, spot, -1)
        for card, spot in [(each.card, each.target) for each in movements]:
            if spot.area is Area.PILE:
                self.pile.append(card)
            elif spot.area is Area.FACE_UP:
                self.face_up[spot.seat][spot.slot][card] += 1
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

    def lift(self, seat, slot, card):
        assert self.face_up[seat][slot][card] > 0
        self.face_up[seat][slot] -= Counter([card])

    def lift_some(self, seat, slots, played):
        lifted = Counter()
        for slot in slots:
            card = min(self.face_up[seat][slot] & (played - lifted))
            self.lift(seat, slot, card)
            lifted[card] += 1
        return lifted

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
    joining = before.players[events[0].seat].hand if isinstance(events[0], sh.CardsPlayed) else ()
    onlooker = Onlooker(sh.view_for(before, None), joining)
    for event in events:
        onlooker.see(event)
    expected = Onlooker(sh.view_for(after, None), joining)
    kinds = [type(event) for event in events]
    if sh.CardsMoved in kinds:
        onlooker.known = expected.known
    assert vars(onlooker) == vars(expected)
    if not {sh.CardsMoved, sh.CustomRuleApplied} & set(kinds):
        assert kinds == sorted(kinds, key=sh.Event.__args__.index)
    closing = [isinstance(event, sh.TurnPassed | sh.GameOver) for event in events]
    assert sh.GameStopped not in kinds[:-2]
    assert closing == [False] * (len(events) - 1) + [True]
    assert (after.rules, after.dealer) == (before.rules, before.dealer)
