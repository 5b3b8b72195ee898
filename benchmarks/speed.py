"""CPU time and memory of starting, setting up and auditing, beside Kiwi's bare analysis.

Run it as `.venv/bin/python -m benchmarks.speed ARTICLES.jsonl`.
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.intake import CRCHECK, environment

REPEATS = 3  # of the short commands, whose median counts
SHORT_ARTICLE = """한들시, 도서관 예산 줄인다 (가상 기사)
한들시는 내년 도서관 예산을 10% 줄인다고 3일 밝혔다.
한 관계자는 "어쩔 수 없는 결정"이라고 말했다.
"""
# Nothing but splitting and tagging, with the dictionaries that we load.
BARE = """
import json, sys, warnings
from kiwipiepy import Kiwi
warnings.simplefilter("ignore")
kiwi = Kiwi(num_workers=0, load_multi_dict=False)
for line in open(sys.argv[1], encoding="utf-8"):
    row = json.loads(line)
    kiwi.split_into_sents(row["title"] + "\\n" + row["body"], return_tokens=True)
"""


def run(command: list[str | Path], data: Path) -> tuple[float, float]:
    """CPU seconds and peak megabytes of a whole process, start-up included."""
    env, quiet = environment(data), subprocess.DEVNULL
    env.pop("PYTHONDONTWRITEBYTECODE", None)
    with subprocess.Popen(command, env=env, stdout=quiet, stderr=quiet) as process:
        _pid, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{command[0]} ended with status {status}.")
    megabytes = usage.ru_maxrss / (1024**2 if sys.platform == "darwin" else 1024)
    return usage.ru_utime + usage.ru_stime, megabytes


def measure(label: str, command: list[str | Path], start: Path, repeats: int = 1) -> float:
    """Each run has its own copy of the data folder `start`."""
    runs = []
    for _ in range(repeats):
        with tempfile.TemporaryDirectory() as name:
            runs.append(run(command, shutil.copytree(start, Path(name) / "data")))
    seconds, megabytes = statistics.median_low(runs)
    sys.stdout.write(f"{label}: {seconds:.2f} s of CPU, {megabytes:.0f} MB\n")
    return seconds


def main() -> None:
    articles = Path(sys.argv[1])
    with tempfile.TemporaryDirectory() as name:
        empty, prepared, short = (Path(name) / part for part in ("empty", "prepared", "short.txt"))
        empty.mkdir()
        short.write_text(SHORT_ARTICLE, encoding="utf-8")
        run([CRCHECK, "setup"], prepared)  # which also caches the bytecode
        measure("--help", [CRCHECK, "--help"], prepared, REPEATS)
        measure("first setup", [CRCHECK, "setup"], empty, REPEATS)
        measure("analyze, one short article", [CRCHECK, "analyze", short], prepared, REPEATS)
        bare = measure("Kiwi alone, the file", [sys.executable, "-c", BARE, articles], empty)
        ours = measure("analyze, the file", [CRCHECK, "analyze", articles, "--json"], prepared)
    sys.stdout.write(f"{ours / bare:.2f} times Kiwi's\n")


if __name__ == "__main__":
    main()
