"""Builds the states, views and players that every move needs, field by field.

A frozen class's constructor looks each field up by its name, which takes twice as long as
handing the value to its slot.
"""

from collections.abc import Callable
from typing import Protocol

from shithead._model.cards.card_sets import Cards, Slots, filled_slots
from shithead._model.rules.rule_set import RuleSet
from shithead._model.table.extras import Extras
from shithead._model.table.players import Player, PlayerView
from shithead._model.table.stacks import Stacks
from shithead._model.table.state import GameState, Phase, View


class _PublicFields(Protocol):
    """The fields that a state takes over as they are, from a view or from a draft."""

    @property
    def rules(self) -> RuleSet: ...
    @property
    def phase(self) -> Phase: ...
    @property
    def pile(self) -> Cards: ...
    @property
    def burned(self) -> Cards: ...
    @property
    def dealer(self) -> int: ...
    @property
    def turn(self) -> int: ...
    @property
    def direction(self) -> int: ...
    @property
    def finish_order(self) -> tuple[int, ...]: ...
    @property
    def resigned(self) -> tuple[int, ...]: ...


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
_extras = _setter(GameState, "_extras")
_players = _setter(GameState, "players")
_stock = _setter(GameState, "stock")
_stock_count, _seat, _own_hand = (_setter(View, name) for name in ("stock_count", "seat", "hand"))
_hand, _known, _face_up, _stacked, _face_down, _ready = (
    _setter(Player, name) for name in ("hand", "known", "face_up", "stacked", "face_down", "ready")
)
_public_side = _setter(Player, "_public_side")
_seen_count, _seen_known, _seen_face_up, _seen_stacked, _seen_slots, _seen_ready = (
    _setter(PlayerView, name)
    for name in ("hand_count", "known", "face_up", "stacked", "face_down_slots", "ready")
)


def new_state(
    source: _PublicFields, players: tuple[Player, ...], stock: Cards, extras: Extras
) -> GameState:
    """Return the state that has the source's public fields, and the given values of the others."""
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
    _extras(state, extras)
    _players(state, players)
    _stock(state, stock)
    return state


def new_view(state: GameState, seat: int | None, hand: Cards) -> View:
    """Return a view of the public facts and of this hand, with no other secret."""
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
    _extras(view, state._extras)
    _players(view, tuple(sides))
    _stock_count(view, len(state.stock))
    _seat(view, seat)
    _own_hand(view, hand)
    return view


def new_player(
    hand: Cards, known: Cards, face_up: Slots, stacked: Stacks, face_down: Slots
) -> Player:
    """Return a player who has chosen face-up cards."""
    player = _new(Player)
    _hand(player, hand)
    _known(player, known)
    _face_up(player, face_up)
    _stacked(player, stacked)
    _face_down(player, face_down)
    _ready(player, True)
    _public_side(player, None)  # quicker to find than an empty slot
    return player


def _new_public_side(player: Player) -> PlayerView:
    """Return a player's ``PlayerView``, and cache it on the player for the next view."""
    seen = _new(PlayerView)
    _seen_count(seen, len(player.hand))
    _seen_known(seen, player.known)
    _seen_face_up(seen, player.face_up)
    _seen_stacked(seen, player.stacked)
    _seen_slots(seen, filled_slots(player.face_down))
    _seen_ready(seen, player.ready)
    _public_side(player, seen)
    return seen
