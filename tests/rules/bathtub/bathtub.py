"""A whole rule set in one file, and the pattern for a real one.

Ships lie still in a bath. Each has 3 planks, and 1 more for each armor upgrade. Any weapon hits on
4 or more on a d6 and takes a plank. A ship with no planks sinks.
"""

import math
from dataclasses import dataclass
from types import SimpleNamespace
from typing import NamedTuple

from shipwright.battle.display import BoardKind, Card, Meter, Odds, Pose, Token
from shipwright.battle.log.facts import fact
from shipwright.battle.log.wording import Phrasebook
from shipwright.battle.play.outcome import take_out
from shipwright.battle.rule_set import HULL, BattleRules, ShotChoice
from shipwright.battle.state.record_types import VesselRecord
from shipwright.battle.state.spec import Spec
from shipwright.battle.state.vessel import Vessel
from shipwright.core.figure import Figure, Number, marked
from shipwright.design import schema as table
from shipwright.design.rule_set import DeckFeatures, Schema
from shipwright.rules.rule_set import RuleSet
from shipwright.sheet.blocks import Column, Text, Tile, WriteIn, WriteIns
from shipwright.sheet.condition import SheetCondition
from shipwright.sheet.rule_set import SheetRules, ShipSection

ID = "bathtub"


def nothing(*_):
    return None


def empty(*_):
    return ()


class Profile(table.Profile):
    rule_set = ID


class WeaponProfile(table.WeaponProfile):
    rule_set = ID
    hands: table.Count = table.setting("Hands to work it", Number(1))


class CrewProfile(Profile):
    aim: table.Few = table.setting("Aim", table.ZERO)


class Rules(table.RuleTable):
    rule_set = ID
    planks: table.Count = table.setting("Planks")
    hits_on: table.Count = table.setting("Roll needed to hit")


class Stats(NamedTuple):
    planks: Figure
    deck = DeckFeatures()

    @property
    def figures(self):
        return [self.planks]

    def as_json(self):
        return {"planks": self.planks.value}


class Design:
    id, name, book, gunner_skill = ID, "Bathtub", "The Bathtub Book", "aim"
    schema = Schema(
        Profile,
        Profile,
        WeaponProfile,
        Profile,
        Profile,
        CrewProfile,
        Rules,
        fitting_stats={"planks": "Planks"},
    )
    findings, travel = empty, nothing

    def numbers(self):
        return ['source = "bathtub"\n[bathtub]\nplanks = 3\nhits_on = { house = 4 }']

    def stats(self, outfit):
        hull, armor = outfit.catalog.rules(Rules).planks, Number(outfit.design.armor)
        planks = Figure.of("Planks", (hull, "hull"), (armor, "armor"), id="planks")
        return Stats(outfit.with_fitting_bonuses(planks, 1, 100))


class Sheet(SheetRules):
    shot_columns = (Column("Effect"),)
    describe_weapon = empty

    def shot_cells(self, outfit, weapon, ammo):
        return ["takes a plank"]

    def describe_ram(self, catalog):
        return "for show"

    def front(self, outfit, condition):
        planks = outfit.rules.stats(outfit).planks
        return ShipSection(
            [Tile("Planks", planks.text)], [WriteIns("Damage", [WriteIn("Planks left")])]
        )

    def reference(self, catalog):
        return [Text("Shooting", [("", f"A d6 hits on {marked(catalog.rules(Rules).hits_on)}.")])]


class BoatRecord(VesselRecord, total=False):
    pose: Pose
    hits: int


@dataclass(kw_only=True)
class Boat(Vessel):
    RECORD = BoatRecord

    pose: Pose = Pose(0, 0, 0)  # noqa: RUF009
    hits: int = 0

    @property
    def planks(self):
        return self.spec.ship.stats.planks.value - self.hits


@fact("bathtub")
class D6(NamedTuple):
    total: int
    success: bool = True


def hits_on(spec):
    return spec.outfit.catalog.rules(Rules).hits_on


def fire(fight, boat, shot, target, distance, fog):
    boat.ready_round[shot.gun] = fight.round + 1
    face = fight.die(boat, "shot", 6)
    target.hits += face >= hits_on(boat.spec)
    fight.log("shot", boat, target, face=face, planks=target.planks)
    if not target.planks:
        take_out(fight, target, "sinking")


WORDS = """
[events.shot]
full = "{ship} rolls {face}; {target} has {planks} planks."
own = "{ship} rolls {face}."
seen = "{ship} fires at {target}."
"""

BATTLE = BattleRules(
    spec=Spec,
    vessel=Boat,
    board=SimpleNamespace(
        distance=lambda boat, other: round(math.dist(boat.pose[:2], other.pose[:2])),
        escape_distance=lambda boat: 100,
        sight_distances=lambda boat: (30, 3),
        pose=lambda boat: boat.pose,
        place=lambda boat, pose: setattr(boat, "pose", pose),
        obstruction=nothing,
        start_position=lambda boat, close: (10, 5, 0),
    ),
    gunnery=SimpleNamespace(
        aims=lambda gun, load: {HULL: "hull"},
        declarations=lambda target: {},
        bearing_refusal=nothing,
        shot_refusal=nothing,
        fire=fire,
        odds=lambda spec, *_: Odds((7 - hits_on(spec)) / 6),
        shots_a_round=lambda weapon: 1,
    ),
    turns=SimpleNamespace(
        **dict.fromkeys(
            ("prepare", "begin_turn", "finish_turn", "reassess", "anchor", "can_move"), nothing
        ),
        hull_left=lambda boat: boat.planks,
        initiative=lambda fight, boat: D6(fight.die(boat, "initiative", 6)),
        can_close_with=lambda boat, enemy: False,
    ),
    captain=SimpleNamespace(
        choices=lambda fight, gun, *_: [ShotChoice(1, load, HULL) for load in gun.loads.values()],
        durability=lambda boat: boat.planks,
        firepower=lambda boat, *_: len(boat.spec.guns),
        speed=lambda *_: 0,
        speed_on=lambda *_: 0,
        is_steering=nothing,
        can_assault=nothing,
        crew_work=nothing,
        next_move=nothing,
    ),
    view=SimpleNamespace(
        **dict.fromkeys(("overlays", "courses", "actions", "gm_forms"), empty),
        BOARD=BoardKind("in", hexes=False, turn_degrees=90, longest_range=30),
        token=lambda boat: Token(boat.pose, 4, 2),
        card=lambda fight, boat: Card(
            f"{boat.planks} planks", (Meter("Planks", boat.planks, boat.planks + boat.hits),)
        ),
    ),
    words=Phrasebook.read(WORDS),
)

REPAIRS = SimpleNamespace(sheet_condition=lambda boat: SheetCondition())

RULE_SET = RuleSet(Design(), Sheet, lambda: BATTLE, lambda: REPAIRS)
