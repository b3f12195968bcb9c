"""It is the stage's own picture, and nothing else."""

import time

import pytest

from shlyapa_qt.phones.screens import film
from tests.engine.speed import games as speed
from tests.phones.screens.comparing import FULL_HD, cabled_picture
from tests.processes import until
from tests.ui.room import record
from tests.ui.stage.test_secrecy import HATS


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr(film, "REST_MS", 0)
    monkeypatch.setattr(film, "FRAME_MS", 0)
    monkeypatch.setattr(film, "BYTES_A_SECOND", 1e9)


def shows_the_stage(home, screen):
    return until(lambda: screen.picture == cabled_picture(home))


def test_it_follows_the_settings_and_comes_to_rest_after_motion(at_home):
    @at_home(tv=True, one_screen=False, motion=True)
    def _(home):
        tv = home.screen(size=FULL_HD)
        home.host.open(record())
        home.call(home.room.evening.settings.update, language="ru", light=True, margin=4)
        home.call(home.room.session.play, "reveal")
        home.until(lambda: not home.app.stage.view.troupe.moving)
        shows_the_stage(home, tv)
        assert tv.told("texts", "lost")[-1] == "Нет связи с ноутбуком"
        time.sleep(0.3)
        sent = len(tv.messages)
        home.host.wait(5)
        time.sleep(0.3)
        assert len(tv.messages) == sent


def test_a_slow_screen_skips_frames_and_holds_up_nobody(at_home):
    @at_home(tv=True, one_screen=False)
    def _(home):
        quick, slow = home.screen(size=FULL_HD), home.screen(size=FULL_HD)
        shows_the_stage(home, slow)
        slow.hear_out()
        slow.draws, before = False, len(slow.frames)
        home.host.begin(record())
        for _ in range(3):
            home.host.wait(1)
            shows_the_stage(home, quick)
        assert len(slow.frames) == before + 1
        slow.catch_up()
        shows_the_stage(home, slow)


def test_a_second_of_the_clock_sends_only_its_tiles_and_says_that_it_runs(at_home):
    @at_home(tv=True, one_screen=False)
    def _(home):
        tv = home.screen(size=FULL_HD)
        home.host.begin(record())
        shows_the_stage(home, tv)
        before = len(tv.frames)
        home.host.wait(1)
        shows_the_stage(home, tv)
        assert 0 < sum(len(frame["tiles"]) for frame, _ in tv.frames[before:]) < 100 and tv.frames[-1][0]["running"]
        home.host.click("Pause")
        until(lambda: not tv.frames[-1][0]["running"])


def test_a_spent_budget_holds_back_animation_but_not_news(at_home, monkeypatch):
    monkeypatch.setattr(film, "BYTES_A_SECOND", 1)

    @at_home(tv=True, one_screen=False, motion=True)
    def _(home):
        tv = home.screen(size=FULL_HD)

        def frames_until_rest():
            before = len(tv.frames)
            home.until(lambda: not home.app.stage.view.troupe.moving)
            time.sleep(0.5)
            return len(tv.frames) - before

        home.host.begin(record())
        frames_until_rest()
        picture = tv.picture
        home.call(home.room.session.play, "guess", by=["Vera"])
        assert 1 <= frames_until_rest() <= 2 and tv.picture != picture
        home.host.click("Pause")
        shows_the_stage(home, tv)


@pytest.mark.parametrize("game", ["boxed", "speed"])
def test_two_hats_that_differ_only_in_their_words_give_the_same_pictures(at_home, game):
    @at_home(tv=True)
    def _(home):
        host = home.host
        home.screen()
        home.turn_the_laptop_away()

        def all_that_a_page_gets():
            """From its first message until it is at rest."""
            page = home.screen(size=(640, 360))
            until(lambda: page.frames[-1][0]["format"] == "png")
            page.leave()
            until(lambda: home.present.count(True) == 1)
            return [message for message in page.messages if message["type"] != "admitted"], page.frames

        def turn(hat):
            host.open(record(hat=hat[:4]) if game == "boxed" else speed.record(hat=hat[:4]))
            seen = [all_that_a_page_gets()]
            host.clicks(*["Reveal a card"] * (game == "boxed"), "Start")
            host.wait(5)
            words = [host.secret]
            seen.append(all_that_a_page_gets())
            host.click("Pause")
            seen.append(all_that_a_page_gets())
            if game == "speed":  # Its guessed words stay secret until the turn is over.
                host.clicks("Continue", "Guessed")
                words.append(host.secret)
                seen.append(all_that_a_page_gets())
            return seen, words

        (first, first_words), (second, second_words) = map(turn, HATS)
        assert first == second and first[0] != first[1]
        assert all(first_words + second_words) and not set(first_words) & set(second_words)
