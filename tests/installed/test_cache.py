"""The cache saves time, and changes no answer."""

import os

import pytest

from compatmatrix import doctor


def libraries_read(env):
    steps = []
    doctor(venv=env.prefix, reading=lambda done, total: steps.append((done, total)))
    return steps


@pytest.fixture
def broken(env):
    env.package("kernels", env.library("libcore.so", needs=[env.library("libgone.so.1")]))
    return env


def test_a_second_run_reads_no_library(broken):
    assert libraries_read(broken) == [(1, 1)]
    assert broken.imports("os")
    assert libraries_read(broken) == []


def test_a_file_that_keeps_its_size_and_time_is_still_seen_to_change(broken):
    path = broken.site / "kernels/libcore.so"
    assert "libgone.so.1" in broken.doctor().conflicts[0].reasons[0].text
    before = path.stat()
    path.write_bytes(path.read_bytes().replace(b"libgone.so.1", b"libgone.so.2"))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert "libgone.so.2" in broken.doctor().conflicts[0].reasons[0].text


def test_a_library_that_appears_on_the_path_is_seen(broken, monkeypatch):
    monkeypatch.setenv("LD_LIBRARY_PATH", str(broken.folder))
    assert broken.doctor().verdict == "conflict"
    (broken.folder / "libgone.so.1").write_bytes(broken.library("libgone.so.1"))
    assert broken.doctor().verdict == "compatible"
    monkeypatch.delenv("LD_LIBRARY_PATH")
    assert broken.doctor().verdict == "conflict"


@pytest.mark.parametrize(
    "harm",
    [lambda kept: b"", lambda kept: kept[:-9], lambda kept: kept.replace(b"start", b"other"), lambda kept: b"\xff\n[]"],
)
def test_a_damaged_cache(broken, harm):
    first = broken.doctor().to_json()
    (kept,) = (path for path in (broken.folder / "cache/compatmatrix").iterdir() if path.is_file())
    kept.write_bytes(harm(kept.read_bytes()))
    assert broken.doctor().to_json() == first


def test_a_cache_that_cannot_be_written(broken, monkeypatch):
    first = broken.doctor().to_json()
    monkeypatch.setenv("XDG_CACHE_HOME", str(broken.site / "kernels/libcore.so"))
    assert broken.doctor().to_json() == first
