# ruff: noqa: N999 (PyInstaller finds a hook by this file name)
"""Has PyInstaller bundle the shared library, which it cannot find by following imports."""

from qud_vitals._library import LIBRARY_PATH

binaries = [(LIBRARY_PATH, "qud_vitals")]
