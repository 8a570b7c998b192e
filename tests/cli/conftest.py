import io

import pytest

from shithead.cli import main


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    """Run the command in an empty folder, and return its status, output and errors."""
    monkeypatch.chdir(tmp_path)

    def run(arguments, *typed):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        status = main(arguments.split())
        return status, *capsys.readouterr()

    return run
