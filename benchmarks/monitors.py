"""What a monitor costs by the size of its sample. docs/figures.md has the method.

    .venv/bin/python -m benchmarks.monitors FOLDER

The product itself audits 5,000 fictional articles into FOLDER, which later runs reuse.
"""

import argparse
import statistics
import time
import tracemalloc
from collections.abc import Callable
from datetime import date, timedelta
from pathlib import Path
from random import Random
from typing import Any

from benchmarks import archive_texts
from benchmarks.scratch import use_scratch_data

SIZES = (500, 5000)
FIRST_DAY, DAILY = date(2026, 3, 1), 100
RUNS = 5


def fill_archive(editor: Any) -> None:
    """A tenth is published, half is closed, and the rest waits."""
    from crcheck.history.changes import System
    from reports.articles.incoming import Incoming
    from reports.audits.drafting.services import audit_now
    from reports.audits.models import Report
    from reports.review import workflow

    for number in range(Report.objects.count(), max(SIZES)):
        fields = archive_texts.article(Random(number), number)
        fields |= {"date": str(FIRST_DAY + timedelta(number // DAILY))}
        fields["body"] += "\n공청회는 다음 달에 열린다."
        incoming = Incoming.from_fields(fields)
        report = audit_now(incoming=incoming, engine="rules", actor=System("samples"))
        if number % 10 == 0:
            workflow.approve(report, actor=editor, revision=1)
        elif number % 2:
            workflow.close(report, actor=editor, revision=1)


def start_monitor(size: int, editor: Any) -> Any:
    from reports.monitors.counting.measuring import measure, unmeasured
    from reports.monitors.models import Measurement
    from reports.monitors.sampling.services import create_monitor

    until = FIRST_DAY + timedelta(size // DAILY - 1)
    monitor = create_monitor(
        actor=editor, title=f"기사 {size}건", query="공청회 -부고", since=FIRST_DAY, until=until
    )
    Measurement.objects.bulk_create(map(measure, unmeasured(monitor)))
    code_all(monitor)
    return monitor


def code_all(monitor: Any) -> None:
    """Two people answer three questions, and share a fifth of the articles."""
    from django.contrib.auth.models import User

    from crcheck.jobs import runner
    from reports.monitors.coding import answering, setup, shares

    coders, chance = list(User.objects.order_by("pk")), Random(0)
    questions = [
        setup.add_question(monitor, actor=coders[0], text=text, options=["가", "나", "다"])
        for text in ("프레임", "취재원", "논조")
    ]
    setup.set_team(monitor, actor=coders[0], coders=coders, twice=20)
    for coder in coders:
        for article in shares.Deal(monitor).due(coder.pk):
            answers = {q.pk: [chance.choice([article % 3] * 4 + [0])] for q in questions}
            answering.code_article(monitor, actor=coder, article=article, answers=answers)
    while job := runner.claim():  # stores alpha
        runner.execute(job)


def seconds(work: Callable[[], object], runs: int = RUNS) -> float:
    """CPU time, since the machine may be shared. SQLite works in this process, so it counts."""
    times = []
    for _ in range(runs):
        started = time.process_time()
        work()
        times.append(time.process_time() - started)
    return statistics.median(times)


def peak_megabytes(work: Callable[[], object]) -> float:
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def costs(size: int, editor: Any) -> dict[str, float]:
    from django.test import Client

    from reports.review import workflow

    monitor, desk, reader = start_monitor(size, editor), Client(), Client()
    desk.force_login(editor)

    def opening(client: Client, url: str) -> Callable[[], None]:
        def work() -> None:
            response = client.get(url, HTTP_HOST="localhost")
            assert response.status_code == 200, (url, response.status_code)
            for _chunk in response:  # not joined, or the client's copy would count as ours
                pass

        return work

    api, page = f"/api/v1/monitors/{monitor.pk}/", monitor.get_absolute_url()
    assert desk.get(api, HTTP_HOST="localhost").json()["total"]["articles"] == size
    found = {
        "Desk: the piece, s": seconds(opening(desk, monitor.get_desk_url())),
        "Desk: the sample, s": seconds(opening(desk, monitor.get_desk_url("sample"))),
        "Desk: the counts, s": seconds(opening(desk, monitor.get_desk_url("counts"))),
        "Desk: coding, s": seconds(opening(desk, monitor.get_desk_url("coding"))),
        "Desk: preview, s": seconds(opening(desk, monitor.get_desk_url("preview"))),
        "API: the draft, s": seconds(opening(desk, api)),
        "Desk: XLSX, s": seconds(opening(desk, f"{api}export/"), 1),
        "Desk: XLSX, MB": peak_megabytes(opening(desk, f"{api}export/")),
        "Approval, s": seconds(lambda: workflow.approve(monitor, actor=editor, revision=1), 1),
        "Desk: the published piece, s": seconds(opening(desk, monitor.get_desk_url())),
        "Public page, uncached, s": seconds(opening(reader, page)),
    }
    for name in ("xlsx", "docx"):
        download = opening(reader, f"{page}{name}/")
        found[f"Public {name.upper()}, s"] = seconds(download, 3)
        found[f"Public {name.upper()}, MB"] = peak_megabytes(download)
    workflow.withdraw(monitor, actor=editor, revision=1, reason="측정 끝")
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    use_scratch_data(parser.parse_args().folder)

    from django.conf import settings
    from django.contrib.auth.models import User

    from reports.review.roles import add_user

    settings.CRCHECK_CACHED_PAGES = settings.CRCHECK_WATCH_DAYS = 0
    settings.CRCHECK_RATES["exports"] = None
    for role in ("editor", "contributor"):
        if not User.objects.filter(username=role).exists():
            add_user(username=role, role=role)
    editor = User.objects.earliest("pk")
    fill_archive(editor)
    costs(SIZES[0], editor)  # loads the analyser and the templates
    small, large = (costs(size, editor) for size in SIZES)
    print(f"| | {SIZES[0]:,} articles | {SIZES[1]:,} | Ratio |\n|---|---|---|---|")  # noqa: T201
    for name, cost in small.items():
        print(f"| {name} | {cost:.2f} | {large[name]:.2f} | {large[name] / cost:.1f} |")  # noqa: T201


if __name__ == "__main__":
    main()
