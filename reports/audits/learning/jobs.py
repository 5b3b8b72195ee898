from crcheck.jobs.registry import Run, handler
from reports.audits.learning.services import LEARN, keep, learn


@handler(LEARN)
def refit(run: Run) -> None:
    fitting = learn()
    with run.finish() as result:
        result["model"] = keep(fitting, actor=run.job.created_by).version
        result["is_unchanged"] = fitting.trial["compared_with"] == fitting.version
