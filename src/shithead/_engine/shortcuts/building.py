"""Builds the states, views and players that every move needs, field by field.

A frozen class's constructor looks each field up by its name, which takes twice as long as
handing the value to its slot.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING

from shithead._model.cards.card_sets import Cards, Slots, filled_slots
from shithead._model.table.players import Player, PlayerView
from shithead._model.table.state import GameState, View

if TYPE_CHECKING:
    from shithead._engine.effects.draft import Draft


def _setter(cls: type, field: str) -> Callable[[object, object], None]:
    return getattr(cls, field).__set__  # type: ignore[no-any-return]


_new = object.__new__
_rules = _setter(GameState, "rules")
_phase = _setter(GameState, "phase")
_pile = _setter(GameState, "pile")
_burned = _setter(GameState, "burned")
_dealer = _setter(GameState, "dealer")
_turn = _setter(GameState, "turn")
_direction = _setter(GameState, "direction")
_finish_order = _setter(GameState, "finish_order")
_resigned = _setter(GameState, "resigned")
_decision = _setter(GameState, "decision")
_follow_up = _setter(GameState, "follow_up")
_called_lower = _setter(GameState, "_called_lower")
_players = _setter(GameState, "players")
_stock = _setter(GameState, "stock")
_stock_count, _seat, _own_hand = (_setter(View, name) for name in ("stock_count", "seat", "hand"))
_hand, _known, _face_up, _face_down, _ready = (
    _setter(Player, name) for name in ("hand", "known", "face_up", "face_down", "ready")
)
_public_side = _setter(Player, "_public_side")
_seen_count, _seen_known, _seen_face_up, _seen_slots, _seen_ready = (
    _setter(PlayerView, name)
    for name in ("hand_count", "known", "face_up", "face_down_slots", "ready")
)


def new_state(source: "View | Draft", players: tuple[Player, ...], stock: Cards) -> GameState:
    """Return the state that has the source's public fields, and these secrets."""
    state = _new(GameState)
    _rules(state, source.rules)
    _phase(state, source.phase)
    _pile(state, source.pile)
    _burned(state, source.burned)
    _dealer(state, source.dealer)
    _turn(state, source.turn)
    _direction(state, source.direction)
    _finish_order(state, source.finish_order)
    _resigned(state, source.resigned)
    _decision(state, source.decision)
    _follow_up(state, source.follow_up)
    _called_lower(state, source._called_lower)
    _players(state, players)
    _stock(state, stock)
    return state


def new_view(state: GameState, seat: int | None, hand: Cards) -> View:
    """Return the view that has all that everyone knows, and of the secrets only this hand."""
    sides = []
    for player in state.players:  # most stay the same from one view to the next
        sides.append(getattr(player, "_public_side", None) or _new_public_side(player))
    view = _new(View)
    _rules(view, state.rules)
    _phase(view, state.phase)
    _pile(view, state.pile)
    _burned(view, state.burned)
    _dealer(view, state.dealer)
    _turn(view, state.turn)
    _direction(view, state.direction)
    _finish_order(view, state.finish_order)
    _resigned(view, state.resigned)
    _decision(view, state.decision)
    _follow_up(view, state.follow_up)
    _called_lower(view, state._called_lower)
    _players(view, tuple(sides))
    _stock_count(view, len(state.stock))
    _seat(view, seat)
    _own_hand(view, hand)
    return view


def new_player(hand: Cards, known: Cards, face_up: Slots, face_down: Slots) -> Player:
    """Return a player who has chosen face-up cards."""
    player = _new(Player)
    _hand(player, hand)
    _known(player, known)
    _face_up(player, face_up)
    _face_down(player, face_down)
    _ready(player, True)
    _public_side(player, None)  # quicker to find than an empty slot
    return player


def _new_public_side(player: Player) -> PlayerView:
    """Return what the table knows of a seat, and leave it with the player for the next view."""
    seen = _new(PlayerView)
    _seen_count(seen, len(player.hand))
    _seen_known(seen, player.known)
    _seen_face_up(seen, player.face_up)
    _seen_slots(seen, filled_slots(player.face_down))
    _seen_ready(seen, player.ready)
    _public_side(player, seen)
    return seen
