"""The site, a Celery worker and beat as threads of one process."""

import logging
import os
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable
from typing import NoReturn

from celery.beat import Service as Beat
from celery.worker import WorkController
from django.core.wsgi import get_wsgi_application
from django.db import connections
from django.utils.translation import gettext as _
from waitress.server import create_server

from crcheck import disk
from crcheck.celery import app
from crcheck.errors import BadInput
from crcheck.jobs import runner, services

logger = logging.getLogger(__name__)

# How long running requests, and then running jobs, get to finish when we stop.
GRACE_SECONDS = 3


class Server:
    def __init__(self, *, host: str, port: int) -> None:
        listener = _listen(host, port)
        self.port: int = listener.getsockname()[1]
        self._site = create_server(
            get_wsgi_application(),
            sockets=[listener],
            threads=8,
            # Django decides whether to believe X-Forwarded-Proto (CRCHECK_HTTPS).
            clear_untrusted_proxy_headers=False,
        )
        # Waitress warns whenever a request waits for a thread, which one page load can cause.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        self._threads: list[threading.Thread] = []
        self._asked_to_stop = False

    def start(self) -> None:
        worker = WorkController(
            app=app,
            pool_cls="threads",
            use_eventloop=False,
            without_gossip=True,
            without_heartbeat=True,
            without_mingle=True,
        )
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, self._ask_to_stop)
        if disk.has_room():
            services.sweep()  # Resumes at once what the previous run left.
        else:
            logger.error("The disk is full, so pages are served but nothing can be saved")
        connections.close_all()
        self._spawn("site", self._site.run)
        self._spawn("worker", worker.start)
        self._spawn("beat", Beat(app, scheduler_cls=app.conf.beat_scheduler).start)

    def wait_and_exit(self) -> NoReturn:
        """Run until a signal comes, or a part dies: a site without its worker only looks well."""
        while not self._asked_to_stop and all(thread.is_alive() for thread in self._threads):
            time.sleep(0.1)
        dead = [thread.name for thread in self._threads if not thread.is_alive()]
        if dead:
            logger.error("Stopping, because this part ended: %s", ", ".join(dead))
        try:
            self._site.task_dispatcher.shutdown(timeout=GRACE_SECONDS)
            runner.stop(grace_seconds=GRACE_SECONDS)
            connections.close_all()
        finally:
            sys.stderr.flush()
            # A normal exit would wait for the threads of the jobs that were just handed back.
            os._exit(1 if dead else 0)

    def _ask_to_stop(self, *args: object) -> None:
        self._asked_to_stop = True

    def _spawn(self, name: str, target: Callable[[], object]) -> None:
        thread = threading.Thread(target=target, name=name, daemon=True)
        thread.start()
        self._threads.append(thread)


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except (OSError, OverflowError, TypeError) as error:
        message = _(
            "Can't listen on %(host)s, port %(port)s: %(error)s. Try another --host or --port."
        )
        raise BadInput(message % {"host": host, "port": port, "error": error}) from error
