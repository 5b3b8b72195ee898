from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class NewsroomConfig(AppConfig):
    name = "crcheck.newsroom"
    verbose_name = _("Name and logo")
