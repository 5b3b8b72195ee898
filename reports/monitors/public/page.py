"""A monitor as readers get it."""

from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from itertools import islice

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from reports.audits.content import Citation
from reports.audits.public.page import SUICIDE_CRITERION
from reports.monitors import tables
from reports.monitors.content import Content, Section
from reports.monitors.counting.freezing import Basis, basis_of
from reports.monitors.counting.rows import hidden_among
from reports.monitors.counting.values import Counts, Row
from reports.monitors.drafting.method import method
from reports.monitors.drafting.outline import completed
from reports.monitors.figures import Figures, period
from reports.monitors.models import Monitor
from reports.monitors.public.examples import Criticised, Example, criticised, example, report_pages
from reports.publishing.fields import Fixed, Public
from reports.publishing.page import Page
from reports.review.content import Part

LISTED = 200  # articles on a page of the list. The first stands on the monitor's own page
NEEDS_CORRECTION = ("needs", "correction")  # a tag, by which the desk finds them


class ShownSection(Part):
    key: Fixed[str]
    heading: Public[str]
    text: Public[str]
    examples: Public[tuple[Example, ...]]
    taken_out: Public[int]  # examples whose finding no longer stands
    outlets: Public[tuple[tuple[str, int], ...]]  # with this fault, and in how many articles

    @property
    def anchor(self) -> str:
        return self.key.replace(":", "-")

    @property
    def by_outlet(self) -> str:
        return "언론사별: " + ", ".join(f"{name} {number:,}건" for name, number in self.outlets)

    @property
    def grounds(self) -> list[Citation]:
        """Each provision once, however many examples cite it."""
        return list({c.label: c for e in self.examples for c in e.finding.citations}.values())

    @property
    def notice(self) -> str:
        if not self.taken_out:
            return ""
        return ngettext(
            "We took out %(count)d example, as its report was withdrawn, hidden or corrected.",
            "We took out %(count)d examples, as their reports were withdrawn, hidden or corrected.",
            self.taken_out,
        ) % {"count": self.taken_out}


class MonitorPage(Page):
    lead: Public[str]
    sections: Public[tuple[ShownSection, ...]]
    method: Public[tuple[str, ...]]
    counts: Public[Counts]
    counted_at: Public[datetime | None]  # None for a draft, whose counts are today's
    criticised: Public[tuple[Criticised, ...]]
    snapshot: Public[int | None]
    rows: Public[tuple[Row, ...]]  # the first of them
    lapsed: Public[dict[int, str]]  # articles whose fault no longer stands, and their outlets
    disputed: Public[tuple[int, ...]]  # articles whose report is hidden

    @property
    def summary(self) -> list[str]:
        return [" ".join(self.lead.split())]

    @property
    def feed_summary(self) -> list[str]:
        return [*self.summary, self.notice]

    @property
    def period(self) -> str:
        return period(self.counts.terms.since, self.counts.terms.until)

    @property
    def exhibits(self) -> list[tuple[ShownSection, tables.Table | None]]:
        outlets = set(self.lapsed.values())
        return [(s, tables.table(s.key, self.counts, outlets)) for s in self.sections]

    @property
    def notice(self) -> str:
        if not self.lapsed:
            return ""
        return ngettext(
            "Since this was approved, %(count)d report that it counts has been withdrawn, hidden "
            "or corrected. Its example is gone. The figures still include it, until we "
            "correct them.",
            "Since this was approved, %(count)d reports that it counts have been withdrawn, hidden "
            "or corrected. Their examples are gone. The figures still include them, until we "
            "correct them.",
            len(self.lapsed),
        ) % {"count": len(self.lapsed)}

    @property
    def not_asked(self) -> str:
        outlets = [each.outlet for each in self.criticised if each.outlet and not each.replies]
        if not outlets:
            return ""
        return _("We have not asked these outlets for an answer: %s.") % ", ".join(outlets)

    @property
    def needs_helpline(self) -> bool:
        return self.counts.fault(SUICIDE_CRITERION) is not None

    @property
    def categories(self) -> list[str]:
        return [fault.name for fault in self.counts.faults]

    def as_it_stands(self, row: Row) -> Row:
        """A row must not go on naming an article for a fault that we took back or suspended."""
        if row.article not in self.lapsed and row.article not in self.disputed:
            return row
        gone = {"title": "", "url": "", "report": None, "is_withheld": True}
        return row.model_copy(update=gone | {"has_lapsed": row.article in self.lapsed})

    def searchable(self) -> Iterator[str]:
        yield from (self.title, self.lead)
        for section in self.sections:
            yield from (section.heading, section.text, *(e.outlet for e in section.examples))

    def tags(self) -> Iterator[tuple[str, object]]:
        has_come_back = len(self.disputed) < self.counts.suspended
        if self.lapsed or has_come_back:
            yield NEEDS_CORRECTION


def present(monitor: Monitor, content: Content) -> MonitorPage:
    basis = basis_of(monitor, content)
    counts = basis.counts
    content, fill = completed(content, counts), Figures(counts).fill
    reports = report_pages(
        basis.faulted & {pk for s in content.sections for pk in s.examples or ()}
    )

    def shown(section: Section) -> ShownSection:
        chosen = [
            example(reports.get(pk), section.criterion, basis.outlet_names.get(pk))
            for pk in section.examples or ()
        ]
        return ShownSection(
            key=section.key,
            heading=fill(section.heading or ""),
            text=fill(section.text or ""),
            examples=tuple(filter(None, chosen)),
            taken_out=chosen.count(None),
            outlets=_outlets_with(section.criterion, basis),
        )

    page = MonitorPage(
        title=fill(content.title),
        lead=fill(content.lead or ""),
        sections=tuple(map(shown, content.sections)),
        method=(*method(counts), *filter(None, [fill(content.method_note)])),
        counts=counts,
        counted_at=basis.taken_at,
        criticised=criticised(basis.faulted, basis.outlet_names),
        snapshot=basis.snapshot and basis.snapshot.pk,
        subjects=tuple(sorted(reports)),
        rows=(),
        lapsed={pk: row.outlet for pk, row in basis.lapsed.items()},
        disputed=tuple(sorted(hidden_among(basis.articles))),
    )
    rows = tuple(map(page.as_it_stands, islice(basis.rows(), LISTED)))
    return page.model_copy(update={"rows": rows})


def _outlets_with(criterion: str, basis: Basis) -> tuple[tuple[str, int], ...]:
    """Less the findings that no longer stand, as this names outlets beside a fault."""
    lapsed = Counter(row.outlet for row in basis.lapsed.values() if criterion in row.criteria)
    return tuple(
        (tally.outlet, number)
        for tally in basis.counts.named_outlets
        if (number := tally.criteria.get(criterion, 0) - lapsed[tally.outlet])
    )
