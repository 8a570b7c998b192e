"""The rules of the card game Shithead (Palace, Karma), as values and pure functions.

>>> import shithead as sh
>>> state = sh.deal(3, sh.RuleSet(jokers=True), seed=1)
>>> state = sh.apply_move(state, sh.legal_moves(state)[0])
>>> len(state.awaiting)
2
"""

from shithead._engine.allowed.move_list import legal_moves
from shithead._engine.allowed.refusals import check_move
from shithead._engine.record import Record
from shithead._engine.reducer import apply_edit, apply_move, resign, step
from shithead._engine.shorthand import resolve_move
from shithead._engine.starting.dealing import deal, next_deal
from shithead._engine.starting.layouts import SlotsLike
from shithead._engine.starting.positions import position
from shithead._engine.views import sample_state, view_for
from shithead._model.actions.edits import Edit, Transfer
from shithead._model.actions.ending import Ending
from shithead._model.actions.entries import Edited, Entry, Moved, Resigned
from shithead._model.actions.events import (
    Aimed,
    Answered,
    Asked,
    AttackBurned,
    Called,
    CardFlipped,
    CardsDrawn,
    CardsMoved,
    CardsPlayed,
    CardStacked,
    CardTaken,
    CustomRuleApplied,
    DirectionReversed,
    Event,
    FaceUpChosen,
    GameOver,
    GameStopped,
    PileBurned,
    PilePickedUp,
    PlayBegan,
    PlayerOut,
    PlayerResigned,
    PlayerSkipped,
    TurnPassed,
    played,
)
from shithead._model.actions.move_text import parse_move
from shithead._model.actions.moves import (
    Aim,
    Answer,
    Call,
    ChooseFaceUp,
    EndStacking,
    Flip,
    Gamble,
    Move,
    PickUp,
    Play,
    Stack,
    Wait,
)
from shithead._model.actions.question import Question
from shithead._model.actions.refusal import IllegalMoveError, Refusal
from shithead._model.actions.spots import Area, Movement, Spot
from shithead._model.cards.card import Card, CardsLike, Rank, Suit, parse_cards
from shithead._model.cards.demand import Decision, Demand, Way
from shithead._model.messages.errors import (
    ParseError,
    RuleSetError,
    ShitheadError,
    TableError,
)
from shithead._model.messages.reasons import Reason
from shithead._model.rules.custom import CustomRule
from shithead._model.rules.powers import Power
from shithead._model.rules.rule_set import PRESETS, FirstPlayer, RuleSet, Stacking
from shithead._model.table.players import Player, PlayerView, Zone
from shithead._model.table.state import GameState, Phase, View

__version__: str = "0.3.0"

__all__ = [
    "PRESETS",
    "Aim",
    "Aimed",
    "Answer",
    "Answered",
    "Area",
    "Asked",
    "AttackBurned",
    "Call",
    "Called",
    "Card",
    "CardFlipped",
    "CardStacked",
    "CardTaken",
    "CardsDrawn",
    "CardsLike",
    "CardsMoved",
    "CardsPlayed",
    "ChooseFaceUp",
    "CustomRule",
    "CustomRuleApplied",
    "Decision",
    "Demand",
    "DirectionReversed",
    "Edit",
    "Edited",
    "EndStacking",
    "Ending",
    "Entry",
    "Event",
    "FaceUpChosen",
    "FirstPlayer",
    "Flip",
    "Gamble",
    "GameOver",
    "GameState",
    "GameStopped",
    "IllegalMoveError",
    "Move",
    "Moved",
    "Movement",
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
    "Question",
    "Rank",
    "Reason",
    "Record",
    "Refusal",
    "Resigned",
    "RuleSet",
    "RuleSetError",
    "ShitheadError",
    "SlotsLike",
    "Spot",
    "Stack",
    "Stacking",
    "Suit",
    "TableError",
    "Transfer",
    "TurnPassed",
    "View",
    "Wait",
    "Way",
    "Zone",
    "apply_edit",
    "apply_move",
    "check_move",
    "deal",
    "legal_moves",
    "next_deal",
    "parse_cards",
    "parse_move",
    "played",
    "position",
    "resign",
    "resolve_move",
    "sample_state",
    "step",
    "view_for",
]
