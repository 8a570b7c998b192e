"""Reads and writes a saved game."""

import contextlib
import errno
import os
import stat
import zlib
from pathlib import Path

import attrs

import shithead as sh
from shithead import codec
from shithead._model.messages.wording import phrase
from shithead.cli._errors import InputError

_MOST_BYTES_READ = 2**25  # past the codec's limit, so that it is the codec that refuses


@attrs.define
class SaveFile:
    """A game's file. It is only ever replaced whole, and only while it holds what we put there."""

    path: Path
    _ours: tuple[bytes, ...] = ()  # what it may hold: two texts, if a save was interrupted
    _record: sh.Record | None = None  # what it holds, if we are sure

    def is_at(self, path: Path) -> bool:
        """Say whether this path leads to the same file."""
        with contextlib.suppress(ValueError):
            return _resolved(path) == _resolved(self.path)
        return False

    def load(self) -> sh.Record:
        """Read the game."""
        document = _read(self.path)
        try:
            self._record = codec.loads(document, sh.Record)
        except sh.ParseError as error:
            verdict = "cannot be opened" if "custom rule" in str(error) else "is not a saved game"
            raise InputError(f"{self.path} {verdict}: {error}") from None
        self._ours = (document,)
        return self._record

    def save(self, record: sh.Record) -> None:
        """Bring the file up to date. A link stays a link, and the mode stays."""
        try:
            target = _resolved(self.path)
            if self._check(target) and record is self._record:
                _clear_drafts(target)
            else:
                self._replace(target, codec.dumps(record).encode())
                self._record = record
        except (OSError, ValueError) as error:
            cause = str(getattr(error, "strerror", None) or error)
            text = phrase("Cannot save to {path}: {cause}.", path=str(self.path), cause=cause)
            raise InputError(text) from None

    def _check(self, target: Path) -> bool:
        """Refuse to lose what somebody else wrote, and return whether there is a file."""
        name = str(self.path)
        if not self._ours and os.path.lexists(self.path):
            raise InputError(
                phrase(
                    "{path} exists already: choose another name. --resume opens a game.", path=name
                )
            )
        if not target.exists():
            return False
        if not target.is_file() or (document := _read(target)) not in self._ours:
            raise InputError(
                phrase("{path} has been changed by another program, and is left alone.", path=name)
            )
        self._ours = (document,)
        return True

    def _replace(self, target: Path, document: bytes) -> None:
        mode = stat.S_IMODE(target.stat().st_mode) if target.exists() else None
        # Renaming over a file asks only for the folder's permission.
        if mode is not None and not (mode & 0o222 and os.access(target, os.W_OK)):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        draft = target.with_name(_draft_prefix(target) + os.urandom(8).hex())
        try:
            draft.touch(0o666 if mode is None else 0o600, exist_ok=False)
            with draft.open("r+b") as file:
                file.write(document)
                file.flush()
                os.fsync(file.fileno())
            if mode is not None:
                with contextlib.suppress(PermissionError):  # some file systems have no modes
                    draft.chmod(mode)
            # This needs no lock: of two saves at once, either one has lost its draft and
            # fails, or it has renamed it already and the other's check sees that.
            _clear_drafts(target, but=draft)
            self._check(target)
            self._ours, self._record = (*self._ours, document), None
            draft.replace(target)
            self._ours = (document,)
        finally:
            with contextlib.suppress(OSError):
                draft.unlink()


def _resolved(path: Path) -> Path:
    return Path(os.path.realpath(path))


def _read(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(_MOST_BYTES_READ)


def _draft_prefix(target: Path) -> str:
    # The name itself may be as long as a name can be.
    return f".shithead-{zlib.crc32(os.fsencode(target.name.casefold())):08x}-"


def _clear_drafts(target: Path, but: Path | None = None) -> None:
    """Remove this file's drafts, such as that of a run that was killed."""
    for draft in target.parent.glob(_draft_prefix(target) + "*"):
        if draft != but:
            with contextlib.suppress(OSError):
                draft.unlink()
