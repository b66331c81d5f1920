from shipwright.ui.analysis.improve_dialog import ImproveDialog, show_improvements
from tests.analysis.ready_made import ready_design


def test_a_change_is_applied_in_one_undoable_step(player, workspace, finish):
    workspace.open_design(before := ready_design("gull", name="Tern", ammo=[]))
    show_improvements(workspace, player.window, ready_design("otter", soldiers=0))
    dialog = player.window.findChild(ImproveDialog)
    finish(dialog)
    change = dialog.advice.improvements[0].alteration
    assert player.sees("As she is, Tern wins")
    assert dialog.table.texts()[1][0].startswith(change.what)

    player.click("Apply")
    assert player.design == change.made_to(before) != before
    assert not player.sees("As she is")  # that advice was for the ship that she was
    player.click("Take it back")
    assert player.design == before
    dialog.close()
    player.window.show_tab("Design").document.undo_stack.undo()
    assert player.design == change.made_to(before)
