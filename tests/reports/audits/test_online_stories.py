"""Stories built on posts, which the learned model tells. All articles here are fictional."""

import pytest

from tests.support.offline import verdicts

pytestmark = pytest.mark.usefixtures("starter")

POST = (
    "3일 한 온라인 커뮤니티에 식당에서 쫓겨났다는 글이 올라왔다. 작성자는 "
    '"아이를 데려갔다고 나가라더라"고 적었다.'
)
COMMENTS = '누리꾼들은 "너무하다", "다시는 안 본다" 등의 반응을 보였다.'


def found(title, body):
    return verdicts(title, body, "1-8-1").keys()


@pytest.mark.parametrize(
    "body",
    [
        POST,
        f"{POST} 글의 진위는 확인되지 않았다.",
        f"황당한 사연이 전해졌다. {POST} {COMMENTS}",
        "최근 SNS에 택배 기사가 상자를 던지는 영상이 퍼졌다. 게시자는 물건이 깨졌다고 주장했다.",
        "맘카페에 올라온 글에 따르면 어린이집이 상한 간식을 줬다. 글쓴이는 아이가 앓았다고 했다.",
    ],
)
def test_a_story_built_on_an_unchecked_post_is_found(body):
    assert "1-8-1-a" in found("황당한 사연", body)


@pytest.mark.parametrize(
    "body",
    [
        f"{POST} 식당 주인은 본지와의 통화에서 사실이라고 말했다.",
        f"{POST} 확인 결과 그런 일은 있지 않았다.",
        f"{POST} 경찰은 영상을 확보해 조사하고 있다.",
        f'김가온 시장은 자신의 페이스북에 글을 올렸다. 그는 "출마하겠다"고 적었다. {COMMENTS}',
        "가온시는 누리집 게시판에 단수 안내 글을 올렸다. 이 글에 따르면 단수는 5일이다.",
        "아파트 커뮤니티 센터에서 사진 전시가 열렸다. 주민이 찍은 사진 40점이 걸렸다.",
    ],
)
def test_checked_posts_and_peoples_own_announcements_are_left_alone(body):
    assert not found("소식", body)
