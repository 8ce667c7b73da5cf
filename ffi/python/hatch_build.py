"""Puts the library and the `vitals` command in the wheel. Cargo builds them, unless ffi/package has."""

from __future__ import annotations

import json
import os
import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from packaging.tags import platform_tags


def cargo_build(workspace: Path) -> list[Path]:
    """The shared library and the command, for this machine."""
    if not shutil.which("cargo"):
        raise RuntimeError("building qud-vitals from source takes Rust, and cargo is not on the PATH; or use a wheel")
    command = "cargo build --release --locked --message-format=json-render-diagnostics"
    packages = ["--package=qud-vitals-ffi", "--package=qud-vitals-sim"]
    output = subprocess.run([*command.split(), *packages], cwd=workspace, check=True, stdout=subprocess.PIPE).stdout
    built = [Path(file) for line in output.splitlines() for file in json.loads(line).get("filenames", [])]
    names = {"libqud_vitals.so", "libqud_vitals.dylib", "qud_vitals.dll", "vitals", "vitals.exe"}
    return [file for file in built if file.name in names]


class Binaries(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            raise RuntimeError("qud-vitals has no editable install, since its library is built: leave out -e")
        if folder := os.environ.get("QUD_VITALS_WHEEL_FILES"):
            # Its name is the platform's tag.
            platform, files = Path(folder).name, sorted(Path(folder).iterdir())
        else:
            workspace = Path(self.root).parents[1]
            # A manylinux tag would be a promise to other machines.
            platform = next(tag for tag in platform_tags() if not tag.startswith(("manylinux", "musllinux")))
            files = [*cargo_build(workspace), *workspace.glob("LICENSE-*")]
        build_data.update(tag=f"py3-none-{platform}", pure_python=False)
        for file in files:
            if file.stem == "vitals":
                build_data["shared_scripts"][str(file)] = file.name
            else:
                build_data["force_include"][str(file)] = f"qud_vitals/{file.name}"
