"""Steps a second, beside version 0.2.0 and the peers in the same run.

The contenders take many short turns, so that a busy machine slows them all alike. A speed is the
median over the rounds. A ratio is taken within each round, and is then the median of those.
"""

import argparse
import contextlib
import io
import os
import platform
import statistics
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path

HERE = Path(__file__).parent
LAST_RELEASE = "dd4718f"

# For each kind of work: the contenders, each with the version that runs it and its workload.
RACES = {
    "A checked random-playout step": {
        "shithead": ("now", "playout"),
        "shithead 0.2.0": ("0.2.0", "playout"),
        f"RLCard {version('rlcard')}, raw UNO game": ("now", "rlcard"),
        f"OpenSpiel {version('open-spiel')}, crazy_eights": ("now", "openspiel"),
        f"python-chess {version('chess')}": ("now", "chess"),
    },
    "A move of greedy bots in simulate": {
        "shithead": ("now", "simulate"),
        "shithead 0.2.0": ("0.2.0", "simulate"),
    },
    "A step of the RL environment, with last()": {
        "shithead_v1": ("now", "shithead_v1"),
        "shithead_v1 of 0.2.0": ("0.2.0", "shithead_v1"),
        f"PettingZoo {version('pettingzoo')}, Connect Four": ("now", "connect_four"),
    },
}


@contextlib.contextmanager
def last_release() -> Iterator[Path]:
    """Unpack 0.2.0's source from git."""
    archive = subprocess.check_output(["git", "archive", LAST_RELEASE, "src"], cwd=HERE.parent)
    with tempfile.TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        tar.extractall(folder, filter="data")
        yield Path(folder, "src")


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
        low, ratio, high = statistics.quantiles(a / b for a, b in zip(first, own, strict=True))
        print(f"  {name:42}{statistics.median(own):9,.0f}  {ratio:.3f} ({low:.2f} to {high:.2f})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=201)
    parser.add_argument("--seconds", type=float, default=0.04, help="for each contender and round")
    parser.add_argument("--only", default="", help="a word of one race's title")
    options = parser.parse_args()
    print(platform.python_implementation(), platform.python_version(), platform.machine())
    with contextlib.ExitStack() as stack:
        source = stack.enter_context(last_release())
        workers = {
            "now": stack.enter_context(worker()),
            "0.2.0": stack.enter_context(worker(PYTHONPATH=str(source))),
        }
        for title in (title for title in RACES if options.only in title):
            rates: dict[str, list[float]] = {name: [] for name in RACES[title]}
            for seed in range(options.rounds):
                contenders = list(RACES[title].items())
                for name, (release, workload) in contenders[:: 1 if seed % 2 else -1]:
                    rates[name].append(measure(workers[release], workload, seed, options.seconds))
            report(title, rates)


if __name__ == "__main__":
    main()
