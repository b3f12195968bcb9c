"""Conditions are switched off by their ids, every screen has a role, and a round is one turn of each side."""

import math
import sqlite3
from collections import Counter
from contextlib import suppress
from copy import deepcopy
from typing import Any

from shlyapa_qt.engine.terms import Mode
from shlyapa_qt.records.box import condition_ids
from shlyapa_qt.storage.steps.editing import edit_setting

# Release 0.1.0 named a condition by its English text. Those with no id have been cut since.
_IDS: dict[Mode, dict[str, str | None]] = {
    Mode.EXPLAIN: {
        "Like a football commentator": "commentator",
        "In a spy's dramatic whisper": "whisper",
        "Like a granny who disapproves of it all": "granny",
        "Sing it like an opera": "opera",
        "Only in questions": "questions",
        "Begin every sentence with “Your Majesty”": "majesty",
        "Only in verbs": "verbs",
        "Only in words that start with S": "one-letter",
    },
    Mode.DRAW: {
        "Standing on one leg": None,
        "Everything in the picture must have eyes": "eyes",
        "Draw a cat first, then work it into the story": "cat",
        "With your other hand": "other-hand",
        "Without lifting the pen": "one-line",
        "Draw it upside down": "upside-down",
        "With nothing but triangles": "triangles",
        "With your eyes shut": "blind",
    },
    Mode.SHOW: {
        "In slow motion": "slow",
        "Like a robot whose battery is dying": "robot",
        "With the grace of a ballerina": "ballerina",
        "Elbows to your sides, like a T. rex": "t-rex",
        "Without ever stopping your dance": "dance",
        "Stone-faced: a smile is a violation": "stone-face",
        "With your back to the room": "back",
        "With your hands behind your back": None,
    },
}


def upgrade(connection: sqlite3.Connection) -> None:
    edit_setting(connection, "house", _name_conditions_by_id)
    edit_setting(connection, "settings", _give_the_stage_its_role)
    edit_setting(connection, "plan", _upgrade_the_plan)


def _name_conditions_by_id(house: dict[str, Any]) -> None:
    stored = house.get("conditions_off")
    if not isinstance(stored, list) or not all(isinstance(name, str) for name in stored):
        return
    off = set(stored)
    for mode, ids in _IDS.items():
        # Whoever switched off a whole deck plays without built-in conditions, so the newer ones stay off too.
        if off.issuperset(ids):
            off.update(condition_ids(mode))
        off.update(id_ for text, id_ in ids.items() if id_ and text in stored)
        off.difference_update(ids)
    house["conditions_off"] = sorted(off)


def _give_the_stage_its_role(settings: dict[str, Any]) -> None:
    stage, roles = settings.pop("stage_screen", ""), settings.get("screen_roles", {})
    if isinstance(stage, str) and isinstance(roles, dict):
        roles = {stage: "stage", **roles}  # Roles are kept oldest first.
        roles.pop("", None)  # Release 0.2.0 stored this name for no screen.
        settings["screen_roles"] = roles


def _upgrade_the_plan(plan: dict[str, Any]) -> None:
    if "from_list" in plan:  # No release before 0.3.0 stored it.
        return
    upgraded = deepcopy(plan)
    with suppress(TypeError, AttributeError):
        _count_rounds_by_sides(upgraded)
        _keep_a_sprint_as_it_was_set(upgraded)
        if upgraded != plan:
            plan.update(upgraded, from_list=False)


def _count_rounds_by_sides(plan: dict[str, Any]) -> None:
    """A round used to last until everyone had performed. The default, 2, now follows the company."""
    if "rounds" in plan:
        plan["rounds"] = 0 if plan["rounds"] == 2 else plan["rounds"] * _largest_side(plan, "boxed")
    for form, numbers in plan.get("form_numbers", {}).items():
        if "rounds" in numbers:
            numbers["rounds"] *= _largest_side(plan, form)


def _largest_side(plan: dict[str, Any], form: str) -> int:
    """As the form will find the company when it is chosen: teams are dealt again only if their number changes."""
    players, now = plan.get("players", []), plan.get("teams", 0)
    teams = now if form == (plan.get("game") or "boxed") else plan.get("form_teams", {}).get(form, 0)
    if teams <= 0 or not players:
        return 1
    if teams != now:
        return math.ceil(len(players) / int(teams))
    return max(Counter(plan.get("team_of", {}).get(name, 0) % teams for name in players).values())


def _keep_a_sprint_as_it_was_set(plan: dict[str, Any]) -> None:
    """Only a Sprint whose settings nobody has touched takes the new defaults."""
    numbers = plan.get("form_numbers", {})
    if "sprint" in numbers or "sprint" in plan.get("form_stages", {}):
        sprint = {"skips": 0, "skip_cost": 0, "open_last_try": 0, **numbers.get("sprint", {})}
        plan["form_numbers"] = {**numbers, "sprint": sprint}
