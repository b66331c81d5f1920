"""What a phone is sent, as JSON's own types. In a fight it all comes from the seat's view."""

from collections.abc import Iterator, Sequence
from dataclasses import fields, replace
from functools import lru_cache
from typing import Any, NamedTuple

from shipwright.battle.state.fight import Fight
from shipwright.battle.state.spec import Spec
from shipwright.battle.state.vessel import Vessel
from shipwright.phones.pictures import Picture, background_picture, ship_picture
from shipwright.phones.places import Place
from shipwright.rules.registry import RULE_SETS
from shipwright.sheet import blocks
from shipwright.sheet.art.drawing import Drawing, drawing_of
from shipwright.sheet.printout import ShipToPrint
from shipwright.sheet.stations import station_cards
from shipwright.table.choices import Choice
from shipwright.table.seats import Seat
from shipwright.table.table import Table
from shipwright.view.side import as_json, view_from
from shipwright.view.viewpoint import viewpoint_of

Json = dict[str, Any]


class Shared(NamedTuple):
    """The part of a page that is the same for everyone with one link."""

    page: Json
    pictures: Sequence[Picture]


def fight_page(table: Table, side: int) -> Shared:
    """Make what every phone of a side is sent in a fight."""
    view, seen = table.view(Seat(side)), table.viewpoint(side)
    plot = view.seen.plot
    drawings = {id: piece.drawing for id, piece in plot.pieces.items()} if plot else {}
    art = {id: each for id, each in drawings.items() if each}
    pictures = [ship_picture(each) for each in art.values()]
    page = {
        "screen": "fight",
        "seen": as_json(replace(view.seen, log=())),
        "art": {id: _art(each) for id, each in art.items()},
        "story": seen.story if view.stage == "over" else "",
    }
    if plot and (background := plot.chart.background):
        pictures.append(picture := background_picture(background.picture))
        page["background"] = {"name": picture.name, "at": background.at, "width": background.width}
    return Shared(page, pictures)


def own_part(table: Table, side: int, playing: Sequence[Place], since: int | None) -> Json:
    """Make the part of a fight's page that is one player's own. With no seat, they watch."""
    views = [table.view(place.seat, since, every_course=True) for place in playing]
    moving = [view for view in views if view.is_your_move]
    first = next(iter(moving or views), None) or table.view(Seat(side))
    ids = table.viewpoint(side).ids
    return {
        "stage": first.stage,
        "headline": first.headline,
        "detail": first.detail,
        "waiting_for": first.waiting_for,
        "your_move": bool(moving),
        "your_ships": list(dict.fromkeys(ids[place.vessel.index] for place in playing)),
        "news": as_json(first.seen.log),
        "turns": [
            {"seat": place.key, "name": place.name, "choices": list(map(_choice, view.choices))}
            for place, view in zip(playing, views, strict=True)
            if view.choices
        ],
    }


def between_page(ships: Sequence[tuple[Fight, Vessel]], last_story: str) -> Shared:
    """Make what the party is sent between fights. Each ship comes in a fight of its own."""
    views = [view_from(viewpoint_of(fight), False).ships[0] for fight, _ in ships]
    drawings = {id: drawing_of(vessel.spec.ship) for id, (_, vessel) in enumerate(ships)}
    art = {id: each for id, each in drawings.items() if each}
    page = {
        "screen": "between",
        "seen": {"ships": [as_json(replace(view, id=id)) for id, view in enumerate(views)]},
        "art": {id: _art(each) for id, each in art.items()},
        "story": last_story,
    }
    return Shared(page, [ship_picture(each) for each in art.values()])


def character_cards(held: Sequence[Place]) -> list[Json]:
    """Make the station card of each character among these places."""
    return [
        _cards(place.vessel.spec)[place.seat.character]
        for place in held
        if place.seat.character is not None
    ]


def _choice(choice: Choice) -> Json:
    """Write a choice without the fields that it leaves at their defaults."""
    values = ((each, getattr(choice, each.name)) for each in fields(choice))
    return {each.name: as_json(value) for each, value in values if value != each.default}


def _art(drawing: Drawing) -> Json:
    """Name a ship's picture, and give its box in lengths and beams of the hull."""
    (left, top, width, height), frame = drawing.body.bounds, drawing.body.frame
    box = [left / frame.beam, top / frame.length, width / frame.beam, height / frame.length]
    return {"name": ship_picture(drawing).name, "box": box, "shape": width / height}


@lru_cache(maxsize=64)
def _cards(spec: Spec) -> list[Json]:
    cards = station_cards(ShipToPrint(spec.ship), RULE_SETS[spec.ship.rules.id].sheet)
    return [
        {"name": card.title, "post": card.subtitle, "parts": list(_parts(card.blocks))}
        for card in cards
    ]


def _parts(card: Sequence[blocks.Block]) -> Iterator[Json]:
    """Turn a card's blocks into tiles, paragraphs and tables, without its boxes to tick."""
    for block in blocks.in_reading_order(card):
        if isinstance(block, blocks.Tiles):
            yield {"tiles": as_json(block.tiles)}
        elif isinstance(block, blocks.Text):
            yield from ({"lead": lead, "text": text} for lead, text in block.paragraphs)
        elif isinstance(block, blocks.Table):
            rows = [_row(each) for each in block.rows]
            width = max((len(each.get("cells", ())) for each in rows), default=0) or 1
            titles = [each.title for each in block.columns[:width]]
            yield {"title": block.title, "columns": titles, "rows": rows}
            if block.note:
                yield {"lead": "", "text": block.note}


def _row(row: blocks.Row) -> Json:
    if isinstance(row, blocks.RowGroup):
        return {"heading": row.title, "detail": " · ".join(filter(None, (row.detail, row.badge)))}
    return {"cells": [cell for cell in row if isinstance(cell, str)]}
