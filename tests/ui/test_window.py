def test_the_title_names_the_app(window):
    assert "Shipwright" in window.windowTitle()
