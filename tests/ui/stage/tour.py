"""A game that passes through every scene of the stage."""

import json

from shlyapa_qt.drawing.strokes import stroke_from_json
from shlyapa_qt.engine.values import MODES
from shlyapa_qt.i18n import language
from shlyapa_qt.model.lesson import LESSON_PAGES
from shlyapa_qt.model.public.broadcast import Invitation
from shlyapa_qt.model.terms import Act
from shlyapa_qt.records.box import printed_conditions
from shlyapa_qt.records.game import Game
from shlyapa_qt.resources import resource

CROWD = (  # noqa: SIM905
    "Александра Петровна,Константин,Ия,<b>Аня</b> & Co,Дядя Вова,Маргарита,Лев,Анна-Мария,Всеволод,Зоя,Бабушка Нина,"
    "Егор,Вячеслав,Даша,Christopher,Оля,Глеб,Анастасия,Тимур,Вера,Станислав,Юля,Борис,Екатерина,Марк,Полина,"
    "Святослав,Рита,Фёдор,Иннокентий Ильич"
).split(",")
WORDS = [
    {"text": "достопримечательность", "level": "hard"},
    {"text": "не имей сто рублей, а имей сто друзей", "level": "phrase"},
    *({"text": text} for text in "ёж,зонт,эхо,улитка,маяк,пингвин,сова,робот,кактус,вулкан,шарф,мост".split(",")),  # noqa: SIM905
]
DOODLES = json.loads(resource("demo", "drawings.json").read_text(encoding="utf-8"))


def game_record(players, teams=0, hat=WORDS, **fields):
    cards = (("explain", 3, 120), ("draw", 2, 100), ("show", 2, 90), ("draw", 1, 90), ("explain", 2, 110))
    names = CROWD[:players]
    decks = {mode: printed_conditions(mode, language(), language()).values() for mode in MODES}
    team_names = ("Совы", "Непобедимые ежи", "Лисы", "Бобры")[:teams]
    return {
        "format": "shlyapa-game",
        "version": 1,
        "date": "2026-12-31",
        "players": names,
        "teams": [{"name": name, "players": names[n::teams]} for n, name in enumerate(team_names)],
        "variants": ["many_conditions", "colour_bonus", "switch_mode", *(["steal"] if teams else ["pass_card"])],
        "cards": [{"mode": mode, "words": words, "seconds": seconds} for mode, words, seconds in cards],
        "conditions": {
            mode: [{"text": c.text, "points": c.points} for c in sorted(deck, key=lambda c: -len(c.text))]
            for mode, deck in decks.items()
        },
        "hat": hat,
        **fields,
    }


def tour(evening, wait, record):
    """Yields the name of each scene while it is on the stage. `wait` lets the game's clock run."""
    session, play = evening.session, evening.session.play

    def guess(many=1):
        wait(3)
        by = evening.broadcast.game.turn.slips[-1].may_guess
        play("guess", by=[] if record["teams"] else list(by[:many]))
        read()

    def read():
        session.peek()
        session.cover()

    def draw(name):
        for stroke in DOODLES[name]:
            session.sketch.add(stroke_from_json(stroke))

    evening.planner.update(players=record["players"], owner=record["players"][0])
    evening.planner.deal_teams(len(record["teams"]))
    yield "lobby"
    evening.lobby.invite(Invitation(tuple(tuple((x * y + x) % 3 == 0 for x in range(33)) for y in range(33)), 2))
    evening.planner.update(own_words=True, written={record["players"][1]: [("a", False)]})
    yield "writing"
    evening.lobby.invite(None)
    evening.lesson.start()
    for page in range(LESSON_PAGES):
        yield f"lesson-{page}"
        evening.lesson.next_page()
    evening.open(Game(record))
    yield "ready"
    play("reveal")
    yield "card"
    play("roll", die=3)
    for _ in range(3):
        play("condition")
    yield "risks"
    play("start")
    yield "first-word"
    read()
    guess(3)
    yield "just-guessed"
    guess()
    play("violation")
    wait(3)
    yield "explaining"
    session.pause()
    yield "paused"
    session.resume()
    guess()
    wait(3)
    yield "summary"
    play("confirm")
    yield "next"
    play("reveal")
    play("switch", mode="explain")
    play("undo")
    play("condition")
    play("start")
    read()
    draw("snail")
    guess()
    draw("lighthouse")
    wait(3)
    yield "drawing"
    play("give_up")
    wait(3)
    yield "drawings"
    play("confirm")
    play("reveal")
    play("start")
    yield "reading"
    read()
    wait(83)
    yield "last-seconds"
    wait(7)
    yield "buzzer"
    wait(3)
    yield "missed"
    play("confirm")
    play("adjust", side=evening.broadcast.game.sides[-1].name, points=-12, note="подсказки с дивана")
    yield "notice"
    play("end")
    yield "podium"
    ceremony = evening.ceremony
    ceremony.forward()
    yield "suspense"
    ceremony.forward()
    yield "award"
    first = session.game
    evening.planner.update(own_words=False)
    evening.back_to_setup()
    yield "again"
    evening.open(Game({**first.record(), "moves": first.moves[:-3]}))
    play("confirm")
    play("end")
    ceremony.go_to(Act.TOTAL)
    yield "total"
    ceremony.go_to(Act.GALLERY)
    yield "gallery"
    for _ in range(5):
        ceremony.forward()
    yield "named"
    ceremony.go_to(Act.AWARDS)
    ceremony.next_act()
    yield "curtain"
