import math
from itertools import combinations, product

import pytest
from PySide6.QtGui import QColor

from shlyapa_qt.model.planning.plan import MAX_TEAMS
from shlyapa_qt.ui.paint import theme


def luminance(colour):
    channels = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(colour).getRgbF()[:3])
    return sum(weight * channel for weight, channel in zip((0.2126, 0.7152, 0.0722), channels, strict=True))


def contrast(one, other):
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def test_the_measure_is_wcag():
    assert contrast("#000000", "#FFFFFF") == pytest.approx(21)
    assert contrast("#777777", "#FFFFFF") == pytest.approx(4.48, abs=0.01)


@pytest.mark.parametrize("colours", [theme.DARK, theme.LIGHT], ids=["dark", "light"])
def test_all_text_stands_out_from_every_background(colours):
    inks = ("text", "muted", "accent", "penalty", "explain", "draw", "show", "one_word")
    pairs = [(ink, paper) for ink in inks for paper in ("stage", "floor", "panel", "raised")]
    assert [pair for pair in pairs if contrast(*(getattr(colours, name) for name in pair)) < 4.5] == []


def oklab(colour):
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(colour).getRgbF()[:3]]

    def times(matrix, vector):
        return [sum(a * b for a, b in zip(row, vector, strict=True)) for row in matrix]

    cones = times(((0.4122, 0.5363, 0.0514), (0.2119, 0.6807, 0.1074), (0.0883, 0.2817, 0.6300)), linear)
    mixing = ((0.2105, 0.7936, -0.0041), (1.9780, -2.4286, 0.4506), (0.0259, 0.7828, -0.8087))
    return times(mixing, [cone ** (1 / 3) for cone in cones])


@pytest.mark.parametrize(("teams", "least"), [(3, 0.25), (5, 0.16), (MAX_TEAMS, 0.11)])
def test_any_two_teams_are_far_apart_in_colour(teams, least):
    """In Oklab the eye can just tell 0.02."""
    pairs = combinations(map(theme.team_tint, range(teams)), 2)
    assert [(one, other) for one, other in pairs if math.dist(oklab(one), oklab(other)) < least] == []


@pytest.mark.parametrize("colours", [theme.DARK, theme.LIGHT], ids=["dark", "light"])
def test_a_team_stands_out_from_the_room(colours):
    pairs = product(theme.TEAM_TINTS, (colours.stage, colours.floor, colours.panel))
    assert [(tint, room) for tint, room in pairs if math.dist(oklab(tint), oklab(room)) < 0.1] == []


def test_text_stands_out_on_the_objects():
    papers = (*theme.LEVEL_COLOURS.values(), theme.PARCHMENT)
    pairs = [
        *(
            (theme.INK, paper)
            for paper in (*papers, *theme.MODE_COLOURS.values(), *theme.TEAM_TINTS, theme.GOLD, theme.DARK.penalty)
        ),
        *((theme.CAPTION, paper) for paper in papers),
        (theme.CRIMSON, theme.PARCHMENT),
        (theme.CREAM, theme.CRIMSON),
    ]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []
