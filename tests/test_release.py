import pytest
import release_notes
from bundling.qt_source import addresses


def test_this_version_has_notes_with_its_own_changes_alone():
    notes = release_notes.notes(f"v{release_notes.version()}")
    assert all(words in notes for words in ("Apple silicon", "SHA256SUMS.txt", "LGPL-3.txt"))
    assert "## 1.0.0" not in notes
    assert "](" not in notes


def test_a_tag_for_another_version_is_refused():
    with pytest.raises(SystemExit, match=r"The tag is v0\.1"):
        release_notes.notes("v0.1")


@pytest.mark.parametrize(
    ("pyside", "pdf", "pdf_source"),
    [
        ("6.9.3", None, "qt/6.9/6.9.3/submodules/qtwebengine-everywhere-src-6.9.3.tar.xz"),
        ("6.12.1", "6.12.1.140", "6.140/6.140.0/src/qtwebengine-everywhere-src-6.140.0.tar.xz"),
    ],
)
def test_qts_source_is_that_of_the_versions_in_the_bundle(pyside, pdf, pdf_source):
    *others, last = addresses(pyside, pdf)
    assert all(each.endswith(f"-everywhere-src-{pyside}.tar.xz") for each in others)
    assert last.endswith(pdf_source)
