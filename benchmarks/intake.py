"""Time and peak memory of `crcheck extract` and `crcheck analyze` on 1,000 and 10,000 rows.

Run it as `.venv/bin/python benchmarks/intake.py`. docs/figures.md has the results.
"""

import csv
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

CRCHECK = Path(sys.executable).with_name("crcheck")
SIZES = (1, 1_000, 10_000)  # One row shows what starting up costs.
SYLLABLES = "가나다라마바사아자차카타파하고노도로모보소오조초"
PLANS = ("도서관을 연다", "다리를 놓는다", "공원을 넓힌다", "버스를 늘린다", "축제를 미룬다")


def write_rows(path: Path, count: int) -> None:
    """Fictional articles, no two alike, just long enough to be indexed for near-copies."""
    chance = random.Random(0)

    def name() -> str:
        return "".join(chance.choices(SYLLABLES, k=3))

    with path.open("w", encoding="utf-8", newline="") as file:
        table = csv.writer(file)
        table.writerow(["번호", "제목", "본문", "언론사", "일자"])
        for number in range(count):
            town, plan = f"{name()}시", chance.choice(PLANS)
            body = (
                f"{town}가 {name()}동에 {plan}. 예산은 {number + 1}억 원이다. "
                f'{name()} 시장은 "{name()}동과 {name()}동 주민의 뜻을 따랐다"고 말했다. '
                f"{name()}동 {name()} 씨와 {name()}동 {name()} 씨, {name()} 의원과 "
                f"{name()} 의원은 {name()} 마을, {name()} 마을 사업도 서둘러 달라고 했다."
            )
            table.writerow([number, f"{town}, {plan}", body, f"가상{number % 20}일보", "2026.3.9."])


def environment(data: Path) -> dict[str, str]:
    """The defaults: a database of the benchmark's own, and no paid engine."""
    ours = ("CRCHECK_", "ANTHROPIC_", "DATABASE_URL", "REDIS_URL")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    return {**kept, "CRCHECK_DATA_DIR": str(data)}


def measure(command: str, rows: Path, count: int, data: Path) -> str:
    started = time.monotonic()
    with subprocess.Popen(
        [CRCHECK, command, rows, "--json"], env=environment(data), stdout=subprocess.PIPE
    ) as process:
        assert process.stdout is not None
        printed = sum(1 for _line in process.stdout)
        _pid, status, usage = os.wait4(process.pid, 0)
    if status or printed != count:
        sys.exit(f"{command} printed {printed} of {count} rows and ended with status {status}.")
    elapsed, cpu = time.monotonic() - started, usage.ru_utime + usage.ru_stime
    megabytes = usage.ru_maxrss / (1024**2 if sys.platform == "darwin" else 1024)
    return f"| `{command}` | {count:,} | {cpu:.1f} s | {elapsed:.1f} s | {megabytes:.0f} MB |"


def main() -> None:
    lines = ["| Command | Rows | CPU | Elapsed | Peak memory |", "|---|---|---|---|---|"]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        empty, rows = folder / "empty", folder / "rows.csv"
        subprocess.run([CRCHECK, "setup"], env=environment(empty), stdout=sys.stderr, check=True)
        for command in ("extract", "analyze"):
            for count in SIZES:
                write_rows(rows, count)
                data = shutil.copytree(empty, folder / f"{command}-{count}")
                lines.append(measure(command, rows, count, data))
    sys.stdout.write("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
