"""How soon the windows answer the performer."""

import asyncio
import time
from statistics import median

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from shlyapa_qt.ui.canvas.view import CanvasView
from shlyapa_qt.ui.explainer.word_slip import WordSlip
from tests.benchmarks.canvas import measure_canvas, p99
from tests.benchmarks.running import HandClock, deal, stillness

CROWD = [f"Игрок {n}" for n in range(1, 31)]
TURNS, MEASURED = 240, 15
WORDS_A_TURN = 25
BETWEEN_PRESSES = 1.3  # Seconds. The gate takes a quicker press for one on the word before.


async def _draw(app, _clock):
    session = app.evening.session
    deal(app, ("draw", 1, 100))
    await stillness(app)
    session.play("reveal")
    session.play("start")
    await stillness(app)
    views = [window.findChild(CanvasView) for window in (app.explainer, app.stage)]
    # Not inside this task: it lets the loop run, and the server's tasks cannot run inside another.
    loop = asyncio.get_running_loop()
    figures = loop.create_future()
    loop.call_soon(lambda: figures.set_result(measure_canvas(session.sketch, views)))
    return await figures


def canvas(around=lambda scenario: scenario):
    figures = HandClock().run(around(_draw))
    return (
        f"pointer p99 {figures.full_p99:.1f} ms on 2,000 strokes and {figures.empty_p99:.1f} ms on none,"
        f" {figures.ratio:.2f}×; undo median {figures.undo_median:.1f} ms, worst {figures.undo_worst:.1f} ms"
    )


def _now():
    """On the wall, and in the work of this thread, which leaves out any wait for a core."""
    return time.perf_counter(), time.thread_time()


class _Presser(QObject):
    """Times Space, up to the end of the frame that holds the new word, and until the loop is free again."""

    def __init__(self, app, clock):
        super().__init__()
        self._app, self._clock = app, clock
        self._painted, self._seen = None, False
        self._spans = {}
        app.explainer.installEventFilter(self)

    async def press(self, span):
        app, session = self._app, self._app.evening.session
        self._clock.wait(app, BETWEEN_PRESSES)
        await self._clock.skip_animations(app)
        for slip in app.explainer.findChildren(WordSlip):
            slip.installEventFilter(self)
        moves, self._painted = len(session.game.moves), asyncio.get_event_loop().create_future()
        started = _now()
        key = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Space, Qt.KeyboardModifier.NoModifier)
        QApplication.postEvent(app.explainer, key)
        painted = await asyncio.wait_for(self._painted, 5)
        await asyncio.sleep(0)  # What the press has posted comes first: a frame of each window.
        free = _now()
        assert "guess" in [move["do"] for move in session.game.moves[moves:]]
        spent = (1000 * (end[kind] - started[kind]) for end in (painted, free) for kind in (0, 1))
        self._spans.setdefault(span, []).append(tuple(spent))

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint and isinstance(watched, WordSlip):
            self._seen = True
        elif event.type() == QEvent.Type.UpdateRequest:
            self._seen = False
            watched.event(event)
            if self._seen and self._painted and not self._painted.done():
                self._painted.set_result(_now())
            return True
        return False

    def report(self):
        spans = {span: zip(*presses, strict=True) for span, presses in self._spans.items()}
        return "".join(
            f"\n    {span}: median {median(word):.1f} ms, p99 {p99(word):.1f} ms ({p99(work):.1f} of work);"
            f" both windows: median {median(both):.1f} ms ({median(all_work):.1f} of work)"
            for span, (word, work, both, all_work) in spans.items()
        )


async def _boxed_game(app, presser):
    session = app.evening.session
    deal(app, ("explain", 9, 600), players=CROWD, whole_deck=False, rounds=8)
    await stillness(app)
    for turn in range(TURNS):
        session.play("reveal")
        session.play("start")
        for _ in range(8 if turn < MEASURED or turn >= TURNS - MEASURED else 0):
            await presser.press(f"{'first' if turn < MEASURED else 'last'} {MEASURED} turns")
        session.play("guess")
        session.attempt("give_up")
        session.play("confirm")
        await asyncio.sleep(0.01)


async def _speed_game(app, presser, clock):
    session = app.evening.session
    deal(app, players=CROWD, game="pairs", form_numbers={"pairs": {"seconds": 60}})
    await stillness(app)
    for before in range(0, 550, WORDS_A_TURN):
        session.play("start")
        clock.wait(app, 4)
        for word in range(before, before + WORDS_A_TURN):
            if 100 <= word < 450:
                session.play("guess")
            else:
                await presser.press(f"at speed, words {'1 to 100' if word < 100 else '451 to 550'}")
        assert session.state.current.guessed == WORDS_A_TURN
        session.play("give_up")
        session.play("confirm")
        await asyncio.sleep(0.01)


async def _both_games(app, clock):
    presser = _Presser(app, clock)
    await _boxed_game(app, presser)
    app.evening.back_to_setup()
    await _speed_game(app, presser, clock)
    return presser.report()


def guess(around=lambda scenario: scenario):
    return HandClock().run(around(_both_games))
