import sys

import pytest

from batches import Site, furnish


@pytest.fixture
def site(tmp_path):
    with Site(tmp_path / "site") as site:
        yield site


@pytest.fixture(scope="session")
def cluster(tmp_path_factory):
    """Return a site with a scheduler and one worker, and the scheduler's address."""
    with Site(tmp_path_factory.mktemp("cluster")) as site:
        _, address = site.scheduler()
        site.worker(address)
        yield site, address


@pytest.fixture
def home(tmp_path, monkeypatch):
    """Return the working folder, which holds a list of two scenes."""
    monkeypatch.chdir(furnish(tmp_path / "home", ["first", "second"]))
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield tmp_path / "home"
    sys.modules.pop("yard", None)
