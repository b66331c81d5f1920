"""New sketches for the optimiser to try: drawn from nothing, or altered from a good one."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from shipwright.analysis.optimiser.builder import Builder
from shipwright.analysis.optimiser.sketch import Mounted, Sketch
from shipwright.design.ids import Position

MOST_AT_ONCE = 10  # upgrades on one shopping list, however many the custom rules allow
LAYOUTS = (  # the order in which open slots are filled
    (Position.PORT, Position.FORE, Position.PORT, Position.AFT),
    (Position.FORE, Position.PORT, Position.PORT),
    (Position.PORT,),
)

Change = Callable[[Sketch], Sketch]


class Sketcher:
    """A source of random sketches that are within the builder's limits."""

    def __init__(self, builder: Builder, dice: Random) -> None:
        self._builder, self._dice = builder, dice

    def draw(self, hull: str) -> Sketch:
        """Make a new sketch on a hull, usually with the cheapest helm to leave most to spend."""
        dice, bare = self._dice, self._builder.bare[hull]
        return self._spend(bare[0] if dice.random() < 0.8 else dice.choice(bare))

    def alter(self, sketch: Sketch) -> Sketch:
        """Make one change, and sell whatever that leaves no room or money for."""
        dice, bare = self._dice, self._builder.bare[sketch.hull]
        changes: list[Change] = [
            self._sell,
            self._spend,
            self._change_hull,
            self._change_hull,
            lambda old: self._spend(self._sell(old)),
            lambda old: self._spend(replace(old, helm=bare[0].helm)),
            lambda old: self._spend(self._with_weapons(old, [])),
            Sketch.with_more_armor,
            lambda old: replace(old, ram=not old.ram),
            lambda old: replace(old, stores=dice.randrange(3)),
            lambda old: replace(old, helm=dice.choice(bare).helm),
        ]
        if fittings := self._builder.fittings:
            changes += [lambda old: old.with_fitting_toggled(dice.choice(fittings))] * 2
        if sketch.weapons:
            changes += [self._swap_weapon, self._swap_battery, self._toggle_special_shot] * 2
            changes.append(self._move_weapon)
        return self._trim_to_fit(dice.choice(changes)(sketch))

    def savings(self, sketch: Sketch) -> list[Change]:
        """List a change that removes each thing that a ship might carry and never use."""
        return [
            partial(replace, helm=self._builder.bare[sketch.hull][0].helm),
            partial(replace, ram=False),
            partial(replace, stores=0),
            *(partial(Sketch.with_shot_toggled, shot=each) for each in sorted(sketch.special_shot)),
            *(
                partial(Sketch.with_fitting_toggled, fitting=each)
                for each in sorted(sketch.fittings)
            ),
        ]

    def _spend(self, sketch: Sketch) -> Sketch:
        """Go down a shopping list, and buy whatever still fits."""
        dice, builder = self._dice, self._builder
        most_armor = min(builder.catalog.construction.armor_limit, MOST_AT_ONCE)
        wishes: list[list[Change]] = [
            self._weapons_wanted(sketch),
            [Sketch.with_more_armor]
            * dice.choice([most_armor, most_armor, dice.randint(0, most_armor)]),
            [partial(replace, ram=True)] if dice.random() < 0.25 else [],
            [
                partial(Sketch.with_fitting_toggled, fitting=each)
                for each in builder.fittings
                if each not in sketch.fittings and dice.random() < 0.3
            ],
        ]
        if dice.random() < 0.3:
            dice.shuffle(wishes)
        for purchases in wishes:
            for buy in purchases:
                if builder.fits(bought := buy(sketch)):
                    sketch = bought
        return sketch

    def _weapons_wanted(self, sketch: Sketch) -> list[Change]:
        """List weapons to buy: one type for each size of mount, the heavy one for slots too."""
        dice, builder = self._dice, self._builder
        if not (stock := list(builder.ammo)):
            return []
        light = [each for each in stock if builder.catalog.weapons[each].size == "light"]
        favourites = {"heavy": dice.choice(stock), "light": dice.choice(light or stock)}
        mounting = builder.mounting(sketch)
        wanted = [
            (favourites[mount.size], position)
            for position in dice.sample(builder.positions, len(builder.positions))
            for mount in mounting.empty
            if mount.position is position
        ]
        slots = mounting.empty_slots + min(builder.catalog.construction.slot_limit, MOST_AT_ONCE)
        layout = dice.choice(LAYOUTS)
        places = [*(layout[slot % len(layout)] for slot in range(slots)), Position.FORE]
        wanted += [(favourites["heavy"], position) for position in places]
        return [partial(self._add, mounted) for mounted in wanted]

    def _change_hull(self, sketch: Sketch) -> Sketch:
        """Move a sketch to another hull, with as many of its weapons as fit."""
        bare = self._dice.choice(list(self._builder.bare.values()))[0]
        moved = replace(bare, weapons=sketch.weapons, special_shot=sketch.special_shot)
        return self._spend(self._trim_to_fit(moved))

    def _trim_to_fit(self, sketch: Sketch) -> Sketch:
        while not self._builder.fits(sketch) and (lighter := self._sell(sketch)) != sketch:
            sketch = lighter
        return sketch

    def _sell(self, sketch: Sketch) -> Sketch:
        sales = (
            [self._with_weapons(sketch, self._all_but_one(sketch)[0])] * 2 if sketch.weapons else []
        )
        sales += [replace(sketch, armor=sketch.armor - 1)] if sketch.armor else []
        sales += [replace(sketch, ram=False)] if sketch.ram else []
        sales += [replace(sketch, stores=0)] if sketch.stores else []
        sales += map(sketch.with_fitting_toggled, sorted(sketch.fittings))
        return self._dice.choice(sales or [sketch])

    def _add(self, mounted: Mounted, sketch: Sketch) -> Sketch:
        return self._with_weapons(sketch, [*sketch.weapons, mounted])

    def _swap_weapon(self, sketch: Sketch) -> Sketch:
        others, (_, at) = self._all_but_one(sketch)
        return self._with_weapons(
            sketch, [*others, (self._dice.choice(list(self._builder.ammo)), at)]
        )

    def _swap_battery(self, sketch: Sketch) -> Sketch:
        old, new = self._dice.choice(sketch.weapons)[0], self._dice.choice(list(self._builder.ammo))
        weapons = [(new if each == old else each, at) for each, at in sketch.weapons]
        return self._with_weapons(sketch, weapons)

    def _move_weapon(self, sketch: Sketch) -> Sketch:
        others, (weapon, _) = self._all_but_one(sketch)
        return self._with_weapons(
            sketch, [*others, (weapon, self._dice.choice(self._builder.positions))]
        )

    def _toggle_special_shot(self, sketch: Sketch) -> Sketch:
        """Add or remove one kind of special shot."""
        weapon = self._dice.choice(sketch.weapons)[0]
        kinds = self._builder.ammo[weapon][1:]
        return sketch.with_shot_toggled((weapon, self._dice.choice(kinds))) if kinds else sketch

    def _all_but_one(self, sketch: Sketch) -> tuple[list[Mounted], Mounted]:
        weapons = list(sketch.weapons)
        return weapons, weapons.pop(self._dice.randrange(len(weapons)))

    def _with_weapons(self, sketch: Sketch, weapons: list[Mounted]) -> Sketch:
        """Set the weapons. A new type gets some special shot, and a removed type loses its own."""
        aboard = {weapon for weapon, _ in weapons}
        shot = {each for each in sketch.special_shot if each[0] in aboard}
        for weapon in sorted(aboard - {weapon for weapon, _ in sketch.weapons}):
            kinds = self._builder.ammo[weapon][1:]
            shot |= {(weapon, kind) for kind in kinds if self._dice.random() < 0.6}
        return replace(sketch, weapons=tuple(sorted(weapons)), special_shot=frozenset(shot))
