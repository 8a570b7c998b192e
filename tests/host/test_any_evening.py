"""A state machine over all that can happen in a room, beside a plain model of its people."""

import contextlib
import json
import pickle
import random

import attrs
import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

import shithead as sh
from shithead import codec, ui
from shithead.bots import random_bot
from shithead.host import Pace, Room, StaleError
from shithead.testing import game_states
from tests.host.damage import WRONG, damaged, paths
from tests.strategies import built_in_rules, rules_with_custom

IDS = [f"secret-{number}" for number in range(5)]
PEOPLE = st.sampled_from(IDS)
NAMES = st.sampled_from(["Ann", "ann\u200c", "Bob", "Bot 1", "José"])
SEEDS = st.integers(0, 2**32)
PACES = st.builds(
    Pace,
    bot=st.sampled_from([1, 0, 0.1]),
    cut_in=st.sampled_from([3, 0.5]),
    turn=st.sampled_from([None, 20, 2, 0]),
    grace=st.sampled_from([15, 0]),
)
CUTTING_IN = sh.RuleSet(four_of_a_kind_burns=True, jump_in=True, follow_up=True, decks=4)
RULES = st.just(CUTTING_IN) | built_in_rules() | rules_with_custom()


@st.composite
def short_contests(draw):
    """A game of a few cards, in which someone can often jump in."""
    cards = [*sh.parse_cards("5S 5S 6C 6D 6H 6S 9C 9D")]
    random.Random(draw(SEEDS)).shuffle(cards)
    count = draw(st.integers(2, 4))
    hands = [cards[seat::count] for seat in range(count)]
    return sh.position(hands=hands, pile="5C 5D 5H", rules=CUTTING_IN)


def never_cutting_in(view, rng):
    return sh.Wait() if view.seat not in view.awaiting else random_bot(view, rng)


def is_running(machine):
    return machine.room.record is not None and not machine.room.record.state.is_over


class Evening(RuleBasedStateMachine):
    @initialize(
        rules=RULES, pace=PACES, seed=SEEDS, people=st.sampled_from([1, 2, 3, 0]), data=st.data()
    )
    def open(self, rules, pace, seed, people, data):
        size = min(3, rules.max_players)
        self.room, self.now = Room(size, rules, pace=pace, seed=f"secret-{seed}"), 0
        self.rng, self.custom = random.Random(seed), set(rules.custom)
        self.seats, self.left, self.results = {}, set(), []  # the model
        self.requests, self.seen, self.is_scored = [], 0, True
        for who in IDS[:people]:
            self.join(who, "Ann")
        if seed % 4 != 3:
            self.deal(data)

    def seat_of(self, who):
        return None if who in self.left else self.seats.get(who)

    def become(self, room):
        assert (room is self.room) == (room == self.room)
        assert room.version >= self.room.version
        self.room = room
        if not self.is_scored and (state := room.record.state).is_over:
            ranked = sorted(zip(state.places, room.update(None).names, strict=True))
            self.results.append(tuple(name for _, name in ranked))
            self.is_scored = True

    @rule(who=PEOPLE, name=NAMES)
    def join(self, who, name):
        self.become(self.room.join(who, name))
        self.left.discard(who)
        assert self.room.people[who].status == "here"

    @rule(who=PEOPLE, for_good=st.booleans())
    def go(self, who, for_good):
        self.become(self.room.leave(who) if for_good else self.room.away(who, now=self.now))
        self.left |= {who} if for_good else set()

    @rule(seconds=st.sampled_from([0.05, 1, 3, 15, 1e6, -7]))
    def jump_in_time(self, seconds):
        self.now += seconds
        before = self.room
        self.become(before.wake(now=self.now, bot=random_bot))
        assert (self.room is before) == (before.wake_at is None or self.now < before.wake_at)
        assert self.room.version <= before.version + 1

    @rule(rules=RULES, pace=PACES, size=st.integers(2, 4))
    def configure(self, rules, pace, size):
        self.become(self.room.configure(size=min(size, rules.max_players), rules=rules, pace=pace))
        self.custom |= set(rules.custom)

    @precondition(lambda self: not is_running(self))
    @rule(data=st.data())
    def deal(self, data):
        """Deal, or start from any position, so that games also end."""
        start = data.draw(st.one_of(short_contests(), st.none(), game_states(self.room.rules)))
        room = self.room
        if start:
            room = room.configure(size=len(start.players), rules=start.rules)
        room = room.deal(now=self.now, start=start)
        names = room.update(None).names
        present = {who for who, each in room.people.items() if each.status in ("here", "away")}
        self.seats = {w: names.index(p.name) for w, p in room.people.items() if p.name in names}
        assert len(set(names)) == room.size
        assert self.seats.keys() <= present
        assert len(self.seats) == min(len(present), room.size)
        self.is_scored = False
        self.become(room)

    @precondition(lambda self: self.room.results and not is_running(self))
    @rule(leaver=PEOPLE, newcomer=PEOPLE, data=st.data())
    def change_players_and_deal(self, leaver, newcomer, data):
        self.go(leaver, for_good=True)
        self.join(newcomer, "Sam")
        self.deal(data)

    @precondition(is_running)
    @rule(turns=st.integers(1, 8), eager=st.booleans())
    def play(self, turns, eager):
        """People move if they can, or else the room is woken."""
        for _ in range(turns):
            state, room = self.room.record.state, self.room
            moves = [
                (who, move)
                for who in IDS
                if (seat := self.seat_of(who)) is not None and (eager or seat in state.awaiting)
                for move in sh.legal_moves(state, seat=seat, distinct=True)
            ]
            if moves:
                who, move = self.rng.choice(moves)
                self.become(room.move(who, move, version=room.version, now=self.now))
                assert self.room.version == room.version + (move != sh.Wait())
                assert self.room.move(who, move, version=room.version, now=self.now) is self.room
                self.requests += [(*each, room.version) for each in [(who, move), *moves[:2]]]
            elif room.wake_at is not None:
                self.now = max(self.now, room.wake_at)
                self.become(room.wake(now=self.now, bot=random_bot))

    @precondition(lambda self: self.requests)
    @rule(age=st.integers(1, 12), sender=st.none() | PEOPLE)
    def late_request(self, age, sender):
        who, move, version = self.requests[-min(age, len(self.requests))]
        who, before = sender or who, self.room
        if self.seat_of(who) is None:
            with pytest.raises(sh.TableError, match="no seat"):
                before.move(who, move, version=version, now=self.now)
            return
        with contextlib.suppress(StaleError, sh.IllegalMoveError):
            self.become(before.move(who, move, version=version, now=self.now))
        if self.room is not before:
            assert version == before.version or before.record.state.phase is sh.Phase.SETUP
            assert self.room.record.entries[-1] == sh.Moved(self.seat_of(who), move)

    @precondition(is_running)
    @rule(who=PEOPLE)
    def resign(self, who):
        seat, room = self.seat_of(who), self.room
        if seat is not None and room.record.state.places[seat] is None:
            self.become(room.resign(who, version=room.version, now=self.now))
            assert self.room.resign(who, version=room.version, now=self.now) is self.room

    @precondition(lambda self: is_running(self) and self.room.record.state.phase is sh.Phase.PLAY)
    @rule(kind=st.integers(0, 2))
    def edit(self, kind):
        seat = self.room.record.state.next_seat(self.room.record.state.turn)
        edits = [
            sh.Edit(ranking=[]),
            sh.Edit(ask=sh.Question(seat, "Well?", ["yes", "no"]), notes={"asked": seat}),
            sh.Edit([sh.Transfer(sh.Spot.stock(), sh.Spot.hand(seat), 2)]),
        ]
        self.become(self.room.edit(edits[kind], now=self.now))

    @rule(restart=st.booleans())
    def save_and_restore(self, restart):
        saved, text = self.room, codec.dumps(self.room)
        self.room = codec.loads(text, Room, custom=self.custom)
        assert self.room == saved == pickle.loads(pickle.dumps(saved))
        assert (codec.dumps(self.room), self.room.wake_at) == (text, saved.wake_at)
        for who in IDS:
            update = self.room.update(who, since=self.room.version - 2)
            assert update == saved.update(who, since=saved.version - 2)
        assert codec.loads(codec.dumps(update), type(update), custom=self.custom) == update
        if restart:
            self.now = 0
            self.become(self.room.resume(now=0))
            assert self.room.wake_at is None or 0 <= self.room.wake_at <= 20

    @rule()
    def a_damaged_document_is_refused_or_can_be_played(self):
        data = codec.to_dict(self.room)
        skipped = self.rng.choice([(), ("rules", "record")])
        data = damaged(data, self.rng.choice(paths(data, skipped)), self.rng.choice(WRONG))
        try:
            room = codec.loads(json.dumps(data), Room, custom=self.custom)
        except sh.ParseError:
            return
        room = room.wake(now=1e9, bot=random_bot) if room.record else room.deal(now=0)
        assert room.update(IDS[0], since=0).version == room.version

    @invariant()
    def viewers_are_told_only_what_their_seat_sees(self):
        room, since, self.seen = self.room, self.seen, self.room.version
        public = room.update(None, since=since)
        for who in IDS:
            update = room.update(who, since=since)
            if (seat := self.seat_of(who)) is None:
                assert update == public
                continue
            assert update.view == sh.view_for(room.record.state, seat)
            private = {name: getattr(public, name) for name in ("view", "moves", "movements")}
            assert attrs.evolve(update, **private) == public
            assert update.movements == self.movements_since(since, seat)
        assert "secret" not in f"{codec.dumps(public)} {room!r}"
        if room.record:
            assert public.view == sh.view_for(room.record.state, None)
            assert public.movements == self.movements_since(since, None)
            assert (public.revealed is None) == is_running(self)

    def movements_since(self, version, seat):
        record = self.room.record
        count = min(self.room.version - version, record.entry_count)
        return tuple(
            movement
            for back in range(count, 0, -1)
            for movement in ui.movements(
                record.undo(back).state, record.entries[-back], viewer=seat
            )
        )

    @invariant()
    def no_time_and_no_update_depends_on_a_hidden_card(self):
        """Reshuffle all that one viewer cannot see, which changes who can play out of turn."""
        if not is_running(self):
            return
        room, who = self.room, self.rng.choice([None, self.rng.choice(IDS)])
        data, guess = codec.to_dict(room), sh.sample_state(room.update(who).view, self.rng)
        data["game"] |= {"record": codec.to_dict(sh.Record(guess)), "dealt_version": room.version}
        twin = codec.from_dict(data, Room, custom=self.custom)
        assert (twin.update(who), twin.wake_at) == (room.update(who), room.wake_at)
        assert (twin.bot_turn() is None) == (room.bot_turn() is None)
        if room.wake_at is not None:
            one, other = (
                each.wake(now=room.wake_at, bot=never_cutting_in) for each in (room, twin)
            )
            assert one.version == other.version
            if one.version == room.version:
                assert (one.update(who), one.wake_at) == (other.update(who), other.wake_at)

    @invariant()
    def the_score_adds_up(self):
        results, people = self.results, self.room.update(None).people
        assert self.room.results == tuple(results)
        assert len({each.name for each in people}) == len(people)
        for each in [*people, *self.room.people.values()]:
            beaten = [names[::-1].index(each.name) for names in results if each.name in names]
            assert (each.games, each.losses, each.points) == (
                len(beaten),
                beaten.count(0),
                sum(beaten),
            )
        assert sum(each.wins for each in people) == len(results)
        assert sum(each.games for each in people) == sum(map(len, results))

    @invariant()
    def a_room_that_waits_for_a_bot_never_stands_still(self):
        if not is_running(self):
            return
        room, people = self.room, self.room.update(None).people
        awaited = {people[seat].status for seat in room.record.state.awaiting}
        assert (room.bot_turn() is None) == (awaited <= {"here", "away"})
        if room.bot_turn() or room.pace.turn is not None:
            for _ in range(len(IDS) + 3):  # each may fall absent first, and bots decline to cut in
                if room.version == self.room.version:
                    room = room.wake(now=room.wake_at, bot=random_bot)
            assert room.version == self.room.version + 1


TestEvening = Evening.TestCase
TestEvening.settings = settings(max_examples=settings().max_examples // 8, stateful_step_count=30)
