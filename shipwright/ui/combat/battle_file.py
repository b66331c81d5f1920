"""A fight as a document: the copy of its battle that is saved and autosaved."""

from shipwright.battle.history import Battle
from shipwright.core.words import quoted
from shipwright.storage import battles
from shipwright.ui import prompts
from shipwright.ui.contents import FLEET_TAB
from shipwright.ui.document import DISCARD, SAVE, Document, FileKind

BRING_HOME = "Bring it home"


BATTLE_FILE = FileKind[Battle](
    noun="battle",
    suffix=battles.SUFFIX,
    title=lambda battle: battle.title,
    load=battles.load_battle,
    save=battles.save_battle,
    to_text=battles.battle_text,
    from_text=lambda text: battles.parse_battle(text, "The fight"),
    is_unfinished=lambda battle: not battle.steps[-1].fight.finished,
)


class BattleDocument(Document[Battle]):
    """The open fight's file. It asks before a fight that matters is lost."""

    played_by_hand = False

    @property
    def worth_saving(self) -> bool:
        """Whether to ask before losing it. What the computer played alone, its seed repeats."""
        if self.path is None and self._workspace.campaign.has_brought_home(self.value.id):
            return False  # the fleet has all that came of it
        return self.dirty and (self.played_by_hand or self.is_owed_to_a_fleet)

    def may_discard(self) -> bool:
        if not (self.worth_saving or self.vanished):
            return True
        if not (self.is_owed_to_a_fleet and self.value.fight.finished):
            return super().may_discard()
        question = f"{quoted(self.title)} has not been brought home."
        detail = "Bring it home or save it. If not, the fleet loses its record of the fight."
        answer = prompts.ask(self._owner, question, detail, BRING_HOME, SAVE, DISCARD)
        if answer == BRING_HOME:
            self._workspace.show_tab(FLEET_TAB, self.value)
        return answer == DISCARD or (answer == SAVE and self.save())

    @property
    def is_owed_to_a_fleet(self) -> bool:
        """Whether a fleet's ship is in the fight, which has not been brought home yet."""
        if not self.value.steps or self._workspace.campaign.has_brought_home(self.value.id):
            return False
        return any(vessel.tag for vessel in self.value.fight.vessels)
