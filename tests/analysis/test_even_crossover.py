from pathlib import Path

from shipwright.storage.house_rules import load_house_rules


def numbers(table, key=()):
    for name, value in table.items():
        yield from numbers(value, (*key, name)) if isinstance(value, dict) else [(*key, name)]


def test_the_ready_made_set_changes_no_number_of_a_book(catalog):
    table = load_house_rules(Path("even-crossover")).house.as_table()
    keys = [key for key in numbers(table) if key != ("name",)]
    assert keys
    assert {getattr(catalog.table_at(key[:-1]), key[-1]).source for key in keys} == {"house"}
