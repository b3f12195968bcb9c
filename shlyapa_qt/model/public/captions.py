"""What the terms of the game are called on a screen."""

from collections.abc import Iterable, Sequence

from shlyapa_qt.engine.awards import Award, Feat
from shlyapa_qt.engine.terms import Fate, Level, Mode
from shlyapa_qt.engine.values import Word
from shlyapa_qt.engine.views import PublicView, SlipView
from shlyapa_qt.i18n import decimal, tr, trn
from shlyapa_qt.model.public.broadcast import ON_THE_LAPTOP, Marker, Status
from shlyapa_qt.model.public.tally import FIRST_PLACE, Total
from shlyapa_qt.model.terms import Act, Pause

MOST_NAMED = 4
MODE_ICONS = {Mode.EXPLAIN: "message-circle-more", Mode.DRAW: "pencil", Mode.SHOW: "drama", Mode.ONE_WORD: "key-round"}


def mode_name(mode: Mode) -> str:
    return {
        Mode.EXPLAIN: tr("Explain"),
        Mode.DRAW: tr("Draw"),
        Mode.SHOW: tr("Mime"),
        Mode.ONE_WORD: tr("In one word"),
    }[mode]


def mode_doing(mode: Mode) -> str:
    """Stands before the performer's name."""
    return {
        Mode.EXPLAIN: tr("Explaining:"),
        Mode.DRAW: tr("Drawing:"),
        Mode.SHOW: tr("Miming:"),
        Mode.ONE_WORD: tr("One word:"),
    }[mode]


def mode_bans(mode: Mode) -> str:
    return {
        Mode.EXPLAIN: tr("No words of the same root, no translation, no gestures"),
        Mode.DRAW: tr("No speech, gestures, letters or digits"),
        Mode.SHOW: tr("No speech, and no letters or digits in the air"),
        Mode.ONE_WORD: tr("One word, said once, and no gestures"),
    }[mode]


def mode_allows(mode: Mode) -> str:
    return {
        Mode.DRAW: tr("You may nod, and point at whoever is close to the answer"),
        Mode.SHOW: tr("You may count on your fingers"),
        Mode.ONE_WORD: tr("Think of how it was explained before"),
    }.get(mode, tr("You may use synonyms, opposites and examples"))


def level_plural(level: Level) -> str:
    return {Level.SIMPLE: tr("simple"), Level.HARD: tr("hard"), Level.PHRASE: tr("phrases")}[level]


def level_name(level: Level) -> str:
    return {Level.SIMPLE: tr("simple word"), Level.HARD: tr("hard word"), Level.PHRASE: tr("phrase")}[level]


def words(count: int) -> str:
    return trn("{n} word", "{n} words", count)


def more_words(texts: Sequence[str]) -> str:
    """One line for the words that have no room for a slip each."""
    return trn("{n} more word: {words}", "{n} more words: {words}", len(texts), words=", ".join(texts))


def more_conditions(count: int) -> str:
    return trn("{n} more condition", "{n} more conditions", count)


def listed(names: Iterable[str]) -> str:
    """A line may break between names, but not within one."""
    return ", ".join(name.replace(" ", "\N{NO-BREAK SPACE}") for name in names)


def seconds(count: int | str) -> str:
    return tr("{n} s", n=count)


def clock_face(seconds: int, allowed: int | None) -> str:
    return str(seconds) if allowed else f"{seconds // 60}:{seconds % 60:02}"


def turn_number(view: PublicView) -> str:
    if view.contenders:
        return tr("Play-off")
    count = view.turn_number
    if view.turns_left:
        return tr("Turn {n} of {all}", n=count, all=count - 1 + view.turns_left)
    return tr("Turn {n}", n=count)


def play_off(view: PublicView) -> str:
    """Empty unless one is going on."""
    if len(view.contenders) > MOST_NAMED:
        return tr("Play-off: only those who shared first place score")
    names = together([view.side_named(side).label for side in view.contenders])
    return tr("Play-off: only {names} score", names=names) if names else ""


def level_caption(level: Level, status: Status) -> str:
    """Nobody has graded the words of a host's list."""
    return "" if status.of_a_list else level_name(level)


def word_kind(word: Word, status: Status) -> str:
    return tr("a player's own word") if word.authors else level_caption(word.level, status)


def hint_warning() -> str:
    return tr("Do not read the hint aloud")


def written_by(view: PublicView, authors: tuple[str, ...]) -> str:
    names = ", ".join(map(view.label, authors))
    return tr("Written together by: {names}", names=names) if authors[1:] else tr("Written by: {names}", names=names)


def slip_text(slip: SlipView, index: int) -> str:
    """The app never learns a word that is on paper."""
    return "?" if slip.text is None else slip.text or tr("word {n}", n=index + 1)


def last_guess(slip: SlipView) -> str:
    """Its text is not known yet, or ever if it is on paper."""
    return slip.text or tr("The last word")


def fate(slip: SlipView) -> str:
    return {
        Fate.OPEN: "",
        Fate.GUESSED: tr("guessed"),
        Fate.MISSED: tr("not guessed"),
        Fate.SAID: tr("slipped out"),
        Fate.REPLACED: tr("replaced"),
        Fate.UNREACHED: tr("not reached"),
        Fate.STOLEN: tr("stolen"),
        Fate.RETURNED: tr("back in the hat"),
        Fate.BURNT: tr("burnt"),
    }[slip.fate]


def credits(view: PublicView, slip: SlipView) -> str:
    credited = (view.label(name) + " +1" * view.scores_by_guessing(name) for name in slip.by)
    return "" if view.in_teams else ", ".join(credited)


def unowned_point() -> str:
    return tr("Wait: who guessed? Name them, or nobody gets the point")


def after_the_buzzer(last_try: int) -> str:
    return tr("One last try: a single answer") if last_try else tr("Was it guessed before the buzzer?")


def word_on_phone(owner: str) -> str:
    return tr("The word is on the phone: {name}", name=owner) if owner else tr("The word is on the shared phone")


def game_is_safe() -> str:
    return tr("The last game is saved. The host can continue it")


def pause_title(reason: Pause) -> str:
    return tr("Violation!") if reason == Pause.VIOLATION else tr("Pause")


def pause_reason(reason: Pause) -> str:
    return {
        Pause.SCREEN: tr("The screens have changed"),
        Pause.STAGE: tr("The link to the big screen was lost"),
        Pause.STAGE_BACK: tr("The big screen is back"),
        Pause.SLEEP: tr("The laptop was asleep"),
        Pause.CLOSING: tr("To quit, close the window again"),  # The disk may be full, so it promises nothing.
        Pause.OPENED: tr("The game goes on from here"),
        Pause.PHONE: tr("A phone has lost its link. Wake it, or go on from the laptop"),
        Pause.VIOLATION: tr("Which word was it on?"),
    }.get(reason, tr("The clock is stopped"))


def award(won: Award) -> tuple[str, str]:
    """Its title, and what it was won by."""
    if won.kind in (Feat.FASTEST, Feat.HARDEST):
        title = tr("Fastest word") if won.kind == Feat.FASTEST else tr("Hardest word")
        return title, " · ".join(filter(None, (won.word, seconds(decimal(won.amount)))))
    if won.kind == Feat.PAIR:
        return tr("Best pair"), tr("words a turn: {n}", n=decimal(won.amount))
    if won.kind == Feat.BOLD:
        return tr("For courage"), trn("{n} risk taken", "{n} risks taken", int(won.amount))
    titles: dict[Mode | Feat, str] = {
        Mode.EXPLAIN: tr("Golden tongue"),
        Mode.DRAW: tr("Golden brush"),
        Mode.SHOW: tr("Golden mask"),
        Mode.ONE_WORD: tr("Golden word"),
        Feat.GUESSER: tr("Mind reading"),
        Feat.TURN: tr("Best turn"),
    }
    return titles[won.kind], words(int(won.amount))


def part(kind: Mode | Feat) -> tuple[str, str]:
    """The icon and the heading of a column of the standings."""
    if isinstance(kind, Mode):
        return MODE_ICONS[kind], mode_name(kind)
    return ("target", tr("guessed")) if kind == Feat.GUESSER else ("mic", tr("explained"))


def award_reason(won: Award) -> str:
    reasons: dict[Mode | Feat, str] = {
        Mode.DRAW: tr("for the most drawings guessed"),
        Mode.SHOW: tr("for the most words mimed"),
        Feat.GUESSER: tr("for the most right answers"),
        Feat.BOLD: tr("for the most rolls and conditions"),
        Feat.FASTEST: tr("for getting a word across quickest"),
        Mode.ONE_WORD: tr("for the most clues of one word that worked"),
        Feat.HARDEST: tr("for getting across the word that took longest"),
        Feat.PAIR: tr("for understanding each other best"),
        Feat.TURN: tr("for the most words in one turn"),
    }
    return reasons.get(won.kind, tr("for the most words explained"))


def together(names: Sequence[str]) -> str:
    return tr("{one} and {other}", one=listed(names[:-1]), other=listed(names[-1:])) if names[1:] else listed(names)


def act_name(act: Act) -> str:
    return {
        Act.PODIUM: tr("To the podium"),
        Act.AWARDS: tr("Awards"),
        Act.RECAP: tr("Go over the words"),
        Act.TOTAL: tr("The evening so far"),
        Act.GALLERY: tr("Drawings of the evening"),
    }[act]


def games_so_far(totals: Sequence[Total]) -> str:
    games = trn("After {n} game", "After {n} games", len(totals[0].games))
    lines = [games, tr("First place brings {most}, last place 0", most=FIRST_PLACE)]
    if not totals[0].members and any(placing and placing.team for total in totals for placing in total.games):
        lines.append(tr("Each player takes the place of their team"))
    return ". ".join(lines)


def signs() -> list[tuple[str, str, str]]:
    """What a company may agree on for miming and drawing: the meaning, the gesture and the mark."""
    return [
        (tr("A thing"), tr("knock on your palm"), tr("a square")),
        (tr("An idea"), tr("circle above your head"), tr("a cloud")),
        (tr("Nature"), tr("sway like a tree"), tr("a leaf")),
        (tr("People"), tr("point at yourself"), tr("a little figure")),
        (tr("Part of the word"), tr("chop the air"), tr("scissors")),
        (tr("The first letter"), tr("raise one finger"), tr("a flag")),
    ]


def words_kept(count: int) -> str:
    return trn(
        "{n} word of yours is still in the hat from the last game.",
        "{n} words of yours are still in the hat from the last game.",
        count,
    )


def starter_marks() -> str:
    return tr("“Guessed” will be on the device that starts the turn")


def who_marks(marker: Marker) -> str:
    if marker == ON_THE_LAPTOP:
        return tr("“Guessed” is on the laptop")
    if marker.owner:
        return tr("“Guessed” is on the phone: {name}", name=marker.owner)
    return tr("“Guessed” is on the shared phone")


def word_and_buttons(phone: Marker) -> str:
    if phone.owner:
        return tr("The word and “Guessed” are on the phone: {name}", name=phone.owner)
    return tr("The word and “Guessed” are on the shared phone")
