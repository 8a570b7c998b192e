"""The cattrs converter, with hooks that coerce nothing and stop at the first fault."""

import enum
import types
import typing
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import attrs
import cattrs
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn

from shithead import Card, Phase, Power, Rank, Reason, RuleSetError, Zone
from shithead._model.cards import CARDS_BY_CODE, RANKS_BY_SYMBOL
from shithead._model.wording import quoted
from shithead.codec._documents import DOCUMENTS, FORMAT, TYPE_NAMES
from shithead.codec._faults import DocumentError, exactly, unknown

_T = TypeVar("_T")
_Load = Callable[[object, Any], object]
_Dump = Callable[[Any], object]

POWERS_BY_NAME = {name.lower(): power for name, power in Power.__members__.items() if power}
_LARGEST_NUMBER = 2**53  # what every JSON reader holds exactly

converter = cattrs.Converter()


def _within(step: str | int, load: _Load, data: object, kind: object) -> object:
    try:
        return load(data, kind)
    except DocumentError as fault:
        raise fault.under(step) from None


def _load_int(data: object, _: object) -> int:
    if abs(number := exactly(int, data)) > _LARGEST_NUMBER:
        raise DocumentError("The number is too large.")
    return int(number)


def _load_card(data: object, _: object) -> Card:
    if (code := exactly(str, data)) not in CARDS_BY_CODE:
        raise DocumentError(f"{quoted(code)} is not a card's code, such as '7H', '10S' or 'X1'.")
    return CARDS_BY_CODE[code]


def _one_of(noun: str, choices: Mapping[str, _T]) -> Callable[[object, object], _T]:
    def load(data: object, _: object) -> _T:
        if (word := exactly(str, data)) not in choices:
            raise unknown(noun, word, choices)
        return choices[word]

    return load


_load_rank = _one_of("rank", RANKS_BY_SYMBOL)
_load_flag = _one_of("power", POWERS_BY_NAME)


def _load_powers(data: object, _: object) -> dict[Rank, Power]:
    table = {}
    for symbol, names in exactly(dict, data).items():
        rank = _load_rank(symbol, Rank)
        try:
            table[rank] = Power.NONE
            for name in exactly(list, names):
                table[rank] |= _load_flag(name, Power)
        except DocumentError as fault:
            raise fault.under(symbol) from None
    return table


def _dump_powers(table: Mapping[Rank, Power]) -> object:
    return {str(rank): [str(flag.name).lower() for flag in table[rank]] for rank in table}


def _tuple_loader(kind: Any) -> _Load:
    item = typing.get_args(kind)[0]
    load = converter.get_structure_hook(item)
    return lambda data, _: tuple(
        [_within(index, load, each, item) for index, each in enumerate(exactly(list, data))]
    )


def _tuple_dumper(kind: Any) -> _Dump:
    dump = converter.get_unstructure_hook(typing.get_args(kind)[0])
    return lambda items: [dump(item) for item in items]


def _union_loader(union: Any) -> _Load:
    members = typing.get_args(union)
    if types.NoneType in members:
        load = converter.get_structure_hook(members[0])
        return lambda data, _: None if data is None else load(data, members[0])
    return _tagged_loader(*members)


def _tagged_loader(*classes: type) -> _Load:
    pick = _one_of("type", {TYPE_NAMES[cls]: _fields_loader(cls) for cls in classes})

    def load(data: object, kind: object) -> object:
        fields = dict(exactly(dict, data))
        if "type" not in fields:
            raise DocumentError("The key 'type' is missing.")
        return typing.cast(_Load, _within("type", pick, fields.pop("type"), None))(fields, kind)

    return load


def _fields_loader(cls: Any) -> _Load:
    fields = attrs.fields_dict(cls)
    required = [name for name, field in fields.items() if field.default is attrs.NOTHING]
    structure: _Load = make_dict_structure_fn(cls, converter)  # type: ignore[assignment]

    def load(data: object, _: object) -> object:
        for key in (given := exactly(dict, data)):
            if key not in fields:
                raise unknown("key", exactly(str, key), fields or ["type"])
        for key in required:
            if key not in given:
                raise DocumentError(f"The key {key!r} is missing.")
        try:
            return structure(given, cls)
        except cattrs.ClassValidationError as group:
            raise _first_fault(group) from None

    return load


def _first_fault(group: cattrs.ClassValidationError) -> BaseException:
    in_fields, in_constructor = group.group_exceptions()
    for error, note in in_fields:
        return error.under(note.name) if isinstance(error, DocumentError) else error
    error = in_constructor[0]
    return DocumentError(str(error)) if isinstance(error, RuleSetError) else error


def _document_loader(cls: type) -> _Load:
    load_fields: Any = _fields_loader(DOCUMENTS[cls])

    def load(data: object, kind: object) -> object:
        # First of all, since a newer format may have keys that this release does not know.
        version = _within("format", _load_int, exactly(dict, data).get("format", FORMAT), int)
        if version != FORMAT:
            advice = "Upgrade shithead to read it." if version > FORMAT else ""  # type: ignore[operator]
            cause = f"This release reads format {FORMAT}, not {version}. {advice}"
            raise DocumentError(cause.strip()).under("format")
        return load_fields(data, kind).value()

    return load


def _class_loader(cls: type) -> _Load:
    if cls in DOCUMENTS:
        return _document_loader(cls)
    return _tagged_loader(cls) if cls in TYPE_NAMES else _fields_loader(cls)


def _class_dumper(cls: Any) -> _Dump:
    if cls in DOCUMENTS:
        document: Any = DOCUMENTS[cls]
        return lambda value: converter.unstructure(document.of(value))
    dump = make_dict_unstructure_fn(cls, converter)
    return (lambda value: {"type": TYPE_NAMES[cls], **dump(value)}) if cls in TYPE_NAMES else dump


def _is_class(kind: Any) -> bool:
    return attrs.has(kind) and kind is not Card


def _is_tuple(kind: object) -> bool:
    return typing.get_origin(kind) is tuple


def _is_mapping(kind: object) -> bool:
    return typing.get_origin(kind) is Mapping


def _is_union(kind: object) -> bool:
    return isinstance(kind, types.UnionType)


converter.register_structure_hook(bool, lambda data, _: exactly(bool, data))
converter.register_structure_hook(int, _load_int)
converter.register_structure_hook(str, lambda data, _: exactly(str, data))
converter.register_structure_hook(Card, _load_card)
converter.register_structure_hook(Rank, _load_rank)
for _enum in (Phase, Zone, Reason):
    _members: dict[str, enum.StrEnum] = {member.value: member for member in _enum}
    converter.register_structure_hook(_enum, _one_of(_enum.__name__.lower(), _members))
    converter.register_unstructure_hook(_enum, str)
converter.register_structure_hook_func(_is_mapping, _load_powers)
converter.register_structure_hook_factory(_is_tuple, _tuple_loader)
converter.register_structure_hook_factory(_is_union, _union_loader)
converter.register_structure_hook_factory(_is_class, _class_loader)

converter.register_unstructure_hook(Card, str)
converter.register_unstructure_hook(Rank, str)
converter.register_unstructure_hook_func(_is_mapping, _dump_powers)
converter.register_unstructure_hook_factory(_is_tuple, _tuple_dumper)
converter.register_unstructure_hook_factory(_is_class, _class_dumper)
