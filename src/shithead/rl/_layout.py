"""What fixes the meaning of an environment's numbers, and which tables they fit."""

from collections.abc import Mapping
from typing import Literal

import attrs

import shithead as sh
from shithead._model.messages.arguments import wrong_type


@attrs.frozen
class Kinds:
    """A number for each card, in card order. Cards that are not told apart share one."""

    of: Mapping[sh.Card, int]
    count: int
    by_suit: bool


_CARDS = sh.RuleSet(jokers=True).deck
_BY_RANK = Kinds({card: card.rank - sh.Rank.TWO for card in _CARDS}, len(sh.Rank), by_suit=False)
_BY_SUIT = Kinds({card: number for number, card in enumerate(_CARDS)}, len(_CARDS), by_suit=True)


@attrs.frozen
class Layout:
    """A table, and the version of its encoding. Version 1 appends to version 0."""

    version: Literal[0, 1]
    players: int
    rules: sh.RuleSet
    kinds: Kinds = attrs.field(init=False)

    def __attrs_post_init__(self) -> None:
        sh.deal(self.players, self.rules, seed=0)  # refuses a table that cannot be dealt
        self._check_rules(self.rules)
        suits_matter = self.version > 0 and self.rules.custom  # no built-in rule looks at them
        object.__setattr__(self, "kinds", _BY_SUIT if suits_matter else _BY_RANK)

    def check(self, view: sh.View) -> None:
        """Raise a ``TableError`` if the numbers would mean something else in this view."""
        if not isinstance(view, sh.View):
            raise wrong_type("view", "a View", view)
        if view.rules is self.rules and len(view.players) == self.players:
            return
        self.check_player_count("view", len(view.players))
        for option in ("decks", "hand_size", "table_size"):
            ours, theirs = getattr(self.rules, option), getattr(view.rules, option)
            if ours != theirs:
                raise sh.TableError(
                    f"This environment has {option}={ours}, but the view has {option}={theirs}."
                )
        self._check_rules(view.rules)

    def check_player_count(self, name: str, count: int) -> None:
        """Raise a ``TableError`` unless the named view or state has as many seats as this table."""
        if count != self.players:
            raise sh.TableError(
                f"This environment has {self.players} players, but the {name} has {count}."
            )

    def _check_rules(self, rules: sh.RuleSet) -> None:
        if self.version == 0 and (lacking := _beyond_version_0(rules, self.players)):
            raise sh.TableError(
                f"shithead_v0 has no actions for {' or for '.join(lacking)}: use shithead_v1."
            )


def _beyond_version_0(rules: sh.RuleSet, players: int) -> list[str]:
    """Name the rules that can bring about a call, an aim or a play out of turn."""
    powers = [rules.powers_of(rank) for rank in {card.rank for card in rules.deck}]
    in_effect = {
        "the power CALL": any(sh.Power.CALL in power for power in powers),
        "the power AIM": any(sh.Power.AIM in power for power in powers) and players > 2,
        "jump_in": rules.jump_in and rules.four_of_a_kind_burns,
        "follow_up": rules.follow_up,
    }
    return [name for name, applies in in_effect.items() if applies]
