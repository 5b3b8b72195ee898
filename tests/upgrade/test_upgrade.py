"""A newsroom stored by the format 1 release gives readers and API users the same answers today.

`format1/make.py` made the stored files. `compare.py` and `expected.py` say what may differ.
"""

import json
import lzma
import re
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.support.processes import BIN, ROOT, Crcheck
from tests.support.servers import Postgres, postgres_bin, require
from tests.upgrade.compare import CHANGE_LOG, Comparison
from tests.upgrade.crawl import SETTINGS

pytestmark = [pytest.mark.process, pytest.mark.xdist_group("upgrade")]

HERE = Path(__file__).parent
STORED = HERE / "format1"
KINDS = ["reports", "checks", "stories", "decks"]
MOST_DIFFERENCES, MOST_LINES = 20, 8
# Other renderings of rows that the remaining visits show. To save time, a restore skips them.
SAME_ROWS = re.compile(r" en |\?view=|/markdown/|\.png|\.zip|/api/schema/")
WAYS = ["folder", "sqlite", "postgres"]


class Upgrade:
    """Today's code in a data folder of its own, at the moment of the snapshot."""

    def __init__(self, folder, snapshot):
        self.snapshot = snapshot
        self.runner = Crcheck(folder)
        self.runner.program = [sys.executable, HERE / "frozen.py", snapshot["now"]]
        self.runner.env |= SETTINGS | {"PYTHONPATH": str(ROOT)}

    def run(self, *argv):
        done = self.runner(*argv)
        assert done.returncode == 0, done.stdout + done.stderr
        sys.stderr.write(done.stderr)  # the traceback behind a 500

    def folder(self):
        self.runner.data_dir.mkdir()
        database = lzma.decompress((STORED / "crcheck.sqlite3.xz").read_bytes())
        (self.runner.data_dir / "crcheck.sqlite3").write_bytes(database)
        self.examine(list(self.snapshot["answers"]))

    def sqlite(self):
        self.run(BIN / "crcheck", "restore", STORED / "backup.zip")
        self.examine([visit for visit in self.snapshot["answers"] if not SAME_ROWS.search(visit)])

    def postgres(self):
        require(postgres_bin(), "PostgreSQL")
        server = Postgres()
        try:
            server.start()
            self.runner.env["DATABASE_URL"] = server.url
            self.sqlite()
        finally:
            server.remove()

    def examine(self, visits):
        # Like any command, this first upgrades the data folder.
        self.doctor = self.runner(BIN / "crcheck", "doctor", "--json")
        # Even half of a login is too much.
        self.words = {name: word.partition("@")[0] for name, word in self.snapshot["leaks"].items()}
        searches = [search(kind, word) for kind in KINDS for word in self.words.values()]
        entries = list(logged(self.snapshot))
        plan = {"visits": visits + searches + entries, "words": list(self.words.values())}
        asked, got = self.runner.folder / "plan.json", self.runner.folder / "answers.json"
        asked.write_text(json.dumps(plan | {"token": self.snapshot["token"]}))
        self.run(HERE / "crawl.py", asked, got)
        crawled = json.loads(got.read_text())
        self.visits, self.answers, self.leaks = visits, crawled["answers"], crawled["leaks"]


def search(kind, word):
    return f"anonymous ko /api/v1/{kind}/?q={word}"


def logged(snapshot):
    """The change log's first page as it was: each entry, by the visit that asks for it alone."""
    entries = snapshot["answers"][f"editor ko {CHANGE_LOG}"]["json"]["results"]
    return {f"editor ko {CHANGE_LOG}{entry['id']}/": entry for entry in entries}


@pytest.fixture(scope="module")
def upgrades(tmp_path_factory):
    """Side by side, since each spends its time in processes of its own."""
    snapshot = json.loads(lzma.decompress((STORED / "snapshot.json.xz").read_bytes()))
    made = {way: Upgrade(tmp_path_factory.mktemp(way), snapshot) for way in WAYS}
    with ThreadPoolExecutor(len(WAYS)) as pool:
        return {way: (made[way], pool.submit(getattr(made[way], way))) for way in WAYS}


@pytest.fixture(params=WAYS)
def upgraded(request, font):
    """The old data folder as it is, or its backup restored into one of the two databases."""
    upgrade, work = request.getfixturevalue("upgrades")[request.param]
    work.result()
    return upgrade


def report(found):
    """Each difference once, under the first visit that shows it."""
    text = [f"{sum(map(len, found.values()))} answers differ."]
    for lines, visits in list(found.items())[:MOST_DIFFERENCES]:
        text.append(visits[0] + (f" (and {len(visits) - 1} more)" if visits[1:] else ""))
        text += [f"    {line}" for line in lines]
    return "\n".join(text)


def test_every_answer_is_as_it_was(upgraded):
    found = defaultdict(list)
    for visit in upgraded.visits:
        if lines := Comparison(upgraded.snapshot, visit).differences(upgraded.answers[visit]):
            found[tuple(lines[:MOST_LINES])].append(visit)
    if found:
        pytest.fail(report(found), pytrace=False)


def test_the_change_log_keeps_its_entries(upgraded):
    comparison = Comparison(upgraded.snapshot, f"editor ko {CHANGE_LOG}")
    for visit, entry in logged(upgraded.snapshot).items():
        assert list(comparison.values(visit, entry, upgraded.answers[visit]["json"])) == []


def test_nobody_outside_the_desk_can_read_or_search_for_a_leaked_word(upgraded):
    faults = []
    for name, word in upgraded.words.items():
        places = [visit for visit, words in upgraded.leaks.items() if word in words]
        if name == "statement":  # A requester's own link shows the words published for them.
            places = [visit for visit in places if "?key=" not in visit]
        searches = (search(kind, word) for kind in KINDS)
        places += [visit for visit in searches if upgraded.answers[visit]["json"]["count"]]
        if places := list(dict.fromkeys(places)):
            faults.append(f"{name}: {word} in {len(places)} answers: {', '.join(places[:4])}")
    if faults:
        pytest.fail("\n".join(faults), pytrace=False)


def test_the_doctor_finds_no_error(upgraded):
    doctor = upgraded.doctor
    findings = map(json.loads, doctor.stdout.splitlines())
    assert [finding for finding in findings if finding["level"] == "error"] == []
    assert doctor.returncode == 0, doctor.stderr
