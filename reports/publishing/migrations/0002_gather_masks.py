"""Put the masks that each document kept to itself on the articles that it rests on."""

from typing import Any

from django.db import migrations

SENSITIVE_CRITERIA = ("1-5-2", "1-5-5")


def gather(apps: Any, schema_editor: Any) -> None:
    Mask = apps.get_model("publishing", "Mask")
    Version = apps.get_model("articles", "ArticleVersion")
    Snapshot = apps.get_model("claims", "Snapshot")

    def of_report(report: Any, content: Any) -> set[int]:
        compared = [
            f["compared_with"]["version"] for f in content["findings"] if f["compared_with"]
        ]
        others = Version.objects.filter(pk__in=compared).values_list("article", flat=True)
        return {report.article.article_id, *others}

    def of_check(check: Any, content: Any) -> set[int]:
        snapshots = Snapshot.objects.filter(pk__in=[s["snapshot"] for s in content["sources"]])
        archived = set(snapshots.exclude(article=None).values_list("article__article", flat=True))
        return archived | ({check.article.article_id} if check.article_id else set())

    def of_story(story: Any, content: Any) -> set[int]:
        return {*(source["article"] for source in content["sources"]), *content["set_aside"]}

    kinds = {"audits.Report": of_report, "claims.Check": of_check, "stories.Story": of_story}
    for label, articles_of in kinds.items():
        documents = apps.get_model(label).objects.select_related("live", "latest")
        for document in documents.iterator(chunk_size=200):
            contents = [
                revision.content for revision in (document.live, document.latest) if revision
            ]
            secrets = {(word, False) for content in contents for word in content["masked"]}
            if document.published_at:
                secrets |= {(text, True) for content in contents for text in _hidden(content)}
            if secrets:
                articles = {pk for content in contents for pk in articles_of(document, content)}
                holders: list[int | None] = [*sorted(articles)]
                Mask.objects.bulk_create(
                    Mask(
                        document_id=document.pk,
                        origin_id=document.pk,
                        article_id=article,
                        text=text,
                        is_passage=passage,
                    )
                    for article in holders or [None]
                    for text, passage in sorted(secrets)
                )


def _hidden(content: Any) -> list[str]:
    return [
        piece["text"]
        for finding in content.get("findings", ())
        if finding["criterion"] in SENSITIVE_CRITERIA and not finding["evidence_shown"]
        for piece in finding["evidence"]
    ]


class Migration(migrations.Migration):
    dependencies = [
        ("audits", "0001_initial"),
        ("claims", "0002_archive_index"),
        ("publishing", "0001_initial"),
        ("stories", "0001_initial"),
    ]
    operations = [migrations.RunPython(gather, migrations.RunPython.noop)]
