"""The vocabulary of an evening that is not in the record."""

from enum import auto

from shlyapa_qt.engine.terms import Term


class Place(Term):
    SETUP = auto()
    LESSON = auto()
    GAME = auto()


class OwnOrder(Term):
    """Where the players' own words lie in the hat."""

    FIRST = auto()
    MIXED = auto()


class Pause(Term):
    """Why a turn is paused."""

    HOST = auto()
    UNDO = auto()
    ERROR = auto()
    SCREEN = auto()
    STAGE = auto()  # The only stage was in a browser, which has gone.
    STAGE_BACK = auto()
    SLEEP = auto()
    CLOSING = auto()
    OPENED = auto()
    PHONE = auto()  # The one with the word or the buttons has lost its link.
    VIOLATION = auto()  # It came just after a guess, and somebody has to say which word it was on.


class Hold(Term):
    """Why the clock stands in a turn that is not paused."""

    APPLAUSE = auto()  # On a public screen a guess has its moment before the room must look away again.
    WAITING = auto()  # For the room to look away from a public screen.
    PEEKING = auto()  # The word is up on a public screen.
    COUNTING = auto()  # The room is being counted back in.
    FETCHING = auto()  # For a mime to pick their phone up.
    READING = auto()  # A mime is reading the word in private.


class Intent(Term):
    """What a control of the game does. Most make the move of the same name."""

    REVEAL = auto()
    PERFORMER = auto()
    PASS = auto()
    SWITCH = auto()
    ROLL = auto()
    FIXED_TWO = auto()
    CONDITION = auto()
    START = auto()
    # To the word in play.
    GUESS = auto()
    VIOLATION = auto()
    SAID = auto()
    REPLACE = auto()
    PUT_BACK = auto()
    GIVE_UP = auto()
    HAT_EMPTY = auto()
    MISSED = auto()  # It was not guessed before the buzzer.
    BLAME = auto()  # The violation was on this word.
    # To the last guessed word, while the turn goes on.
    GIVE = auto()  # To this player alone.
    SHARE = auto()
    # To a word of the summary.
    MARK_GUESSED = auto()
    MARK_VIOLATION = auto()
    MARK_GUESSER = auto()
    MARK_LEVEL = auto()
    MARK_FATE = auto()
    MARK_TAKER = auto()  # The team that took it at an open last try.
    STEAL = auto()
    CONFIRM = auto()
    UNDO = auto()
    REDO = auto()
    PAUSE = auto()
    RESUME = auto()
    LOOK_AWAY = auto()
    PEEK = auto()
    COVER = auto()
    HAND_OVER = auto()  # The buttons “Guessed” and “Skip”, to another device.


class Duty(Term):
    """The part that a device plays in a turn."""

    HOST = auto()
    PERFORMER = auto()
    TIMEKEEPER = auto()
    TEAMMATE = auto()
    MARKER = auto()  # The phone that marks a speed turn.


class Spot(Term):
    """Where a device lays a control out."""

    MAIN = auto()  # The next step.
    NAMES = auto()
    BAR = auto()
    RARE = auto()  # In the bar if there is room, or else one press away.
    LAST_GUESS = auto()
    SUMMARY = auto()  # Beside its word.
    SLIP = auto()  # On the secret word itself.
    BUZZER = auto()  # Where nothing could be pressed before the buzzer.
    QUESTION = auto()  # In the place of the secret word, away from where a guess is pressed.
    LATE = auto()  # Where “Guessed” was, so that a late press lands on nothing else.
    HAND_OVER = auto()
    RIVALS = auto()  # The other teams at an open last try, where nothing could be pressed before the buzzer.


class Act(Term):
    """A part of the finale, in the order shown."""

    PODIUM = auto()
    AWARDS = auto()
    RECAP = auto()
    TOTAL = auto()
    GALLERY = auto()


class Cue(Term):
    """A moment that can be heard, and is no move."""

    TICK = auto()
    BUZZER = auto()
    CHIME = auto()
    CROWN = auto()
