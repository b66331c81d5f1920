"""What a person can choose to do with the acting ship, listed as plain data.

The lists are made from a side's viewpoint, so they never depend on a secret.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from typing import Literal, NamedTuple

from shipwright.battle.captain import by_distance
from shipwright.battle.characters.actions import CharacterAction
from shipwright.battle.characters.stations import name_of
from shipwright.battle.display import Point, Pose, attack_words
from shipwright.battle.options import GunOptions, ShotOption, actions, gun_options
from shipwright.battle.play.orders import Order
from shipwright.battle.play.turns import EndTurn, Strike
from shipwright.battle.play.volley import Volley
from shipwright.battle.rule_set import Shot
from shipwright.battle.state.fight import Fight
from shipwright.battle.state.vessel import Vessel
from shipwright.core.figure import unmarked
from shipwright.core.words import counted, sentence
from shipwright.design.ids import Post
from shipwright.table.aiming import chance_text, several, target_text, with_shots
from shipwright.table.courses import LetteredCourse, lettered_courses, other_courses
from shipwright.table.questions import STRIKING
from shipwright.view.viewpoint import Viewpoint, knows_numbers

TARGETS_LISTED = 6  # the nearest that a weapon can fire at

# "roll" lets the app roll, "dice" takes typed dice, and "done" is a character passing.
Kind = Literal["course", "volley", "action", "reply", "roll", "dice", "done", "end"]


@dataclass(frozen=True)
class Choice:
    """One thing that a seat can do now."""

    kind: Kind
    label: str
    detail: str = ""
    id: str = ""  # for `Table.choose`, until the fight moves on
    is_drastic: bool = False  # so a client asks "are you sure?"
    # A character's action's.
    character: str = ""  # whose it is
    is_promising: bool = True  # False if nothing that the side knows of calls for it
    # A course's.
    letter: str = ""
    pose: Pose | None = None
    path: tuple[Point, ...] = ()
    # A volley's.
    target: int | None = None  # a ship's id in the view
    weapons: int = 0  # that fire
    group: str = ""  # the target and the range, in words; or the name of a character's action
    options: tuple[str, ...] = ()  # what can be declared; the first is the usual one


class OrderChoice(NamedTuple):
    """A choice, and the order that it gives."""

    choice: Choice
    order: Order
    variants: tuple[Order, ...] = ()  # one for each of the choice's options


@lru_cache(maxsize=4)
def order_choices(seen: Viewpoint, miniatures: bool) -> tuple[OrderChoice, ...]:
    """List the acting ship's orders. With miniatures, all that needs measuring is the GM's."""
    if miniatures:
        return tuple(_actions(seen, True))
    return (*_courses(lettered_courses(seen.fight)), *_volleys(seen), *_actions(seen, False))


@lru_cache(maxsize=2)
def unlettered_courses(seen: Viewpoint) -> tuple[OrderChoice, ...]:
    """List the rest of the acting ship's courses, which only a chart has room for."""
    lettered = {each.choice.pose for each in order_choices(seen, False)}
    return tuple(_courses(other_courses(seen.fight, lettered)))


def _courses(courses: Iterable[LetteredCourse]) -> Iterator[OrderChoice]:
    for letter, course, prospect in courses:
        label, pose, path = unmarked(course.label), course.pose, course.path
        choice = Choice("course", label, prospect, letter=letter, pose=pose, path=path)
        yield OrderChoice(choice, course.order)


def _volleys(seen: Viewpoint) -> Iterator[OrderChoice]:
    fight = seen.fight
    if not fight.acting.ready_guns(fight.round):
        return
    at_each = (list(_volleys_at(seen, enemy)) for enemy in by_distance(fight, fight.acting))
    for volleys in islice(filter(None, at_each), TARGETS_LISTED):
        yield from volleys


def _volleys_at(seen: Viewpoint, enemy: Vessel) -> Iterator[OrderChoice]:
    """List a volley for each type of weapon and way to load it, and one of every weapon."""
    fight = seen.fight
    batteries: dict[str, list[GunOptions]] = {}
    for each in gun_options(fight, enemy):
        if not each.refusal:
            batteries.setdefault(fight.acting.spec.outfit.name_of(each.gun.weapon), []).append(each)
    usual: list[Shot] = []
    usual_loads = []
    for name, guns in batteries.items():
        for place, option in enumerate(each for each in guns[0].shots if not each.refusal):
            shots = [option.shot._replace(gun=each.gun.index) for each in guns]
            volley = with_shots(fight, Volley(enemy.index, ()), shots)
            label = f"{several(len(volley.shots), name)}: {_loading(option)}"
            odds = chance_text(option) if knows_numbers(seen.side, enemy) else ""
            left = f"{counted(fight.acting.shots_left(option.load), 'shot')} left"
            yield _volley_choice(seen, volley, label, ", ".join(filter(None, (odds, left))))
            if not place:
                usual += shots
                usual_loads.append(f"{name}: {_loading(option)}")
    if len(batteries) > 1:
        volley = with_shots(fight, Volley(enemy.index, ()), usual)
        label = f"All together: {counted(len(volley.shots), attack_words(fight.acting).weapon)}"
        yield _volley_choice(seen, volley, label, "; ".join(usual_loads))


def _loading(option: ShotOption) -> str:
    return f"{option.load.name.lower()} at the {option.aim.lower()}"


def _volley_choice(seen: Viewpoint, volley: Volley, label: str, detail: str) -> OrderChoice:
    fight, enemy = seen.fight, seen.fight.vessels[volley.target]
    declarations = fight.rules.gunnery.declarations(enemy)
    if not knows_numbers(seen.side, enemy):  # which weapons still work is a secret too
        weapons = {str(gun.index) for gun in enemy.spec.guns}
        declarations = {key: text for key, text in declarations.items() if key not in weapons}
    variants = tuple(_declaring(volley, key) for key in declarations)
    choice = Choice(
        "volley",
        label,
        detail,
        target=seen.ids[enemy.index],
        weapons=len(volley.shots),
        group=target_text(fight, enemy.index),
        options=tuple(declarations.values()),
    )
    return OrderChoice(choice, variants[0] if variants else volley, variants)


def _declaring(volley: Volley, declared: str) -> Volley:
    return Volley(volley.target, tuple(shot._replace(declared=declared) for shot in volley.shots))


def _actions(seen: Viewpoint, miniatures: bool) -> Iterator[OrderChoice]:
    for order in actions(seen.fight, miniatures):
        label = sentence(unmarked(order.label(seen.fight)))
        if isinstance(order, EndTurn):
            yield OrderChoice(Choice("end", label), order)
        elif isinstance(order, Strike):
            yield OrderChoice(Choice("action", label, STRIKING, is_drastic=True), order)
        elif isinstance(order, CharacterAction):
            yield OrderChoice(character_choice(seen.fight, order), order)
        elif not (miniatures and order.POST is Post.BOARDING_PARTY):
            yield OrderChoice(Choice("action", label), order)


def character_choice(fight: Fight, action: CharacterAction) -> Choice:
    """Word a character's action. Its name keeps the mark of a house rule."""
    return Choice(
        "action",
        action.label(fight),
        unmarked(action.detail(fight)),
        group=action.name(fight),
        character=name_of(fight.acting, action.character),
        is_promising=action.is_promising(fight),
    )


def is_useful(choice: Choice) -> bool:
    """Whether a choice is worth waiting for. Giving up and ending the turn are not."""
    is_an_order = choice.kind in ("course", "volley", "action")
    return is_an_order and choice.is_promising and not choice.is_drastic
