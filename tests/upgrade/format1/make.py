"""Makes the three stored files in this folder, with the code of commit 7467124 and no other.

    git worktree add --detach ../release 7467124
    PYTHONPATH=../release .venv/bin/python tests/upgrade/format1/make.py

It needs that commit's locked packages and a Korean font. `filling.py` and `visits.py` import that
commit's modules, so they don't follow when one moves. Run it again only to record more: a
difference that is meant belongs in `../compare.py`.
"""

import json
import lzma
import os
import runpy
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from datetime import datetime
from pathlib import Path

import django
import time_machine

COMMIT = "7467124"
HERE = Path(__file__).resolve().parent
START = datetime.fromisoformat("2026-03-20T09:00:00+09:00")


def require_release():
    import reports

    root = Path(reports.__file__).resolve().parents[1]
    git = ["git", "-C", root, "describe", "--always", "--dirty", "--exclude=*", "--abbrev=7"]
    if (found := subprocess.check_output(git, text=True).strip()) != COMMIT:
        sys.exit(f"{root} is at {found}. Put a clean checkout of {COMMIT} on PYTHONPATH.")
    os.environ["PYTHONPATH"] = str(root)


def configure(folder):
    for name in list(os.environ):
        if name.startswith(("ANTHROPIC_", "CRCHECK_", "DATABASE_URL", "REDIS_URL")):
            del os.environ[name]
    os.environ |= runpy.run_path(HERE.parent / "crawl.py")["SETTINGS"]
    os.environ |= {"CRCHECK_DATA_DIR": str(folder), "DJANGO_SETTINGS_MODULE": "crcheck.settings"}


def run(now, *argv):
    subprocess.run([sys.executable, HERE.parent / "frozen.py", now, *argv], check=True)


def fill():
    with time_machine.travel(START, tick=False) as clock:
        django.setup()
        from filling import Newsroom
        from visits import plan

        newsroom = Newsroom(clock)
        newsroom.fill()
        return plan(newsroom)


def store(name, data):
    (HERE / name).write_bytes(lzma.compress(data, preset=9 | lzma.PRESET_EXTREME))


def main(folder):
    require_release()
    configure(folder)
    crcheck = Path(sys.executable).with_name("crcheck")
    run(START.isoformat(), crcheck, "setup")
    plan = fill()
    run(plan["now"], crcheck, "doctor")

    run(plan["now"], crcheck, "backup", folder / "backup.zip")
    shutil.copyfile(folder / "backup.zip", HERE / "backup.zip")
    with closing(sqlite3.connect(folder / "crcheck.sqlite3")) as database:
        database.execute("VACUUM INTO ?", [str(folder / "copy.sqlite3")])
    store("crcheck.sqlite3.xz", (folder / "copy.sqlite3").read_bytes())

    (folder / "plan.json").write_text(json.dumps(plan | {"words": []}))
    run(plan["now"], HERE.parent / "crawl.py", folder / "plan.json", folder / "answers.json")
    answers = json.loads((folder / "answers.json").read_text())["answers"]
    del plan["visits"]  # the answers' keys
    store("snapshot.json.xz", json.dumps(plan | {"answers": answers}, ensure_ascii=False).encode())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
