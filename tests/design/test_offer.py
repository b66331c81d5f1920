from shipwright.design.catalog.offer import Offer
from shipwright.design.catalog.settings import settings
from shipwright.design.custom_rules.shown_settings import shown_settings
from shipwright.design.rule_set import Topic
from shipwright.rules.registry import load_catalog
from tests.support import build, case_ship, house_catalog


def ids(parts):
    return [part.id for part in parts]


def test_one_book_offers_only_its_own_parts(catalog):
    redmoon, cimmerian = (Offer.of(catalog.for_book(book)) for book in ("redmoon", "cimmerian"))
    assert {hull.book for hull in redmoon.hulls} == {"redmoon"}
    assert ids(redmoon.weapons) == ["light-catapult", "ballista", "heavy-catapult"]
    assert ids(cimmerian.ammo(catalog.weapons["heavy-catapult"])) == ["stone", "fire"]
    assert (redmoon.has(catalog.ram), cimmerian.has(catalog.ram)) == (True, False)
    assert (redmoon.royals(15), cimmerian.royals(15)) == ("1 Royal 5 Marks†", "")
    assert (case_ship("gull").suits(redmoon), case_ship("gull").suits(cimmerian)) == (True, False)


def test_it_only_hides(catalog):
    redmoon = catalog.for_book("redmoon")
    assert not build("warship", catalog=redmoon).outfit.shows(Topic.HELMS)
    ship = build("warship", catalog=redmoon, helm="soul")
    assert (ship.legal, ship.outfit.shows(Topic.HELMS), ship.price) == (True, True, 35_000)


def test_without_crossover_each_ship_speaks_her_own_books_words():
    catalog = house_catalog("crossover = false")
    assert build("cog", catalog=catalog).outfit.fixed_mounts.label == "Hardpoints"
    assert "helm" not in build("warship", catalog=catalog).outfit.hands_needed.explain()


def test_a_fitting_is_offered_where_it_does_something():
    catalog = house_catalog("fittings.keel.cimmerian.movement = 1\nfittings.bell.price = 5")
    assert ids(Offer.of(catalog.for_book("redmoon")).fittings)[-2:] == ["carpenters-shop", "bell"]


def test_renamed_money_has_no_royals():
    ship = build("warship", catalog=house_catalog('money.name = "gp"'), budget=1)
    assert (ship.offer.royals(15), ship.bill.lines[0].detail) == ("", "")
    assert ship.findings[0].message.startswith("She costs 25,000 gp:")


def test_settings_call_a_part_what_the_tables_book_calls_it():
    catalog = load_catalog().for_book("cimmerian")
    headings = {each.key: each.headings for each in shown_settings(catalog, settings(catalog))}
    assert headings["weapons", "ballista", "ammo", "bolt", "price"][1::2] == (
        "Heavy Ballista",
        "Large Bolt",
    )
