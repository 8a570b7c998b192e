"""Plays under two rules that ask: until a question is open, or from a saved game to its end."""

import sys
from pathlib import Path

import shithead as sh
from shithead import codec
from shithead.arena import play_out
from shithead.bots import counting_bot, greedy_bot


def answer_to(name, before, events):
    if before.question and before.question.name == name and isinstance(events[0], sh.Answered):
        return events[0].option
    return None


def jack_names_a_suit(before, state, events):
    if suit := answer_to("jack", before, events):
        return sh.Edit(notes={"suit": suit})
    play = sh.played(events)
    if play and play.cards[0].rank is sh.Rank.JACK:
        suits = [suit.value for suit in sh.Suit]
        return sh.Edit(ask=sh.Question(play.seat, "Which suit?", suits, name="jack"))
    return sh.Edit(notes={"suit": None}) if play or not state.pile else None


def follows_the_suit(view, cards):
    suit = view.notes.get("suit")
    return False if suit and all(card.suit != suit for card in cards) else None


def queen_may_reverse(before, state, events):
    if answer_to("queen", before, events) == "yes":
        return sh.Edit(direction=-state.direction)
    play = sh.played(events)
    if play and play.cards[0].rank is sh.Rank.QUEEN:
        return sh.Edit(ask=sh.Question(play.seat, "Reverse?", ["yes", "no"], name="queen"))
    return None


CUSTOM = [
    sh.CustomRule("jack", "A jack names a suit.", allows=follows_the_suit, after=jack_names_a_suit),
    sh.CustomRule("queen", "A queen may reverse the play.", after=queen_may_reverse),
]
BOTS = [counting_bot, greedy_bot, counting_bot]

if __name__ == "__main__":
    command, path = sys.argv[1], Path(sys.argv[2])
    if command == "start":
        record = sh.Record(sh.deal(3, sh.RuleSet(custom=CUSTOM, stalemate_pickups=25), seed=1))
        while not (record.state.question or record.state.is_over):
            (entry,) = play_out(record.state, BOTS, seed=1, max_moves=1).entries
            record = record.apply(entry.move, seat=entry.seat)
    else:
        record = codec.loads(path.read_bytes(), sh.Record, custom=CUSTOM)
        for entry in play_out(record.state, BOTS, seed=2).entries:
            record = record.apply(entry.move, seat=entry.seat)
    path.write_text(codec.dumps(record), encoding="utf-8")
