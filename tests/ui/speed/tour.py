"""A speed game that passes through every scene of its own."""

from shlyapa_qt.drawing.strokes import stroke_from_json
from shlyapa_qt.model.lesson import LESSON_PAGES
from shlyapa_qt.records.game import Game
from tests.engine.speed.games import record
from tests.ui.stage.tour import CROWD, DOODLES, WORDS

STAGES = ["explain", "draw", "one_word"]


def game_record(players, teams=0, **fields):
    names = CROWD[:players]
    sides = [{"name": f"Непобедимые {n + 1}", "players": names[n::teams]} for n in range(teams)]
    return record(**{"players": names, "teams": sides, "stages": STAGES, "skips": 1, "hat": WORDS, **fields})


def tour(evening, wait, game):
    """Yields the name of each scene while it is on the stage. `wait` lets the game's clock run."""
    session, play = evening.session, evening.session.play

    def guess(count):
        for _ in range(count):
            if session.state.phase == "playing":
                for stroke in next(iter(DOODLES.values())) if session.sketch.enabled else ():
                    session.sketch.add(stroke_from_json(stroke))
                wait(1 + session.state.drawn % 3)
                play("guess")

    evening.open(Game(game))
    evening.lesson.start()
    for page in range(LESSON_PAGES):
        yield f"lesson {page}"
        evening.lesson.next_page()
    evening.lesson.end()
    for stage in game["stages"]:
        yield f"{stage}: opening"
        play("start")
        yield f"{stage}: count"
        wait(3)
        guess(5)
        play("put_back")
        yield f"{stage}: playing"
        session.pause()
        yield f"{stage}: pause"
        session.resume()
        wait(evening.broadcast.seconds + 0.1)
        yield f"{stage}: last try"
        wait(3)
        yield f"{stage}: summary"
        play("confirm")
        yield f"{stage}: ready"
        play("start")
        wait(3)
        play("violation")
        wait(3)
        yield f"{stage}: burnt"
        play("confirm")
        play("start")
        wait(3)
        guess(len(game["hat"]))
        wait(3)
        yield f"{stage}: emptied"
        play("confirm")
    yield "podium"
