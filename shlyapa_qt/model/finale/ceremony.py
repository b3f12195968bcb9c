"""What follows the last turn: the podium, the awards, the evening's total and the gallery, one after another."""

from PySide6.QtCore import QObject, QTimer, Signal

from shlyapa_qt.engine.awards import Award
from shlyapa_qt.engine.finale import Finale
from shlyapa_qt.engine.terms import Phase
from shlyapa_qt.model.finale.chronicle import Chronicle
from shlyapa_qt.model.play.session import Session
from shlyapa_qt.model.public.broadcast import Broadcast, Programme, Show
from shlyapa_qt.model.public.exhibits import exhibits_of
from shlyapa_qt.model.saving.recorder import Recorder
from shlyapa_qt.model.terms import Act, Cue, Place

# How long an award or a drawing stays up before it is named, and after.
SUSPENSE_MS = {Act.AWARDS: 1600, Act.GALLERY: 4200}
NAMED_MS = {Act.AWARDS: 3200, Act.GALLERY: 2600}


class Ceremony(QObject):
    """The host goes from act to act. Within one, the awards or the drawings follow each other by themselves."""

    act_changed = Signal()

    def __init__(self, broadcast: Broadcast, session: Session, chronicle: Chronicle) -> None:
        super().__init__()
        self._broadcast, self._session, self._chronicle = broadcast, session, chronicle
        self._followed: tuple[Recorder | None, object, int] = None, None, 0
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.forward)
        # Before any window connects, so that none sees a finale without its programme.
        broadcast.changed.connect(self._follow)

    @property
    def _show(self) -> Show:
        return self._broadcast.show

    def forward(self) -> None:
        """Name what is up, or bring on what comes next."""
        show = self._show
        if show.act in SUSPENSE_MS and not show.named:
            self._put(show._replace(named=True))
            if show.act == Act.AWARDS:
                self._broadcast.cue.emit(Cue.CROWN)
        elif show.item + 1 < self._broadcast.programme.length(show.act):
            self._put(show._replace(item=show.item + 1, named=False))
        else:
            self.next_act()

    def back(self) -> None:
        """Whoever turns back wants to look, so nothing moves on by itself."""
        if self._show.item:
            self._put(self._show._replace(item=self._show.item - 1, named=True, held=True))

    def hold(self, held: bool) -> None:
        self._put(self._show._replace(held=held))

    def next_act(self) -> None:
        self.go_to(self._broadcast.programme.after(self._show) or Act.PODIUM)

    def go_to(self, act: Act) -> None:
        if self._broadcast.programme.length(act):
            self._put(Show(act, seen=self._show.seen | {act}))

    def follow_drawings(self) -> None:
        """A sheet that was clean may have joined the gallery. The drawing that is up stays up."""
        broadcast, show, before = self._broadcast, self._show, self._broadcast.programme.exhibits
        if broadcast.place == Place.GAME and broadcast.finale:
            broadcast.programme = self._programme(self._session.recorder, broadcast.finale)
        if show.act == Act.GALLERY:
            keys = [exhibit.key for exhibit in broadcast.programme.exhibits]
            up = before[show.item].key
            self._set(show._replace(item=keys.index(up)) if up in keys else Show(seen=show.seen))
        broadcast.changed.emit()

    def _put(self, show: Show) -> None:
        self._set(show)
        self._broadcast.changed.emit()

    def _set(self, show: Show) -> None:
        before, self._broadcast.show = self._show, show
        self._broadcast.given = self._given()
        self._timer.stop()
        if not self._broadcast.programme.ends(show) and not show.held:
            self._timer.start((NAMED_MS if show.named else SUSPENSE_MS)[show.act])
        if show.act != before.act:
            self.act_changed.emit()

    def _given(self) -> frozenset[Award]:
        """Once the host has left the awards, the podium lays them all out, unless it offers a play-off there."""
        show, awards, result = self._show, self._broadcast.programme.awards, self._broadcast.finale
        if Act.AWARDS not in show.seen:
            return frozenset()
        if show.act == Act.AWARDS:
            return self._broadcast.given.union(awards[: show.item + show.named])
        laid_out = show.act == Act.PODIUM and result is not None and not result.can_play_off
        return frozenset(awards) if laid_out else self._broadcast.given

    def _follow(self) -> None:
        broadcast, (last, last_state, last_turns) = self._broadcast, self._followed
        recorder = self._session.recorder if broadcast.place == Place.GAME else None
        state = recorder.game.state if recorder else None
        if recorder is last and state is last_state:
            return
        turns = len(state.history) if state else 0
        self._followed = recorder, state, turns
        if recorder and recorder.id and state and state.phase in (Phase.READY, Phase.OVER):
            played = recorder is last and turns > last_turns
            self._chronicle.note(recorder.id, recorder.game, broadcast.finale, played=played)
        # A name or a score that is put right may change any act, so the show returns to the podium.
        stays = recorder is last and broadcast.finale is not None
        broadcast.programme = self._programme(recorder, broadcast.finale)
        self._set(Show(seen=self._show.seen if stays else frozenset()))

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
        )
