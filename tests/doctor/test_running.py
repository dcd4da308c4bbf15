"""doctor --run, with fake frameworks in a real environment on a machine of fake tools."""

import ast
import json
import os
import platform
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest
from click import unstyle
from click.testing import CliRunner
from doctor.pastes import smi
from doctor.test_machine import OLD_PYTHONS, Machine

from compatmatrix import InputError, Request, doctor, render
from compatmatrix.cli import main
from compatmatrix.readers.machine import host
from compatmatrix.running import child

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="The tools are shell scripts.")
FAKE_TORCH = Path(__file__).with_name("fake_torch.py").read_text()
GPU = "NVIDIA GeForce RTX 3090"
SEES_GPU = f"GPUS = [{GPU!r}]\n"
FAKE_ORT = """
__version__ = "1.22.0"
get_available_providers = lambda: {providers}
class InferenceSession:
    def __init__(self, model, providers): pass
    def disable_fallback(self): pass
    def get_providers(self): return ["CPUExecutionProvider"]
    def run(self, outputs, inputs):
        import torch
        return [(torch.matmul if len(inputs["a"].shape) == 2 else torch.conv2d)(inputs["a"], inputs["b"])]
"""
FAKE_NUMPY = """
import torch
def array(values, kind):
    made = torch.Tensor(values, "cpu")
    made.shape = (1,) * (4 if isinstance(values[0][0], list) else 2)
    return made
"""


class Environment(Machine):
    def __init__(self, root, python=sys.executable):
        super().__init__(root)
        self.venv = root / "venv"
        subprocess.run([python, "-m", "venv", "--without-pip", self.venv], check=True, env={})
        (root / "site").symlink_to(next(self.venv.glob("lib/*/site-packages")))

    def torch(self, lines="", version="2.7.1", name="torch"):
        self.package(name, version)
        self.file("site/torch/__init__.py", FAKE_TORCH + lines)

    def onnxruntime(self, name, *providers):
        self.package(name, "1.22.0")
        self.file("site/onnxruntime/__init__.py", FAKE_ORT.format(providers=[*providers, "CPUExecutionProvider"]))
        self.file("site/numpy/__init__.py", FAKE_NUMPY)

    def gpu(self, name=GPU):
        self.tool("bin/nvidia-smi", smi(name, "570.86.15", "12.8"))

    def run(self, **flags):
        return doctor(request=Request(**flags), venv=self.venv, run=True)


@pytest.fixture
def root(tmp_path, monkeypatch):
    monkeypatch.setattr(host, "ROOT", tmp_path)
    monkeypatch.setattr(host, "TIMEOUT", 30.0)
    monkeypatch.setattr(platform, "machine", lambda: "x86_64")
    monkeypatch.setattr("os.environ", {"PATH": str(tmp_path / "bin")})
    return tmp_path


@pytest.fixture
def here(root):
    return Environment(root)


def lines(answer):
    return unstyle(render(answer, "text")).splitlines()


def in_operation(operation, statement):
    return f"{SEES_GPU}def before(operation, device):\n    if operation == {operation!r}: {statement}\n"


def is_gone(process):
    for _ in range(100):
        if ") Z " in (host.content(Path(f"/proc/{process}/stat")) or ") Z "):
            return True
        time.sleep(0.05)
    return False


def test_a_pass_on_the_gpu_is_told_below_the_verdict(here):
    here.gpu()
    here.torch(SEES_GPU + "print('CUDA error: noise of a run that passes')")
    result = CliRunner().invoke(main, ["doctor", "--run", "--venv", str(here.venv), "--strict"])
    printed = result.stdout.splitlines()
    assert (result.exit_code, result.stderr) == (0, "Running torch...\n")
    assert printed[1] == f"Run: torch 2.7.1 passed on {GPU}."
    assert "torch was run on this machine's GPU." in printed[-1]
    assert "Not run on a GPU" not in result.stdout


def test_the_json_and_the_proofs(here):
    here.gpu()
    here.torch(SEES_GPU)
    document = json.loads(json.dumps(here.run().to_json()))
    (run,) = document["runs"]
    assert run.pop("seconds") >= 0
    summary = f"torch 2.7.1 passed on {GPU}."
    assert run == {
        "framework": "torch",
        "version": "2.7.1",
        "outcome": "passed",
        "devices": [GPU],
        "summary": summary,
        "error": "",
        "output": "",
    }
    assert document["proofs"] == [f"Here, {summary}"]


def test_nothing_is_imported_without_the_flag(here):
    here.torch(f"open({str(here.root / 'imported')!r}, 'w')")
    assert doctor(venv=here.venv).runs == ()
    assert not (here.root / "imported").exists()


def test_with_no_gpu_it_runs_on_the_cpu_and_says_so(here):
    here.torch()
    assert lines(here.run())[:2] == [
        "Compatible on the CPU, but torch is built for a GPU and none was found.",
        "Run: torch 2.7.1 passed on the CPU.",
    ]


@pytest.mark.parametrize("flags", [{"gpus": ["A100"]}, {"driver": "570.86"}])
def test_a_gpu_that_is_only_stated_is_not_expected_to_be_used(here, flags):
    here.torch()
    answer = here.run(**flags)
    assert (answer.verdict, answer.runs[0].outcome, answer.runs[0].devices) == ("compatible", "passed", ("cpu",))
    assert "machine's GPU" not in lines(answer)[-1]


@pytest.mark.parametrize(("stated", "outcome"), [("cpu", "passed"), ("H100", "passed"), ("sm_86", "fell-back")])
def test_a_stated_gpu_is_expected_only_if_it_is_here(here, stated, outcome):
    here.gpu()
    here.torch()
    assert here.run(gpus=[stated]).runs[0].outcome == outcome


@pytest.mark.parametrize(
    ("added", "outcome", "said", "error"),
    [
        ("", "fell-back", "fell back to the CPU, though this machine has GeForce RTX 3090.", ""),
        ("raise OSError('It is Tuesday')", "failed", "torch failed on import.", "OSError: It is Tuesday"),
        ("sys.exit(0)", "failed", "torch failed on import.", "SystemExit: 0"),
        ("os._exit(0)", "failed", "torch ended with exit code 0 on import.", ""),
        ("print('No luck'); os._exit(7)", "failed", "torch ended with exit code 7 on import.", "No luck"),
        ("os.kill(os.getpid(), signal.SIGILL)", "crashed", "died of SIGILL", "Illegal instruction"),
        ("os.kill(os.getpid(), signal.SIGKILL)", "crashed", "died of SIGKILL", ""),
        (
            in_operation("matmul", "os.abort()"),
            "crashed",
            f"SIGABRT (Aborted) in the matrix product on {GPU}.",
            "Abort",
        ),
        (in_operation("conv2d", "os.kill(os.getpid(), 11)"), "crashed", "fault) in the convolution", "Segmentation"),
        (in_operation("conv2d", "raise RuntimeError('CUDA out of memory.')"), "failed", "failed in", "out of memory"),
        (SEES_GPU + "import atexit; atexit.register(os.abort)", "crashed", "as Python exited.", "Aborted"),
        (SEES_GPU + "SCALE = 0", "wrong-result", "wrong numbers in the matrix product", "the first is 0, and not"),
        (SEES_GPU + "SCALE = float('nan')", "wrong-result", "wrong numbers", "1536 of 1536 values are wrong"),
        (SEES_GPU + "Tensor.tolist = lambda _: []", "wrong-result", "wrong numbers", "It gave 0 values"),
        (SEES_GPU + "tensor = lambda values, device: Tensor(values, 'cpu')", "failed", "failed in", "fell back"),
    ],
)
def test_a_failure_that_nothing_explains_is_unknown(here, added, outcome, said, error):
    here.gpu()
    here.torch(added)
    answer = here.run()
    (run,) = answer.runs
    assert (answer.verdict, answer.stack, run.outcome) == ("unknown", {}, outcome)
    assert said in run.summary
    assert error in run.error if error else not run.error
    assert lines(answer)[0] == f"Unknown: {run.summary}"
    assert lines(answer)[1] == f"  {run.error or answer.warnings[0].remedy}"


def test_the_error_of_tf32_is_no_failure(here):
    here.gpu()
    here.torch(SEES_GPU + "SCALE = 1.002")
    assert here.run().runs[0].outcome == "passed"


def test_an_error_confirms_the_conflict_that_explains_it(here):
    error = "CUDA error: no kernel image is available for execution on the device"
    here.gpu("NVIDIA GeForce GTX 1080")
    here.torch(in_operation("matmul", f"raise RuntimeError({error!r})"), "2.8.0+cu128")
    answer = here.run()
    assert answer.verdict == "conflict"
    assert "(the run of torch)" in lines(answer)[0]
    assert lines(answer)[1:3] == [
        f"Run: torch 2.7.1 failed in the matrix product on {GPU}.",
        f"  RuntimeError: {error}",
    ]


def test_a_stated_mismatch_is_a_conflict_in_a_fork_too(here):
    warning = (
        "RTX 3090 with CUDA capability sm_86 is not compatible with the current PyTorch installation.\n"
        "The current PyTorch install supports CUDA capabilities sm_60 sm_70."
    )
    here.gpu()
    here.torch(f"print({warning!r})\n" + in_operation("matmul", "raise RuntimeError('no')"), name="acme-tensors")
    answer = here.run()
    assert (answer.verdict, answer.conflicts[0].summary) == ("conflict", "the installed torch has no code for sm_86.")


def test_a_silent_fall_back_is_asked_for_its_reason(here):
    here.gpu()
    here.torch("def init(): raise RuntimeError('Found no NVIDIA driver on your system.')\ncuda.init = init")
    answer = here.run()
    assert (answer.verdict, answer.runs[0].error) == ("unknown", "RuntimeError: Found no NVIDIA driver on your system.")
    assert "Likely cause" in answer.warnings[1].text
    assert "run compat doctor" not in answer.warnings[1].remedy


def test_with_no_gpu_a_log_of_its_missing_libraries_is_not_blamed(here):
    log = (
        "Could not load dynamic library 'libcudart.so.11.0'; dlerror: libcudart.so.11.0: cannot open shared object file"
    )
    here.torch(f"print({log!r}); os.kill(os.getpid(), signal.SIGILL)")
    answer = here.run()
    assert answer.runs[0].error == "Fatal Python error: Illegal instruction"
    assert "CUDA" not in "".join(lines(answer))


def test_an_exception_with_no_message_is_explained_by_what_was_printed(here):
    here.torch("print('AttributeError: _ARRAY_API not found'); raise ImportError")
    assert here.run().runs[0].error == "AttributeError: _ARRAY_API not found"


def test_a_pass_beside_a_conflict_says_both(here):
    here.gpu("NVIDIA GeForce GTX 1080")
    here.torch("GPUS = ['GTX 1080']", "2.8.0+cu128")
    printed = lines(here.run())
    assert printed[0].startswith("Conflict: ")
    assert printed[1] == "Run: torch 2.7.1 passed on GTX 1080."
    assert "The conflict stands" in printed[2]


def test_a_gpu_that_only_the_run_finds(here):
    here.torch(SEES_GPU)
    answer = here.run()
    assert lines(answer)[:2] == ["Compatible on the CPU.", f"Run: torch 2.7.1 passed on {GPU}."]
    assert [warning.text.split(",")[0] for warning in answer.warnings] == [f"The run used {GPU}"]


def test_one_gpu_of_each_model_but_no_spare_integrated_one(here):
    here.gpu()
    gpus = [GPU, GPU, "Tesla T4", "Radeon Graphics"]
    here.torch(f"GPUS = {gpus}\ndef before(operation, device): assert device in ('cuda:0', 'cuda:2')")
    (run,) = here.run().runs
    assert (run.outcome, run.devices) == ("passed", (GPU, "Tesla T4"))


def test_a_cpu_helper_is_no_fall_back(here):
    here.gpu()
    here.torch(SEES_GPU)
    here.onnxruntime("onnxruntime")
    answer = here.run()
    assert (answer.verdict, [run.devices for run in answer.runs]) == ("compatible", [(GPU,), ("cpu",)])


def test_a_provider_that_does_not_load_is_one(here):
    here.gpu()
    here.torch(SEES_GPU)
    here.onnxruntime("onnxruntime-gpu", "CUDAExecutionProvider")
    assert [run.outcome for run in here.run().runs] == ["passed", "fell-back"]


def test_explain_shows_what_a_failed_run_printed(here):
    here.torch("print('\\x1b[2Jits last words'); os.abort()")
    text = render(doctor(venv=here.venv, run=True, explain=True), "text")
    assert "its last words" in text
    assert "\x1b[2J" not in text


def hanging(here):
    """Lines that start a second process, note both, and wait."""
    ids = here.root / "ids"
    start = "other = subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(600)'])"
    return (
        ids,
        f"{start}\nwith open({str(ids)!r}, 'w') as file: print(os.getpid(), other.pid, file=file)\ntime.sleep(600)",
    )


def test_a_hang_is_killed_with_its_children(here, monkeypatch):
    monkeypatch.setattr(child, "TIME_LIMIT", 5.0)
    ids, added = hanging(here)
    here.torch(added)
    answer = here.run()
    assert (answer.verdict, answer.runs[0].summary) == ("unknown", "torch was stopped after 5 seconds, on import.")
    assert list(map(is_gone, ids.read_text().split())) == [True, True]


def test_ctrl_c_kills_them_too(here):
    ids, added = hanging(here)
    here.torch(added)

    def interrupt():
        deadline = time.monotonic() + 60
        while not host.content(ids) and time.monotonic() < deadline:
            time.sleep(0.05)
        os.kill(os.getpid(), signal.SIGINT)

    earlier = signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Thread(target=interrupt, daemon=True).start()
    with pytest.raises(KeyboardInterrupt):
        here.run()
    signal.signal(signal.SIGINT, earlier)
    assert list(map(is_gone, ids.read_text().split())) == [True, True]


def test_a_flood_of_output_is_cut_to_its_ends(here):
    here.torch("print('first'); sys.stdout.buffer.write(b'\\xff' * 5_000_000 + b'\\n'); raise ValueError('last')")
    (run,) = here.run().runs
    assert (run.output[:5], run.error, len(run.output) <= 100_000) == ("first", "ValueError: last", True)


def test_it_writes_nothing_and_the_current_folder_shadows_nothing(here, monkeypatch):
    here.torch("open('litter', 'w')")
    for name in ("torch", "json"):
        here.file(f"project/{name}.py", "raise SystemExit('shadowed')")
    monkeypatch.chdir(here.root / "project")
    before = set(here.root.rglob("*"))
    assert here.run().runs[0].outcome == "passed"
    assert set(here.root.rglob("*")) == before


def test_with_no_framework_nothing_is_run(here):
    answer = here.run()
    assert (answer.runs, lines(answer)[0]) == ((), "Compatible on the CPU, but nothing was run.")


def test_pasted_text_cannot_be_run():
    with pytest.raises(InputError, match="--run"):
        doctor("torch 2.7.1", run=True)


@pytest.mark.parametrize("path", sorted(child.PROGRAMS.glob("*.py")), ids=lambda path: path.name)
def test_the_programs_suit_python_3_6(path):
    """It has no later syntax, and no annotation that it would have to evaluate and could not."""
    tree = ast.parse(path.read_text(), feature_version=(3, 6))
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    hints = [hint for node in functions for hint in (node.returns, *(arg.annotation for arg in node.args.args))]
    assert [ast.unparse(hint) for hint in hints if not isinstance(hint, ast.Name | ast.Constant)] == []


@pytest.mark.parametrize(
    "python", [path for path in OLD_PYTHONS if path.parts[-3] > "3"], ids=lambda path: path.parts[-3]
)
def test_an_old_python_runs_the_job(root, python):
    here = Environment(root, python)
    here.torch(version="1.4.0")
    assert here.run().runs[0].outcome == "passed"
