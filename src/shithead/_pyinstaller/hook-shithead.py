# ruff: noqa: N999  (PyInstaller decides this file's name)
"""Makes PyInstaller bundle the files that the library reads: its translations and its schema."""

from pathlib import Path

_PACKAGE = Path(__file__).parent.parent

# PyInstaller reads this name: each file, with the folder that it gets in the frozen program.
datas = [
    (str(file), str(file.parent.relative_to(_PACKAGE.parent)))
    for file in _PACKAGE.rglob("*")
    if file.suffix in (".mo", ".json")
]
