from pathlib import Path

from cardkit.studio.state import StudioState

from support.studio import Studio


def test_recent_decks_are_remembered(deal, monkeypatch):
    Studio(deal)
    settings = Path("settings").absolute()
    Path("elsewhere").mkdir()
    monkeypatch.chdir("elsewhere")
    assert next(iter(StudioState(settings).deck_list.decks().values())) == deal.path
