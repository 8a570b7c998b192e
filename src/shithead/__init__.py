"""The rules of the card game Shithead (Palace, Karma), as values and pure functions.

>>> import shithead as sh
>>> state = sh.deal(3, sh.RuleSet(jokers=True), seed=1)
>>> state = sh.apply_move(state, sh.legal_moves(state)[0])
>>> len(state.awaiting)
2
"""

from shithead._engine.dealing import deal, next_deal
from shithead._engine.listing import legal_moves
from shithead._engine.positions import SlotsLike, position
from shithead._engine.record import Entry, Moved, Record, Resigned
from shithead._engine.reducer import apply_move, step
from shithead._engine.refusals import check_move
from shithead._engine.resigning import resign
from shithead._engine.shorthand import resolve_move
from shithead._engine.views import sample_state, view_for
from shithead._model.cards import Card, CardsLike, Rank, Suit, parse_cards
from shithead._model.errors import (
    IllegalMoveError,
    ParseError,
    RuleSetError,
    ShitheadError,
    TableError,
)
from shithead._model.events import (
    CardFlipped,
    CardsDrawn,
    CardsPlayed,
    DirectionReversed,
    Event,
    FaceUpChosen,
    GameOver,
    PileBurned,
    PilePickedUp,
    PlayBegan,
    PlayerOut,
    PlayerResigned,
    PlayerSkipped,
    TurnPassed,
)
from shithead._model.moves import ChooseFaceUp, Flip, Gamble, Move, PickUp, Play, parse_move
from shithead._model.players import Player, PlayerView, Zone
from shithead._model.powers import Power
from shithead._model.refusal import Reason, Refusal
from shithead._model.rules import PRESETS, RuleSet
from shithead._model.state import GameState, Phase, View

__version__: str = "0.1.0"

__all__ = [
    "PRESETS",
    "Card",
    "CardFlipped",
    "CardsDrawn",
    "CardsLike",
    "CardsPlayed",
    "ChooseFaceUp",
    "DirectionReversed",
    "Entry",
    "Event",
    "FaceUpChosen",
    "Flip",
    "Gamble",
    "GameOver",
    "GameState",
    "IllegalMoveError",
    "Move",
    "Moved",
    "ParseError",
    "Phase",
    "PickUp",
    "PileBurned",
    "PilePickedUp",
    "Play",
    "PlayBegan",
    "Player",
    "PlayerOut",
    "PlayerResigned",
    "PlayerSkipped",
    "PlayerView",
    "Power",
    "Rank",
    "Reason",
    "Record",
    "Refusal",
    "Resigned",
    "RuleSet",
    "RuleSetError",
    "ShitheadError",
    "SlotsLike",
    "Suit",
    "TableError",
    "TurnPassed",
    "View",
    "Zone",
    "apply_move",
    "check_move",
    "deal",
    "legal_moves",
    "next_deal",
    "parse_cards",
    "parse_move",
    "position",
    "resign",
    "resolve_move",
    "sample_state",
    "step",
    "view_for",
]
