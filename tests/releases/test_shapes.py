"""What is stored changes only with its form."""

from tests.releases.shapes import FILE, shapes

ADVICE = "A stored model has changed. If that is meant, run: python -m tests.releases.shapes"


def test_no_stored_model_changes_unnoticed():
    kept = FILE.read_text(encoding="utf-8").splitlines() if FILE.exists() else []
    assert sorted(set(shapes()) ^ set(kept)) == [], ADVICE
