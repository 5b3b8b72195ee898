"""Apps, storage, language and logging."""

from django.core.exceptions import ImproperlyConfigured

from crcheck.engines import ENGINES, RULES
from crcheck.settings.addresses import address, parsing
from crcheck.settings.environment import (
    PACKAGE_DIR,
    data_dir,
    database_file,
    env,
    stored_secret_key,
)

CRCHECK_DATA_DIR = data_dir()
DEBUG = env.bool("CRCHECK_DEBUG", False)
_given_key = env.str("CRCHECK_SECRET_KEY", "")

CRCHECK_PRODUCTION = env.bool("CRCHECK_PRODUCTION", False)
if CRCHECK_PRODUCTION and not _given_key.strip():
    # A generated one would differ between machines, and go with a container.
    raise ImproperlyConfigured(
        "CRCHECK_PRODUCTION needs CRCHECK_SECRET_KEY. Make one with: openssl rand -hex 32"
    )
if CRCHECK_PRODUCTION and DEBUG:
    raise ImproperlyConfigured("CRCHECK_DEBUG shows visitors private data; unset it in production.")
SECRET_KEY = _given_key or stored_secret_key(CRCHECK_DATA_DIR)

# Never inferred from an API key: the Claude engine spends money and sends text out.
CRCHECK_ENGINE = env.str("CRCHECK_ENGINE", "") or RULES.name
if CRCHECK_ENGINE not in ENGINES:
    raise ImproperlyConfigured(
        f"CRCHECK_ENGINE is {CRCHECK_ENGINE!r}; use one of: {', '.join(ENGINES)}."
    )

CRCHECK_RECHECK_DAYS = env.int("CRCHECK_RECHECK_DAYS", 3)
CRCHECK_WATCH_DAYS = env.int("CRCHECK_WATCH_DAYS", 90)

INSTALLED_APPS = [
    "crcheck",
    "crcheck.history",
    "crcheck.net",
    "crcheck.jobs",
    "crcheck.pagecache",
    "crcheck.mail",
    "crcheck.newsroom",
    "crcheck.alerts",
    "crcheck.claude",
    "ethics",
    "criteria",
    "reports.review",
    "reports.articles",
    "reports.publishing",
    "reports.audits",
    "reports.claims",
    "reports.stories",
    "reports.monitors",
    "reports.cards",
    "reports.operations",
    "crcheck.configs.DeskConfig",
    "crcheck.configs.LockoutConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.sitemaps",
    "django.contrib.staticfiles",
    "rest_framework",
    "rest_framework.authtoken",
    "django_filters",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "simple_history",
]

_database = address("DATABASE_URL")
CRCHECK_EMBEDDED = not _database
if CRCHECK_EMBEDDED:
    DATABASES = {
        "default": {
            "ENGINE": "crcheck.sqlite",
            "NAME": database_file(CRCHECK_DATA_DIR),
            # SQLite has no row locks. Taking the write lock when a transaction begins makes
            # writers queue up instead of failing with "database is locked".
            "OPTIONS": {
                "transaction_mode": "IMMEDIATE",
                "timeout": 20,
                "init_command": "PRAGMA journal_mode=WAL;PRAGMA synchronous=NORMAL",
            },
        }
    }
elif not _database.startswith(("postgres://", "postgresql://")):
    raise ImproperlyConfigured("DATABASE_URL must begin with postgres://; unset it for SQLite.")
else:
    with parsing("DATABASE_URL", "postgres://user:password@host/name"):
        _shared = env.db_url_config(_database)
    DATABASES = {"default": {**_shared, "CONN_MAX_AGE": 60, "CONN_HEALTH_CHECKS": True}}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

LANGUAGE_CODE = env.str("CRCHECK_LANGUAGE", "") or "ko"
LANGUAGES = [("ko", "한국어"), ("en", "English")]
LOCALE_PATHS = [PACKAGE_DIR / "locale"]
FORMAT_MODULE_PATH = "crcheck.locale"
TIME_ZONE = "Asia/Seoul"
USE_TZ = True

LOGGING_CONFIG = "crcheck.logs.configure"
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "filters": {"job": {"()": "crcheck.logs.JobFilter"}},
    "formatters": {
        "plain": {
            "class": "crcheck.logs.Formatter",
            "format": "%(asctime)s %(levelname)s %(name)s%(job)s: %(message)s",
        }
    },
    "handlers": {
        "stderr": {"class": "logging.StreamHandler", "formatter": "plain", "filters": ["job"]}
    },
    # Without their own handlers, which would print private links whole.
    "loggers": {
        name: {"handlers": [], "propagate": True}
        for name in ("django", "django.server", "gunicorn.error")
    },
    "root": {"handlers": ["stderr"], "level": env.str("CRCHECK_LOG_LEVEL", "WARNING")},
}
