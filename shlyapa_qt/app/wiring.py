"""Builds the objects and wires them together. This is the one place that knows them all."""

from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from shlyapa_qt import i18n
from shlyapa_qt.displays import system_displays
from shlyapa_qt.displays.base import Displays
from shlyapa_qt.engine.fields import RecordError
from shlyapa_qt.engine.terms import GameKind, Phase
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.arrangement import Arrangement
from shlyapa_qt.model.browser_link import BrowserLink
from shlyapa_qt.model.evening import Evening
from shlyapa_qt.model.phone_link import PhoneLink
from shlyapa_qt.model.play.clock import TimeSource
from shlyapa_qt.model.saving.library import Loss
from shlyapa_qt.model.terms import Place
from shlyapa_qt.records.files import read_record
from shlyapa_qt.records.game import Game
from shlyapa_qt.storage.database import Database
from shlyapa_qt.ui.appearance import Appearance
from shlyapa_qt.ui.application import application
from shlyapa_qt.ui.context import Context, Manual
from shlyapa_qt.ui.dialogs.loss import LossDialog
from shlyapa_qt.ui.dialogs.questions import Message
from shlyapa_qt.ui.dialogs.unsaved import UnsavedDialog
from shlyapa_qt.ui.screens.mirror import Mirror
from shlyapa_qt.ui.screens.tracker import Screens
from shlyapa_qt.ui.sound.cues import Cues
from shlyapa_qt.ui.sound.sounds import Sounds
from shlyapa_qt.ui.widgets.overlay import Overlay
from shlyapa_qt.ui.windows.far_stages import FarStages, elsewhere
from shlyapa_qt.ui.windows.keep_awake import KeepAwake
from shlyapa_qt.ui.windows.manager import WindowManager

if TYPE_CHECKING:
    from shlyapa_qt.ui.explainer.window import Explainer
    from shlyapa_qt.ui.windows.stage_window import Stage


def _manual_of(kind: GameKind) -> Manual:
    from shlyapa_qt.ui.games.kinds import look_of  # The first frame does without the games' scenes.

    return look_of(kind).manual


class App(QObject):
    quit_asked = Signal()

    def __init__(
        self,
        database: Database,
        *,
        language: str | None = None,
        one_screen: bool = False,
        tv: bool = False,
        rng: Random | None = None,
        time: TimeSource | None = None,
        displays: Displays | None = None,
    ) -> None:
        """`language` holds for this run, until the host chooses one in the settings. `tv` serves browsers at once."""
        super().__init__()
        self.evening = Evening(database, rng or Random(), time or TimeSource())
        self.phones = PhoneLink()
        self.phones.picture = self._tall_poster
        self.arrangement = Arrangement(self.evening.library)
        self.browsers = BrowserLink(self.arrangement, on=tv)
        self.sounds = Sounds()
        displays = displays or system_displays()
        self.screens = Screens(
            application(), displays, self.evening.settings, elsewhere(self.browsers), only_one=one_screen
        )
        self.mirror = Mirror(displays)
        self._language, self._chosen_language = language, self.evening.settings.value.language
        self._stage_settings: object = None
        self._closed = False
        self._appearance = Appearance()
        self._apply_appearance()
        self.context = Context(
            self.evening,
            self.phones,
            self.browsers,
            self.screens,
            self.mirror,
            self.sounds,
            Overlay(),
            _manual_of,
            self._toggle_full,
            self.quit,
        )
        self.screens.settled.connect(self.mirror.look)
        self.mirror.changed.connect(self.screens.follow_mirror)
        self.screens.settled.connect(self._follow_settings)
        self.manager = WindowManager(self.context)
        self._cues = Cues(self.evening.broadcast, self.sounds)
        self._awake = KeepAwake()
        self.evening.settings.changed.connect(self._follow_settings)
        self.evening.broadcast.changed.connect(self._follow_the_game)
        self.phones.switched.connect(self._follow_the_game)
        self.browsers.switched.connect(self._follow_the_game)
        self._far_stages = FarStages(self.context)  # Last: its cameras need the new language and theme in force.
        self._follow_settings()

    @property
    def stage(self) -> "Stage":
        return self.manager.game.stage

    @property
    def explainer(self) -> "Explainer":
        return self.manager.game.explainer

    def show(self) -> None:
        """Everything that can wait until the set-up's first frame is up."""
        self.manager.arrange()
        self.manager.setup.count_words()
        self.evening.library.loss_found.connect(self._report_loss)
        self.evening.library.look_back()

    def offer_to_continue(self) -> None:
        if game := self.evening.unfinished_game():
            from shlyapa_qt.ui.dialogs.past_games import ContinueDialog  # It would hold the first frame back.

            ContinueDialog(self.context, game).open()
        self.evening.library.commit()

    def answer_call(self, record: Path | None) -> None:
        """The app was started once more, perhaps with a record."""
        if record:
            try:
                game = Game(read_record(record))
            except RecordError as error:
                self.tell(tr("The record cannot be opened"), str(error))
            else:
                self.context.overlay.close_all()
                self.evening.open(game)
        self.manager.bring_to_front()

    def tell(self, title: str, words: str) -> None:
        top = self.context.overlay.top
        if not (isinstance(top, Message) and top.title() == title):
            Message(self.context, title, words).open()

    def quit(self) -> None:
        library = self.evening.library
        library.commit()
        if library.games.unsaved and not isinstance(self.context.overlay.top, UnsavedDialog):
            UnsavedDialog(self.context, library.games.unsaved, self.quit_asked.emit).open()
        else:
            self.quit_asked.emit()

    def close(self) -> None:
        if self._closed:
            return
        self._closed = True
        self.screens.stop()
        self.manager.close()
        self.manager.dispose()
        self.mirror.put_back()
        self.arrangement.close()
        for model in (
            self.evening.broadcast,
            self.evening.changes,
            self.evening.session.sketch,
            self.evening.library,
        ):
            model.blockSignals(True)
        self.evening.close()
        self._awake.close()

    def _toggle_full(self) -> None:
        self.manager.toggle_full()

    def _apply_appearance(self) -> bool:
        settings = self.evening.settings.value
        if settings.language != self._chosen_language:
            self._language, self._chosen_language = None, settings.language
        language = self._language or (
            settings.language if settings.language in i18n.INTERFACE_LANGUAGES else i18n.system_language()
        )
        return self._appearance.apply(language, settings.light, self.screens.room)

    def _follow_settings(self) -> None:
        settings = self.evening.settings.value
        self.sounds.set_volume(settings.volume)
        self.sounds.set_muted(settings.muted)
        stage_settings, before = (settings.motion, settings.margin), self._stage_settings
        self._stage_settings = stage_settings
        if self._apply_appearance():
            self.evening.changes.note()  # The offers and the teams' names are in the language of the interface.
            self.manager.rebuild()
        elif stage_settings != before:
            self.manager.reconfigure()

    def _follow_the_game(self) -> None:
        broadcast = self.evening.broadcast
        showing = not broadcast.programme.ends(broadcast.show)  # A gallery runs for minutes with no key pressed.
        serving = self.phones.on or self.browsers.on
        self._awake.set(serving or showing or broadcast.scene not in (Place.SETUP, Phase.OVER))

    def _tall_poster(self) -> bytes:
        from shlyapa_qt.ui.export.poster import TALL, png_bytes, poster  # It would hold the first frame back.

        return png_bytes(poster(self.evening.session.game, TALL, awards=self.evening.broadcast.all_awards_given))

    def _report_loss(self, loss: Loss) -> None:
        LossDialog(self.context, loss).open()
