"""What a press means at this moment, and the guards against slips of the finger."""

import math
from collections.abc import Sequence

from shlyapa_qt.model.session import Session

SPACE_GUARD_SECONDS = 0.7
SLOW_READER_SECONDS = 2.5
ECHO_SECONDS = 2.5  # Two people at two devices may both mark the same guess.
CHORD_SECONDS = 0.15
MOST_NUMBERED = 10


class Presses:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._chord_until = self._credited_at = -math.inf

    def space(self) -> None:
        """The next step, unless it has only just appeared."""
        session = self._session
        session.tick()
        if session.now() - session.step_changed_at >= SPACE_GUARD_SECONDS:
            self.next_step()

    def next_step(self) -> None:
        session = self._session
        match session.broadcast.status.next_step:
            case "resume":
                session.resume()
            case "peek":
                session.peek()
            case "cover":
                session.cover()
            case "no_steal":
                session.attempt("steal", right=False)
            case "guess" if self.word_just_hid:
                pass
            case "guess" | "confirm" if self._echoes_a_phone:
                pass
            case "":
                pass
            case move:
                session.attempt(move)

    def toggle_peek(self) -> None:
        if self._session.broadcast.status.can_peek:
            self._session.peek()
        else:
            self._session.cover()

    @property
    def digits_work(self) -> bool:
        if self._session.recorder is None:
            return False
        view = self._session.broadcast.game
        return not view.in_teams and len(view.players) <= MOST_NUMBERED

    def numbered(self, digit: int) -> str | None:
        """The player whom this key stands for."""
        players = self._session.broadcast.game.players if self.digits_work else ()
        return next((player.name for player in players if player.number == (digit or 10)), None)

    def digit(self, digit: int) -> None:
        """The first digit of a chord counts at once, so the next word never waits; the others join its guess."""
        if (name := self.numbered(digit)) is None:
            return
        names = [name]
        if self._session.now() > self._chord_until:
            if self.credit(names):
                # Counted from after the move, so that a slow disk cannot split a chord.
                self._chord_until = self._session.now() + CHORD_SECONDS
        elif self._session.state.last_move == "amend":
            word = self._session.game.moves[-1]["word"]
            self._session.attempt("amend", word=word, by=[*self._session.state.current.slips[word - 1].by, *names])
        else:
            self._session.attempt("also", by=names)

    def credit(self, names: Sequence[str]) -> bool:
        """These players guessed: the word in play, the one at the buzzer, or the one that the summary asks about."""
        session = self._session
        session.tick()
        credited = session.recorder is not None and self._credit(names)
        if credited:
            self._credited_at = session.now()
        return credited

    def _credit(self, names: Sequence[str]) -> bool:
        session = self._session
        view = session.broadcast.game
        if session.broadcast.status.shares_guess:
            return self._change_last_guess(names)
        if view.phase == "playing" or session.broadcast.status.late_guess:
            return not self._echoes_a_phone and session.attempt("guess", by=list(names))
        return view.uncredited is not None and session.attempt("amend", word=view.uncredited + 1, by=list(names))

    def _change_last_guess(self, names: Sequence[str]) -> bool:
        """A name that is pressed again comes off, unless that was a double press."""
        session = self._session
        turn = session.broadcast.game.turn
        by = turn.last_guessed.by if turn and turn.last_guessed else ()
        if not set(names) <= set(by):
            return session.attempt("also", by=list(names))
        meant = session.now() - self._credited_at >= SPACE_GUARD_SECONDS
        return meant and session.attempt("also", by=[name for name in by if name not in names], instead=True)

    @property
    def word_just_hid(self) -> bool:
        """A press now was meant for the word's own buttons, by someone who was still reading when it hid itself."""
        return self._session.now() - self._session.reading_ran_out_at < SLOW_READER_SECONDS

    @property
    def _echoes_a_phone(self) -> bool:
        return self._session.now() - self._session.guessed_on_phone_at < ECHO_SECONDS

    def undo(self) -> None:
        if self._session.sketch.enabled:
            self._session.sketch.undo()
        else:
            self._session.attempt("undo")

    def redo(self) -> None:
        if self._session.sketch.enabled:
            self._session.sketch.redo()
        else:
            self._session.attempt("redo")
