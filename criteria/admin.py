from typing import Any, TypeVar

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import Count, Q, QuerySet, Sum
from django.http import HttpRequest, HttpResponse, HttpResponseNotAllowed
from django.template.response import TemplateResponse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from crcheck.desk import OptionFilter, Routes
from crcheck.history.admin import TrackedAdmin, TrackedInline, TrackedStackedInline
from crcheck.history.forms import ReasonForm, normalise_typed
from crcheck.history.views import render_page, staff_user
from criteria import advice, forms, trials
from criteria.exchange import views
from criteria.gaps import adds_up, can_cite, gaps_of
from criteria.models import Category, Criterion, ProvisionLink, Question, RedFlag, WordList
from criteria.switching import switch

QUESTION_FIELDS = ["label", "text", "exclusions", "weight", "needs", "reads", "active"]
ADVICE_HELP = _(
    "Each line is a whole text, and a report takes the first that it can fill in. {words} stands "
    "for the words that were found, and {where} for the headline or the body. {subject|당사자} "
    "gives the name of the accused or the seller, or 당사자 when that isn't known. "
    "A line with {figure?} is used only when a wrong figure was found."
)

_Row = TypeVar("_Row", Criterion, Question, RedFlag)
_Switchable = TypeVar("_Switchable", Question, RedFlag)


class CriterionLinkInline(TrackedInline):
    model = ProvisionLink
    formset = forms.LinkFormSet
    fields = ["provision", "question", "rank", "genre"]
    autocomplete_fields = ["provision"]


class QuestionLinkInline(CriterionLinkInline):
    fields = ["provision", "rank", "genre"]


class QuestionInline(TrackedStackedInline):
    model = Question
    form = forms.QuestionForm
    formset = forms.QuestionFormSet
    fields = ["key", *QUESTION_FIELDS]
    show_change_link = True


class RedFlagInline(TrackedInline):
    """Only a list: a flag is written on its own page, where it can be tried."""

    model = RedFlag
    fields = ["name", "kind", "decisive", "active"]
    readonly_fields = ["name", "kind", "decisive"]
    show_change_link = True

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class CitableFilter(OptionFilter):
    title = _("provision linked")
    parameter_name = "citable"
    options = {
        "1": (_("Yes"), lambda rows, user: rows.filter(can_cite())),
        "0": (_("No"), lambda rows, user: rows.filter(~can_cite())),
    }


class ChecklistAdmin(TrackedAdmin[_Row]):
    """Says what keeps a row from working, on its page and when it is saved."""

    change_form_template = "admin/criteria/gaps_form.html"
    change_list_template = "admin/criteria/review_list.html"

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if request.method == "GET" and context["original"]:
            context["gaps"] = list(gaps_of(context["original"]))
        return super().render_change_form(request, context, *args, **kwargs)

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        if "_continue" not in request.POST:  # or else the page itself shows them
            for gap in gaps_of(form.instance):
                messages.warning(request, gap)

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        context = {
            "waiting_questions": Question.objects.filter(unreviewed=True).count(),
            "waiting_flags": RedFlag.objects.filter(unreviewed=True).count(),
            "may_import": request.user.has_perms(views.IMPORT_PERMISSIONS),
            "may_export": request.user.has_perms(views.EXPORT_PERMISSIONS),
        }
        return super().changelist_view(request, context | (extra_context or {}))


class SwitchableAdmin(ChecklistAdmin[_Switchable]):
    actions = ["switch_on", "switch_off"]

    @admin.action(description=_("Switch on"), permissions=["change"])
    def switch_on(self, request: HttpRequest, rows: QuerySet[Any]) -> HttpResponse | None:
        return self._switch(request, rows, on=True)

    @admin.action(description=_("Switch off, or keep off"), permissions=["change"])
    def switch_off(self, request: HttpRequest, rows: QuerySet[Any]) -> HttpResponse | None:
        return self._switch(request, rows, on=False)

    def _switch(self, request: HttpRequest, rows: QuerySet[Any], on: bool) -> HttpResponse | None:
        form = ReasonForm(request.POST if "change_reason" in request.POST else None)
        if not form.is_valid():
            title = _("Switch on") if on else _("Switch off, or keep off")
            context = {"title": title, "form": form, "rows": rows, "on": on}
            return render_page(self, request, "admin/criteria/switch.html", context)
        switch(
            rows=rows, on=on, actor=staff_user(request), reason=form.cleaned_data["change_reason"]
        )
        self.message_user(request, _("The decision was saved."))
        for gap in dict.fromkeys(gap for row in rows if on for gap in gaps_of(row)):
            messages.warning(request, gap)
        return None


@admin.register(Category)
class CategoryAdmin(TrackedAdmin[Category]):
    form = forms.SuggestedIdForm
    list_display = ["key", "name"]
    list_display_links = ["key", "name"]
    search_fields = ["key", "name"]


@admin.register(Criterion)
class CriterionAdmin(ChecklistAdmin[Criterion]):
    form = forms.CriterionForm
    list_display = ["key", "name", "category", "severity", "questions_in_use", "total_weight"]
    list_display_links = ["key", "name"]
    list_filter = ["category", "severity"]
    search_fields = ["key", "name", "name_en", "definition"]
    ordering = ["key"]
    inlines = [CriterionLinkInline, QuestionInline]

    def routes(self) -> Routes:
        return super().routes() | {
            "import": ("import/", self.import_view),
            "export": ("export/", views.export_page),
        }

    def import_view(self, request: HttpRequest) -> HttpResponse:
        return views.import_page(self, request)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Criterion]:
        active = Q(questions__active=True)
        totals = {
            "in_use": Count("questions", filter=active),
            "weights": Sum("questions__weight", filter=active, default=0),
        }
        return super().get_queryset(request).annotate(**totals)

    @admin.display(description=_("questions in use"), ordering="in_use")
    def questions_in_use(self, criterion: Any) -> int:
        return int(criterion.in_use)

    @admin.display(description=_("sum of weights"), ordering="weights")
    def total_weight(self, criterion: Any) -> str:
        total = f"{criterion.weights:g}"
        if not criterion.in_use or adds_up([criterion.weights]):
            return total
        return format_html('<span class="badge major">{} ≠ 1</span>', total)


@admin.register(Question)
class QuestionAdmin(SwitchableAdmin[Question]):
    form = forms.QuestionForm
    change_form_template = "admin/criteria/question/change_form.html"
    list_display = ["key", "wording", "criterion", "citable", "active"]
    list_display_links = ["key"]
    list_filter = ["unreviewed", "active", CitableFilter, "needs", "criterion__category"]
    search_fields = ["key", "label", "text", "criterion__name"]
    fieldsets = [
        (None, {"fields": ["criterion", "key", *QUESTION_FIELDS]}),
        (_("What a report says"), {"fields": advice.FIELDS, "description": ADVICE_HELP}),
    ]
    autocomplete_fields = ["criterion"]
    inlines = [QuestionLinkInline, RedFlagInline]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Question]:
        return super().get_queryset(request).annotate(citable=can_cite())

    @admin.display(description=_("question"), ordering="label")
    def wording(self, question: Question) -> str:
        if question.label == question.text:
            return question.text
        return format_html("<b>{}</b><br>{}", question.label, question.text)

    @admin.display(description=_("provision linked"), boolean=True, ordering="citable")
    def citable(self, question: Any) -> bool:
        return bool(question.citable)


@admin.register(WordList)
class WordListAdmin(TrackedAdmin[WordList]):
    list_display = ["name", "key"]
    search_fields = ["key", "name", "words"]

    def has_delete_permission(self, request: HttpRequest, obj: WordList | None = None) -> bool:
        return False  # flags name a list in their text, where no foreign key can protect it


@admin.register(RedFlag)
class RedFlagAdmin(SwitchableAdmin[RedFlag]):
    form = forms.RedFlagForm
    change_form_template = "admin/criteria/redflag/change_form.html"
    list_display = ["name", "question", "kind", "scope", "decisive", "active"]
    list_filter = ["unreviewed", "active", "decisive", "kind", "question__criterion__category"]
    search_fields = ["key", "name", "pattern", "question__key", "question__label"]
    autocomplete_fields = ["question"]

    def get_fields(self, request: HttpRequest, obj: RedFlag | None = None) -> list[Any]:
        readonly = obj and not self.has_change_permission(request, obj)
        matching = ["pattern", "params"] if readonly else ["pattern", "check", "params"]
        effect = ["scope", "exceptions", "decisive", "explanation", "active"]
        return ["question", "name", "key", "kind", *matching, *effect]

    def routes(self) -> Routes:
        return super().routes() | {"try": ("try/", self.trial_view)}

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        typed = {name: request.POST.get(name) for name in ("trial_title", "trial_body")}
        context["trial_form"] = forms.TrialForm(initial=typed)
        return super().render_change_form(request, context, *args, **kwargs)

    def trial_view(self, request: HttpRequest) -> HttpResponse:
        """The results of the form as it stands, as a fragment of the page."""
        if not (self.has_add_permission(request) or self.has_change_permission(request)):
            raise PermissionDenied
        if request.method != "POST":
            return HttpResponseNotAllowed(["POST"])
        form = forms.TrialForm(normalise_typed(request.POST))
        context: dict[str, Any] = {"form": form}
        if form.is_valid():
            flag = form.instance.to_spec(question="")
            context["may_repeat"] = form.instance.may_repeat
            title, body = form.cleaned_data["trial_title"], form.cleaned_data["trial_body"]
            if title or body:
                context["pasted"] = trials.try_on_text(flag, title=title, body=body)
            context["archive"] = trials.try_on_archive(flag, actor=staff_user(request))
        return TemplateResponse(request, "admin/criteria/redflag/trial.html", context)
