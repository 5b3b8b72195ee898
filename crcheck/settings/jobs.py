"""Celery and the job rows behind it."""

from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

from crcheck.settings.addresses import address, parsing
from crcheck.settings.environment import positive

CRCHECK_WORKERS = positive("CRCHECK_WORKERS", int, 2)
CRCHECK_JOB_ATTEMPTS = 3
# The wait before the second attempt; it doubles for each later one.
CRCHECK_JOB_BACKOFF_SECONDS = 15
# How long after its worker dies a job is given to another.
CRCHECK_JOB_LEASE_SECONDS = positive("CRCHECK_JOB_LEASE_SECONDS", int, 60)
# An attempt that runs longer is taken to be stuck.
CRCHECK_JOB_TIMEOUT_SECONDS = positive("CRCHECK_JOB_TIMEOUT_SECONDS", int, 30 * 60)

CRCHECK_REDIS_URL = address("REDIS_URL")
if CRCHECK_REDIS_URL and not CRCHECK_REDIS_URL.startswith(("redis://", "rediss://")):
    raise ImproperlyConfigured("REDIS_URL must start with redis:// or rediss://.")
with parsing("REDIS_URL", "redis://:password@host:6379/0"):
    urlsplit(CRCHECK_REDIS_URL).port  # noqa: B018
CELERY_BROKER_URL = CRCHECK_REDIS_URL or "memory://localhost"
CELERY_BROKER_TRANSPORT_OPTIONS = (
    # A request never waits long for a dead broker: the sweep makes up for the lost message.
    {"max_retries": 0, "socket_connect_timeout": 2, "socket_timeout": 5}
    if CRCHECK_REDIS_URL
    else {"polling_interval": 0.05}
)
CELERY_TASK_PUBLISH_RETRY = False
# Workers, on the other hand, wait for the broker for as long as it takes.
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True

CELERY_TASK_IGNORE_RESULT = True
# A little later, so that the attempt can first record why it ends.
CELERY_TASK_TIME_LIMIT = CRCHECK_JOB_TIMEOUT_SECONDS + 2
CELERY_WORKER_CONCURRENCY = CRCHECK_WORKERS
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_WORKER_REDIRECT_STDOUTS = False

# Workers take from the two queues in turn, so a backlog of jobs can't hold up scheduled tasks.
CELERY_TASK_QUEUES: dict[str, dict[str, str]] = {"jobs": {}, "scheduled": {}}
CELERY_TASK_DEFAULT_QUEUE = "scheduled"
CELERY_TASK_ROUTES = {"jobs.work": {"queue": "jobs"}}
CELERY_BEAT_SCHEDULE = {
    # Sweeps that pile up while the workers are busy or away expire; a fresh one follows.
    "sweep": {"task": "jobs.sweep", "schedule": 5, "options": {"expires": 60}},
    "watch": {"task": "operations.watch", "schedule": 60, "options": {"expires": 60}},
    "feeds": {"task": "feeds.tick", "schedule": 30, "options": {"expires": 30}},
    "prune feeds": {"task": "feeds.prune", "schedule": 3600, "options": {"expires": 3600}},
    "recheck": {"task": "articles.recheck", "schedule": 60, "options": {"expires": 60}},
    "prune submissions": {
        "task": "articles.prune_submissions",
        "schedule": 3600,
        "options": {"expires": 3600},
    },
    "group": {"task": "stories.group", "schedule": 15, "options": {"expires": 15}},
    "measure": {"task": "monitors.measure", "schedule": 30, "options": {"expires": 30}},
    "fill slots": {"task": "cards.fill_slots", "schedule": 60, "options": {"expires": 60}},
    "redraft decks": {"task": "cards.redraft", "schedule": 1800, "options": {"expires": 1800}},
    "prune stamps": {"task": "pages.prune", "schedule": 60, "options": {"expires": 60}},
    "erase requests": {"task": "requests.erase", "schedule": 3600, "options": {"expires": 3600}},
}
# Schedules are intervals, so beat needs no file to remember them across restarts.
CELERY_BEAT_SCHEDULER = "celery.beat:Scheduler"
# Lets `celery inspect ping` reach beat, for its health check.
CELERY_BEAT_ENABLE_REMOTE_CONTROL = bool(CRCHECK_REDIS_URL)
