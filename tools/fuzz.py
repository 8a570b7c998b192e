"""Fuzz the text parsers and the codec with atheris. Arguments go to libFuzzer."""

import contextlib
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["shithead"]):
    from exercise import exercise

    import shithead as sh
    from shithead import codec

DATA = Path(__file__).parent.parent / "tests" / "data"
SCRATCH = tempfile.TemporaryDirectory()
RULES = sh.RuleSet(powers={sh.Rank.SEVEN: sh.Power.CALL, sh.Rank.KING: sh.Power.AIM})
START = sh.position(hands=["7H 7S KD", "4C", "4D"], face_up=["7C", "", ""], pile="5D", rules=RULES)
STATES = [START, *(sh.apply_move(START, sh.Play(card)) for card in ("7H", "KD"))]
KINDS = [sh.RuleSet, sh.Move, sh.Event, sh.GameState, sh.View, sh.Record, sh.Edit]


def read_text(data: bytes) -> None:
    text = data.decode(errors="replace")
    for parse in (sh.parse_cards, sh.parse_move):
        with contextlib.suppress(sh.ParseError):
            parse(text)
    for state in STATES:
        with contextlib.suppress(sh.ParseError):
            sh.check_move(state, sh.resolve_move(sh.view_for(state, 0), text))


def read_rules(data: bytes) -> None:
    path = Path(SCRATCH.name, "rules.txt")
    path.write_bytes(data)
    exercise(codec.read_rules(path))


def test_one_input(data: bytes) -> None:
    # The first byte picks the reader.
    choice, rest = int.from_bytes(data[:1]) % (len(KINDS) + 2), data[1:]
    with contextlib.suppress(sh.ParseError):
        if choice < len(KINDS):
            exercise(codec.loads(rest, KINDS[choice]))
        else:
            (read_text if choice == len(KINDS) else read_rules)(rest)


def samples() -> Iterator[tuple[int, str]]:
    """Yield good inputs, each with the number of its reader."""
    hand, pile, row = sh.Spot.hand(0), sh.Spot.pile(), sh.Spot.face_down(0, 1)
    edit = sh.Edit([sh.Transfer(hand, row, "7H"), sh.Transfer(pile, hand, 1)], turn=1, direction=-1)
    short, events = sh.Record(START).edit(edit)
    values: list[codec.Value] = [edit, short, events[0], sh.Play("7H"), sh.Call("lower"), sh.Aim(1)]
    for name in ("record-house", "record-between-players"):
        record = codec.loads((DATA / "format-1" / f"{name}.json").read_bytes(), sh.Record)
        values += [record.undo(record.entry_count - 12), record.start.rules]
    for name in ("state", "state-decision", "state-called", "state-follow-up"):
        state = codec.loads((DATA / "format-1" / f"{name}.json").read_bytes(), sh.GameState)
        values += [state, sh.view_for(state, 0)]
    for value in values:
        yield [isinstance(value, kind) for kind in KINDS].index(True), codec.dumps(value)
    yield from ((len(KINDS), text) for text in ("play 7♥ seven", "call lower", "aim 2", "wait"))
    yield from ((len(KINDS) + 1, path.read_text()) for path in DATA.glob("*.toml"))


def write_corpus(folder: Path) -> None:
    for number, (choice, sample) in enumerate(samples()):
        (folder / str(number)).write_bytes(bytes([choice]) + sample.encode())


if __name__ == "__main__":
    corpus = Path(SCRATCH.name, "corpus")
    corpus.mkdir()
    write_corpus(corpus)
    atheris.Setup([*sys.argv, str(corpus)], test_one_input)
    atheris.Fuzz()
