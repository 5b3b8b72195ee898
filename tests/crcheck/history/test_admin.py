import unicodedata

import pytest
from django.contrib import admin

from crcheck.errors import NotAllowed
from crcheck.history.restore import restore_version
from criteria.models import Category, Criterion, ProvisionLink, Question
from tests.support.library import (
    a_change,
    admin_url,
    edit,
    form_data,
    make_library,
    staff_with,
    submit,
)


@pytest.fixture
def lib(db):
    return make_library()


def stored(row):
    return type(row).objects.get(pk=row.pk)


def restore(client, page, record, **typed):
    url = admin_url(page, "restore", record.instance._meta.model_name, record.history_id)
    data = {
        "change_reason": "되돌림",
        "loaded_version": record.instance.history.latest().history_id,
    }
    return client.post(url, {**data, **typed})


class TestEditing:
    def test_an_edit_needs_a_reason(self, admin_client, lib):
        url = admin_url(lib.category, "change")
        response = submit(admin_client, url, {"name": "새 이름"}, reason=" ")
        assert list(response.context["adminform"].form.errors) == ["change_reason"]
        assert stored(lib.category).name == "가상 분류"

    def test_an_addition_needs_none(self, admin_client):
        submit(admin_client, admin_url(Category, "add"), {"key": "1", "name": "가"}, reason="")
        assert Category.history.get().history_change_reason == "Newly added"

    def test_a_row_and_its_inlines_are_saved_as_one_change_in_nfc(self, admin_client, lib):
        name = unicodedata.normalize("NFD", "새 이름")
        typed = {"name": name, "questions-0-label": name}
        submit(admin_client, admin_url(lib.criterion, "change"), typed, reason="다듬음")
        criterion, question = Criterion.history.latest(), Question.history.latest()
        assert criterion.name == question.label == "새 이름"
        assert criterion.history_batch == question.history_batch
        assert (question.history_actor, question.history_change_reason) == ("admin", "다듬음")

    def test_saving_an_untouched_form_changes_nothing(self, admin_client, lib):
        for row in (lib.code, lib.first, lib.criterion, lib.question, lib.flag):
            assert submit(admin_client, admin_url(row, "change"), {}).status_code == 302
        assert {row.history.count() for row in vars(lib).values()} == {1}

    def test_a_public_id_cannot_be_retyped(self, admin_client, lib):
        typed = {"key": "x", "questions-0-key": "y"}
        assert submit(admin_client, admin_url(lib.criterion, "change"), typed).status_code == 302
        assert (stored(lib.criterion).key, stored(lib.question).key) == ("9-1-1", "9-1-1-a")

    @pytest.mark.parametrize(
        "meanwhile",
        [
            lambda lib: edit(lib.criterion, advice="먼저 저장"),
            lambda lib: edit(lib.question, label="먼저 저장"),
            lambda lib: lib.link.delete(),
            lambda lib: lib.question.delete(),
        ],
    )
    def test_a_stale_form_is_refused_and_keeps_what_was_typed(self, admin_client, lib, meanwhile):
        url = admin_url(lib.criterion, "change")
        data = form_data(admin_client.get(url))
        with a_change():
            meanwhile(lib)
        response = admin_client.post(url, {**data, "name": "늦은 저장", "change_reason": "시험"})
        assert "Someone else saved this" in response.text
        assert 'value="늦은 저장"' in response.text
        assert stored(lib.criterion).name == "가상 기준"

    def test_a_deletion_needs_a_reason(self, admin_client, lib):
        url = admin_url(lib.flag, "delete")
        assert "required" in admin_client.post(url, {"post": "yes"}).text
        assert lib.flag.history.count() == 1
        admin_client.post(url, {"change_reason": "오탐이 많음"})
        record = lib.flag.history.latest()
        assert (record.history_type, record.history_change_reason) == ("-", "오탐이 많음")

    def test_there_is_no_bulk_deletion(self, admin_client, lib):
        assert "delete_selected" not in admin_client.get(admin_url(lib.flag, "changelist")).text


class TestHistoryPage:
    def test_it_shows_who_why_and_which_words(self, admin_client, lib):
        typed = {"name": "<b> 기준", "severity": "minor", "links-0-DELETE": "on"}
        submit(admin_client, admin_url(lib.criterion, "change"), typed, reason="<i>정리")
        page = admin_client.get(admin_url(lib.criterion, "history")).text
        assert "<strong>admin</strong>" in page
        assert "&lt;i&gt;정리" in page
        assert "<del>가상</del><ins>&lt;b&gt;</ins> 기준" in page
        assert "<del>Major</del><ins>Minor</ins>" in page
        assert "<del>가상 준칙 제1조 1항(확인)</del>" in page

    def test_it_survives_the_deletion_of_what_a_link_named(self, admin_client, lib):
        with a_change():
            lib.link.delete()
            lib.first.delete()
        assert "가상 준칙 제1조 1항" in admin_client.get(admin_url(lib.criterion, "history")).text

    def test_it_shows_only_what_the_user_may_view(self, client, lib):
        client.force_login(staff_with("view_criterion"))
        assert "확인 없음" not in client.get(admin_url(lib.criterion, "history")).text
        assert client.get(admin_url(lib.question, "history")).status_code == 403


class TestRestoring:
    @pytest.fixture
    def old(self, lib):
        edit(lib.category, name="새 이름")
        return lib.category.history.last()

    def test_an_old_version_comes_back_as_a_new_change(self, admin_client, lib, old):
        url = admin_url(lib.category, "restore", "category", old.history_id)
        assert url in admin_client.get(admin_url(lib.category, "history")).text
        assert "<ins>가상 분류</ins>" in admin_client.get(url).text
        restore(admin_client, lib.category, old)
        assert [r.name for r in lib.category.history.all()] == ["가상 분류", "새 이름", "가상 분류"]
        assert lib.category.history.latest().history_change_reason == "되돌림"

    def test_a_deleted_link_comes_back(self, admin_client, lib):
        with a_change():
            lib.link.delete()
        restore(admin_client, lib.criterion, ProvisionLink.history.latest())
        assert lib.criterion.links.get().provision == lib.first

    def test_a_version_that_is_no_longer_valid_is_refused(self, admin_client, lib):
        with a_change():
            lib.link.delete()
            lib.first.delete()
        response = restore(admin_client, lib.criterion, ProvisionLink.history.latest())
        assert "Restore that first: 가상 준칙 제1조 1항" in response.text
        assert not ProvisionLink.objects.exists()

    def test_it_needs_a_reason_and_the_newest_version(self, admin_client, lib, old):
        assert "required" in restore(admin_client, lib.category, old, change_reason="").text
        response = restore(admin_client, lib.category, old, loaded_version=old.history_id)
        assert "Someone else changed" in response.text
        assert stored(lib.category).name == "새 이름"

    def test_viewing_is_not_enough(self, client, lib, old):
        viewer = staff_with("view_category")
        client.force_login(viewer)
        assert restore(client, lib.category, old).status_code == 403
        with pytest.raises(NotAllowed):
            restore_version(
                actor=viewer,
                record=old,
                replacing=lib.category.history.latest().history_id,
                reason="시험",
            )

    def test_an_admin_can_switch_it_off(self, admin_client, lib, old, monkeypatch):
        monkeypatch.setattr(admin.site.get_model_admin(Category), "can_restore", False)
        assert "/restore/" not in admin_client.get(admin_url(lib.category, "history")).text
        assert restore(admin_client, lib.category, old).status_code == 403

    def test_a_page_restores_only_its_own_rows(self, admin_client, lib, old):
        with a_change():
            other = Category.objects.create(key="9-2", name="다른 분류")
        assert restore(admin_client, other, old).status_code == 404

    def test_simple_historys_revert_address_writes_nothing(self, admin_client, lib, old):
        url = f"{admin_url(lib.category, 'history')}{old.history_id}/"
        admin_client.post(
            url, {"key": old.key, "name": old.name, "change_reason": "시험"}, follow=True
        )
        assert stored(lib.category).name == "새 이름"

    def test_no_model_has_simple_historys_revert_page(self):
        names = [
            url.name or ""
            for model_admin in admin.site._registry.values()
            for url in model_admin.get_urls()
        ]
        assert "criteria_category_history" in names
        assert not [name for name in names if name.endswith("simple_history")]
