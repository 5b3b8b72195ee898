import reports.audits.desk.admin
import reports.audits.replies.admin  # noqa: F401
