from types import SimpleNamespace

from bot import progress


def test_a_quick_job_is_silent_and_a_long_one_reports_every_few_seconds(monkeypatch, capsys):
    moments = iter([0, 0.5, 1, 2, 6])
    monkeypatch.setattr(progress, "time", SimpleNamespace(monotonic=moments.__next__))
    with progress.progress() as watch:
        for step in "abcd":
            watch(step)
    assert capsys.readouterr().err.splitlines() == ["b (1 s)", "d (6 s)"]
