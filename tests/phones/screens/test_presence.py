"""A browser comes and goes as a cable does."""

from unittest.mock import Mock, patch

import pytest
from PySide6.QtGui import QGuiApplication

from shlyapa_qt.displays.base import Displays
from shlyapa_qt.phones.screens import viewer
from shlyapa_qt.ui.screens import mirror, tracker
from tests.processes import until
from tests.ui.room import record


def test_no_word_is_shown_until_the_host_has_said_who_sees_the_laptop(at_home):
    @at_home(tv=True)
    def _(home):
        host = home.host
        host.seat()
        home.screen()
        host.click("Start the game")
        host.space()
        assert "Who can see this screen?" in host.seen and not host.offers("Everyone: this is the TV")
        host.click("Only the performer")
        host.begin()
        assert home.call(lambda: not home.room.broadcast.status.one_screen and not home.app.stage.isVisible())


def test_a_browser_that_comes_in_mid_turn_uncovers_no_word_and_may_only_watch(at_home):
    @at_home(tv=True)
    def _(home):
        host = home.host
        host.begin(record())
        tv = home.screen()
        assert host.broadcast.status.paused and not host.secret
        host.clicks("Everyone sees every screen", "Continue")
        assert host.window is home.app.stage and not host.secret
        tv.leave()
        until(lambda: home.present == [False])
        assert not host.broadcast.status.paused


@pytest.mark.parametrize("fate", ["leaves", "stalls"])
def test_the_game_pauses_when_the_last_stage_is_away(at_home, monkeypatch, fate):
    @at_home(tv=True)
    def _(home):
        host = home.host
        tablet = home.screen()
        if fate == "stalls":
            monkeypatch.setattr(viewer, "STALL_MS", 1000)
        tv = home.screen()
        home.turn_the_laptop_away()
        host.begin(record())
        tablet.leave()
        home.until(lambda: "Away: Browser 1" in home.room.texts())
        assert host.secret
        if fate == "leaves":
            tv.leave()
        else:
            tv.draws = False
            host.wait(1)
        home.until(lambda: home.room.broadcast.status.paused == "stage")
        assert host.offers("Play without it") and not host.secret
        assert "The big screen is away" not in host.texts()  # The pause says so.
        tv.come_back() if fate == "leaves" else tv.catch_up()
        home.until(lambda: not home.room.offers("Play without it"))
        assert "The big screen is back" in host.seen and "was lost" not in host.seen
        host.click("Continue")
        assert host.secret


def test_the_seconds_that_a_stalled_screen_did_not_show_are_given_back(at_home):
    @at_home(tv=True)
    def _(home):
        tv = home.screen()
        home.turn_the_laptop_away()
        home.host.begin(record())
        session = home.room.evening.session
        home.host.wait(5)
        home.until(lambda: home.link.last_drawn == session.now())
        tv.draws = False
        tv.hear_out()
        home.host.wait(3)
        assert session.game.time_used > 7
        tv.leave()
        home.until(lambda: home.room.broadcast.status.paused)
        assert session.game.time_used == pytest.approx(5, abs=0.5)


def test_the_host_can_play_without_it_until_it_is_back(at_home):
    @at_home(tv=True)
    def _(home):
        tv = home.screen()
        home.turn_the_laptop_away()
        home.host.begin(record())
        tv.leave()
        home.until(lambda: home.room.offers("Play without it"))
        home.host.clicks("Play without it", "Continue")
        assert home.host.window is home.app.stage and home.host.broadcast.status.hold == "waiting"
        assert "Away" not in home.host.seen
        tv.come_back()
        home.until(lambda: home.app.screens.two)
        assert not home.host.secret
        home.host.clicks("Only the performer", "Continue")
        assert home.host.window is home.app.explainer and home.host.secret


def test_a_call_is_shown_the_code_for_phones_only_if_it_leads_outside(at_home):
    @at_home()
    def _(home):
        arrangement, broadcast = home.app.arrangement, home.room.broadcast
        home.call(home.app.phones.switch, True)
        home.until(lambda: broadcast.invitation)
        home.call(arrangement.update, over_a_call=True)
        home.until(lambda: not broadcast.invitation)
        home.host.click("Phones")
        assert "Point a phone's camera at the code" in home.host.seen
        home.call(arrangement.set_public_url, "https://hat.example.com/")
        assert broadcast.invitation


def test_beside_a_cabled_tv_it_disturbs_nothing(at_home):
    @at_home(tv=True, one_screen=False)
    def _(home):
        home.host.begin(record())
        home.screen().leave()
        until(lambda: home.present == [False])
        assert home.host.secret


def test_a_mirror_that_qt_is_not_told_of_takes_the_word_off_the_laptop(at_home, monkeypatch):
    monkeypatch.setattr(tracker, "QGuiApplication", Mock(wraps=QGuiApplication))
    tracker.QGuiApplication.screens = lambda: [QGuiApplication.primaryScreen()]
    monkeypatch.setattr(mirror, "LOOK_MS", 50)
    displays = Displays()

    @at_home(tv=True, one_screen=False, displays=displays)
    def _(home):
        home.screen()
        home.turn_the_laptop_away()
        home.host.begin(record())
        assert home.host.secret
        displays.mirrored = lambda: True
        home.until(lambda: home.room.broadcast.status.one_screen)
        home.turn_the_laptop_away()
        home.host.click("Continue")
        assert home.host.broadcast.status.hold == "waiting" and not home.host.secret


def test_one_device_sounds(at_home):
    @at_home(tv=True)
    def _(home):
        sounds, speaker = home.app.sounds, Mock()
        first, second = home.screen(), home.screen()

        def heard():
            """On the laptop and on each page."""
            before = [len(page.told("sound", "name")) for page in (first, second)]
            speaker.reset_mock()
            with patch.object(sounds, "_speaker", speaker):
                home.call(sounds.play, "coin")
            for page in (first, second):
                if page.close_code is None:
                    page.hear_out()
            after = [len(page.told("sound", "name")) for page in (first, second)]
            return [speaker.play.call_count, *(now - then for now, then in zip(after, before, strict=True))]

        assert heard() == [1, 0, 0]
        for page in (second, first):
            page.say(type="sound", can=True)
            page.hear_out()
        assert heard() == [0, 0, 1] and second.told("sound", "gain") == [pytest.approx(0.64)]
        second.leave()
        until(lambda: home.present == [True, False] and second.close_code is not None)
        assert heard() == [0, 1, 0]
        home.call(home.room.evening.settings.update, muted=True)
        assert heard() == [0, 0, 0]
        home.call(home.room.evening.settings.update, muted=False)
        first.say(type="sound", can=False)
        first.hear_out()
        assert heard() == [1, 0, 0]
