import reports.audits.drafting.jobs  # noqa: F401
