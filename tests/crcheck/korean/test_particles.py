import pytest

from crcheck.korean.particles import attach


@pytest.mark.parametrize(
    ("word", "particle", "added"),
    [
        ("충격", "는", "은"),
        ("특혜", "은", "는"),
        ("‘횡령’", "라는", "이라는"),
        ("서울", "으로", "로"),
        ("부산", "로", "으로"),
        ("가온시(시장 박도윤)", "이", "가"),
        ("3", "를", "을"),
        ("2", "을", "를"),
        ("7", "으로", "로"),
        ("30%", "이", "가"),
        ("5kg", "를", "을"),
        ("KTX", "은", "는"),
        ("LH", "과", "와"),
        ("IBM", "와", "과"),
        ("CR-Check", "이", "가"),
        ("Click", "가", "이"),
        ("中", "는", "은(는)"),
        ("中", "로", "(으)로"),
    ],
)
def test_a_particle_follows_the_last_sound(word, particle, added):
    assert attach(word, particle) == word + added
