"""The Design tab."""

from shipwright.design.design import Design
from shipwright.design.ship import evaluate
from shipwright.ui.tab import Tab


class DesignTab(Tab):
    def receive(self, parcel: object) -> None:
        assert isinstance(parcel, Design)
        self.workspace.set_ship(evaluate(parcel, self.workspace.catalog))
