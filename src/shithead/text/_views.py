"""Lines for a view: one for each seat, then the middle of the table, then the viewer's cards."""

from collections.abc import Iterator

from shithead import Phase, PlayerView, View, Zone
from shithead._captions import asked_for, standing
from shithead._model.cards.labels import card_row, slot_to_flip
from shithead._model.messages.wording import Row, SeatName, Text, Wording, phrase, plural

_PILE_CARDS_SHOWN = 6


def view_lines(view: View) -> Iterator[Wording]:
    """Yield the table as the view's seat sees it."""
    for seat, player in enumerate(view.players):
        name = SeatName(seat)
        cards = Row(list(_holdings(player, seat == view.seat)) or [phrase("out")], ", ")
        if note := standing(view, seat):
            yield phrase("{name} ({standing}): {cards}", name=name, standing=note, cards=cards)
        else:
            yield phrase("{name}: {cards}", name=name, cards=cards)
    going = phrase("Going clockwise.") if view.direction == 1 else phrase("Going anticlockwise.")
    counts = {"stock": view.stock_count, "burned": len(view.burned)}
    yield Row([phrase("Stock: {stock}. Burned: {burned}.", **counts), going])
    if view.phase is Phase.PLAY:
        yield Row([_pile(view), phrase("To play: {demand}.", demand=asked_for(view))])
    if view.hand:
        yield phrase("Your hand: {cards}", cards=card_row(view.hand))
    elif view.seat is not None and view.players[view.seat].zone is Zone.FACE_DOWN:
        slots = Row(map(slot_to_flip, view.players[view.seat].face_down_slots), ", ")
        yield phrase("Your face-down cards: {slots}", slots=slots)


def _holdings(player: PlayerView, is_own: bool) -> Iterator[Text]:
    if player.known and not is_own:
        yield plural(
            "{count} in hand (seen: {cards})",
            "{count} in hand (seen: {cards})",
            player.hand_count,
            cards=card_row(player.known),
        )
    elif player.hand_count:
        yield plural("{count} in hand", "{count} in hand", player.hand_count)
    if player.face_up_cards:
        yield phrase("face-up {cards}", cards=card_row(player.face_up_cards))
    if slots := player.face_down_slots:
        yield plural("{count} face-down", "{count} face-down", len(slots))


def _pile(view: View) -> Text:
    if not view.pile:
        return phrase("Pile: empty.")
    top = card_row(view.pile[-_PILE_CARDS_SHOWN:])
    return plural(
        "Pile: {cards} ({count} card).",
        "Pile: {cards} ({count} cards).",
        len(view.pile),
        cards=Row(["...", top]) if len(view.pile) > _PILE_CARDS_SHOWN else top,
    )
