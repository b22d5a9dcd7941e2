"""The C type of a native placement, and the address of a function that has it."""

import ctypes
from typing import Any

from souiller._checks import refusal
from souiller._errors import WrongTypeError

_ARGUMENTS: tuple[Any, ...] = (
    ctypes.POINTER(ctypes.c_uint64),
    *[ctypes.c_int32] * 4,
    ctypes.c_uint64,
)
_INTEGERS = {
    *(ctypes.c_int, ctypes.c_uint, ctypes.c_long, ctypes.c_ulong),
    *(ctypes.c_longlong, ctypes.c_ulonglong),
}

PROTOTYPE = ctypes.CFUNCTYPE(ctypes.c_int32, *_ARGUMENTS)
SIGNATURE = "int32(CPointer(uint64), int32, int32, int32, int32, uint64)"


def address_of(given: object) -> int:
    """Refuses a function of another type. One from a library may have no `argtypes` to check."""
    function: Any = getattr(given, "ctypes", given)  # A Numba cfunc has its ctypes twin there.
    if not isinstance(function, ctypes._CFuncPtr) or not function:  # type: ignore[attr-defined]
        raise refusal("the function", given, "a Numba cfunc or a ctypes function", WrongTypeError)
    types = [function.restype, *(_ARGUMENTS if function.argtypes is None else function.argtypes)]
    if list(map(_kind, types)) != list(map(_kind, [ctypes.c_int32, *_ARGUMENTS])):
        result, *arguments = map(_kind, types)
        raise WrongTypeError(
            f"the function's type is {result}({', '.join(arguments)}); it must be {SIGNATURE}"
        )
    return ctypes.cast(function, ctypes.c_void_p).value or 0


def _kind(c_type: Any) -> str:  # noqa: ANN401  # ctypes has no public base class.
    """What matters for a call: neither the sign of an integer nor what a pointer points to."""
    if c_type in _INTEGERS:
        return f"int{8 * ctypes.sizeof(c_type)}"
    if c_type is ctypes.c_void_p or hasattr(c_type, "contents"):
        return "pointer"
    return getattr(c_type, "__name__", "void")
