"""What the designer's words mean."""

from collections.abc import Mapping
from functools import cache

import tomli

from shipwright.design.catalog.assembly import read_resource
from shipwright.design.catalog.offer import Offer
from shipwright.design.rule_set import Topic


@cache
def _tables() -> Mapping[str, Mapping[str, str]]:
    return tomli.loads(read_resource("terms.toml"))


@cache
def terms(rules: str = "") -> Mapping[str, str]:
    """Return the meaning of each term for building a ship, and of one rule set's terms."""
    names = ("building", "mount", "hardpoint", *(topic.name.lower() for topic in Topic), rules)
    return _of(*names)


def terms_on_offer(offer: Offer, rules: str) -> Mapping[str, str]:
    """Return the terms that a campaign uses, with its own names for money and AV."""
    topics = (topic.name.lower() for topic in Topic if offer.shows(topic))
    found = _of("building", offer.words.mount, *topics, rules)
    return {offer.catalog.reword(term): meaning for term, meaning in found.items()}


def with_meaning(text: str, term: str, rules: str = "") -> str:
    """Add a term's meaning to a tooltip's text."""
    return f"{text}\n{terms(rules).get(term, '')}".strip()


def _of(*names: str) -> dict[str, str]:
    return {term: meaning for name in names for term, meaning in _tables().get(name, {}).items()}
