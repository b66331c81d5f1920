"""New plans for the optimiser to try: drawn from nothing, or altered from a good one."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from shipwright.analysis.plan import Mounted, Plan
from shipwright.analysis.yard import Yard
from shipwright.design.ids import Position

SHOTS = (5, 10, 20, 40)
MOST_AT_ONCE = 10  # upgrades on one shopping list, however many the house rules allow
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
        plan = bare[0] if dice.random() < 0.8 else dice.choice(bare)
        return self._spend(replace(plan, shots=dice.choice(SHOTS)))

    def alter(self, plan: Plan) -> Plan:
        """Make one change, and sell whatever that leaves no room or money for."""
        dice, yard = self._dice, self._yard
        changes: list[Change] = [
            self._sell,
            self._spend,
            self._transplant,
            self._transplant,
            lambda plan: self._spend(self._sell(plan)),
            lambda plan: self._spend(replace(plan, helm=yard.bare[plan.hull][0].helm)),
            lambda plan: self._spend(replace(plan, weapons=())),
            Plan.armored,
            lambda plan: replace(plan, ram=not plan.ram),
            lambda plan: replace(plan, stores=dice.randrange(3)),
            lambda plan: replace(plan, shots=dice.choice(SHOTS)),
            lambda plan: replace(plan, helm=dice.choice(yard.bare[plan.hull]).helm),
        ]
        if plan.weapons:
            changes += [self._swap_weapon, self._swap_battery, self._move_weapon, self._reload] * 2
        return self._pared(dice.choice(changes)(plan))

    def savings(self, plan: Plan) -> list[Change]:
        """Each of the things that a ship can carry and never use."""
        return [
            partial(replace, helm=self._yard.bare[plan.hull][0].helm),
            partial(replace, ram=False),
            partial(replace, stores=0),
            *(partial(Plan.with_at_most, shots=shots) for shots in SHOTS[1:]),
            *(partial(Plan.without_ammo, ammo=each) for each in sorted(plan.ammo)),
        ]

    def _spend(self, plan: Plan) -> Plan:
        """Go down a shopping list, and buy whatever still fits."""
        dice, yard = self._dice, self._yard
        most_armor = min(yard.catalog.construction.armor_limit, MOST_AT_ONCE)
        wishes: list[list[Change]] = [
            self._weapons_wanted(plan),
            [Plan.armored] * dice.choice([most_armor, most_armor, dice.randint(0, most_armor)]),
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
        mounts = sorted(mounting.empty, key=lambda mount: order.index(mount.position))
        wanted = [(favourites[mount.size], mount.position) for mount in mounts]
        slots = mounting.empty_slots + min(yard.catalog.construction.slot_limit, MOST_AT_ONCE)
        layout = dice.choice(LAYOUTS)
        wanted += [(favourites["heavy"], layout[slot % len(layout)]) for slot in range(slots)]
        return [partial(self._add, mounted) for mounted in wanted]

    def _transplant(self, plan: Plan) -> Plan:
        """As much of her armament as another hull will take."""
        bare = self._yard.bare[self._dice.choice(list(self._yard.bare))][0]
        moved = replace(plan, hull=bare.hull, helm=bare.helm, armor=0, ram=False)
        return self._spend(self._pared(moved))

    def _pared(self, plan: Plan) -> Plan:
        while not self._yard.fits(plan) and (lighter := self._sell(plan)) != plan:
            plan = lighter
        return plan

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
