"""New plans for the optimiser to try: drawn from nothing, or altered from a good one."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from shipwright.analysis.yard import Mounted, Plan, Yard
from shipwright.design.ids import Position

SHOTS = (5, 10, 20, 40)
LAYOUTS = (  # for open slots
    (Position.FORE,),
    (Position.PORT,),
    (Position.PORT, Position.STARBOARD),
    tuple(Position),
)

Change = Callable[[Plan], Plan]


class Draughtsman:
    def __init__(self, yard: Yard, dice: Random) -> None:
        self._yard, self._dice = yard, dice

    def draw(self, hull: str) -> Plan:
        """Most often with her cheapest helm, which leaves the most to spend."""
        dice, bare = self._dice, self._yard.bare[hull]
        plan = dice.choice([bare[0], dice.choice(bare)])
        return self._spend(replace(plan, shots=dice.choice(SHOTS)))

    def alter(self, plan: Plan) -> Plan:
        """Make one change. Then sell what she must, or perhaps spend what she can."""
        dice, yard = self._dice, self._yard
        changes: list[Change] = [
            self._sell,
            self._spend,
            lambda plan: self._spend(self._sell(plan)),
            lambda plan: self._spend(replace(plan, weapons=())),
            _armored,
            lambda plan: replace(plan, ram=not plan.ram),
            lambda plan: replace(plan, stores=dice.randrange(3)),
            lambda plan: replace(plan, shots=dice.choice(SHOTS)),
            lambda plan: replace(plan, helm=dice.choice(yard.bare[plan.hull]).helm),
        ]
        if plan.weapons:
            changes += [self._swap_weapon, self._swap_battery, self._move_weapon, self._reload] * 2
        plan = dice.choice(changes)(plan)
        while not yard.fits(plan) and (lighter := self._sell(plan)) != plan:
            plan = lighter
        return plan

    def savings(self, plan: Plan) -> list[Change]:
        """Each of the things that a ship can carry and never use."""
        return [
            partial(replace, helm=self._yard.bare[plan.hull][0].helm),
            partial(replace, ram=False),
            partial(replace, stores=0),
            *(partial(_with_at_most, shots) for shots in SHOTS[1:]),
            *(partial(_without_ammo, each) for each in sorted(plan.ammo)),
        ]

    def _spend(self, plan: Plan) -> Plan:
        """Go down a shopping list, and buy whatever still fits."""
        dice, yard = self._dice, self._yard
        wishes: list[list[Change]] = [
            self._weapons_wanted(plan),
            [_armored] * dice.randint(0, min(yard.catalog.construction.armor_limit, 10)),
            [partial(replace, ram=True)] * (dice.random() < 0.25),
        ]
        if dice.random() < 0.3:
            dice.shuffle(wishes)
        for purchases in wishes:
            for buy in purchases:
                if yard.fits(bought := buy(plan)):
                    plan = bought
        return plan

    def _weapons_wanted(self, plan: Plan) -> list[Change]:
        """One favourite for each size of mount and one for the slots; one side before the other."""
        dice, yard = self._dice, self._yard
        if not (stock := list(yard.ammo)):
            return []
        light = [each for each in stock if yard.catalog.weapons[each].size == "light"]
        favourites = {"heavy": dice.choice(stock), "light": dice.choice(light or stock)}
        mounting, order = yard.mounting(plan), dice.sample(list(Position), len(Position))
        mounts = sorted(mounting.empty_mounts, key=lambda mount: order.index(mount[1]))
        wanted = [(favourites[size], at) for size, at in mounts]
        slots = mounting.empty_slots + min(yard.catalog.construction.slot_limit, 10)
        layout = dice.choice(LAYOUTS)
        wanted += [(favourites["heavy"], layout[slot % len(layout)]) for slot in range(slots)]
        return [partial(self._add, mounted) for mounted in wanted]

    def _sell(self, plan: Plan) -> Plan:
        sales = [self._armed(plan, self._all_but_one(plan)[0])] * 2 if plan.weapons else []
        sales += [replace(plan, armor=plan.armor - 1)] if plan.armor else []
        sales += [replace(plan, ram=False)] if plan.ram else []
        sales += [replace(plan, stores=0)] if plan.stores else []
        return self._dice.choice(sales or [plan])

    def _add(self, mounted: Mounted, plan: Plan) -> Plan:
        return self._armed(plan, [*plan.weapons, mounted])

    def _swap_weapon(self, plan: Plan) -> Plan:
        others, (_, at) = self._all_but_one(plan)
        return self._armed(plan, [*others, (self._dice.choice(list(self._yard.ammo)), at)])

    def _swap_battery(self, plan: Plan) -> Plan:
        old, new = self._dice.choice(plan.weapons)[0], self._dice.choice(list(self._yard.ammo))
        return self._armed(plan, [(new if each == old else each, at) for each, at in plan.weapons])

    def _move_weapon(self, plan: Plan) -> Plan:
        others, (weapon, _) = self._all_but_one(plan)
        return self._armed(plan, [*others, (weapon, self._dice.choice(list(Position)))])

    def _reload(self, plan: Plan) -> Plan:
        """Take on or put ashore one kind of shot."""
        weapon = self._dice.choice(plan.weapons)[0]
        kind = self._dice.choice(self._yard.ammo[weapon])
        return self._armed(replace(plan, ammo=plan.ammo ^ {(weapon, kind)}), list(plan.weapons))

    def _all_but_one(self, plan: Plan) -> tuple[list[Mounted], Mounted]:
        weapons = list(plan.weapons)
        return weapons, weapons.pop(self._dice.randrange(len(weapons)))

    def _armed(self, plan: Plan, weapons: list[Mounted]) -> Plan:
        """With these weapons, something for each to fire, and no shot for any other."""
        aboard = {weapon for weapon, _ in weapons}
        ammo = {each for each in plan.ammo if each[0] in aboard}
        for weapon in sorted(aboard - {weapon for weapon, _ in ammo}):
            kinds = self._yard.ammo[weapon]
            ammo |= {(weapon, kind) for kind in self._dice.choices(kinds, k=3)}
        return replace(plan, weapons=tuple(sorted(weapons)), ammo=frozenset(ammo))


def _armored(plan: Plan) -> Plan:
    return replace(plan, armor=plan.armor + 1)


def _with_at_most(shots: int, plan: Plan) -> Plan:
    return replace(plan, shots=min(shots, plan.shots))


def _without_ammo(ammo: tuple[str, str], plan: Plan) -> Plan:
    """Unless it is all that her weapon has to fire."""
    rest = plan.ammo - {ammo}
    return replace(plan, ammo=rest) if any(weapon == ammo[0] for weapon, _ in rest) else plan
