from bot.model.schedule import Schedule
from tests.bot.people import NOW, TODAY, after


def test_days_follow_utc_until_a_zone_is_chosen():
    assert Schedule().day(NOW) == (TODAY, after(hours=12))
    assert Schedule("Asia/Tokyo").day(NOW) == (TODAY, after(hours=3))
    assert Schedule("-03:30").day(NOW) == (TODAY, after(hours=15.5))
