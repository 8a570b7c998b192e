"""Steps a second, beside version 0.1.0 and the peers in the same run.

The contenders take short turns, so that a busy machine slows them all alike. A figure is the
mean over the rounds, and a ratio is one such figure divided by another. Medians would not do: on a
machine that swings between two speeds, one contender's can fall on each side.
"""

import argparse
import contextlib
import io
import os
import platform
import re
import shutil
import statistics
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path

HERE = Path(__file__).parent
FIRST_RELEASE = "eb6bcb0"

# For each kind of work: the contenders, each with the version that runs it and its workload.
RACES = {
    "A checked random-playout step": {
        "shithead": ("now", "playout"),
        "shithead 0.1.0": ("0.1.0", "playout"),
        "shithead, blind to custom rules": ("blind", "playout"),
        f"RLCard {version('rlcard')}, raw UNO game": ("now", "rlcard"),
        f"OpenSpiel {version('open-spiel')}, crazy_eights": ("now", "openspiel"),
        f"python-chess {version('chess')}": ("now", "chess"),
    },
    "A move of greedy bots in simulate": {
        "shithead": ("now", "simulate"),
        "shithead 0.1.0": ("0.1.0", "simulate"),
    },
    "A step of the RL environment, with last()": {
        "shithead_v1": ("now", "shithead_v1"),
        "shithead_v0": ("now", "shithead_v0"),
        "shithead_v0 of 0.1.0": ("0.1.0", "shithead_v0"),
        f"PettingZoo {version('pettingzoo')}, Connect Four": ("now", "connect_four"),
    },
}


@contextlib.contextmanager
def first_release() -> Iterator[Path]:
    """Unpack 0.1.0's source from git."""
    archive = subprocess.check_output(["git", "archive", FIRST_RELEASE, "src"], cwd=HERE.parent)
    with tempfile.TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        tar.extractall(folder, filter="data")
        yield Path(folder, "src")


@contextlib.contextmanager
def blind_to_custom_rules() -> Iterator[Path]:
    """Copy the source with every look at ``rules.custom`` made a constant, which compiles away."""
    with tempfile.TemporaryDirectory() as folder:
        package = shutil.copytree(HERE.parent / "src" / "shithead", Path(folder, "shithead"))
        for path in (package / "_engine").rglob("*.py"):
            source = path.read_text(encoding="utf-8")
            path.write_text(re.sub(r"[\w.]*rules\.custom\b", "()", source), encoding="utf-8")
        yield Path(folder)


def worker(**env: str) -> "subprocess.Popen[str]":
    """Start a process for one version, since two cannot be imported into one."""
    command, pipe = [sys.executable, str(HERE / "workloads.py")], subprocess.PIPE
    env = os.environ | env | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=env)


def measure(process: "subprocess.Popen[str]", workload: str, seed: int, seconds: float) -> float:
    assert process.stdin
    assert process.stdout
    print(workload, seed, seconds, file=process.stdin, flush=True)
    return float(process.stdout.readline())


def report(title: str, rates: dict[str, list[float]]) -> None:
    print(f"\n{title:44}  steps/s  first / it (quartiles of the rounds' ratios)")
    first = next(iter(rates.values()))
    for name, own in rates.items():
        low, _, high = statistics.quantiles(a / b for a, b in zip(first, own, strict=True))
        ratio = statistics.fmean(first) / statistics.fmean(own)
        print(f"  {name:42}{statistics.fmean(own):9,.0f}  {ratio:.2f} ({low:.2f} to {high:.2f})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=101)
    parser.add_argument("--seconds", type=float, default=0.2, help="for each contender and round")
    parser.add_argument("--only", default="", help="a word of one race's title")
    options = parser.parse_args()
    print(platform.python_implementation(), platform.python_version(), platform.machine())
    with contextlib.ExitStack() as stack:
        workers = {"now": stack.enter_context(worker())}
        for name, source in {"0.1.0": first_release(), "blind": blind_to_custom_rules()}.items():
            workers[name] = stack.enter_context(worker(PYTHONPATH=str(stack.enter_context(source))))
        for title in (title for title in RACES if options.only in title):
            rates: dict[str, list[float]] = {name: [] for name in RACES[title]}
            for seed in range(options.rounds):
                for name, (release, workload) in RACES[title].items():
                    rates[name].append(measure(workers[release], workload, seed, options.seconds))
            report(title, rates)


if __name__ == "__main__":
    main()
