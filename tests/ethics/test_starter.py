import re

import pytest

from ethics.citations import current_provision
from ethics.models import Code, Edition, Provision
from ethics.starter import FOLDER, load_starter
from tests.ethics.codes import published_texts

pytestmark = pytest.mark.django_db


def test_the_catalogue_cites_by_gist_and_loads_only_once():
    load_starter()
    counts = [model.history.count() for model in (Code, Edition, Provision)]
    load_starter()
    assert [model.history.count() for model in (Code, Edition, Provision)] == counts
    label = current_provision("newspaper_ethics_practice_3_4").label
    assert label == "신문윤리실천요강 제3조 4항(미확인보도 명시 원칙)"
    assert not Provision.objects.exclude(wording="").exists()


def test_a_provision_that_a_newer_catalogue_drops_is_retired(tmp_path):
    load_starter()
    name = "journalism_ethics_charter.yaml"
    (tmp_path / name).write_bytes((FOLDER / name).read_bytes())
    load_starter(tmp_path)
    assert Provision.objects.get(key="newspaper_ethics_practice_3").retired
    assert current_provision("journalism_ethics_charter_1")


def test_headings_are_the_published_ones_and_gists_are_not(shared_data):
    published = re.sub(r"\W", "", "".join(published_texts(shared_data)))
    load_starter()
    for provision in Provision.objects.all():
        assert re.sub(r"\W", "", provision.heading) in published
        gist = re.sub(r"\W", "", provision.gist)
        runs = (gist[start : start + 12] for start in range(len(gist) - 11))
        assert not [run for run in runs if run in published]
