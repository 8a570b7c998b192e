"""Rules that a user writes."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, SupportsIndex

import attrs

from shithead._model.actions.edits import Edit
from shithead._model.actions.events import Event
from shithead._model.cards.card import Card
from shithead._model.messages.arguments import all_of_type, check_type, wrong_type
from shithead._model.messages.errors import RuleSetError
from shithead._model.messages.wording import quoted

if TYPE_CHECKING:
    # The model's only upward import: a state holds its rules, and custom rules are given states.
    from shithead._model.table.state import GameState, View


@attrs.frozen(repr=False)
class CustomRule:
    """A house rule of your own, as one or two pure functions. The whole library plays by it.

    Only the name and the description are compared and saved. A rule can be pickled if its functions
    can.

    >>> def no_pairs(view, cards):
    ...     return False if len(cards) == 2 else None
    ...
    >>> rule = sh.CustomRule("no_pairs", "No pairs.", allows=no_pairs)
    >>> rules = sh.RuleSet(custom=[rule])
    >>> sh.legal_moves(sh.position(hands=["5C 5D", "6C"], rules=rules))
    (Play('5C'), Play('5D'))

    :raises RuleSetError: if the name or the description is empty.
    """

    name: str
    """Identifies the rule in a saved game. If you change the rule, give it a new name."""
    description: str
    """The rule as a sentence for players. It is the message when the rule bans a play."""
    allows: "Callable[[View, tuple[Card, ...]], bool | None] | None" = attrs.field(
        default=None, kw_only=True, eq=False
    )
    """``allows(view, cards)``: whether the view's seat may put these cards, all of one rank, on
    the pile. ``None`` is no opinion. It must not call ``legal_moves`` or ``check_move``."""
    after: "Callable[[GameState, GameState, tuple[Event, ...]], Edit | None] | None" = attrs.field(
        default=None, kw_only=True, eq=False
    )
    """``after(before, state, events)``: an edit to add to a move or a resignation, or ``None``."""

    def __attrs_post_init__(self) -> None:
        for field, text in [("name", self.name), ("description", self.description)]:
            check_type(field, text, str)
            if not text.strip():
                raise RuleSetError(f"A custom rule's {field} cannot be empty.", ["custom"])
        for field, function in [("allows", self.allows), ("after", self.after)]:
            if function is not None and not callable(function):
                raise wrong_type(field, "a function", function)

    def __repr__(self) -> str:
        return f"CustomRule({self.name!r}, {self.description!r})"

    def __reduce_ex__(self, protocol: SupportsIndex) -> tuple[object, ...]:
        # A function may lead back to the rule set that holds this rule. That rule set is then
        # rebuilt before the functions have loaded, and it needs the rule's name.
        state = object.__reduce_ex__(self, 2)[2]
        return _named_rule, (type(self), self.name, self.description), state


def _named_rule(cls: type[CustomRule], name: str, description: str) -> CustomRule:
    rule = object.__new__(cls)
    object.__setattr__(rule, "name", name)
    object.__setattr__(rule, "description", description)
    return rule


def checked_custom_rules(rules: Iterable[CustomRule]) -> tuple[CustomRule, ...]:
    """Check a user's ``custom`` and freeze it."""
    checked = all_of_type("custom", rules, CustomRule)
    names: set[str] = set()
    for rule in checked:
        if rule.name in names:
            message = f"Two custom rules are named {quoted(rule.name)}: give each its own name."
            raise RuleSetError(message, ["custom"])
        names.add(rule.name)
    return checked
