"""Fuzz the text parsers and the codec with atheris. Arguments go to libFuzzer."""

import contextlib
import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["shithead"]):
    from exercise import exercise

    import shithead as sh
    from shithead import codec

DATA = Path(__file__).parent.parent / "tests" / "data"
SCRATCH = tempfile.TemporaryDirectory()
STATE = sh.position(hands=["7H 7S KD", "4C"], face_up=["7C", ""], pile="5D")
KINDS = [sh.RuleSet, sh.Move, sh.Event, sh.GameState, sh.View, sh.Record]


def read_text(data: bytes) -> None:
    text = data.decode(errors="replace")
    for parse in (sh.parse_cards, sh.parse_move):
        with contextlib.suppress(sh.ParseError):
            parse(text)
    sh.check_move(STATE, sh.resolve_move(sh.view_for(STATE, 0), text))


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


def write_corpus(folder: Path) -> None:
    record = codec.loads((DATA / "format-1" / "record-house.json").read_bytes(), sh.Record)
    record = record.undo(record.entry_count - 8)
    state = record.state
    values = [
        state.rules,
        sh.Play("7H"),
        next(record.events()),
        state,
        sh.view_for(state, 0),
        record,
    ]
    samples = [*map(codec.dumps, values), "play 7♥ seven", (DATA / "rules.toml").read_text()]
    for choice, sample in enumerate(samples):
        (folder / str(choice)).write_bytes(bytes([choice]) + sample.encode())


if __name__ == "__main__":
    corpus = Path(SCRATCH.name, "corpus")
    corpus.mkdir()
    write_corpus(corpus)
    atheris.Setup([*sys.argv, str(corpus)], test_one_input)
    atheris.Fuzz()
