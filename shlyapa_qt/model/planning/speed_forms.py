"""The three forms of the speed game, as the set-up offers them."""

from shlyapa_qt.engine.terms import GameKind, Mode
from shlyapa_qt.engine.values import ANY_SKIPS
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.planning import rounds
from shlyapa_qt.model.planning.description import FormDescription, Sides
from shlyapa_qt.model.planning.speed_length import FreshWords, Measure, SameWords, laps_in_pairs
from shlyapa_qt.model.planning.speed_settings import LEG_ORDER, SpeedSettings


def three_rounds() -> FormDescription:
    settings = SpeedSettings((Mode.EXPLAIN, Mode.SHOW, Mode.ONE_WORD), LEG_ORDER, {"seconds": 60, "skips": 0})
    words = SameWords(settings)
    return FormDescription(
        kind=GameKind.SPEED,
        name=tr("Three rounds"),
        line=tr("The same words: explain, mime, hint"),
        sides=_sides(in_teams=True),
        has_variants=False,
        cards_set_the_mode=False,
        own_words_note=tr("Whoever wrote a word may guess it too."),
        room_can_look_away=False,
        word_modes=settings.word_modes,
        rounds=lambda choices: 0,
        hat_size=words.hat_size,
        length=words.length,
        settings=settings.laid_out,
        rules=settings.rules,
    )


def pairs() -> FormDescription:
    settings = SpeedSettings((Mode.EXPLAIN,), (), {"seconds": 20, "skips": 0, "skip_cost": 0})
    words = FreshWords(settings, (Measure.ROUNDS,), laps_in_pairs)
    return _of_one_leg(tr("In pairs"), tr("Explain to a partner, a new one each lap"), _sides(in_teams=False), words)


def sprint() -> FormDescription:
    defaults = {"seconds": 60, "skips": ANY_SKIPS, "skip_cost": 1, "open_last_try": 1}
    words = FreshWords(SpeedSettings((Mode.EXPLAIN,), LEG_ORDER, defaults), tuple(Measure), rounds.twice_each)
    return _of_one_leg(tr("Sprint"), tr("Like Alias: the most words in a minute"), _sides(in_teams=True), words)


def _of_one_leg(name: str, line: str, sides: Sides, words: FreshWords) -> FormDescription:
    return FormDescription(
        kind=GameKind.SPEED,
        name=name,
        line=line,
        sides=sides,
        has_variants=False,
        cards_set_the_mode=False,
        own_words_note=tr("Whoever wrote a word may guess it too."),
        room_can_look_away=False,
        word_modes=words.settings.word_modes,
        rounds=words.rounds,
        hat_size=lambda choices, stock: 0,
        length=words.length,
        settings=words.settings.laid_out,
        rules=words.rules,
    )


def _sides(*, in_teams: bool) -> Sides:
    return Sides(
        tr("No teams"), teams_on_offer=in_teams, starts_in_teams=in_teams, fixed_pairs=in_teams, suggests_teams=False
    )
