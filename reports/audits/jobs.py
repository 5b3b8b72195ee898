import reports.audits.drafting.jobs
import reports.audits.learning.jobs  # noqa: F401
