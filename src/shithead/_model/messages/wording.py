"""Sentences for players, kept apart from the values that fill them until a language is chosen.

Babel collects the first argument of ``phrase`` and the first two of ``plural``, so write them as
literals, and write whole sentences: word order differs from one language to the next.
"""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, TypeAlias

import attrs

if TYPE_CHECKING:
    from gettext import NullTranslations

_LONGEST_QUOTE = 24

Wording: TypeAlias = "str | int | Text | Row"


@attrs.frozen
class Text:
    """A message and the values of its named placeholders. ``str`` gives the English."""

    message: str
    values: Mapping[str, Wording] | None = (
        None  # None: a user's sentence, where braces mean nothing
    )
    plural: str | None = None  # the English for a "count" other than 1

    def render(self, catalogue: "NullTranslations | None") -> str:
        """Put the text into a catalogue's language, or with ``None`` into English."""
        template = self._template(catalogue)
        if self.values is None:
            return template
        values = {name: rendered(value, catalogue) for name, value in self.values.items()}
        try:
            return template.format(**values)
        except (LookupError, ValueError, AttributeError) as error:
            raise ValueError(
                f"The translation {template!r} does not fit the placeholders of {self.message!r}."
            ) from error

    def _template(self, catalogue: "NullTranslations | None") -> str:
        if self.plural is None or self.values is None:
            # For an empty message, gettext would give the catalogue's header.
            return catalogue.gettext(self.message) if catalogue and self.message else self.message
        count = self.values["count"]
        assert isinstance(count, int)
        if catalogue:
            return catalogue.ngettext(self.message, self.plural, count)
        return self.message if count == 1 else self.plural

    def __str__(self) -> str:
        return self.render(None)


@attrs.frozen
class Row:
    """Items side by side, with no word between them."""

    items: tuple[Wording, ...] = attrs.field(converter=tuple[Wording, ...])
    separator: str = " "


def rendered(value: Wording, catalogue: "NullTranslations | None") -> str:
    """Put a sentence, or a value that fills one, into a catalogue's language."""
    if isinstance(value, Row):
        return value.separator.join(rendered(item, catalogue) for item in value.items)
    return value.render(catalogue) if isinstance(value, Text) else str(value)


def phrase(message: str, /, **values: Wording) -> Text:
    """Mark a sentence or a caption for translation."""
    return Text(message, values)


def plural(one: str, many: str, /, count: int, **values: Wording) -> Text:
    """Mark a sentence whose form depends on its ``count``."""
    return Text(one, {"count": count, **values}, many)


def all_of(items: Iterable[Wording]) -> Wording:
    """Join items as ``a, b and c``."""
    *others, last = list(items) or [""]
    return phrase("{others} and {last}", others=Row(others, ", "), last=last) if others else last


def one_of(items: Iterable[Wording]) -> Wording:
    """Join items as ``a, b or c``."""
    *others, last = items
    return phrase("{others} or {last}", others=Row(others, ", "), last=last) if others else last


# The rest is for messages to programmers, which are in English alone.


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    """Join items as a sentence does: ``a, b and c``."""
    *others, last = [str(item) for item in items] or [""]
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def counted(number: int, noun: str) -> str:
    """Return ``1 card`` or ``2 cards``."""
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def quoted(text: str) -> str:
    """Quote a short piece of untrusted text, with its control characters escaped."""
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "...")
