"""A fight as a document: the unchanging value that is saved and autosaved."""

from dataclasses import dataclass
from typing import Self

from shipwright.battle.history import Battle, Step
from shipwright.storage import battles
from shipwright.ui.document import Document, FileKind

SIDES_NAMED = 3


@dataclass(frozen=True)
class Snapshot:
    seed: int = 0
    steps: tuple[Step, ...] = ()  # none before the first fight
    cursor: int = 0

    @classmethod
    def of(cls, battle: Battle) -> Self:
        return cls(battle.seed, tuple(battle.steps), battle.cursor)

    def battle(self) -> Battle:
        return Battle(self.seed, self.steps, self.cursor)

    def title(self) -> str:
        """The first ship of each side: "Gull v Wolf"."""
        leaders: dict[int, str] = {}
        for vessel in self.steps[0].fight.vessels if self.steps else ():
            leaders.setdefault(vessel.side, vessel.name)
        return " v ".join(list(leaders.values())[:SIDES_NAMED])


BATTLE_FILE = FileKind[Snapshot](
    noun="battle",
    suffix=battles.SUFFIX,
    title=Snapshot.title,
    load=lambda path: Snapshot.of(battles.load_battle(path)),
    save=lambda snapshot, path: battles.save_battle(snapshot.battle(), path),
    to_text=lambda snapshot: battles.battle_text(snapshot.battle()),
    from_text=lambda text: Snapshot.of(battles.parse_battle(text, "The fight")),
)


class BattleDocument(Document[Snapshot]):
    played_by_hand = False

    @property
    def worth_saving(self) -> bool:
        """What the computer played alone, its seed repeats."""
        return self.played_by_hand and self.dirty

    def may_discard(self) -> bool:
        return not self.worth_saving or super().may_discard()
