"""The decorators that compile functions with numba."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba.core import event
from numba.core.registry import CPUDispatcher

from audible_world.support.jit.code_cache import CodeCache
from audible_world.support.jit.progress import PROGRESS

Function = TypeVar("Function", bound=Callable[..., Any])
Record = Any
"""One row of a structured array, whose fields a kernel reads as attributes."""


class _Kernel(CPUDispatcher):
    def get_call_template(self, args: Any, kws: Any) -> Any:
        """Type a call from another kernel. By itself, numba would compile again for each constant that is passed."""
        return super().get_call_template(tuple(map(numba.types.unliteral, args)), kws)


class _Helper(_Kernel):
    def __call__(self, *args: Any) -> Any:
        """Run as plain Python. An entry from Python to the machine code would take longer to compile than the rest."""
        return self.py_func(*args)


def _compiled(function: Function, kind: type[_Kernel] = _Kernel, **options: Any) -> Function:
    options |= {"nopython": True, "error_model": "numpy", "no_cfunc_wrapper": True}
    options |= {"no_cpython_wrapper": True} if kind is _Helper else {"nogil": True}
    dispatcher = kind(function, targetoptions=options)
    dispatcher._cache = CodeCache(dispatcher)
    return cast(Function, dispatcher)


def kernel(function: Function) -> Function:
    """Compile on first use and keep the code on disk. It runs without the interpreter lock, and 1/0 is infinite."""
    return _compiled(function)


def in_place(function: Function) -> Function:
    """As `kernel`, for one that makes no array but `on_stack`. It counts no references, which slow inner loops down."""
    return _compiled(function, _nrt=False)


def subroutine(function: Function) -> Function:
    """As `in_place`, for a helper that only kernels call."""
    return _compiled(function, _Helper, _nrt=False)


def inlined(function: Function) -> Function:
    """As `subroutine`, for a small helper that should cost no call."""
    return _compiled(function, _Helper, _nrt=False, forceinline=True)


def fast_math(function: Function) -> Function:
    """As `kernel`, but the compiler may reorder floating-point operations."""
    return _compiled(function, fastmath=True)


event.register("numba:compile", PROGRESS)
