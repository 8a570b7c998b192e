"""English for rule sets, moves, events and views."""

from collections.abc import Iterable, Sequence

import shithead as sh
from shithead import Power
from shithead._captions import demand, ordinal, seat_name, standing
from shithead._model.arguments import wrong_type
from shithead._model.wording import counted, listed

__all__ = ["describe"]

_PILE_CARDS_SHOWN = 6

_POWER_PHRASES = {
    Power.ANYTIME: "goes on anything",
    Power.IGNORES_HIGHER: "goes on anything (unless a lower card is asked for)",
    Power.IGNORES_LOWER: "goes on anything (unless a higher card is asked for)",
    Power.RESET: "lets anything follow",
    Power.LOWER: "must be followed by an equal or lower card",
    Power.INVISIBLE: "is invisible (the card beneath it counts)",
    Power.BURN: "burns the pile",
    Power.SKIP: "skips a player",
    Power.REVERSE: "reverses the direction of play",
    Power.AGAIN: "gives another turn",
}

# Said when an option is not as in the standard game. Options for ranks show in their powers.
_HOUSE_RULES = {
    "six_card_deal": "The face-up cards are dealt to the hand, and laid out from there.",
    "four_of_a_kind_burns": "Four of a kind in a row burn the pile.",
    "runs_ignore_invisible": "Invisible cards do not break four of a kind.",
    "skips_accumulate": "A set of skipping cards skips only one player.",
    "voluntary_pickup": "You may pick up the pile even when you could play.",
    "pickup_takes_face_up": "Face-up cards stay on the table when you pick up.",
    "hand_joins_face_up": "Your last hand cards may be played with equal face-up cards.",
    "stock_gamble": "You may gamble: play the stock's top card blind.",
}


def describe(
    value: sh.RuleSet | sh.Move | sh.Event | sh.View, names: Sequence[str] | None = None
) -> str:
    """Put a value into English: a line for a move or an event, several for rules or a view.

    >>> from shithead.text import describe
    >>> describe(sh.Play("7H 7S"))
    'Play the 7♥ and 7♠.'
    >>> describe(sh.PlayerOut(seat=1, place=1), names=["Ann", "Bob"])
    'Bob went out first: the winner!'

    :param names: one a seat; a seat without one is ``Seat 2``. Control characters in a name are
        replaced, so the text is safe for a terminal. For HTML, escape it as any other text.
    """
    if isinstance(value, sh.RuleSet):
        return "\n".join(_rule_lines(value))
    if isinstance(value, sh.View):
        return "\n".join(_view_lines(value, names))
    if isinstance(value, sh.Move):
        return _move(value)
    if isinstance(value, sh.Event):
        return _event(value, names)
    raise wrong_type("value", "a RuleSet, Move, Event or View", value)


def _the(cards: Sequence[sh.Card]) -> str:
    return f"the {listed(card.label for card in cards)}" if cards else "no cards"


def _row(cards: Iterable[sh.Card]) -> str:
    return " ".join(card.label for card in cards)


def _way(direction: int) -> str:
    return "clockwise" if direction == 1 else "anticlockwise"


def _rule_lines(rules: sh.RuleSet) -> Iterable[str]:
    yield (
        f"{counted(rules.decks, 'deck')}{' with jokers' if rules.jokers else ''}, "
        f"for up to {rules.max_players} players. Each has {rules.hand_size} in hand, "
        f"{rules.table_size} face-up and {rules.table_size} face-down."
    )
    yield "Play one or more cards of one rank, equal to the pile or higher, and refill your hand."
    yield "If you cannot play, pick up the pile."
    for rank in sorted(rules._table.ranks):
        left, phrases = rules.powers_of(rank), []
        for power, phrase in _POWER_PHRASES.items():
            if power in left:
                phrases.append(phrase)
                left &= ~power
        if phrases:
            yield f"The {rank.label} {listed(phrases)}."
    for option, sentence in _HOUSE_RULES.items():
        if getattr(rules, option) != getattr(sh.PRESETS["standard"], option):
            yield sentence
    yield "Play your hand, then your face-up cards, then the rest blind."
    if rules.pickup_takes_face_up:
        yield "On face-up cards you may always pick up, but must take one of them along."
    yield "The last player with cards is the loser."


def _move(move: sh.Move) -> str:
    match move:
        case sh.ChooseFaceUp(cards):
            return f"Lay {_the(cards)} face-up."
        case sh.Play(cards):
            return f"Play {_the(cards)}."
        case sh.PickUp(card):
            return f"Pick up the pile and {_the([card])}." if card else "Pick up the pile."
        case sh.Flip(slot):
            return f"Flip the face-down card in slot {slot}."
        case sh.Gamble():
            return "Gamble on the stock's top card."


def _event(event: sh.Event, names: Sequence[str] | None) -> str:
    # The past tense fits any name, "You" included.
    who = seat_name(getattr(event, "seat", 0), names)
    match event:
        case sh.FaceUpChosen(face_up=cards):
            return f"{who} laid {_the(cards)} face-up."
        case sh.PlayerResigned(place=place):
            return f"{who} resigned and came {ordinal(place)}."
        case sh.PlayBegan():
            return "Play begins."
        case sh.CardsPlayed(cards=cards):
            return f"{who} played {_the(cards)}."
        case sh.CardFlipped(card=card, slot=slot, playable=playable):
            deed = "gambled and turned up" if slot is None else "flipped"
            return f"{who} {deed} {_the([card])}, which {'plays' if playable else 'does not play'}."
        case sh.PilePickedUp(cards=cards, slot=slot):
            extra = "" if slot is None else f", with {_the(cards[-1:])} from the table"
            return f"{who} picked up {counted(len(cards), 'card')}{extra}."
        case sh.CardsDrawn(count=count):
            return f"{who} drew {counted(count, 'card')}."
        case sh.DirectionReversed(direction):
            return f"Play now goes {_way(direction)}."
        case sh.PileBurned(by_run=by_run):
            return f"{who} burned the pile{' with four of a kind' if by_run else ''}."
        case sh.PlayerOut(place=place):
            return f"{who} went out {'first: the winner!' if place == 1 else ordinal(place) + '.'}"
        case sh.PlayerSkipped():
            return f"{who} missed a turn."
        case sh.TurnPassed():
            return f"{who} to move."
        case sh.GameOver(loser):
            return f"Game over. The loser: {seat_name(loser, names)}."


def _view_lines(view: sh.View, names: Sequence[str] | None) -> Iterable[str]:
    for seat, player in enumerate(view.players):
        name, note = seat_name(seat, names), standing(view, seat)
        parts = [f"{player.hand_count} in hand"] if player.hand_count else []
        if player.known and seat != view.seat:
            parts[0] += f" (seen: {_row(player.known)})"
        if player.face_up_cards:
            parts.append(f"face-up {_row(player.face_up_cards)}")
        if player.zone is sh.Zone.FACE_DOWN:
            parts.append(f"face-down in slot {listed(player.face_down_slots)}")
        elif player.face_down_slots:
            parts.append(f"{len(player.face_down_slots)} face-down")
        yield f"{name}{f' ({note})' if note else ''}: {', '.join(parts) or 'out'}"
    yield f"Stock: {view.stock_count}. Burned: {len(view.burned)}. Going {_way(view.direction)}."
    if view.phase is sh.Phase.PLAY:
        more = "... " if len(view.pile) > _PILE_CARDS_SHOWN else ""
        cards = f"{more}{_row(view.pile[-_PILE_CARDS_SHOWN:])} ({counted(len(view.pile), 'card')})"
        yield f"Pile: {cards if view.pile else 'empty'}. To play: {demand(view)}."
    if view.hand:
        yield f"Your hand: {_row(view.hand)}"
