import pytest

WHL = "https://download.pytorch.org/whl"
HEAD = '[workspace]\nchannels = ["conda-forge"]\nplatforms = ["linux-64", "osx-arm64"]\n'


def rules(answer):
    return [warning.rule for warning in answer.warnings]


def test_conda_s_packages_and_pypi_s_for_a_target(folder):
    text = f"""{HEAD}
        [dependencies]
        python = "3.11.*"
        pytorch = {{version = "2.1.*", channel = "pytorch"}}
        numpy = "1.24.*"
        [target.linux-64.dependencies]
        numpy = "1.26.*"
        [pypi-dependencies]
        torch = ">=2"
        einops = "*"
        """
    assert folder.pins("pixi.toml", text, os="linux") == ["torch==2.1.*", "numpy==1.26.*", "einops"]
    assert folder.pins("pixi.toml", text, os="macos") == ["torch==2.1.*", "numpy==1.24.*", "einops"]
    assert folder.read("pixi.toml", text).python == "3.11"
    assert "not-installable" in rules(folder.check("pixi.toml", text, os="windows"))


@pytest.mark.parametrize(("gpu", "name", "tag"), [("A100", "one", "cu124"), ("gfx1100", "two", "rocm6.2")])
def test_environments_are_alternatives(folder, gpu, name, tag):
    text = f"""{HEAD}
        [feature.a.pypi-dependencies]
        torch = {{version = "==2.5.1", index = "{WHL}/cu124"}}
        [feature.b]
        pypi-dependencies = {{torch = "==2.5.1"}}
        pypi-options = {{extra-index-urls = ["{WHL}/rocm6.2"]}}
        [environments]
        one = ["a"]
        two = {{features = ["b"], no-default-feature = true}}
        """
    answer = folder.check("pixi.toml", text, gpus=[gpu], os="linux")
    assert answer.stack["torch"] == f"2.5.1+{tag}"
    assert any(f"judged the environment {name}" in warning.text for warning in answer.warnings)


def test_a_named_platform_chooses_the_tables(folder):
    text = """
        [workspace]
        platforms = [{name = "with-cuda", platform = "linux-64", cuda = "12"}, {name = "plain", platform = "linux-64"}]
        [target."*-cuda".dependencies]
        a = "*"
        [target.plain.dependencies]
        b = "*"
        """
    assert [folder.pins("pixi.toml", text, gpus=[gpu]) for gpu in ("A100", "gfx1100")] == [["a"], ["b"]]


def test_without_cuda_conda_forge_gives_the_cpu_build(folder):
    text = f'{HEAD}[dependencies]\npytorch = "2.5.*"\n'
    assert "pixi-cpu" in rules(folder.check("pixi.toml", text, gpus=["A100"]))
    assert "pixi-cpu" not in rules(
        folder.check("pixi.toml", f'{text}[system-requirements]\ncuda = "12"', gpus=["A100"])
    )


def test_a_project_s_extras_are_features(folder):
    text = """
        [project]
        name = "app"
        dependencies = ["einops", "numpy"]
        optional-dependencies = {gpu = ["torch==2.5.1"]}
        [tool.pixi]
        dependencies = {numpy = "1.26.*"}
        pypi-dependencies = {app = {path = ".", editable = true}}
        environments = {gpu = ["gpu"]}
        """
    assert folder.pins("pyproject.toml", text) == ["numpy==1.26.*", "einops", "torch==2.5.1"]


def test_an_unknown_feature_is_refused(folder):
    assert "pixi.toml:2: 'gone' is not the name of a feature" in folder.error(
        "pixi.toml", '[environments]\na = ["gone"]'
    )
