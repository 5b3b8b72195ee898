"""The checklist: category, criterion, question, red flag, and the links to provisions."""

from collections.abc import Collection, Mapping
from typing import Any, cast

from django.core.exceptions import ValidationError
from django.core.validators import MinValueValidator
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from crcheck.errors import BadInput
from crcheck.history.changes import STARTER, open_change
from crcheck.history.models import TrackedModel
from criteria import advice, explanations
from criteria.checks.registry import RETIRED
from criteria.screening import validate_flag
from criteria.specs import FlagSpec
from criteria.wordlists import expand, lines
from ethics.models import Provision


class Severity(models.TextChoices):
    CRITICAL = "critical", _("Critical")
    MAJOR = "major", _("Major")
    MINOR = "minor", _("Minor")


class Category(TrackedModel):
    key = models.SlugField(
        _("public id"),
        max_length=20,
        unique=True,
        help_text=_("Such as 1-7. It sets the order, and can't be changed later."),
    )
    name = models.CharField(_("name"), max_length=100)

    fixed_fields = ("key",)

    class Meta:
        ordering = ["key"]
        verbose_name = _("category")
        verbose_name_plural = _("categories")

    def __str__(self) -> str:
        return f"{self.key} {self.name}"


class Criterion(TrackedModel):
    key = models.SlugField(
        _("public id"),
        max_length=30,
        unique=True,
        help_text=_("Such as 1-7-3. It sets the order, and can't be changed later."),
    )
    category = models.ForeignKey(
        Category, models.PROTECT, related_name="criteria", verbose_name=_("category")
    )
    name = models.CharField(_("name"), max_length=100)
    name_en = models.CharField(_("English name"), max_length=150, blank=True)
    severity = models.CharField(
        _("severity"),
        max_length=10,
        choices=Severity,
        default=Severity.MAJOR,
        help_text=_("A report lists its most severe findings first."),
    )
    definition = models.TextField(_("definition"), blank=True)  # imported files may have none
    why_it_matters = models.TextField(
        _("why it matters"), blank=True, help_text=_("A line for readers.")
    )
    advice = models.TextField(_("advice to the journalist"), blank=True)
    classroom_question = models.TextField(_("classroom question"), blank=True)

    fixed_fields = ("key",)

    class Meta:
        ordering = ["key"]
        verbose_name = _("criterion")
        verbose_name_plural = _("criteria")

    def __str__(self) -> str:
        return f"{self.key} {self.name}"


class Switchable(TrackedModel):
    """A row that audits use only while it is switched on."""

    active = models.BooleanField(
        _("in use"),
        default=True,
        help_text=_("Switch it off to leave it out of new audits. Reports stay as they are."),
    )
    unreviewed = models.BooleanField(_("awaiting review"), default=False, editable=False)

    class Meta:
        abstract = True

    def save(self, **kwargs: Any) -> None:
        if self.active:
            self.unreviewed = False
        super().save(**kwargs)

    def clean_fields(self, exclude: Collection[str] | None = None) -> None:
        super().clean_fields(exclude)
        # Whether a text names a code depends on staff's codes, which must never stop a start.
        if (opened := open_change()) and opened.actor == STARTER:
            return
        if errors := {k: v for k, v in self.unusable_texts().items() if k not in (exclude or ())}:
            raise ValidationError(errors)

    def unusable_texts(self) -> dict[str, str]:
        """The fields that audits would leave out of a finding, each with the reason."""
        raise NotImplementedError


class Question(Switchable):
    class Needs(models.TextChoices):
        TEXT = "text", _("The article alone")
        ARCHIVE = "archive", _("Other articles too")
        EDITOR = "editor", _("An editor's research")

    class Reads(models.TextChoices):
        TITLE = "title", _("Headline only")
        BODY = "body", _("Body only")
        BOTH = "both", _("Headline and body")

    key = models.SlugField(
        _("public id"),
        max_length=40,
        unique=True,
        help_text=_("Such as 1-7-3-a. It sets the order, and can't be changed later."),
    )
    criterion = models.ForeignKey(
        Criterion, models.CASCADE, related_name="questions", verbose_name=_("criterion")
    )
    label = models.CharField(
        _("short name"),
        max_length=100,
        help_text=_("The fault in a few words. It becomes the heading of a finding."),
    )
    text = models.TextField(
        pgettext_lazy("checklist", "what is asked"),
        help_text=_("A yes-or-no question. Yes must mean that the article is at fault."),
    )
    exclusions = models.TextField(
        _("what doesn't count"),
        blank=True,
        help_text=_("Cases that look like this fault but aren't."),
    )
    weight = models.FloatField(
        _("weight"),
        default=0.25,
        validators=[MinValueValidator(0)],
        help_text=_("Its share within the criterion, from 0 to 1. Readers never see it."),
    )
    needs = models.CharField(
        _("needed to answer"),
        max_length=10,
        choices=Needs,
        default=Needs.TEXT,
        help_text=_("An audit that lacks this leaves the question unassessed."),
    )
    reads = models.CharField(
        _("parts read"),
        max_length=10,
        choices=Reads,
        default=Reads.BODY,
        help_text=_("If the article lacks one of these parts, the answer is never no."),
    )
    charge = models.TextField(
        _("clause for our headline"),
        blank=True,
        help_text=_("It follows the outlet's name, such as 광고를 기사처럼 실었다."),
    )
    harm = models.TextField(_("why it harms readers"), blank=True)
    remedy = models.TextField(_("what should have been done"), blank=True)
    to_journalist = models.TextField(_("note to the journalist"), blank=True)
    lesson = models.TextField(_("short lesson"), blank=True)
    discussion = models.TextField(
        _("questions to discuss"),
        blank=True,
        help_text=_("One a line. A report takes up to three."),
    )

    fixed_fields = ("key", "criterion")
    edited_together = ("label", "text", "exclusions", "needs", "reads")

    class Meta:
        ordering = ["key"]
        verbose_name = _("question")
        verbose_name_plural = _("questions")

    def __str__(self) -> str:
        return f"{self.key} {self.label}"

    def clean(self) -> None:
        errors = {}
        for name in advice.FIELDS:
            try:
                advice.validate_text(getattr(self, name))
            except BadInput as error:
                errors[name] = str(error)
        if errors:
            raise ValidationError(errors)

    def unusable_texts(self) -> dict[str, str]:
        errors = {}
        for name in advice.FIELDS:
            try:
                explanations.validate_advice(getattr(self, name))
            except BadInput as error:
                errors[name] = str(error)
        return errors


class WordList(TrackedModel):
    """Phrases that several red flags use, kept in one place."""

    key = models.SlugField(
        _("public id"),
        max_length=80,
        unique=True,
        help_text=_("A red flag uses the list by writing @ and this id on a line."),
    )
    name = models.CharField(_("name"), max_length=150)
    words = models.TextField(_("words"), help_text=_("One a line."))

    fixed_fields = ("key",)

    class Meta:
        ordering = ["name"]
        verbose_name = _("word list")
        verbose_name_plural = _("word lists")

    def __str__(self) -> str:
        return self.name


class RedFlag(Switchable):
    class Kind(models.TextChoices):
        PHRASE = "phrase", _("Phrases")
        REGEX = "regex", _("Regular expression")
        CHECK = "check", _("Built-in check")

    class Scope(models.TextChoices):
        ALL = "all", _("Headline and body")
        TITLE = "title", _("Headline only")
        BODY = "body", _("Body only")
        UNQUOTED = "unquoted", _("Outside quotation marks")

    key = models.SlugField(
        _("public id"),
        max_length=80,
        unique=True,
        help_text=_("Such as anonymous-attribution. It can't be changed later."),
    )
    question = models.ForeignKey(
        Question, models.CASCADE, related_name="red_flags", verbose_name=_("question")
    )
    name = models.CharField(_("name"), max_length=150)
    kind = models.CharField(_("how it matches"), max_length=10, choices=Kind, default=Kind.PHRASE)
    # Phrases, one a line; a regular expression; or the name of a built-in check.
    pattern = models.TextField(_("what it looks for"))
    params = models.JSONField(_("settings of the check"), default=dict, blank=True)
    scope = models.CharField(_("where it looks"), max_length=10, choices=Scope, default=Scope.ALL)
    exceptions = models.TextField(
        _("exceptions"),
        blank=True,
        help_text=_("Phrases, one a line, that cancel a hit in the same sentence."),
    )
    decisive = models.BooleanField(
        _("decisive"),
        default=False,
        help_text=_(
            "A hit becomes a finding by itself, not just a hint. "
            "Use this only for a flag that is almost never wrong."
        ),
    )
    explanation = models.TextField(
        _("explanation for readers"),
        blank=True,
        help_text=_("{match} stands for the words that were found."),
    )

    fixed_fields = ("key",)
    edited_together = (
        "kind",
        "pattern",
        "params",
        "scope",
        "exceptions",
        "decisive",
        "explanation",
    )

    class Meta:
        ordering = ["question", "key"]
        verbose_name = _("red flag")
        verbose_name_plural = _("red flags")

    def __str__(self) -> str:
        return self.name

    def clean(self) -> None:
        if not self.pattern or self.is_retired:  # the first is reported as a missing field
            return
        try:
            validate_flag(self.to_spec(question=""))
        except BadInput as error:
            raise ValidationError(str(error)) from error

    def unusable_texts(self) -> dict[str, str]:
        try:
            explanations.validate_explanation(
                self.explanation,
                is_check=self.kind == self.Kind.CHECK,
                decisive=self.decisive,
                repeatable=self.may_repeat,
            )
        except BadInput as error:
            return {"explanation": str(error)}
        return {}

    @property
    def may_repeat(self) -> bool:
        """Whether findings may quote what it finds. A flag on trial may have no question yet."""
        question: Question | None = getattr(self, "question", None)
        return not question or explanations.may_repeat(question.key, question.criterion.key)

    @property
    def is_retired(self) -> bool:
        """Kept for its history and for exports, but never run."""
        return self.kind == self.Kind.CHECK and self.pattern in RETIRED

    def to_spec(self, *, question: str, lists: Mapping[str, str] | None = None) -> FlagSpec:
        """With `lists` left out, the stored word lists are used."""
        if lists is None:
            lists = dict(WordList.objects.values_list("key", "words"))
        written = FlagSpec(
            id=self.key,
            question=question,
            name=self.name,
            kind=cast(Any, self.kind),
            pattern=self.pattern,
            params=self.params,
            scope=cast(Any, self.scope),
            exceptions=lines(self.exceptions),
            decisive=self.decisive,
            explanation=self.explanation,
        )
        return expand(written, lists)


class ProvisionLink(TrackedModel):
    """A provision that findings may cite: all of a criterion's findings, or one question's."""

    class Genre(models.TextChoices):
        ANY = "", _("Any article")
        NEWS = "news", _("News only")
        OPINION = "opinion", _("Opinion only")

    criterion = models.ForeignKey(
        Criterion, models.CASCADE, related_name="links", verbose_name=_("criterion")
    )
    question = models.ForeignKey(
        Question,
        models.CASCADE,
        null=True,
        blank=True,
        related_name="links",
        verbose_name=_("question"),
        help_text=_("Leave it empty to link every question of the criterion."),
    )
    provision = models.ForeignKey(
        Provision, models.PROTECT, related_name="links", verbose_name=_("provision")
    )
    rank = models.PositiveSmallIntegerField(
        _("rank"), default=1, help_text=_("The best fit has the lowest number.")
    )
    genre = models.CharField(
        _("applies to"), max_length=10, choices=Genre, default=Genre.ANY, blank=True
    )

    fixed_fields = ("criterion", "question", "provision")

    class Meta:
        ordering = ["criterion", models.F("question__key").asc(nulls_first=True), "rank", "id"]
        verbose_name = _("linked provision")
        verbose_name_plural = _("linked provisions")
        constraints = [
            models.UniqueConstraint(
                name="criterion_links_provision_once",
                fields=["criterion", "provision"],
                condition=Q(question=None),
                violation_error_message=_("The same provision is linked twice."),
            ),
            models.UniqueConstraint(
                name="question_links_provision_once", fields=["question", "provision"]
            ),
        ]

    def __str__(self) -> str:
        return f"{(self.question or self.criterion).key} → {self.provision}"

    def save(self, **kwargs: Any) -> None:
        if self.question:
            self.criterion = self.question.criterion
        super().save(**kwargs)
