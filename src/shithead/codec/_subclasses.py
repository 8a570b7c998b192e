"""The one rule for a user's subclass: it is stored as its base, unless that would lose anything."""

import functools
import types
from typing import TypeVar

from shithead import CustomRule, RuleSet
from shithead._model.wording import listed

_T = TypeVar("_T")


def library_class(cls: type) -> type:
    """Return the nearest of a class's bases that this library defines."""
    return next(base for base in cls.__mro__ if base.__module__.startswith("shithead."))


def checked_subclass(value: _T, base: type) -> _T:
    """Return the value, if its base class can hold all that it has."""
    if isinstance(value, CustomRule):  # its code and data are supplied again on loading
        return value
    slots = set(_slot_names(type(value))) - set(_slot_names(base))
    added = {name for name in slots if hasattr(value, name)} | set(getattr(value, "__dict__", ()))
    lost = {name for name in added if not _is_derived(type(value), name)}
    if isinstance(value, RuleSet) and tuple(value.deck) != value._deck:
        lost.add("deck")
    if lost:
        raise TypeError(
            f"A {type(value).__name__} is stored as a {base.__name__}, which would lose its "
            f"{listed(sorted(lost))}. Keep that beside the game's JSON, in a document of your own."
        )
    return value


def _slot_names(cls: type) -> list[str]:
    return [
        name
        for base in cls.__mro__
        for name, member in vars(base).items()
        if isinstance(member, types.MemberDescriptorType)
    ]


def _is_derived(cls: type, name: str) -> bool:
    """Tell whether an attribute is only a cache, which can be worked out again."""
    is_cached_property = isinstance(getattr(cls, name, None), functools.cached_property)
    return is_cached_property or name.startswith("_attrs_cached")
