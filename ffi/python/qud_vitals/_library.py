"""Loads the shared library that is in the same folder as this file, and calls it."""

from __future__ import annotations

import ctypes
import sys
from pathlib import Path
from typing import Any

from . import _abi
from ._enums import Status
from ._errors import BadSave, OutOfRange, Refused, VitalsError

_FILE = {"win32": "qud_vitals.dll", "darwin": "libqud_vitals.dylib"}.get(sys.platform, "libqud_vitals.so")
LIBRARY_PATH = str(Path(__file__).absolute().with_name(_FILE))

try:
    lib = ctypes.CDLL(LIBRARY_PATH)
except OSError as error:
    advice = "Install the package with pip, or bundle that file if you are freezing a program"
    raise ImportError(f"qud_vitals cannot load {LIBRARY_PATH}. {advice}. The cause: {error}") from error
if (_version := lib.qv_abi_version()) < _abi.ABI_VERSION:
    reason = f"its ABI version is {_version}, and {_abi.ABI_VERSION} or later is needed"
    raise ImportError(f"qud_vitals cannot load {LIBRARY_PATH}: {reason}. Install the package again with pip.")
for _name, (_result, *_parameters) in _abi.PROTOTYPES.items():
    getattr(lib, _name).restype = _result
    getattr(lib, _name).argtypes = _parameters

RULES_VERSION: int = lib.qv_rules_version()


def check(number: int) -> None:
    """Raises the exception that goes with a status, unless the status is success."""
    if number:
        status = Status(number)
        # The header gives each kind of status a range of 32.
        kind = OutOfRange if status is Status.OUT_OF_RANGE else (Refused, VitalsError, BadSave)[number // 32]
        raise kind(lib.qv_status_message(number).decode(), status)


def ask(function: Any, *arguments: object, outputs: int = 1) -> Any:
    """Calls a function whose last parameters are outputs. Returns the output, or a list if there are several."""
    cells = [pointer._type_() for pointer in function.argtypes[-outputs:]]
    check(function(*arguments, *cells))
    values = [getattr(cell, "value", cell) for cell in cells]
    return values[0] if outputs == 1 else values


def save(function: Any, source: ctypes.Structure) -> bytes:
    buffer = ctypes.create_string_buffer(_abi.MAX_SAVE_SIZE)
    size = ask(function, source, buffer, len(buffer))
    return buffer.raw[:size]


def load(function: Any, data: bytes | bytearray | memoryview) -> Any:
    target, data = function.argtypes[0]._type_(), bytes(memoryview(data))
    check(function(target, data, len(data)))
    return target
