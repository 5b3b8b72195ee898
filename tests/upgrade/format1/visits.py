"""What the snapshot asks for: every GET route of commit 7467124 outside the desk."""

import re
from urllib.parse import urlsplit

from django.urls import resolve
from django.utils import timezone
from filling import LEAKS

from crcheck.history.models import ChangeEntry
from crcheck.jobs.models import Job
from criteria.models import Criterion
from ethics.models import Code
from reports.articles.models import Outlet
from reports.audits.models import Report
from reports.audits.models.replies import Answer, Invitation
from reports.cards.models import Deck
from reports.claims.models import Check
from reports.review.models.requests import ReaderRequest
from reports.review.requests.kinds import QUESTIONNAIRES
from reports.stories.models import Story
from tests.support.routes import all_routes

SEARCHES = {
    "reports": ["횡령", "물류창고", "남궁해든", "김가람", "없는말"],
    "checks": ["버스 요금", "스프링클러", "선우나래"],
    "stories": ["화재", "가온시", "제갈바다"],
    "cards": ["팩트체크", "선우나래"],
}
REPORT_FILTERS = [
    *("page=2", "criterion=1-5-2", "provision=kja_ethics_1", "outlet=1&q=횡령", "outlet=999"),
    *("since=2026-04-01", "until=2026-03-31", "since=someday", "outdated=1"),
]
CHECK_FILTERS = ["verdict=false", "verdict=partly_true", "verdict=unknown"]
SITEMAPS = "pages reports checks stories decks outlets criteria codes provisions"
MISSING = 9999
# The figures of /metrics are for operators, and hold timings of the machine.
NOT_ASKED = re.compile(r"admin:|set_language|metrics")


def plan(newsroom):
    pages, api = list(public_pages()), list(api_routes())
    require_every_route([*pages, *api])
    visits = [f"anonymous {language} {url}" for language in ("ko", "en") for url in pages + api]
    visits += [f"editor {language} {url}" for language in ("ko", "en") for url in api]
    return {
        "now": timezone.now().isoformat(),
        "token": newsroom.editor.auth_token.key,
        "leaks": LEAKS,
        "marks": newsroom.marks,
        "visits": list(dict.fromkeys(visits)),
    }


def require_every_route(urls):
    asked = {resolve(urlsplit(url).path).view_name for url in urls}
    for route in all_routes():
        if route.name not in asked and not NOT_ASKED.match(route.name):
            [url] = route.urls(lambda _route, _parameter: [1])
            assert "get" not in getattr(resolve(url).func, "actions", ["get"]), route.name


def ids(model):
    return list(model.objects.order_by("pk").values_list("pk", flat=True))


def library():
    criteria = ["1-1-1", "1-5-2", Criterion.objects.order_by("key").last().key, "9-9-9"]
    yield from (f"/criteria/{key}/" for key in criteria)
    yield from ("/criteria/", "/criteria/?q=익명", "/codes/")
    yield f"/codes/{Code.objects.earliest('key').key}/"
    for key in ("kja_ethics_1", "newspaper_ethics_practice_10_1"):
        yield f"/provisions/{key}/"


def lists():
    for kind, queries in SEARCHES.items():
        yield f"/{kind}/"
        yield from (f"/{kind}/?q={query}" for query in queries)
    yield from (f"/reports/?{query}" for query in REPORT_FILTERS)
    yield from (f"/checks/?{query}" for query in CHECK_FILTERS)


def public_pages():
    yield from ("/", "/methodology/", "/outlets/", "/codes/?q=취재원", "/healthz", "/api/docs/")
    yield from ("/sitemap.xml", *(f"/sitemap-{name}.xml" for name in SITEMAPS.split()))
    yield from (f"/{kind}/feed/" for kind in ("reports", "checks", "stories"))
    yield from (*library(), *lists(), *(f"/outlets/{pk}/" for pk in ids(Outlet)))
    yield from (f"/{kind}/{MISSING}/" for kind in SEARCHES)

    for pk in ids(Report):
        for view in ("", "?view=journalist", "?view=classroom"):
            yield from (f"/reports/{pk}/{view}", f"/reports/{pk}/markdown/{view}")
        yield f"/reports/{pk}/json/"
    report = Report.objects.published().earliest("pk").pk
    yield from (f"/reports/{report}/?view={view}" for view in ("citizens", "unknown"))
    yield from (f"/checks/{pk}/{part}" for pk in ids(Check) for part in ("", "text/", "json/"))
    yield from (f"/stories/{pk}/" for pk in ids(Story))
    for pk in ids(Deck):
        yield from (f"/cards/{pk}/{part}" for part in ("", "1.png", "99.png", "slides.zip"))

    yield from (f"/reply/{i.envelope.token}/" for i in Invitation.objects.order_by("pk"))
    yield from ("/reply/unknown/", "/requests/new/", f"/requests/new/?about={report}")
    yield from (f"/requests/new/{kind}/?about={report}" for kind in QUESTIONNAIRES)
    yield from (f"/requests/status/?{query}" for query in request_keys())


def request_keys():
    for request in ReaderRequest.objects.order_by("pk"):
        yield urlsplit(request.details.get_status_url()).query


def api_routes():
    yield "/api/schema/?format=json"
    yield from (f"/api/v1{path}" for path in api_paths())


def api_paths():
    yield from (*library(), "/provisions/?q=취재원")
    yield from (path.replace("/cards/", "/decks/") for path in lists())
    yield from ("/reports/?status=IN_REVIEW", "/checks/?assignee=kim", "/stories/?status=REJECTED")
    yield from ("/decks/?type=evergreen", "/reports/?page_size=3&page=2", "/requests/?open=true")

    for kind, model, public, desk in [
        ("reports", Report, [], ["thorough"]),
        ("checks", Check, ["message"], ["plan", "sources"]),
        ("stories", Story, ["changes"], ["sentences"]),
        ("decks", Deck, [], ["gates", "quotations"]),
    ]:
        for pk in ids(model):
            yield from (f"/{kind}/{pk}/", *(f"/{kind}/{pk}/{p}/" for p in [*public, "log"]))
        reviewed = model.objects.filter(comments__isnull=False).earliest("pk").pk
        for pk in (reviewed, model.objects.published().latest("pk").pk):
            yield from (f"/{kind}/{pk}/{part}/" for part in [*desk, "comments"])

    yield from ("/queue/", "/colleagues/", "/changes/", "/changes/?by=outsider", "/story-groups/")
    yield f"/changes/{ChangeEntry.objects.latest('pk').pk}/"
    yield f"/jobs/{Job.objects.earliest('pk').pk}/"
    yield f"/story-groups/{Story.objects.earliest('pk').group_id}/"
    yield f"/statements/{Check.objects.exclude(article=None).earliest('pk').article_id}/"
    for name, model in [
        ("reply-requests", Invitation),
        ("reply-answers", Answer),
        ("requests", ReaderRequest),
    ]:
        yield from (f"/{name}/", *(f"/{name}/{pk}/" for pk in ids(model)))
    yield from (f"/right-of-reply/{i.report_id}/" for i in Invitation.objects.order_by("pk"))
    yield from (f"/requests/receipt/?{query}" for query in request_keys())
