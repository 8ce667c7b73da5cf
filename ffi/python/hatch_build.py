"""Puts the shared library, the `vitals` command and the licences in the wheel."""

from __future__ import annotations

import json
import os
import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.metadata.plugin.interface import MetadataHookInterface
from packaging.tags import platform_tags


def cargo_build(workspace: Path) -> list[Path]:
    """Builds the shared library and the command for this machine, and returns their paths."""
    if not shutil.which("cargo"):
        raise RuntimeError("building qud-vitals from source needs Rust, but cargo is not on the PATH")
    command = "cargo build --release --locked --message-format=json-render-diagnostics"
    packages = ["--package=qud-vitals-ffi", "--package=qud-vitals-sim"]
    output = subprocess.run([*command.split(), *packages], cwd=workspace, check=True, stdout=subprocess.PIPE).stdout
    built = [Path(file) for line in output.splitlines() for file in json.loads(line).get("filenames", [])]
    libraries = [file for file in built if file.name in ("libqud_vitals.so", "libqud_vitals.dylib", "qud_vitals.dll")]
    if not libraries:
        raise RuntimeError(
            "cargo made no shared library, and qud-vitals cannot run without one. Rust makes none when it links the C "
            "library statically, as it does on musl. Set RUSTFLAGS='-C target-feature=-crt-static' and build again."
        )
    return libraries + [file for file in built if file.name in ("vitals", "vitals.exe")]


class Licences(MetadataHookInterface):
    def update(self, metadata: dict[str, Any]) -> None:
        """Lists our own licences, and those of third parties if ffi/package has gathered them."""
        root = Path(self.root)
        files = [*root.glob("LICENSE-*"), *root.glob("third-party/*/*")]
        metadata["license-files"] = [file.relative_to(root).as_posix() for file in files]


class Binaries(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if self.target_name == "sdist":
            raise RuntimeError(
                "qud-vitals has no sdist, because its Rust source is outside this folder and an sdist could not be "
                "installed. Build a wheel instead, with `pip wheel ./ffi/python` or `python -m build --wheel`."
            )
        if version == "editable":
            raise RuntimeError("qud-vitals has a compiled library, so it cannot be installed as editable: leave out -e")
        if folder := os.environ.get("QUD_VITALS_WHEEL_FILES"):
            # ffi/package has built the files already, in a folder that is named after the platform's tag.
            platform, files = Path(folder).name, sorted(Path(folder).iterdir())
        else:
            # A manylinux tag would promise that the wheel works on other machines, which we have not checked.
            platform = next(tag for tag in platform_tags() if not tag.startswith(("manylinux", "musllinux")))
            files = cargo_build(Path(self.root).parents[1])
        build_data.update(tag=f"py3-none-{platform}", pure_python=False)
        for file in files:
            if file.stem == "vitals":
                build_data["shared_scripts"][str(file)] = file.name
            else:
                build_data["force_include"][str(file)] = f"qud_vitals/{file.name}"
