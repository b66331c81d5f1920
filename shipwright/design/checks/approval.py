"""The GM's approval of what a book leaves to the GM, and the design's record of it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self

from shipwright.core.words import listed
from shipwright.design.checks.findings import Finding, Fix, note
from shipwright.design.choices.design import Design
from shipwright.design.ids import LONGEST_NAME, as_id

NEEDS_APPROVAL = "needs-approval"


class ApprovalRequest(NamedTuple):
    """Something aboard that the GM must approve."""

    ids: tuple[str, ...]  # as `Design.approved` lists them
    words: str

    @classmethod
    def for_part(cls, part: str, words: str) -> Self:
        return cls((as_id(part)[:LONGEST_NAME],), words)

    @classmethod
    def for_count(cls, what: str, count: int, words: str) -> Self:
        """Request each of several upgrades by itself, so that only more need new approval."""
        return cls(tuple(as_id(f"{what} {n}") for n in range(1, count + 1)), words)


def approval_findings(design: Design, requests: Sequence[ApprovalRequest]) -> Iterator[Finding]:
    """Yield a note of whatever the GM has not yet approved."""
    waiting = [each for each in requests if not set(each.ids) <= set(design.approved)]
    if waiting:
        approved = design.changed(approved=[key for each in requests for key in each.ids])
        problem = f"Ask the GM to approve {listed(each.words for each in waiting)}."
        yield note(NEEDS_APPROVAL, problem, "", Fix("The GM approves", approved))
