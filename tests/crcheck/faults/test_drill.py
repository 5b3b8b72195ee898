"""The fault drill: docs/figures.md."""

import json

import pytest

from tests.crcheck.faults import limits
from tests.crcheck.faults.deployments import ENVIRON, Embedded, Production
from tests.crcheck.faults.drill import Drill
from tests.crcheck.faults.witness import Witness


@pytest.fixture
def claude(crcheck, web):
    with Witness() as witness:
        crcheck.env |= ENVIRON | witness.environ | web.environ
        yield witness


@pytest.fixture
def production(crcheck, claude, postgres_server, redis_server):
    yield lambda workers: Production(crcheck, postgres_server, redis_server, workers=workers)
    crcheck.kill_all()  # Before their servers go.


def test_production_loses_nothing_and_pays_once(production, claude):
    deployment = production(workers=1)
    drill = Drill(deployment, claude)
    for name in ("web", "worker", "beat"):
        drill.wait_for(lambda name=name: deployment.stack.is_healthy(name), f"a healthy {name}")
    drill.empty_redis(3)
    drill.interrupt_database(2, seconds=1)
    drill.kill_worker(2)
    assert drill.check()["replies lost in flight to a kill"] > 0


@pytest.mark.drill
@pytest.mark.parametrize("mode", ["production", "embedded"])
def test_the_long_drill(request, mode, crcheck, claude, web, capsys):
    if mode == "production":
        deployment = request.getfixturevalue("production")(workers=2)
        poisons = ["kills its worker", "kills its process", "freezes its process", "hangs"]
    else:
        deployment = Embedded(crcheck)
        poisons = ["kills its worker", "hangs"]
    drill = Drill(deployment, claude)

    drill.upset_claude(15)
    limits.the_api_throttle_is_shared(drill)
    limits.an_editor_overtakes_feeds(drill, web)
    limits.a_host_is_paced(drill, web, 10)
    for _round in range(3):
        drill.kill_worker(10)
        drill.interrupt_database(10)
        drill.kill_worker(10, at_random=True)
        if mode == "production":
            drill.empty_redis(10)
        else:
            drill.kill_worker(10, at_random=True)
    limits.one_429_pauses_everyone(drill, 10)
    limits.an_outage_opens_the_breaker(drill, 20)
    limits.the_cap_holds(drill, 20)
    for effect in poisons:
        drill.poison(effect, neighbours=5)

    figures = drill.check()
    assert figures["articles through the API"] >= 200
    with capsys.disabled():
        print(mode, json.dumps(figures, indent=2))  # noqa: T201
