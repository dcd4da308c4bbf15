import os
import platform

import pytest
from installed.environments import GCC, Environment

from compatmatrix.catalog.opening import open_catalog
from compatmatrix.readers.machine import host


@pytest.fixture
def env(tmp_path, monkeypatch):
    """An empty environment, on a machine with no GPU, no tools and no libraries of its own."""
    if not GCC or (platform.system(), platform.machine()) != ("Linux", "x86_64"):
        pytest.skip("The libraries are compiled with gcc, for Linux on x86-64.")
    open_catalog(())  # from the cache that it has, before that is moved
    monkeypatch.setattr(host, "ROOT", tmp_path / "root")
    for name in list(os.environ):
        monkeypatch.delenv(name)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return Environment(tmp_path)
