"""A real environment: how it is made and changed, and what Python and pip say of it."""

import os
import shutil
from dataclasses import dataclass, field
from pathlib import Path

from diagnosing.cases import Recipe
from diagnosing.running import run
from diagnosing.workshop import Workshop


@dataclass
class Environment:
    path: Path
    recipe: Recipe
    shop: Workshop
    variables: dict[str, str] = field(default_factory=dict)  # what its user's shell sets

    @property
    def python(self) -> Path:
        return self.path / "bin" / "python"

    @property
    def site_packages(self) -> Path:
        return self.path / "lib" / f"python{self.recipe.python}" / "site-packages"

    def build(self) -> None:
        recipe, shop = self.recipe, self.shop
        self.remove()
        shop.require_room()
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if recipe.tool == "conda":
            shop.conda("create", self.path, f"python={recipe.python}", *recipe.packages)
        elif recipe.tool == "pip":
            shop.step("venv", shop.interpreter(recipe.python), "-m", "venv", self.path)
            self.install(*recipe.packages)
        else:
            shop.step("venv", shop.uv, "venv", "--no-project", "--python", shop.interpreter(recipe.python), self.path)
            excluded = self.path / "excluded.txt"
            excluded.write_text("\n".join(recipe.without), encoding="utf-8")
            self.install(*recipe.packages, *(("--excludes", str(excluded)) if recipe.without else ()))

    def remove(self) -> None:
        shutil.rmtree(self.path, ignore_errors=True)

    def install(self, *arguments: str) -> None:
        if self.recipe.tool == "uv":
            self.shop.step("uv", self.shop.uv, "pip", "install", "--python", self.python, *arguments)
        else:
            self.shop.step("pip", self.python, "-m", "pip", "install", "--no-compile", *arguments)

    def uninstall(self, *names: str) -> None:
        if self.recipe.tool == "uv":
            self.shop.step("uv", self.shop.uv, "pip", "uninstall", "--python", self.python, *names)
        else:
            self.shop.step("pip", self.python, "-m", "pip", "uninstall", "--yes", *names)

    def failure_of(self, statement: str, needs_driver: bool = False) -> str:
        """Empty if the statement passes. It sees none of the settings of whoever runs this script."""
        variables = {
            "PATH": os.defpath,
            "HOME": str(self.shop.folder / "home"),
            **self._bytecode_setting(),
            "JAX_PLATFORMS": "cpu",
            "OMP_NUM_THREADS": "1",
            **({"LD_PRELOAD": str(self.shop.driver_stub)} if needs_driver else {}),
            **self.variables,
        }
        return run([self.python, "-sc", statement], variables, self.shop.folder).failure

    def pip_complaints(self) -> set[str]:
        done = self.shop.run([self.python, self.shop.pip, "check"], self._bytecode_setting())
        return set((done.output or done.errors).splitlines()) if done.status else set()

    def _bytecode_setting(self) -> dict[str, str]:
        """Compiling torch's modules takes longer than importing them, so all environments keep theirs in one place.
        Python checks each against its source's size and time, which hard links share."""
        root = self.shop.folder / "bytecode"
        own, shared = root / self.path.relative_to(self.path.anchor), root / "shared"
        if not own.is_symlink():
            shared.mkdir(parents=True, exist_ok=True)
            own.parent.mkdir(parents=True, exist_ok=True)
            own.symlink_to(shared)
        return {"PYTHONPYCACHEPREFIX": str(root)}
