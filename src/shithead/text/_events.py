"""Sentences for events. They are in the past tense, which fits any name, "You" included."""

from typing import assert_never

import shithead as sh
from shithead._model.cards.labels import all_cards, card_name
from shithead._model.messages.wording import (
    IfYou,
    SeatName,
    Text,
    Wording,
    ordinal,
    phrase,
    plural,
    whom,
)
from shithead.text._movements import movement_sentences


def event_sentence(event: sh.Event) -> Wording:
    """Return what happened."""
    name = SeatName(getattr(event, "seat", 0))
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
            return plural(
                "The attack ended, and the {cards} was burned.",
                "The attack ended, and the {cards} were burned.",
                len(cards), cards=all_cards(cards),
            )  # fmt: skip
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
            return phrase("{name} aimed at {target}.", name=name, target=whom(target))
        case sh.CustomRuleApplied(description=description):
            return phrase("House rule: {description}", description=Text(description))
        case sh.CardsMoved(movements):
            return movement_sentences(movements)
        case sh.TurnPassed(seat):
            return IfYou(seat, phrase("Your turn."), phrase("{name} to move.", name=name))
        case sh.GameOver(loser):
            theirs = phrase("Game over. The loser: {name}.", name=SeatName(loser))
            return IfYou(loser, phrase("Game over. You are the loser."), theirs)
        case _:
            assert_never(event)


def _flipped(event: sh.CardFlipped, name: Wording) -> Text:
    values = {"name": name, "card": card_name(event.card)}
    if event.slot is None and event.playable:
        return phrase("{name} gambled, turned up the {card} and played it.", **values)
    if event.slot is None:
        return phrase("{name} gambled, turned up the {card} and could not play it.", **values)
    if event.playable:
        return phrase("{name} flipped the {card} and played it.", **values)
    return phrase("{name} flipped the {card} but could not play it.", **values)


def _picked_up(event: sh.PilePickedUp, name: Wording) -> Text:
    if not event.cards:
        return phrase("{name} had nothing left to pick up.", name=name)
    if event.slot is None:
        return plural(
            "{name} picked up {count} card.",
            "{name} picked up {count} cards.",
            len(event.cards),
            name=name,
        )
    return plural(
        "{name} picked up {count} card: the {card} from the table.",
        "{name} picked up {count} cards, including the {card} from the table.",
        len(event.cards),
        name=name,
        card=card_name(event.cards[-1]),
    )
