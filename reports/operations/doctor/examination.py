from collections.abc import Iterator
from dataclasses import replace

from crcheck.logs import scrub
from reports.operations.doctor import configuration, library, quotations, stored
from reports.operations.doctor.findings import Finding


def examine() -> Iterator[Finding]:
    """Everything that is wrong, as it is found."""
    for finding in _findings():
        # A message may repeat a server's answer, or an article's words.
        yield replace(finding, message=scrub(finding.message))


def _findings() -> Iterator[Finding]:
    yield from configuration.django_checks()
    yield from configuration.disk_space()
    yield from configuration.broker()
    yield from configuration.mail()
    yield from configuration.site_address()
    yield from configuration.timeouts()
    if unusable := list(configuration.schema()):
        yield from unusable
        return
    yield from configuration.gists()
    yield from library.dropped_texts()
    yield from stored.approvals()
    yield from stored.decks()
    yield from stored.index()
    yield from quotations.mismatches()
