"""The contract's moves on plain lists, sharing no code with the engine, as a second opinion."""

from copy import deepcopy


class Illegal(Exception):
    pass


def check(allowed):
    if not allowed:
        raise Illegal


def after(items, item):
    return items[(items.index(item) + 1) % len(items)]


class PlainGame:
    """A move checks everything before it changes anything, so a game goes on after `Illegal`."""

    def __init__(self, record):
        self.players, self.on, self.table = record["players"], record["variants"], record["time_table"]
        self.cards, self.decks, self.hat = (deepcopy(record[field]) for field in ("cards", "conditions", "hat"))
        self.teams = {team["name"]: team["players"] for team in record.get("teams", [])}
        self.scores = dict.fromkeys(self.teams or self.players, 0)
        self.due = {side: self.teams.get(side, [side])[0] for side in self.scores}
        self.up = self.side_of(record["first"])
        self.due[self.up] = self.performer = record["first"]
        self.phase, self.turns = "ready", []

    def side_of(self, player):
        return next((team for team, members in self.teams.items() if player in members), player)

    def play(self, move):
        check(hasattr(self, f"{self.phase}_{move['do']}"))
        getattr(self, f"{self.phase}_{move['do']}")(move)

    def result(self):
        over = self.phase == "over"
        return {
            "scores": self.scores,
            "phase": self.phase,
            "winners": [side for side, score in self.scores.items() if over and score == max(self.scores.values())],
            "performer": None if over else self.performer,
            "cards_left": len(self.cards),
            "words_left": len(self.hat),
            "turns": self.turns,
        }

    def ready_end(self, move):
        self.phase = "over"

    def ready_performer(self, move):
        check(move["player"] in self.teams.get(self.up, []))
        self.performer = move["player"]

    prepare_performer = ready_performer

    def ready_reveal(self, move):
        self.phase, self.card = "prepare", self.cards.pop(0)
        self.mode, self.wanted = self.card["mode"], self.card["words"]
        self.seconds = None if "no_timer" in self.on else self.card["seconds"]
        self.fresh, self.die, self.held = True, None, []
        self.seen, self.guessed, self.broken, self.stolen = [], [], set(), False

    def prepare_pass(self, move):
        check("pass_card" in self.on and not self.teams and self.fresh and move["to"] != self.performer)
        self.fresh, self.performer = False, move["to"]

    def prepare_switch(self, move):
        check("switch_mode" in self.on and self.fresh and move["mode"] != self.mode)
        self.fresh, self.mode, self.wanted = False, move["mode"], self.wanted + 1

    def prepare_roll(self, move):
        check("no_timer" not in self.on and self.die is None)
        self.fresh, self.die = False, move["die"]
        self.seconds = self.table[self.card["mode"]][min(self.card["words"], 3) - 1][self.die - 1]

    def prepare_fixed_two(self, move):
        check("fixed_two" in self.on)
        self.prepare_roll({"die": 2})

    def prepare_condition(self, move):
        deck, texts = self.decks[self.mode], {held["text"] for held in self.held}
        check((not texts or "many_conditions" in self.on) and any(other["text"] not in texts for other in deck))
        while deck[0]["text"] in texts:
            deck.append(deck.pop(0))
        self.fresh = False
        self.held.append(deck.pop(0))

    def prepare_start(self, move):
        self.phase = "playing"
        self.guessers = [name for name in self.teams.get(self.up, self.players) if name != self.performer]
        self.draw()

    def draw(self):
        guessable = [word for word in self.hat if self.guessers != [word.get("author")]]
        suiting = [word for word in guessable if self.mode in word.get("modes", [self.mode])]
        self.word = (suiting or guessable or self.hat)[0]
        self.hat.remove(self.word)
        self.seen.append(self.word["text"])
        self.barred = self.word.get("author") if guessable else None

    def credit(self, move):
        check(all(name in self.guessers and name != self.barred for name in move["by"]))
        for name in [] if self.teams else move["by"]:
            self.scores[name] += 1
        self.guessed.append(self.word)
        self.ending = "success" if len(self.guessed) == self.wanted or not self.hat else "late"

    def playing_guess(self, move):
        self.credit(move)
        if self.ending == "success":
            self.phase = "review"
        else:
            self.draw()

    def playing_violation(self, move):
        self.broken.add(self.word["text"])

    def playing_replace(self, move):
        check(self.hat)
        self.draw()

    def playing_give_up(self, move):
        self.phase, self.ending = "review", move["do"]

    playing_said = playing_give_up

    def playing_time_up(self, move):
        check("no_timer" not in self.on)
        self.playing_give_up(move)

    def review_guess(self, move):
        check(self.ending == "time_up" and not self.stolen)
        self.credit(move)

    def review_steal(self, move):
        check("steal" in self.on and self.teams and self.ending in ("time_up", "give_up") and not self.stolen)
        self.stolen = True
        self.scores[after(list(self.teams), self.up)] += move["right"]

    def review_confirm(self, move):
        success, kept = self.ending == "success", self.guessed and self.ending != "said"
        won = success and not (self.broken and "strict_conditions" in self.on)
        gain = 2 if kept else 0
        if success and self.die:
            gain += 2 if self.die in (1, 2) else 1
        if won:
            gain += sum(held["points"] for held in self.held)
        if kept and "colour_bonus" in self.on:
            gain += sum(["simple", "hard", "phrase"].index(word["level"]) for word in self.guessed)
        if not self.teams or "team_penalties" in self.on:
            unfinished = set() if self.ending in ("success", "late") else {self.word["text"]}
            gain -= len(self.broken | unfinished) + (self.ending == "late")
        self.scores[self.side_of(self.performer)] += gain
        self.cards += [] if kept else [self.card]
        self.decks[self.mode] += [] if won else self.held
        self.turns.append({"performer": self.performer, "mode": self.mode, "seconds": self.seconds, "words": self.seen})
        if self.teams:
            self.due[self.up] = after(self.teams[self.up], self.performer)
        self.up = after(list(self.scores), self.up)
        self.performer = self.due[self.up]
        self.phase = "ready" if self.cards and self.hat else "over"
