"""Captions that words and pictures share: players' names, their standing, what the pile asks."""

import re
from collections.abc import Sequence
from gettext import NullTranslations
from typing import assert_never

import attrs

from shithead import Decision, Demand, Phase, View, Way
from shithead._model.cards.labels import rank_name
from shithead._model.messages.arguments import check_type, wrong_type
from shithead._model.messages.user_text import harmless, on_one_line, shown
from shithead._model.messages.wording import Text, Wording, ordinal, phrase, rendered


@attrs.frozen
class Voice:
    """Puts wordings into one language, with the players' names."""

    names: Sequence[str] | None
    catalogue: NullTranslations

    def say(self, wording: Wording) -> str:
        """Return one line of text that is safe to show."""
        return harmless(on_one_line(rendered(wording, self.catalogue, self._name_of)))

    def _name_of(self, seat: int) -> str | None:
        if self.names is None:
            return None
        if isinstance(self.names, str) or not isinstance(self.names, Sequence):
            raise wrong_type("names", "a list with one name a seat", self.names)
        if not 0 <= seat < len(self.names):
            return None
        check_type("A name", self.names[seat], str)
        # A room keeps its bots' names in English, since its viewers' languages may differ.
        if bot := re.fullmatch("Bot ([0-9]+)", self.names[seat]):
            return phrase("Bot {number}", number=bot[1]).render(self.catalogue)
        return shown(self.names[seat])


def standing(view: View, seat: int) -> Text | None:
    """Say in a word or two how a seat stands, if there is anything to say."""
    if (place := view.places[seat]) is not None:
        titles = {1: phrase("winner"), len(view.players): phrase("loser")}
        title = titles.get(place, ordinal(place))
        return phrase("resigned, {place}", place=title) if seat in view.resigned else title
    if view.phase is Phase.SETUP:
        return phrase("ready") if view.players[seat].ready else phrase("choosing")
    if seat == view.turn:
        return _task(view.decision)
    return phrase("may add cards") if view.follow_up and view.follow_up[0] == seat else None


def _task(decision: Decision | None) -> Text:
    match decision:
        case None:
            return phrase("to play")
        case Decision.CALL:
            return phrase("to call")
        case Decision.AIM:
            return phrase("to aim")
        case _:
            assert_never(decision)


def asked_for(view: View) -> Text:
    """Say what the pile asks for. Special cards that go on it anyway are not mentioned."""
    if view.decision is Decision.CALL:
        return phrase("higher or lower (not yet called)")
    return phrase("any card") if view.demand is None else _demanded(view.demand)


def _demanded(demand: Demand) -> Text:
    rank = rank_name(demand.rank)
    match demand.way:
        case Way.HIGHER:
            return phrase("{rank} or higher", rank=rank)
        case Way.LOWER:
            return phrase("{rank} or lower", rank=rank)
        case Way.SAME:
            return phrase("{rank} only", rank=rank)
        case _:
            assert_never(demand.way)
