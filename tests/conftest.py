import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a data folder of its own, an English desktop, and no loudspeaker."""
    folder = tmp_path / "저장 home"
    monkeypatch.setenv("MAZE_GAME_HOME", str(folder))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("MAZE_GAME_SILENT", "1")
    return folder
