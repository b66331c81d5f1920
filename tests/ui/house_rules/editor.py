from PySide6.QtCore import Qt

TITLE = "Custom rules"


class Editor:
    """Works the tab as a GM would."""

    def __init__(self, window, qtbot):
        self.window, self.qtbot, self.workspace = window, qtbot, window.workspace
        self.tab = window.show_tab(TITLE)
        self.inspector, self.value = self.tab.page.inspector, self.tab.page.inspector.editor

    @property
    def catalog(self):
        return self.workspace.catalog

    def choose(self, key):
        self.tab.page.tree.choose(tuple(key.split(".")))

    def row(self, key):
        return [self.tab.page.tree.rows[tuple(key.split("."))].text(column) for column in (1, 2, 3)]

    def visible(self):
        rows = self.tab.page.tree.rows
        return [".".join(key) for key in self.tab.draft.settings if not rows[key].isHidden()]

    def type(self, text, enter=True):
        self.value.text.selectAll()
        self.qtbot.keyClick(self.value.text, Qt.Key.Key_Delete)
        self.qtbot.keyClicks(self.value.text, text)
        if enter:
            self.qtbot.keyClick(self.value.text, Qt.Key.Key_Return)

    def set(self, key, text):
        self.choose(key)
        self.type(text)

    def new(self, noun):
        [action] = [each for each in self.tab.page.add_menu.actions() if noun in each.text()]
        action.trigger()

    def fill(self, fields):
        for key, text in fields.items():
            field = self.tab.form.fields.editors[tuple(key.split("."))].text
            field.selectAll()
            self.qtbot.keyClicks(field, text)
            self.qtbot.keyClick(field, Qt.Key.Key_Return)

    def copy(self, key, name, **fields):
        self.choose(key)
        self.inspector.copy.click()
        self.fill({"name": name, **fields})
        self.tab.form.add.click()

    @property
    def preview(self):
        return "\n".join(text for text, _ in self.tab.form.preview.lines)
