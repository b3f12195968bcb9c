"""What a phone adds to the final scores while the finale goes on. It tells nothing before the stage has."""

from shlyapa_qt.i18n import number, tr, trn
from shlyapa_qt.model.public import captions
from shlyapa_qt.model.terms import Act
from shlyapa_qt.phones.messages import Row, Scores
from shlyapa_qt.phones.pages.context import PageContext


def add_ceremony(context: PageContext) -> None:
    page, broadcast = context.page, context.guest.broadcast
    show, programme = broadcast.show, broadcast.programme
    if show.act != Act.PODIUM:
        page.note("main", "act", tr("On the big screen: {what}", what=captions.act_name(show.act).lower()), "tv")
    elif broadcast.finale and broadcast.finale.can_play_off:
        page.note("main", "act", tr("The host can start a play-off"), "swords")
    if programme.totals and Act.TOTAL in show.seen:
        rows: list[Row] = [
            {
                "label": total.label,
                "hint": trn("{n} win", "{n} wins", total.wins) if total.wins else "",
                "value": number(total.points),
                "icon": "crown" if total.place == 1 else "",
                "own": context.part.me is not None and context.part.me.label in (total.members or (total.label,)),
            }
            for total in programme.totals
        ]
        page.add("side", Scores(rows=rows, title=captions.act_name(Act.TOTAL)), "total")
    if given := [award for award in programme.awards if award in broadcast.given]:
        rows = [
            {"label": captions.listed(won.winners), "hint": " · ".join(captions.award(won)), "icon": "trophy"}
            for won in given
        ]
        page.add("side", Scores(rows=rows, title=tr("Awards"), wide=True), "awards")
    if not broadcast.all_awards_given:
        page.note("side", "to_come", tr("The awards will be here, and in the picture, after the big screen."), "award")
