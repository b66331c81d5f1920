"""A fight as a document: the unchanging value that is saved and autosaved."""

from dataclasses import dataclass, field
from typing import Self

from shipwright.battle.encounter import versus
from shipwright.battle.fight import Fight
from shipwright.battle.history import Battle, Step
from shipwright.battle.players import Players
from shipwright.core.words import quoted
from shipwright.storage import battles
from shipwright.ui import prompts
from shipwright.ui.contents import FLEET_TAB
from shipwright.ui.document import DISCARD, SAVE, Document, FileKind

BRING_HOME = "Bring it home"


@dataclass(frozen=True)
class Snapshot:
    id: str = ""
    seed: int = 0
    cursor: int = 0
    players: Players = field(default_factory=Players)
    steps: tuple[Step, ...] = ()  # none before the first fight

    @classmethod
    def of(cls, battle: Battle) -> Self:
        return cls(battle.id, battle.seed, battle.cursor, battle.players, tuple(battle.steps))

    @property
    def fight(self) -> Fight:
        return self.steps[self.cursor].fight

    def battle(self) -> Battle:
        return Battle(self.seed, self.steps, self.cursor, id=self.id, players=self.players)

    def title(self) -> str:
        """The encounter's name, or else the first ship of each side: "Gull v Wolf"."""
        if not self.steps:
            return ""
        start = self.steps[0].fight
        return start.scene.name or versus((each.side, each.name) for each in start.vessels)


BATTLE_FILE = FileKind[Snapshot](
    noun="battle",
    suffix=battles.SUFFIX,
    title=Snapshot.title,
    load=lambda path: Snapshot.of(battles.load_battle(path)),
    save=lambda snapshot, path: battles.save_battle(snapshot.battle(), path),
    to_text=lambda snapshot: battles.battle_text(snapshot.battle()),
    from_text=lambda text: Snapshot.of(battles.parse_battle(text, "The fight")),
    is_unfinished=lambda snapshot: not snapshot.steps[-1].fight.finished,
)


class BattleDocument(Document[Snapshot]):
    played_by_hand = False

    @property
    def worth_saving(self) -> bool:
        """Whether to ask before losing it. What the computer played alone, its seed repeats."""
        if self.path is None and self.value.id in self._workspace.combat.home:
            return False  # the fleet has all that came of it
        return self.dirty and (self.played_by_hand or self.is_owed_to_a_fleet)

    def may_discard(self) -> bool:
        if not (self.worth_saving or self.vanished):
            return True
        if not (self.is_owed_to_a_fleet and self.value.fight.finished):
            return super().may_discard()
        question = f"{quoted(self.title)} has not been brought home."
        detail = "Unless it is, or is saved, the fleet never gets its damage, losses and prizes."
        answer = prompts.ask(self._owner, question, detail, BRING_HOME, SAVE, DISCARD)
        if answer == BRING_HOME:
            self._workspace.show_tab(FLEET_TAB, self.value.battle())
        return answer == DISCARD or (answer == SAVE and self.save())

    @property
    def is_owed_to_a_fleet(self) -> bool:
        if not self.value.steps or self.value.id in self._workspace.combat.home:
            return False
        return any(vessel.tag for vessel in self.value.fight.vessels)
