import pytest

from crcheck.errors import BadInput
from crcheck.history.seeding import seeding
from criteria.models import Category


def test_a_row_that_the_database_refuses_is_named_and_the_load_can_go_on(db):
    with seeding() as seeder:
        seeder.put(Category, {"name": "First"}, key="9-1")
        with pytest.raises(BadInput, match=r"9-1 Second: .*already exists"):
            seeder.put(Category, {"name": "Second"}, key="9-1")
        seeder.put(Category, {"name": "Third"}, key="9-2")
    stored = Category.objects.filter(key__startswith="9-")
    assert [category.name for category in stored] == ["First", "Third"]
