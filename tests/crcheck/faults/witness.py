"""The Claude stand-in, keeping its own account of what was asked and billed, and when."""

import threading
import time
from collections import defaultdict
from contextlib import contextmanager
from dataclasses import dataclass

from tests.support.claude_rules import schema_of
from tests.support.claude_standin import ClaudeStandIn, Failure, Request
from tests.support.servers import wait_for
from tests.support.stack import number_in


@dataclass
class Visit:
    request: Request
    article: int
    phase: int
    arrived: float
    answered: float | None = None  # None unless it was billed
    refused: bool = False


class Witness(ClaudeStandIn):
    def __init__(self):
        super().__init__()
        self.auditor.confirm("1-7-3-a", 0)  # so that every article needs both phases
        self.latency = 0.2
        self._visits = {}
        self._holding = threading.Event()
        self._released = threading.Event()
        self._released.set()

    def visits(self, since=0):
        return [visit for visit in list(self._visits.values()) if visit.arrived >= since]

    def billed(self, since=0):
        return [visit for visit in self.visits(since) if visit.answered]

    def billed_again(self):
        """The paid replies that were followed by another for the same article and phase."""
        by_phase = defaultdict(list)
        for visit in self.billed():
            by_phase[visit.article, visit.phase].append(visit)
        return [visit for visits in by_phase.values() for visit in visits[:-1]]

    @contextmanager
    def reply_in_flight(self):
        """Inside, some job has finished phase 1, and its paid phase 2 has yet to arrive."""
        self._holding.clear()
        self._released.clear()
        try:
            wait_for(self._holding.is_set, "a request of phase 2")
            yield
        finally:
            self._released.set()

    def _receive(self, request):
        phase = {"ExplainReply": 2, "WriteReply": 3}.get(schema_of(request.body)["title"], 1)
        visit = Visit(request, number_in(request.user), phase, time.time())
        self._visits[id(request)] = visit
        step = super()._receive(request)
        visit.refused = isinstance(step, Failure)
        return step

    def _message(self, request, answer):
        visit = self._visits[id(request)]
        time.sleep(self.latency)
        if visit.phase == 2 and not self._released.is_set():
            self._holding.set()
            self._released.wait()
        visit.answered = time.time()
        return super()._message(request, answer)
