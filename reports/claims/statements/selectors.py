"""An article's statements as the desk sees them: the newest sorting, under people's retypings."""

from dataclasses import dataclass

from crcheck.engines import RULES
from crcheck.history.changes import System
from crcheck.history.records import signed
from reports.articles.models import ArticleVersion
from reports.claims.models.statements import Retyping, Sorting
from reports.claims.statements.engines import Typed, sort_by_rules


@dataclass(frozen=True)
class Statement:
    number: int  # the headline is 0
    field: str
    start: int
    end: int
    text: str
    type: str
    speaker: str
    retyping: Retyping | None

    @property
    def revision(self) -> int:
        """Changes with every retyping."""
        return self.retyping.pk if self.retyping else 0

    @property
    def as_claim(self) -> str:
        """The sentence, and its speaker where only an earlier sentence names them."""
        text = " ".join(self.text.split())
        return text if self.speaker in text else f"{self.speaker}: {text}"


def current_sorting(version: ArticleVersion) -> Sorting:
    """Made by the rules on first need, which fixes the sentences' numbers for good."""
    # Two first readers may each store one. They are alike, so that does no harm.
    return version.sortings.order_by("pk").last() or Sorting.objects.create(
        version=version,
        engine=RULES.name,
        sentences=sort_by_rules(version.title, version.body),
        **signed(System("worker"), "문장 분류"),
    )


def statements_of(version: ArticleVersion) -> list[Statement]:
    """In the article's order, without captions, bylines and footers."""
    retypings = {retyping.number: retyping for retyping in version.retypings.order_by("pk")}
    sentences: list[Typed] = current_sorting(version).sentences
    statements = []
    for typed in sentences:
        retyping = retypings.get(typed["number"])
        statements.append(
            Statement(
                number=typed["number"],
                field=typed["field"],
                start=typed["start"],
                end=typed["end"],
                text=getattr(version, typed["field"])[typed["start"] : typed["end"]],
                type=retyping.type if retyping else typed["type"],
                speaker=retyping.speaker if retyping else typed["speaker"],
                retyping=retyping,
            )
        )
    return statements
