"""The first page of the GM's pack: an encounter's chart, goals, arrivals, initiative and notes."""

from collections.abc import Iterator
from dataclasses import replace

from shipwright.battle.encounter.deployment import Deployment
from shipwright.battle.encounter.grid import ROW
from shipwright.battle.gm.weather import COMPASS
from shipwright.battle.play.goals import describe_goal
from shipwright.battle.play.morale import breaking_point
from shipwright.battle.state.dice import SeededDice
from shipwright.battle.state.fight import Fight
from shipwright.battle.state.scene import Point
from shipwright.battle.state.vessel import Vessel
from shipwright.core.words import counted, listed, sentence
from shipwright.pdf.chart import PrintedChart
from shipwright.rules.registry import RULE_SETS
from shipwright.sheet.blocks import (
    Blank,
    Block,
    Column,
    Page,
    Paragraph,
    Row,
    RuledLines,
    SideBySide,
    Table,
    Text,
    TickBoxes,
)
from shipwright.sheet.pages import footer, rules_in_force
from shipwright.sheet.reference import house_rule_mark, morale_paragraph
from shipwright.sheet.rule_set import SheetRules
from shipwright.view.plotting import plot_of

_MOST_FULL_ROWS = 16  # ships, up to which each has a whole line
_ROUNDS = 40
_STANCES = {"flee": "flees", "escort": "escorts", "plunder": "plunders", "hold": "stays in place"}


def gm_page(deployment: Deployment) -> Page:
    """Make the page from which the GM runs an encounter."""
    catalog, rules = deployment.catalog, RULE_SETS[deployment.encounter.rules]
    fight = deployment.start
    setting = [
        Text("Goals", list(_goals(fight))),
        Text(
            f"Weather and terrain{house_rule_mark()}", list(_surroundings(deployment, rules.sheet))
        ),
        *([Text("Arrivals", arrivals)] if (arrivals := list(_arrivals(fight))) else []),
    ]
    notes = [("", line) for line in fight.scene.notes.splitlines() if line.strip()]
    blocks: list[Block] = [
        SideBySide([_chart(deployment)], setting, share=0.62),
        _initiative(deployment, rules.sheet),
        Table("", (Column(), Column()), [("Rounds played", TickBoxes(_ROUNDS))]),
        *([Text("Notes", notes)] if notes else []),
        RuledLines("Log"),
    ]
    subtitle = f"For the GM · {rules_in_force(rules.design, catalog)}"
    return Page(deployment.encounter.title, subtitle, blocks, footer(rules.design, catalog))


def _wind(deployment: Deployment) -> int | None:
    return deployment.encounter.wind if _has_wind(deployment) else None


def _has_wind(deployment: Deployment) -> bool:
    return bool(deployment.ships) and deployment.preview(SeededDice(0)).wind is not None


def _chart(deployment: Deployment) -> PrintedChart:
    plot = plot_of(deployment.start, spec=deployment.any_spec)
    return PrintedChart(replace(plot, wind=_wind(deployment)))


def _goals(fight: Fight) -> Iterator[Paragraph]:
    for side in sorted({vessel.side for vessel in fight.vessels}):
        goal, where = fight.scene.goal(side), ""
        if goal.type == "reach":
            radius = fight.rules.view.BOARD.length(round(goal.radius))
            where = f", at {_place(fight, goal.at)}, to within {radius}"
        yield fight.scene.side_name(side), f"must {describe_goal(fight, side)}{where}."
    if fight.scene.morale and fight.vessels:
        yield morale_paragraph(fight.vessels[0].spec.ship.catalog)


def _surroundings(deployment: Deployment, rules: SheetRules) -> Iterator[Paragraph]:
    fight, catalog = deployment.start, deployment.catalog
    weather = rules.weather(catalog).get(fight.weather, ("Clear.", "No effect."))
    yield weather
    if (wind := _wind(deployment)) is not None:
        yield "Wind", f"blows towards the {COMPASS[round(wind / 45) % len(COMPASS)]}."
    elif _has_wind(deployment):
        yield "Wind.", "Roll d8: it blows towards the north on 1, north-east on 2, and so on."
    present = {piece.type for piece in fight.scene.terrain}
    terrain = (words for kind, words in rules.terrain(catalog).items() if kind in present)
    yield from (words for words in terrain if words != weather)  # a fog bank in fog adds nothing


def _arrivals(fight: Fight) -> Iterator[Paragraph]:
    for round_ in sorted({vessel.arrives for vessel in fight.vessels} - {1}):
        names = (vessel.name for vessel in fight.vessels if vessel.arrives == round_)
        yield f"Round {round_:,}:", f"{listed(names)}."


def _initiative(deployment: Deployment, rules: SheetRules) -> Table:
    """Make a row for each ship. Many are set in two columns, without their starting places."""
    fight, entrants = deployment.start, deployment.encounter.entrants
    in_full = len(fight.vessels) <= _MOST_FULL_ROWS
    rows: list[Row] = [
        (
            str(vessel.index + 1),
            vessel.name,
            *((fight.scene.side_name(vessel.side), _start(fight, vessel)) if in_full else ()),
            sentence(", ".join(_orders(fight, vessel, entrants[vessel.index].anchored))),
            rules.initiative(vessel.spec.outfit),
            Blank(),
        )
        for vessel in fight.vessels
    ]
    titles = (
        "Ship",
        *(("Side", "Starts at") if in_full else ()),
        "Orders and notes",
        "Roll",
        "Result",
    )
    columns = (Column("", "right"), *map(Column, titles))
    return Table("Initiative", columns, rows, folds=1 if in_full else 2)


def _start(fight: Fight, vessel: Vessel) -> str:
    x, y, heading, level = fight.rules.board.pose(vessel)
    height = f", level {level}" if level else ""
    return f"{_place(fight, (x, y))}, heading {heading:.0f}°{height}"


def _place(fight: Fight, point: Point) -> str:
    """Describe a point from the centre of the board: "300 ft west, 40 ft south"."""
    x, y = point
    if fight.rules.view.BOARD.hexes:
        x, y = round(x, 1), round(y / ROW)
        across, down = "hex" if abs(x) == 1 else "hexes", "row" if abs(y) == 1 else "rows"
    else:
        x, y, across, down = round(x), round(y), "ft", "ft"
    east = f"{abs(x):,g} {across} {'east' if x > 0 else 'west'}" if x else ""
    south = f"{abs(y):,} {down} {'south' if y > 0 else 'north'}" if y else ""
    return ", ".join(filter(None, (east, south))) or "the centre"


def _orders(fight: Fight, vessel: Vessel, anchored: bool) -> Iterator[str]:
    if vessel.stance == "escort" and vessel.escorts is not None:
        yield f"escorts {fight.vessels[vessel.escorts].name}"
    elif vessel.stance in _STANCES:
        yield _STANCES[vessel.stance]
    if vessel.hidden:
        yield "hidden until she fires or is seen"
    if vessel.surprised:
        yield f"surprised for {counted(vessel.spec.battles.surprise_rounds, 'round')}"
    if anchored:
        yield "at anchor"
    if vessel.driven_off_at:
        yield f"driven off with {vessel.driven_off_at:,}{house_rule_mark()} or less left"
    elif fight.scene.morale and vessel.can.carry_crew:
        yield f"morale breaks at {breaking_point(vessel)}%{house_rule_mark()} lost"
