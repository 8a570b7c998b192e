"""Draws a view: the other seats on top, the stacks in the middle, the viewer below."""

import unicodedata
from collections.abc import Sequence
from gettext import NullTranslations

from shithead import Card, Phase, Play, View, legal_moves
from shithead._captions import Voice, asked_for, standing
from shithead._languages import catalogue_for
from shithead._model.messages.arguments import check_type
from shithead._model.messages.user_text import harmless
from shithead._model.messages.wording import Row, SeatName, phrase, plural
from shithead.svg._cards import GAP, HEIGHT, WIDTH, back, empty_place, face, spread
from shithead.svg._markup import Svg, document, element, label, moved

_TABLE_WIDTH = 820
_MARGIN = 20
_SEAT_SCALE = 0.8  # of the cards in front of a seat
_SEAT_HEIGHT = 136
_PILE_CARDS_SHOWN = 6
_WHITE, _PALE, _GOLD = "#fff", "#c6e2d4", "#ffd560"


def table(
    view: View,
    names: Sequence[str] | None = None,
    *,
    language: str | NullTranslations | None = None,
) -> Svg:
    """Draw the table as a seat, or a spectator, sees it.

    :param names: one name for each seat, as for :func:`~shithead.text.describe`. Names are
        escaped, and long ones are shortened.
    :param language: for the captions, as for :func:`~shithead.text.describe`.
    :raises shithead.ParseError: if there is no catalogue for the language's code.
    :raises shithead.TableError: if a custom rule misbehaves when it is asked which cards to dim.
    """
    check_type("view", view, View)
    voice = Voice(names, catalogue_for(language))
    count = len(view.players)
    others = range(count) if view.seat is None else range(view.seat + 1, view.seat + count)
    parts, y = _seat_rows(view, [seat % count for seat in others], voice, _MARGIN)
    parts.append(moved(_TABLE_WIDTH / 2, y + 10, _middle(view, voice)))
    y += HEIGHT + 56
    if view.seat is not None:
        own, y = _seat_rows(view, [view.seat], voice, y)
        parts += own
    if view.hand:
        unplayable = _unplayable(view)
        faces = [face(card, dimmed=card in unplayable) for card in view.hand]
        hand, width, height = spread(faces, _TABLE_WIDTH - 2 * _MARGIN)
        parts.append(moved((_TABLE_WIDTH - width) / 2, y, hand))
        y += height + 10
    height = y + _MARGIN - 10
    felt = element(
        "rect", x=3, y=3, width=_TABLE_WIDTH - 6, height=height - 6, rx=22,
        fill="#1c6247", stroke="#5d4026", stroke_width=6,
    )  # fmt: skip
    title = voice.say(phrase("A card table for {players}", players=count))
    return document(_TABLE_WIDTH, height, title, [felt, *parts])


def _unplayable(view: View) -> set[Card]:
    """Return the cards to dim: on the viewer's turn, those at hand that are in no legal play."""
    if view.phase is not Phase.PLAY or view.seat != view.turn or view.decision:
        return set()
    plays = [move for move in legal_moves(view) if isinstance(move, Play)]
    at_hand = view.hand or view.players[view.turn].face_up_cards
    return set(at_hand).difference(*(play.cards for play in plays))


def _seat_rows(view: View, seats: list[int], voice: Voice, top: float) -> tuple[list[str], float]:
    """Draw seats from left to right in as few rows as fit. Return them, and where they end."""
    width = max(200, (view.rules.table_size + 1) * (WIDTH + GAP) * _SEAT_SCALE + 36)
    most = int((_TABLE_WIDTH - 2 * _MARGIN + 10) // (width + 10))
    rows = -(-len(seats) // most)
    across = -(-len(seats) // rows)
    parts = []
    for start in range(0, len(seats), across):
        row = seats[start : start + across]
        left = (_TABLE_WIDTH - len(row) * (width + 10) + 10) / 2
        for index, seat in enumerate(row):
            drawing = _seat(view, seat, voice, width)
            parts.append(moved(left + index * (width + 10), top, drawing))
        top += _SEAT_HEIGHT + 10
    return parts, top


def _seat(view: View, seat: int, voice: Voice, width: float) -> list[str]:
    player = view.players[seat]
    awaited = seat in view.awaiting
    panel = element(
        "rect", width=width, height=_SEAT_HEIGHT, rx=12, fill="#000", fill_opacity=0.2,
        stroke=_GOLD if awaited else "none", stroke_width=2,
    )  # fmt: skip
    name = voice.say(SeatName(seat))
    notes = [standing(view, seat), phrase("dealer") if seat == view.dealer else None]
    unplayable = _unplayable(view) if seat == view.seat and not view.hand else set()
    hand = (
        back(player.hand_count, voice.say(phrase("hand"))) if player.hand_count else empty_place()
    )
    cards = [moved(0, 6, [hand])]
    for slot, card in enumerate(player.face_up):
        x = (slot + 1) * (WIDTH + GAP) + 14
        lower = back() if slot in player.face_down_slots else empty_place()
        cards.append(moved(x, 0 if card else 6, [lower]))
        if card:
            cards.append(moved(x, 12, [face(card, dimmed=card in unplayable)]))
    cards_width = (len(player.face_up) * (WIDTH + GAP) + 14 + WIDTH) * _SEAT_SCALE
    return [
        panel,
        label(_shortened(name, width - 16), width / 2, 24, 16, _WHITE, font_weight=600),
        label(
            voice.say(Row(filter(None, notes), " · ")),
            width / 2,
            42,
            13,
            _GOLD if awaited else _PALE,
        ),
        moved((width - cards_width) / 2, 52, cards, _SEAT_SCALE),
    ]


def _shortened(name: str, room: float) -> str:
    """Cut a name to fit, by a generous guess at the width of its letters."""
    for index, letter in enumerate(name):
        if unicodedata.category(letter) == "Cf":  # such as a direction mark, which takes no room
            continue
        is_wide = letter in "MWmw@" or unicodedata.east_asian_width(letter) in "WF"
        room -= 18 if is_wide else 13 if letter.isupper() else 10.5
        if room < 16 and name[index + 1 :]:
            return harmless(f"{name[:index]}…")
    return name


def _middle(view: View, voice: Voice) -> list[str]:
    """Draw the stock, the pile and the burned cards, around the table's centre line."""
    parts = []
    stacks = [(-230, phrase("Stock"), view.stock_count), (230, phrase("Burned"), len(view.burned))]
    for x, title, count in stacks:
        parts.append(moved(x - WIDTH / 2, 0, [back(count) if count else empty_place()]))
        parts.append(label(voice.say(title), x, HEIGHT + 22, 14, _PALE))
    shown = [face(card) for card in view.pile[-_PILE_CARDS_SHOWN:]] or [empty_place()]
    pile, width, _ = spread(shown, WIDTH + 26 * (len(shown) - 1))
    size = plural("Pile: {count} card", "Pile: {count} cards", len(view.pile))
    captions = [size if view.pile else phrase("Pile: empty")]
    if view.phase is Phase.PLAY:
        captions.append(phrase("play {demand}", demand=asked_for(view)))
        arrow = "M-14 0H14M6-8L14 0L6 8"
        way = element("path", d=arrow, fill="none", stroke=_PALE, stroke_width=2.5)
        parts.append(moved(-335, 40, [way], view.direction))
        parts.append(label(voice.say(phrase("Direction")), -335, HEIGHT + 22, 14, _PALE))
    caption = voice.say(Row(captions, " · "))
    return [*parts, moved(-width / 2, 0, pile), label(caption, 0, HEIGHT + 22, 15, _WHITE)]
