"""What follows the last turn: the podium, the awards, the evening's total and the gallery, one after another."""

from PySide6.QtCore import QObject, QTimer

from shlyapa_qt.engine.awards import Award
from shlyapa_qt.engine.finale import Finale
from shlyapa_qt.engine.terms import Move, Phase
from shlyapa_qt.model.dealing.lists import is_of_a_list
from shlyapa_qt.model.finale.chronicle import Chronicle
from shlyapa_qt.model.play.session import Session
from shlyapa_qt.model.public.broadcast import Programme, Show
from shlyapa_qt.model.public.changes import Changes
from shlyapa_qt.model.public.exhibits import exhibits_of
from shlyapa_qt.model.public.recap import has_secrets, recap_pages
from shlyapa_qt.model.saving.recorder import Recorder
from shlyapa_qt.model.terms import Act, Cue

# How long an award or a drawing stays up before it is named, and after.
SUSPENSE_MS = {Act.AWARDS: 1600, Act.GALLERY: 4200}
NAMED_MS = {Act.AWARDS: 3200, Act.GALLERY: 2600}


class Ceremony(QObject):
    """The host goes from act to act. Within one, the awards or the drawings follow each other by themselves."""

    def __init__(self, changes: Changes, session: Session, chronicle: Chronicle) -> None:
        super().__init__()
        self._changes, self._session, self._chronicle = changes, session, chronicle
        self.programme, self.show = Programme(), Show()
        self.given: frozenset[Award] = frozenset()  # The awards whose winners the stage has named.
        self.retouches = 0
        self._followed: tuple[Recorder | None, object, int] = None, None, 0
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.forward)

    def forward(self) -> None:
        """Name what is up, or bring on what comes next."""
        show = self.show
        if show.act in SUSPENSE_MS and not show.named:
            self._put(show._replace(named=True))
            if show.act == Act.AWARDS:
                self._changes.sound(Cue.CROWN)
        elif show.item + 1 < self.programme.length(show.act):
            self._put(show._replace(item=show.item + 1, named=show.act not in SUSPENSE_MS))
        else:
            self.next_act()

    def back(self) -> None:
        """Whoever turns back wants to look, so nothing moves on by itself."""
        if self.show.item:
            self._put(self.show._replace(item=self.show.item - 1, named=True, held=True))

    def hold(self, held: bool) -> None:
        self._put(self.show._replace(held=held))

    def next_act(self) -> None:
        self.go_to(self.programme.after(self.show) or Act.PODIUM)

    def go_to(self, act: Act) -> None:
        if self.programme.length(act):
            self._put(Show(act, named=act == Act.RECAP, seen=self.show.seen | {act}))

    def follow_drawings(self) -> None:
        """A sheet that was clean may have joined the gallery. The drawing that is up stays up."""
        show, before = self.show, self.programme.exhibits
        self.retouches += 1
        self.programme = self._programme(self._session.recorder, self._session.outlook.finale)
        if show.act == Act.GALLERY:
            keys = [exhibit.key for exhibit in self.programme.exhibits]
            up = before[show.item].key
            self._set(show._replace(item=keys.index(up)) if up in keys else Show(seen=show.seen))
        self._changes.note()

    def _put(self, show: Show) -> None:
        with self._changes.together():
            # Only when a page needs it, so that a look at the first pages leaves words for one more round.
            if show.act == Act.RECAP and has_secrets(self.programme.recap[show.item]):
                self._session.play(Move.TELL)
                self.follow()
            self._set(show)
            self._changes.note()

    def _set(self, show: Show) -> None:
        self.show = show
        self.given = self._given()
        self._timer.stop()
        if show.act in SUSPENSE_MS and not self.programme.ends(show) and not show.held:
            self._timer.start((NAMED_MS if show.named else SUSPENSE_MS)[show.act])

    def _given(self) -> frozenset[Award]:
        """Once the host has left the awards, the podium lays them all out, unless it offers a play-off there."""
        show, awards, result = self.show, self.programme.awards, self._session.outlook.finale
        if Act.AWARDS not in show.seen:
            return frozenset()
        if show.act == Act.AWARDS:
            return self.given.union(awards[: show.item + show.named])
        laid_out = show.act == Act.PODIUM and result is not None and not result.can_play_off
        return frozenset(awards) if laid_out else self.given

    def follow(self) -> None:
        """Catch up with the open game."""
        last, last_state, last_turns = self._followed
        recorder, result = self._session.recorder, self._session.outlook.finale
        state = recorder.game.state if recorder else None
        if recorder is last and state is last_state:
            return
        turns = len(state.history) if state else 0
        self._followed = recorder, state, turns
        if recorder and recorder.id and state and state.phase in (Phase.READY, Phase.OVER):
            played = recorder is last and turns > last_turns
            self._chronicle.note(recorder.id, recorder.game, result, played=played)
        # A name or a score that is put right may change any act, so the show returns to the podium.
        stays = recorder is last and result is not None
        self.programme = self._programme(recorder, result)
        self._set(Show(seen=self.show.seen if stays else frozenset()))

    def _programme(self, recorder: Recorder | None, result: Finale | None) -> Programme:
        if not recorder or not recorder.id or not result:
            return Programme()
        own = exhibits_of(recorder.game, recorder.id)
        totals = self._chronicle.totals(recorder.id)
        return Programme(
            awards=result.awards,
            totals=totals if totals and len(totals[0].games) > 1 else (),
            exhibits=self._chronicle.with_other_drawings(recorder.id, recorder.game, own),
            own_exhibits=own,
            recap=recap_pages(recorder.game.state) if is_of_a_list(recorder.game) else (),
        )
