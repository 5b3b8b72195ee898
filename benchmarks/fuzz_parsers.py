"""Fuzzes our own parsers with atheris, one at a time. CONTRIBUTING.md says how to run it.

A finding is any error but a refusal, text that no database would store, or a slow reading. The
first input of each kind is saved in FOLDER/TARGET/findings, and the run goes on.
"""

import argparse
import io
import json
import multiprocessing
import os
import random
import re
import sys
import time
import traceback
import zipfile
from collections.abc import Callable
from contextlib import redirect_stderr
from pathlib import Path
from typing import Any

import atheris
from django.db import connections, transaction

from benchmarks.scratch import use_scratch_data
from crcheck.errors import Refusal

ROOT = Path(__file__).resolve().parent.parent
PACKAGES = ["crcheck", "ethics", "criteria", "reports"]
SLOW_SECONDS = 1.0  # of processor time; an input has at most 20 KB
ODD_VALUES = [None, True, -1, 2**63, 1e308, "", " ", "\0", "\ud800", "가" * 400, "(", [], {}, [[]]]

# What reads an input, the first inputs, and the source whose Korean words are mixed in.
Target = tuple[Callable[[bytes], object], list[bytes], str]


def targets() -> dict[str, Target]:
    from crcheck.files.documents import read_text
    from crcheck.history.changes import System
    from crcheck.korean import figures, parties, personal, polls, speech, statements, terms
    from crcheck.korean.article import parse_article
    from crcheck.korean.numbers import find_amounts
    from crcheck.korean.text import normalise
    from criteria.exchange.importing import import_checklist
    from criteria.exchange.rows import read_checklist
    from ethics.importing import files
    from ethics.importing.services import import_codes
    from reports.articles.dates import parse_date
    from reports.articles.feeds.parsing import parse_feed
    from reports.articles.pages import read_page
    from reports.articles.sources import read_file

    from benchmarks import fuzz_seeds as seeds  # isort: skip

    def rows(name: str) -> Callable[[bytes], object]:
        return lambda data: [row.outcome for row in read_file(name, io.BytesIO(data))]

    def in_zip(name: str, whole: bytes, *changing: str) -> Target:
        """Changed bytes of a zip would only fail its checksum, so the parts are what changes."""
        archive = zipfile.ZipFile(io.BytesIO(whole))
        parts = {part: archive.read(part) for part in archive.namelist()}

        def read(data: bytes) -> object:
            changed = dict(zip(changing, data.split(b"\f"), strict=False))
            return rows(name)(seeds.documents.zipped(parts | changed))

        return read, [b"\f".join(parts[part] for part in changing)], "crcheck/files"

    def hwp(data: bytes) -> object:
        section, _, info = data.partition(b"\f\f")
        return read_text("a.hwp", seeds.documents.hwp_of(section, info))

    def korean(data: bytes) -> object:
        title, _, body = normalise(data.decode(errors="ignore")).partition("\n")
        article = parse_article(title, body)
        for sentence in article.sentences:
            assert article.text(sentence.span) == sentence.text
            figures.find_figures(sentence.text, sentence.morphemes)
            parties.find_parties(sentence)
        for find in (find_amounts, polls.find_margin, polls.find_shares, terms.text_terms):
            find(body)
        speech.read_statements(article)
        statements.sort_statements(article)
        return personal.mask_personal(body), article.genre

    def codes(name: str) -> Callable[[bytes], object]:
        def read(data: bytes) -> None:
            incoming = files.read_file(name, data, files.Stated())
            import_codes(incoming=incoming, actor=System("fuzz"), reason="시험", overwrite=True)

        return read

    def checklist(data: bytes) -> None:
        file = read_checklist(data, name="a.json")
        import_checklist(file=file, actor=System("fuzz"), reason="시험", overwrite=True)

    def date(data: bytes) -> object:
        return parse_date(data.decode(errors="ignore")).isoformat()

    articles = "reports/articles"
    return {
        "containers": (rows("-"), seeds.CONTAINERS, "crcheck/files"),
        "docx": in_zip("a.docx", seeds.DOCX, "word/document.xml", "word/numbering.xml"),
        "hwpx": in_zip("a.hwpx", seeds.HWPX, "Contents/section0.xml", "Contents/header.xml"),
        "xlsx": in_zip("a.xlsx", seeds.XLSX, "xl/worksheets/sheet1.xml", "xl/workbook.xml"),
        "hwp": (hwp, [seeds.HWP_RECORDS], "crcheck/files"),
        "html": (lambda data: read_text("a.html", data), seeds.PAGES, "crcheck/files"),
        "csv": (rows("a.csv"), seeds.TABLES, f"{articles}/sources"),
        "markdown": (rows("a.md"), seeds.TEXTS, f"{articles}/sources"),
        "articles.json": (rows("a.json"), seeds.ARTICLES, f"{articles}/sources"),
        "feeds": (parse_feed, seeds.FEEDS, f"{articles}/feeds"),
        "extraction": (read_page, seeds.PAGES, f"{articles}/extraction"),
        "dates": (date, seeds.DATES, f"{articles}/dates.py"),
        "korean": (korean, seeds.STORIES, "crcheck/korean"),
        "ethics": (codes("a.md"), seeds.CODES, "ethics/parsing"),
        "ethics.csv": (codes("a.csv"), seeds.CODE_TABLES, "ethics/parsing"),
        "ethics.json": (codes("a.json"), seeds.LIBRARIES, "ethics/parsing"),
        "criteria.json": (checklist, seeds.CHECKLISTS, "criteria/exchange"),
    }


def change_json(data: bytes, max_size: int, seed: int) -> bytes:
    """Changed bytes seldom leave JSON well-formed, so mostly one of its values is replaced."""
    chance = random.Random(seed)
    try:
        holders: list[Any] = [json.loads(data)]
    except (ValueError, RecursionError):
        holders = []
    places = []
    for holder in holders:
        if isinstance(holder, dict | list):
            for key in holder if isinstance(holder, dict) else range(len(holder)):
                places.append((holder, key))
                holders.append(holder[key])
    if not places or chance.random() < 0.2:
        return bytes(atheris.Mutate(data, max_size))
    holder, key = chance.choice(places)
    changed = atheris.Mutate(ascii(holder[key]).strip("'").encode(), 200).decode(errors="ignore")
    another = json.loads(json.dumps(chance.choice(holders)))
    holder[key] = chance.choice([chance.choice(ODD_VALUES), changed, another])
    return json.dumps(holders[0]).encode()[:max_size]


def storable(value: object) -> None:
    if isinstance(value, str):
        assert b"\0" not in value.encode()
    elif isinstance(value, list | tuple):
        for each in value:
            storable(each)
    elif hasattr(value, "__dataclass_fields__"):
        storable(list(vars(value).values()))


def fuzz(target: Target, folder: Path, seconds: int) -> None:
    from crcheck.korean.morphemes import warm_up

    warm_up()  # or the input that first needs the analyser would count as slow
    read, first_inputs, source = target
    corpus, findings = folder / "corpus", folder / "findings"
    for made in (corpus, findings):
        made.mkdir(parents=True, exist_ok=True)
    os.dup2(os.open(folder / "log", os.O_WRONLY | os.O_CREAT | os.O_TRUNC), 2)
    for number, data in enumerate(first_inputs):
        with transaction.atomic():
            read(data)  # Loads what is loaded on first use, and shows that the seed is readable.
            transaction.set_rollback(True)
        (corpus / f"seed-{number}").write_bytes(data)
    files = list((ROOT / source).rglob("*.py")) or [ROOT / source]
    code = "".join(path.read_text() for path in files)
    words = {word.encode().hex(" ") for word in re.findall(r"[가-힣]{1,8}|[^\0-~가-힣]", code)}
    lines = ['"\\x' + word.replace(" ", "\\x") + '"' for word in sorted(words)]
    (folder / "words").write_text("\n".join([*lines, '"99999999999"', '"&#xd800;"', '"&#0;"']))

    def try_one(data: bytes) -> None:
        began, found = time.process_time(), ""
        try:
            with transaction.atomic():
                storable(read(data))
                transaction.set_rollback(True)
        except Refusal:
            pass
        except Exception as error:  # noqa: BLE001 (what we are looking for)
            last = traceback.extract_tb(error.__traceback__)[-1]
            found = f"{type(error).__name__}-{Path(last.filename).stem}-{last.lineno}"
        found = found or ("slow" if time.process_time() - began > SLOW_SECONDS else "")
        if found and not (findings / found).exists():
            (findings / found).write_bytes(data)

    options = {"max_total_time": seconds, "max_len": 20_000, "timeout": 30, "seed": 1}
    options |= {"dict": folder / "words", "artifact_prefix": f"{findings}/"}
    arguments = [sys.argv[0], str(corpus), *(f"-{key}={value}" for key, value in options.items())]
    mutator = {"custom_mutator": change_json} if folder.suffix == ".json" else {}
    atheris.Setup(arguments, try_one, **mutator)
    atheris.Fuzz()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="for the scratch database, inputs and findings")
    parser.add_argument("targets", nargs="*")
    parser.add_argument("--seconds", type=int, default=60, help="for each target")
    options = parser.parse_args()
    folder = options.folder.resolve()
    with atheris.instrument_imports(include=PACKAGES), redirect_stderr(io.StringIO()):
        use_scratch_data(folder / "data")
        known = targets()
    connections.close_all()
    os.chdir(folder)  # Whatever a reader or libFuzzer drops stays out of the repository.

    failed = False
    for name in options.targets or known:
        # libFuzzer ends its process, so each target gets one.
        arguments = (known[name], folder / name, options.seconds)
        child = multiprocessing.get_context("fork").Process(target=fuzz, args=arguments)
        child.start()
        child.join()
        log = (folder / name / "log").read_text(errors="replace")
        runs = re.search(r"Done (\d+) runs", log)
        found = sorted(path.name for path in (folder / name).glob("findings/*"))
        print(name, f"{int(runs[1]):,} inputs" if runs else log[-1500:], *found, flush=True)  # noqa: T201
        failed |= bool(found) or not runs
    sys.exit(failed)


if __name__ == "__main__":
    main()
