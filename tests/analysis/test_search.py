import pytest

from shipwright.analysis.optimiser.requirements import Requirements
from shipwright.analysis.optimiser.search import Effort, search
from shipwright.analysis.simulation import fight_seeds, simulate
from shipwright.analysis.trials import Rivals
from shipwright.analysis.wording import short_bill
from shipwright.analysis.workers import Workers
from shipwright.design.catalog.offer import Offer
from shipwright.design.ship import evaluate
from shipwright.rules.registry import encounter_of
from tests.analysis.ready_made import ready_ship
from tests.support import case_ship, house_catalog

BRIEFLY = Effort(8, 1, 6, 1, 3, 2, finalists=3, final_fights=4)


def offers_for(
    budget, rival="gull", catalog=None, effort=BRIEFLY, seed=1, processes=0, others=(), **wishes
):
    rivals = Rivals((case_ship(rival, catalog=catalog),), tuple(map(ready_ship, others)))
    with Workers(processes) as workers:
        progress = list(search(Requirements(budget, rivals, **wishes), seed, effort, workers))
    shares = [each.share for each in progress]
    assert shares == sorted(shares)
    assert all(ship.legal and ship.price <= budget for ship, _ in progress[-1].finalists)
    return progress[-1].finalists


def test_for_the_gulls_price_it_finds_a_ship_with_her_crew_that_beats_her():
    gull, effort = case_ship("gull"), Effort(36, 2, 12, 3, 4, 10, finalists=1, final_fights=60)
    ((ship, (wins,)),) = offers_for(gull.price, effort=effort, crew="good")
    assert (ship.design.crew, ship.design.soldiers) == ("good", 0)
    assert wins.share >= 0.6
    # Her rate is that of a plain simulation, whose dice are not those of the search.
    assert simulate(encounter_of([[ship], [gull]]), 60, seed=1).wins[0] == wins.times
    assert not set(fight_seeds(1, 1000)) & set(fight_seeds("1/search", 1000))


def test_the_result_depends_on_the_seed_and_not_on_the_workers():
    alone, shared, other = (
        [(ship.design, wins) for ship, wins in offers_for(15_000, **how)]
        for how in ({}, {"processes": 2}, {"seed": 2})
    )
    assert alone == shared != other


@pytest.mark.parametrize("rival", ["gull", "kestrel"])
def test_what_the_player_fixes_is_kept(rival):
    offers = offers_for(30_000, rival, hull="cog", helm="major", free_cargo=116)
    assert offers
    for ship, _ in offers:
        assert (ship.design.hull, ship.design.helm) == ("cog", "major")
        assert ship.outfit.cargo_free >= 116
        assert ship.rules.id == case_ship(rival).rules.id


@pytest.mark.parametrize("book", ["redmoon", "cimmerian"])
def test_only_one_books_parts(book, catalog):
    offers = offers_for(30_000, book=book)
    assert offers
    for ship, _ in offers:
        assert evaluate(ship.design, catalog, book).suits(Offer(catalog, book))


def test_house_rules_and_homebrew_parts_are_used_but_never_an_unpriced_part():
    catalog = house_catalog("""
        name = "Friday"
        crossover = false
        hulls.raft = { based_on = "warship", price = 10 }
        hulls.gift = { based_on = "warship" }
        weapons.sling = { based_on = "light-catapult", price = 5 }
        weapons.loan = { based_on = "light-catapult" }
    """)
    offers = offers_for(49, catalog=catalog, effort=BRIEFLY._replace(first_designs=40))
    assert {(ship.design.hull, ship.design.house) for ship, _ in offers} == {("raft", "Friday")}
    assert {each.type for ship, _ in offers for each in ship.design.weapons} == {"sling"}


def test_she_carries_nothing_that_made_no_difference():
    # No Redmoon ship can use repair stores before the fight is over.
    offers = offers_for(100_000, effort=BRIEFLY._replace(generations=3))
    assert [ship.design.stores for ship, _ in offers] == [0, 0, 0]


def test_against_a_rival_that_nothing_beats_it_offers_the_ship_that_hurts_her_most():
    ship, (wins,) = offers_for(8000, "leviathan", effort=BRIEFLY._replace(first_fights=4))[0]
    assert wins.times == 0
    assert ship.design.weapons


def test_the_cheapest_ship_is_a_rowboat_and_below_that_there_is_none():
    assert [ship.design.hull for ship, _ in offers_for(50)] == ["rowboat"]
    assert not offers_for(49)
    assert not offers_for(100_000, free_cargo=351)


@pytest.mark.parametrize("rival", ["gull", "kestrel"])
def test_her_sides_match_her_shot_lasts_and_her_card_adds_up(rival):
    offers = offers_for(40_000, rival)
    assert any(ship.design.weapons for ship, _ in offers)
    for ship, _ in offers:
        design = ship.design
        for weapon, count in ship.outfit.batteries:
            sides = {design.weapon_count(weapon.id, side) for side in ("port", "starboard")}
            assert len(sides) == 1
            assert sum(load.shots for load in ship.outfit.ammo_for(weapon)) >= 40 * count
        assert "short-handed" not in {finding.code for finding in ship.findings}
        assert sum(line.marks for line in short_bill(ship).lines) == ship.price


def test_she_is_lopsided_if_that_is_asked():
    offers = offers_for(40_000, hull="warship", lopsided=True)
    assert any(
        ship.design.weapon_count(each.type, "starboard") < each.count
        for ship, _ in offers
        for each in ship.design.weapons
        if each.position == "port"
    )


def test_half_her_fights_are_with_the_other_rivals():
    effort = BRIEFLY._replace(finalists=1, final_fights=8)
    ((_, wins),) = offers_for(15_000, effort=effort, others=("wolf", "otter"))
    assert [rate.runs for rate in wins] == [4, 2, 2]


def test_it_buys_no_banned_part():
    catalog = house_catalog("weapons.light-catapult.banned = true\nhulls.keelboat.banned = true")
    offers = offers_for(15_000, "merchant", catalog)
    assert offers
    assert not any(each.part and each.part.banned for ship, _ in offers for each in ship.items)
