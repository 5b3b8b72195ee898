from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class ReviewConfig(AppConfig):
    name = "reports.review"
    verbose_name = _("Review")

    def ready(self) -> None:
        import reports.review.requests.remedies  # noqa: F401
