from crcheck.engines import CLAUDE, RULES
from crcheck.history.changes import System
from crcheck.history.records import signed
from crcheck.jobs.registry import Run, handler
from reports.articles.models import ArticleVersion
from reports.claims.models.statements import Sorting
from reports.claims.statements.engines import sort_by_claude
from reports.claims.statements.services import SORT


@handler(SORT)
def sort_statements(run: Run) -> None:
    version = ArticleVersion.objects.get(pk=run.job.payload["version"])
    by_rules = version.sortings.earliest("pk").sentences
    sentences, notice = sort_by_claude(version.title, version.body, by_rules, job_id=run.job.pk)
    with run.finish() as result:
        Sorting.objects.create(
            version=version,
            engine=(RULES if notice else CLAUDE).name,
            notice=notice,
            sentences=sentences,
            **signed(System("worker"), "문장 분류"),
        )
        result["version"] = version.pk
