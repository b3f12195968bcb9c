from shlyapa_qt.ui.canvas.render import Replay


def render_sheet(strokes, width):
    replay = Replay(strokes, width)
    replay.advance_to(1)
    return replay.image
