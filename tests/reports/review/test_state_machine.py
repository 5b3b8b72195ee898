"""Whoever does whatever, in any order: readers see only a revision that editors approved.

The machine keeps its own account of docs/review.md, and never reads the document's state.
"""

from contextlib import contextmanager
from itertools import count

import pytest
from django.db import transaction
from hypothesis import settings as limits
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule
from hypothesis.stateful import run_state_machine_as_test as run

from crcheck.errors import Refusal
from crcheck.history.changes import System
from reports.audits.models import Report
from reports.review import assignments, workflow
from tests.support.newsroom import api_as, user_with

ROLES = {"kim": "editor", "lee": "editor", "park": "contributor", "choi": "curator"}
EDITORS, WRITERS = {"kim", "lee"}, {"kim", "lee", "park"}

# Mostly someone who may, on what is current: or no run would get as far as a correction.
people = st.sampled_from(["kim", "lee"] * 3 + ["park", "choi"])
behind = st.sampled_from([0] * 5 + [1, 2])


class Newsroom(RuleBasedStateMachine):
    def __init__(self, report, users, needed):
        super().__init__()
        self.savepoint = transaction.savepoint()
        # Always the copy that was loaded first, like a page that has long been open.
        self.report, self.users, self.needed = report, users, needed
        self.numbers = count(2)
        self.texts = {1: report.newest.content["assessment"]}
        self.newest, self.approved = 1, None
        self.approvers, self.note = set(), ""
        self.touched = self.closed = False
        self.hidden = set()  # the editors whose disputes stand

    def teardown(self):
        transaction.savepoint_rollback(self.savepoint)

    @contextmanager
    def expecting(self, allowed):
        try:
            yield
        except Refusal:
            assert not allowed
        else:
            assert allowed

    def decide(self, step, who, behind, allowed, **more):
        allowed = allowed and who in EDITORS
        with self.expecting(allowed):
            step(self.report, actor=self.users[who], revision=self.newest - behind, **more)
        return allowed

    def write(self, step, allowed, **more):
        text = f"{len(self.texts)}번째 총평입니다."
        with self.expecting(allowed):
            content = {**self.report.newest.content, "assessment": text}
            step(self.report, content=content, reason="다듬음", **more)
        if allowed:
            self.newest, self.approvers = next(self.numbers), set()
            self.texts[self.newest] = text
        return allowed

    @property
    def waiting(self):
        return not self.closed and self.newest != self.approved

    @rule(who=people, behind=behind)
    def edit(self, who, behind):
        allowed = who in WRITERS and not (behind or self.closed)
        seen = self.newest - behind
        self.touched |= self.write(workflow.edit, allowed, actor=self.users[who], revision=seen)

    @rule()
    def redraft(self):
        self.write(workflow.redraft, not (self.touched or self.closed), actor=System("test"))

    @rule(
        turns=st.lists(st.tuples(people, behind), min_size=1, max_size=3),
        note=st.sampled_from(["고쳤습니다.", "바로잡았습니다.", ""]),
    )
    def approve(self, turns, note):
        for who, late in turns:
            # Only a correction's note is public, and then both must approve its words.
            public = (note or (self.note if self.approvers else "")) if self.approved else "-"
            standing = self.approvers if public == self.note else set()
            allowed = self.waiting and not late and bool(public) and who not in standing
            if self.decide(workflow.approve, who, late, allowed, reason=note):
                self.approvers, self.note, self.touched = standing | {who}, public, True
                if len(self.approvers) == self.needed:
                    self.approved, self.approvers = self.newest, set()

    @rule(who=people, behind=behind)
    def send_back(self, who, behind):
        allowed, to = self.waiting and not behind, self.users["park"]
        if self.decide(assignments.send_back, who, behind, allowed, note="다시", to=to):
            self.approvers, self.touched = set(), True

    @precondition(lambda self: len(self.texts) > 1)  # or many runs would end at once
    @rule(who=people, behind=behind)
    def reject(self, who, behind):
        if self.decide(workflow.reject, who, behind, self.waiting and not behind, reason="아님"):
            self.closed, self.approvers = not self.approved, set()
            self.newest = self.approved or self.newest

    @precondition(lambda self: len(self.texts) > 1)
    @rule(who=people, behind=behind)
    def withdraw(self, who, behind):
        allowed = self.approved and self.newest - behind in (self.newest, self.approved)
        if self.decide(workflow.withdraw, who, behind, allowed, reason="오보"):
            self.approved, self.closed = None, True

    @rule(who=people, hidden=st.booleans())
    def hide_or_show(self, who, hidden):
        allowed = who in EDITORS and self.approved
        with self.expecting(allowed):
            if hidden:
                workflow.hide(self.report, actor=self.users[who], reason="분쟁")
                self.hidden |= {who}
            else:
                theirs = self.report.disputes.filter(event__user=self.users[who]).first()
                first = theirs or self.report.disputes.first()
                dispute = first and first.pk
                workflow.unhide(self.report, actor=self.users[who], reason="끝남", dispute=dispute)
                self.hidden -= {first.event.user.username} if first else set()

    @rule(who=people, to=st.sampled_from(sorted(WRITERS)))
    def comment_and_assign(self, who, to):
        with self.expecting(who in WRITERS):
            assignments.comment(self.report, actor=self.users[who], text="봤습니다.")
            self.touched = True
        if who in EDITORS:
            with self.expecting(not self.closed):
                assignments.assign(self.report, to=self.users[to], actor=self.users[who])

    @invariant()
    def readers_see_the_approved_revision_and_no_other(self):
        response = api_as().get(f"/api/v1/reports/{self.report.pk}/")
        if self.approved and not self.hidden:
            seen = response.json()
            assert (seen["revision"], seen["assessment"]) == (
                self.approved,
                self.texts[self.approved],
            )
        else:
            assert response.status_code in (404, 410)
            assert not Report.objects.published().exists()


@pytest.mark.parametrize("needed", [1, 2], ids=["one approval", "two approvals"])
def test_readers_only_ever_see_a_revision_that_editors_approved(draft, settings, needed):
    settings.CRCHECK_SECOND_APPROVAL = needed == 2
    settings.CRCHECK_RATES = dict.fromkeys(settings.CRCHECK_RATES)
    users = {name: user_with(role, name) for name, role in ROLES.items()}
    run(
        lambda: Newsroom(draft, users, needed),
        settings=limits(max_examples=8 * needed, stateful_step_count=25),
    )
