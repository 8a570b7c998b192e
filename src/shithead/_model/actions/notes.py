"""Notes: a game's public memory, for custom rules and hosts."""

from collections.abc import Iterator, Mapping
from typing import SupportsIndex, TypeAlias, TypeVar

from shithead._model.messages.arguments import (
    LARGEST_NUMBER,
    check_type,
    storable_text,
    whole_number,
    wrong_type,
)
from shithead._model.messages.errors import TableError
from shithead._model.messages.wording import quoted

Note: TypeAlias = bool | int | str


_Value = TypeVar("_Value", bound=Note | None)


class NoteMap(Mapping[str, _Value]):
    """A read-only, hashable mapping, in the order of its names."""

    # Not an attrs class, which attrs.asdict would take apart.
    __slots__ = ("_entries",)

    def __init__(self, entries: Mapping[str, _Value]) -> None:
        self._entries = dict(sorted(entries.items()))

    def __getitem__(self, name: str) -> _Value:
        return self._entries[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, NoteMap):
            return self._entries == other
        # A rule can tell True from 1, so states that differ in that way are not equal.
        return self._entries == other._entries and self._types() == other._types()

    def __hash__(self) -> int:
        return hash(tuple(self._entries.items()))

    def __repr__(self) -> str:
        return repr(self._entries)

    def __reduce__(self) -> tuple[object, ...]:
        return NoteMap, (self._entries,)

    def _types(self) -> list[type]:
        return list(map(type, self._entries.values()))


NO_NOTES: Mapping[str, Note] = NoteMap({})


def checked_notes(notes: Mapping[str, Note | None]) -> Mapping[str, Note | None]:
    """Check a user's notes and freeze them. An enum's member becomes its plain value."""
    check_type("notes", notes, Mapping)
    return NoteMap(
        {storable_text("A note's name", name): _checked(name, notes[name]) for name in notes}
    )


def _checked(name: str, value: object) -> Note | None:
    subject = f"The note {quoted(name)}"
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, str):
        return storable_text(subject, value)
    if not isinstance(value, SupportsIndex):
        raise wrong_type(subject, "an int, a bool, a str or None", value)
    if abs(number := whole_number(subject, value)) > LARGEST_NUMBER:
        raise TableError(f"{subject} is too large to store: the limit is 2**53.")
    return number


def updated(notes: Mapping[str, Note], changes: Mapping[str, Note | None]) -> Mapping[str, Note]:
    """Return the notes with the changes made. ``None`` removes a note."""
    merged = {**notes, **changes}
    return NoteMap({name: value for name, value in merged.items() if value is not None})
