"""Sentences for moves and events. The past tense fits any name, "You" included."""

from collections.abc import Sequence
from typing import assert_never

import shithead as sh
from shithead._captions import ordinal, seat_name
from shithead._model.cards.labels import all_cards, card_name
from shithead._model.messages.wording import Text, Wording, phrase, plural
from shithead.text._movements import movement_sentences


def move_sentence(move: sh.Move, names: Sequence[str] | None) -> Text:
    """Return a move as an order, as it would stand on a button."""
    match move:
        case sh.ChooseFaceUp(cards) if cards:
            return phrase("Lay the {cards} face-up.", cards=all_cards(cards))
        case sh.ChooseFaceUp():
            return phrase("Lay no cards face-up.")
        case sh.Play(cards) if cards:
            return phrase("Play the {cards}.", cards=all_cards(cards))
        case sh.Play():
            return phrase("Play no cards.")
        case sh.PickUp(card) if card:
            return phrase("Pick up the pile and the {card}.", card=card_name(card))
        case sh.PickUp():
            return phrase("Pick up the pile.")
        case sh.Flip(slot):
            return phrase("Flip the face-down card in slot {slot}.", slot=slot)
        case sh.Gamble():
            return phrase("Gamble on the stock's top card.")
        case sh.Call(sh.Way.HIGHER):
            return phrase("Call higher.")
        case sh.Call(sh.Way.LOWER):
            return phrase("Call lower.")
        case sh.Call():
            return phrase("Call the same rank.")
        case sh.Aim(target):
            return phrase("Aim at {name}.", name=seat_name(target, names))
        case sh.Wait():
            return phrase("Wait.")
        case _:
            assert_never(move)


def event_sentence(event: sh.Event, names: Sequence[str] | None) -> Wording:
    """Return what happened."""
    name = seat_name(getattr(event, "seat", 0), names)
    match event:
        case sh.FaceUpChosen(face_up=cards):
            return phrase("{name} laid the {cards} face-up.", name=name, cards=all_cards(cards))
        case sh.PlayerResigned(place=place):
            return phrase("{name} resigned and came {place}.", name=name, place=ordinal(place))
        case sh.PlayBegan():
            return phrase("Play begins.")
        case sh.CardsPlayed(cards=cards):
            return phrase("{name} played the {cards}.", name=name, cards=all_cards(cards))
        case sh.CardFlipped():
            return _flipped(event, name)
        case sh.AttackBurned(cards):
            return phrase("The attack with the {cards} is burned.", cards=all_cards(cards))
        case sh.PilePickedUp():
            return _picked_up(event, name)
        case sh.CardsDrawn(count=count):
            return plural(
                "{name} drew {count} card.", "{name} drew {count} cards.", count, name=name
            )
        case sh.DirectionReversed(1):
            return phrase("Play now goes clockwise.")
        case sh.DirectionReversed():
            return phrase("Play now goes anticlockwise.")
        case sh.PileBurned(by_run=True):
            return phrase("{name} burned the pile with four of a kind.", name=name)
        case sh.PileBurned():
            return phrase("{name} burned the pile.", name=name)
        case sh.PlayerOut(place=1):
            return phrase("{name} went out first: the winner!", name=name)
        case sh.PlayerOut(place=place):
            return phrase("{name} went out {place}.", name=name, place=ordinal(place))
        case sh.PlayerSkipped():
            return phrase("{name} missed a turn.", name=name)
        case sh.Called(way=sh.Way.LOWER):
            return phrase("{name} called lower.", name=name)
        case sh.Called():
            return phrase("{name} called higher.", name=name)
        case sh.Aimed(target=target):
            return phrase("{name} aimed at {target}.", name=name, target=seat_name(target, names))
        case sh.CustomRuleApplied(description=description):
            return phrase("House rule: {description}", description=Text(description))
        case sh.CardsMoved(movements):
            return movement_sentences(movements, names)
        case sh.TurnPassed():
            return phrase("{name} to move.", name=name)
        case sh.GameOver(loser):
            return phrase("Game over. The loser: {name}.", name=seat_name(loser, names))
        case _:
            assert_never(event)


def _flipped(event: sh.CardFlipped, name: Wording) -> Text:
    values = {"name": name, "card": card_name(event.card)}
    if event.slot is None and event.playable:
        return phrase("{name} gambled and turned up the {card}, which plays.", **values)
    if event.slot is None:
        return phrase("{name} gambled and turned up the {card}, which does not play.", **values)
    if event.playable:
        return phrase("{name} flipped the {card}, which plays.", **values)
    return phrase("{name} flipped the {card}, which does not play.", **values)


def _picked_up(event: sh.PilePickedUp, name: Wording) -> Text:
    if not event.cards:
        return phrase("{name} passed, with nothing to pick up.", name=name)
    if event.slot is None:
        return plural(
            "{name} picked up {count} card.",
            "{name} picked up {count} cards.",
            len(event.cards),
            name=name,
        )
    return plural(
        "{name} picked up {count} card, with the {card} from the table.",
        "{name} picked up {count} cards, with the {card} from the table.",
        len(event.cards),
        name=name,
        card=card_name(event.cards[-1]),
    )
