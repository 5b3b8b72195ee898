"""Runs inside the drill's processes. No real article is known to kill a worker, so some pretend."""

import ctypes
import os
import signal
import time

from django.apps import AppConfig
from django.conf import settings


def kill(how, target):
    time.sleep(1)  # for a neighbour to start
    with (settings.CRCHECK_DATA_DIR / "kills").open("a") as file:
        file.write(f"{time.time()}\n")
    how(target, signal.SIGKILL)


POISONS = {
    "kills its process": lambda: kill(os.kill, os.getpid()),
    # The drill starts each worker as a process group of its own.
    "kills its worker": lambda: kill(os.killpg, os.getpgrp()),
    "hangs": lambda: time.sleep(3600),
    "freezes its process": lambda: ctypes.PyDLL(None).sleep(3600),  # keeps the GIL
}


class Sabotage(AppConfig):
    name = "tests.crcheck.faults"

    def ready(self):
        from crcheck import net
        from crcheck.net import pacing
        from reports.audits.drafting import pipeline

        audit, fetch = pipeline.audit, net.fetch

        def poisoned_audit(article, **options):
            poison = settings.CRCHECK_DATA_DIR / "poison"
            title, _, effect = (poison.read_text() if poison.exists() else "").partition("\n")
            if title == article.title:
                POISONS[effect]()
            return audit(article, **options)

        def paced_fetch(url, **options):
            """The drill's own site is on the allow list, which would exempt it from pacing."""
            if "/paced/" in url:
                pacing.wait_for_turn(name="127.0.0.1")
            return fetch(url, **options)

        pipeline.audit, net.fetch = poisoned_audit, paced_fetch
