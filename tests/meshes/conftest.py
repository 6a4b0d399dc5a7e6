import pytest

from audible_world import own_mesh


@pytest.fixture(autouse=True)
def _small_panorama(monkeypatch):
    monkeypatch.setattr(own_mesh, "PANORAMA_HEIGHT", 128)
