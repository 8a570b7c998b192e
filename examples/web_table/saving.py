"""The one way in which the examples write a save file."""

import contextlib
import errno
import os
import stat
import tempfile
import zlib
from pathlib import Path


def write_whole(path: Path, text: str) -> None:
    """Replace a file's text in one step, or raise ``OSError`` and leave the file as it was.

    A link stays a link, the mode stays, and a new file is private.
    """
    target = Path(os.path.realpath(path))
    try:
        mode = target.stat().st_mode
    except FileNotFoundError:
        mode = 0o600
    else:
        # Renaming over a file asks only for the folder's permission.
        if not (stat.S_ISREG(mode) and mode & 0o222 and os.access(target, os.W_OK)):
            raise PermissionError(errno.EACCES, "Not a writable file", str(path))
    prefix = f".draft-{zlib.crc32(os.fsencode(target.name)):08x}-"
    for leftover in target.parent.glob(f"{prefix}*"):  # of a run that was killed
        with contextlib.suppress(OSError):
            leftover.unlink()
    handle, name = tempfile.mkstemp(dir=target.parent, prefix=prefix)
    draft = Path(name)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(text.encode())
            file.flush()
            os.fsync(handle)
        with contextlib.suppress(PermissionError):  # some file systems have no modes
            draft.chmod(stat.S_IMODE(mode))
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
