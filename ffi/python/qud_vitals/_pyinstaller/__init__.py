"""Tells PyInstaller where our hook is. It finds this module through an entry point in pyproject.toml."""

from pathlib import Path


def hook_folders() -> list[str]:
    return [str(Path(__file__).parent)]
