"""What a table that plays one book finds among the ready-made ships."""

import pytest

from shipwright.design.catalog.offer import Offer
from shipwright.design.ship import evaluate
from shipwright.storage.designs import load_design, ready_made


@pytest.fixture(params=["redmoon", "cimmerian"])
def offer(request, catalog):
    return Offer(catalog, request.param)


@pytest.fixture
def designs(offer):
    ships = (evaluate(load_design(path), offer.catalog) for path in ready_made().values())
    return [ship.design for ship in ships if ship.suits(offer)]


def test_every_hull_of_the_book_has_a_ship(offer, designs):
    assert {design.hull for design in designs} == {hull.id for hull in offer.ship_hulls}


@pytest.mark.parametrize("role", ["navy", "pirate"])
def test_the_book_has_a_fighting_ship_that_can_board(designs, role):
    assert any(role in design.notes and design.soldiers for design in designs)


def test_the_book_has_merchants_worth_robbing(designs):
    merchants = [design for design in designs if "merchant" in design.notes]
    assert len(merchants) >= 2
    assert all(sum(lot.value for lot in design.manifest) >= 2000 for design in merchants)
