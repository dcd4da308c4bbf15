"""Real virtual environments, filled with tiny libraries that gcc compiles from the few lines given here."""

import base64
import hashlib
import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path
from zipfile import ZipFile

from compatmatrix import Request, doctor

BINARIES = Path(__file__).parents[1] / "wheels" / "binaries"
GCC = shutil.which("gcc")
PYTHON_TAG = sysconfig.get_config_var("EXT_SUFFIX")
OPENS = "import ctypes, os\nctypes.CDLL(os.path.join(os.path.dirname(__file__), {!r}))\n"
# Two that torch has had: the first up to 2.2, and the second in every release.
OLD_SYMBOL = "_ZN2at4_ops5zeros4callEN3c108ArrayRefINS2_6SymIntEEENS2_8optionalINS2_10ScalarTypeEEENS6_INS2_6LayoutEEENS6_INS2_6DeviceEEENS6_IbEE"  # noqa: E501
LASTING_SYMBOL = "_ZN3c1019UndefinedTensorImpl10_singletonE"


class Environment:
    def __init__(self, folder):
        self.folder, self.prefix = folder, folder / "env"
        venv.EnvBuilder(symlinks=True).create(self.prefix)
        self.python = self.prefix / "bin" / "python3"
        self.site = self.prefix / "lib" / f"python{sys.version_info[0]}.{sys.version_info[1]}" / "site-packages"

    def library(self, soname, *, defines=(), takes=(), needs=(), version="", code="", text="", flags=()):
        """The bytes of a library. `needs` are other libraries' bytes, and `version` is that of all its symbols."""
        work = self.folder / "work"
        shutil.rmtree(work, ignore_errors=True)
        work.mkdir()
        lines = [f"void {name}(void) {{}}" for name in defines] + [f"extern char {name};" for name in takes]
        lines += [f"void *uses[] = {{{', '.join(['0', *(f'&{name}' for name in takes)])}}};"]
        lines += [f'const char text[] = "{text}";']
        if code:
            section = ".nv_fatbin" if code.endswith("fatbin") else ".hip_fatbin"
            lines.append(
                f'asm(".pushsection {section},\\"a\\"; .balign 4096; .incbin \\"{BINARIES / code}\\"; .popsection");'
            )
        for position, needed in enumerate(needs):
            (work / f"needed{position}.so").write_bytes(needed)
        (work / "versions").write_text(f"{version} {{ global: *; }};")
        command = [
            GCC,
            "-shared",
            "-nostdlib",
            "-fPIC",
            "-w",
            f"-Wl,--no-as-needed,-soname,{soname},-z,noexecstack",
            *flags,
        ]
        command += ["-Wl,--version-script,versions"] if version else []
        command += ["-o", "out.so", *(f"needed{position}.so" for position in range(len(needs))), "-xc", "-"]
        subprocess.run(command, input="\n".join(lines), text=True, cwd=work, check=True, env={"PATH": os.defpath})
        return (work / "out.so").read_bytes()

    def install(self, name, version, files, *, requires=(), installer="pip"):
        """Lays the files down as an installer would, and keeps a wheel of them in the folder `wheels`."""
        info = f"{name.replace('-', '_')}-{version}.dist-info"
        metadata = [
            f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}",
            *(f"Requires-Dist: {line}" for line in requires),
        ]
        files = {**files, f"{info}/METADATA": "\n".join(metadata) + "\n"}
        files[f"{info}/WHEEL"] = "Wheel-Version: 1.0\nRoot-Is-Purelib: false\nTag: py3-none-any\n"
        files = {path: content.encode() if isinstance(content, str) else content for path, content in files.items()}
        record = [f"{path},sha256={_digest(content)},{len(content)}" for path, content in files.items()]
        files[f"{info}/RECORD"] = "\n".join([*record, f"{info}/RECORD,,", f"{info}/INSTALLER,,"]).encode()
        (self.folder / "wheels").mkdir(exist_ok=True)
        with ZipFile(self.folder / "wheels" / f"{info.removesuffix('.dist-info')}-py3-none-any.whl", "w") as wheel:
            for path, content in files.items():
                wheel.writestr(path, content)
                self.write(path, content)
        self.write(f"{info}/INSTALLER", installer.encode())

    def package(self, name, library, *, version="1.0", more=None, **settings):
        """A package that opens its one library when it is imported."""
        top = name.replace("-", "_")
        files = {f"{top}/__init__.py": OPENS.format("libcore.so"), f"{top}/libcore.so": library}
        self.install(name, version, files | (more or {}), **settings)

    def torch(self, version, symbols=(LASTING_SYMBOL,), code="", **settings):
        """A stand-in that has torch's layout, and gives the library that extensions link to."""
        runtime = [self.library("libcudart.so.12", code="")] if code else []
        link = ["-Wl,-rpath,$ORIGIN"]
        core = self.library("libtorch_cpu.so", defines=symbols, code=code, needs=runtime, flags=link)
        module = self.library("_C.so", needs=[core], flags=["-Wl,-rpath,$ORIGIN/lib"])
        files = {"torch/__init__.py": OPENS.format(f"_C{PYTHON_TAG}"), f"torch/_C{PYTHON_TAG}": module}
        files |= {"torch/lib/libcudart.so.12": runtime[0]} if code else {}
        self.install("torch", version, files | {"torch/lib/libtorch_cpu.so": core}, **settings)
        return core

    def write(self, path, content):
        (self.site / path).parent.mkdir(parents=True, exist_ok=True)
        (self.site / path).write_bytes(content)

    def imports(self, modules):
        """What the real loader says."""
        done = subprocess.run([self.python, "-B", "-c", f"import {modules}"], capture_output=True, env=dict(os.environ))
        return done.returncode == 0

    def doctor(self, **flags):
        return doctor(request=Request(**flags), venv=self.prefix)


def _digest(content):
    return base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()


def told(answer):
    """The sentences of the conflicts."""
    return " ".join(reason.text for conflict in answer.conflicts for reason in conflict.reasons)


def notes(answer):
    return {warning.rule: f"{warning.text} {warning.remedy}" for warning in answer.warnings if warning.rule != "no-gpu"}
