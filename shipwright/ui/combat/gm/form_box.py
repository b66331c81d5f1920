"""One of the engine's forms: its questions, and the button that gives its order."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from shipwright.battle.display import Form
from shipwright.battle.play.orders import Order
from shipwright.ui.combat.gm.field import Field
from shipwright.ui.widgets.buttons import OnceButton
from shipwright.ui.widgets.layout import column, pooled


class FormBox(QWidget):
    """A form's fields, and its Apply button."""

    ordered = Signal(Order)

    def __init__(self) -> None:
        super().__init__()
        self._form: Form | None = None
        self._asked: object = None
        self._questions = column(spacing=4)
        self._fields: list[Field] = []
        self._apply = OnceButton("Apply", "Give this order (Enter)", self._give, "primary")
        self.setLayout(column(self._questions, self._apply, spacing=6))

    def show_form(self, form: Form, subject: object = None) -> None:
        """Show a form. What was typed is kept while the questions and `subject` are the same."""
        self._form = form
        if (subject, form.id, form.questions) != self._asked:
            self._asked = (subject, form.id, form.questions)
            self._fields = pooled(self._questions, len(form.questions), self._new_field)
            for field, question in zip(self._fields, form.questions, strict=True):
                field.ask(question)

    def take_focus(self) -> None:
        if self._fields:
            self._fields[0].take_focus()
        else:
            self._apply.setFocus()

    def _new_field(self) -> Field:
        field = Field()
        field.entered.connect(self._give)
        return field

    def _give(self) -> None:
        if self._form and all(field.settle() for field in self._fields):
            self.ordered.emit(self._form.order(*(field.value for field in self._fields)))
