"""Every bound that is written keeps out only releases that fail."""

from dataclasses import replace

import pytest
from checking.requests import random_request
from hypothesis import given, settings
from hypothesis import strategies as st
from packaging.specifiers import SpecifierSet

from compatmatrix import Request, check, solve
from compatmatrix.catalog.opening import open_catalog
from compatmatrix.judge import judge


def needlessly_excluded(answer):
    """The releases that a bound keeps out, though the answer's own pins take them with no new warning."""
    catalog = open_catalog()
    exact = [
        pin for pin in answer.pins if not pin.why and pin.name in catalog.distributions and pin.name in answer.stack
    ]
    packages = [f"{replace(pin, specifier='')}=={answer.stack[pin.name]}" for pin in exact]
    base = replace(answer.request, frameworks=[], packages=packages, python=answer.stack.get("python"), env=answer.env)
    base = base.stating({name: answer.stack[name] for name in ("os", "arch") if not base.stated(name)})
    usual = {warning.rule for warning in check(base).warnings}
    for pin in answer.pins:
        if pin.why and pin.specifier and pin.name in catalog.distributions:
            versions = catalog.builds(pin.name).listed.names
            for version in set(versions) - set(SpecifierSet(pin.specifier).filter(versions)):
                request = replace(base, packages=[*packages, f"{pin.name}==={version}"])
                tried = judge(catalog, request, solving=False, brief=True)
                if tried.verdict == "compatible" and {warning.rule for warning in check(request).warnings} <= usual:
                    yield f"{pin} keeps out {version}"


def test_two_bad_releases_do_not_keep_out_the_older_ones():
    answer = solve(Request(gpus=["A100"], packages=["torch==2.4.1", "resampy==0.10.1"]))
    (numpy,) = (pin for pin in answer.pins if pin.name == "numpy")
    assert "2.0.2" in SpecifierSet(numpy.specifier)


@pytest.mark.parametrize(
    "packages", ["torch==2.4.1", "torch==2.1.2", "tensorflow==2.10.1", "tensorflow-gpu==1.15.5", "jax==0.4.20"]
)
def test_the_bounds_of_old_frameworks(packages):
    answer = solve(Request(gpus=["V100"], packages=packages.split()))
    assert answer.verdict == "compatible"
    assert list(needlessly_excluded(answer)) == []


def test_a_bound_that_is_too_tight_would_be_noticed():
    answer = solve(Request(gpus=["V100"], packages=["torch==2.1.2"]))
    pins = tuple(replace(pin, specifier="<1.25") if pin.name == "numpy" else pin for pin in answer.pins)
    assert "numpy<1.25 keeps out 1.26.4" in needlessly_excluded(replace(answer, pins=pins))


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.randoms(use_true_random=True))
def test_the_bounds_of_any_answer(random):
    answer = solve(replace(random_request(random, open_catalog()), as_of=None))
    assert answer.verdict != "compatible" or list(needlessly_excluded(answer)) == []


def pin_of(name, *packages):
    return next((pin for pin in solve(Request(gpus=["A100"], packages=packages)).pins if pin.name == name), None)


@pytest.mark.parametrize(
    ("torch", "asked", "written"),
    [
        ("2.4.1", "numpy", "numpy"),
        ("2.4.1", "numpy>=1.24", "numpy>=1.24"),
        ("2.2.2", "numpy>=1.24", "numpy<2,>=1.24"),
        ("2.2.2", "numpy<=1.26", "numpy<1.27"),
        ("2.2.2", "numpy==1.26", "numpy==1.26.4"),
    ],
)
def test_a_library_keeps_its_range_beside_a_package_that_is_not_judged(torch, asked, written):
    assert str(pin_of("numpy", f"torch=={torch}", asked, "resampy")) == written


def test_a_library_is_pinned_where_all_is_judged():
    assert pin_of("numpy", "torch==2.4.1", "numpy").specifier.startswith("==2.")


def test_the_text_does_not_promise_a_library_that_is_left_open(run):
    lines = run("solve --gpu A100 --package torch==2.4.1 --package numpy --package resampy").stdout.splitlines()
    assert "or another" in next(line for line in lines if line.startswith("  numpy"))


def test_what_comes_along_forces_no_floor_on_a_package_that_is_not_judged():
    assert pin_of("keras", "tensorflow==2.18.0", "resampy").specifier == "==3.15.1"
    assert pin_of("numpy", "tensorflow==2.18.0", "resampy") is None


@pytest.mark.parametrize("others", [[], ["resampy", "keras"], ["resampy", "numpy>=2"]])
def test_keras_goes_back_only_where_that_may_help(others):
    assert "3.15.1" not in SpecifierSet(pin_of("keras", "tensorflow==2.18.0", *others).specifier)
