"""Shows PyInstaller where our hook is, through the ``pyinstaller40`` entry point."""

from pathlib import Path


def hook_folders() -> list[str]:
    """Return the folders in which PyInstaller should look for hooks."""
    return [str(Path(__file__).parent)]
