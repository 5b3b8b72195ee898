"""The product's own settings with the toy kind, for a command that opens a test's backup."""

from crcheck.settings import *  # noqa: F403
from crcheck.settings import INSTALLED_APPS

INSTALLED_APPS = [*INSTALLED_APPS, "tests.toy"]
