"""Eight float32 values as one numba value, which LLVM maps to the processor's vector registers.

The compiler does not vectorise short dot products or keep sums in registers by itself, and the mixer spends its time
in just those. Lanes have the operators `+`, `-`, `*` and `/`. Nothing here checks bounds.
"""

import functools
import math
import operator
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable
from numpy.typing import NDArray

LANES = 8

_VECTOR = ir.VectorType(ir.FloatType(), LANES)
_INDEX = ir.IntType(32)
_LINE_BYTES = 64


class _LanesType(types.Type):
    def __init__(self) -> None:
        super().__init__(name="Lanes")


_lanes = _LanesType()


@register_model(_LanesType)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Any):
        super().__init__(manager, kind, _VECTOR)


def _pointer(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    array_type, index_type = signature.args[:2]
    array = context.make_array(array_type)(context, builder, arguments[0])
    index = [
        context.cast(builder, value, kind, types.intp)
        for value, kind in zip(cgutils.unpack_tuple(builder, arguments[1]), index_type, strict=True)
    ]
    return builder.bitcast(cgutils.get_item_pointer(context, builder, array_type, array, index), _VECTOR.as_pointer())


def _holds_lanes(array: Any) -> bool:
    return bool(array.dtype in (types.float32, types.complex64) and array.layout == "C")


def _shuffle(builder: Any, vector: Any, order: list[int]) -> Any:
    return builder.shuffle_vector(vector, vector, ir.Constant(ir.VectorType(_INDEX, LANES), order))


@intrinsic
def load(_: Any, array: Any, index: Any) -> Any:
    """Return the eight values of a contiguous array from the tuple `index` on, or the parts of four complex ones."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(_pointer(context, builder, signature, arguments), align=4, typ=_VECTOR)

    return (_lanes(array, index), emit) if _holds_lanes(array) else None


@intrinsic
def store(_: Any, array: Any, index: Any, value: Any) -> Any:
    """Write eight values into a contiguous array from the tuple `index` on."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        builder.store(arguments[2], _pointer(context, builder, signature, arguments), align=4)

    return (types.void(array, index, value), emit) if _holds_lanes(array) else None


@intrinsic
def splat(_: Any, value: Any) -> Any:
    """Return one number in every lane."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        single = context.cast(builder, arguments[0], signature.args[0], types.float32)
        return _shuffle(builder, builder.insert_element(_VECTOR(ir.Undefined), single, _INDEX(0)), [0] * LANES)

    return _lanes(value), emit


def _every_other(builder: Any, pair: Any, start: int) -> Any:
    return builder.shuffle_vector(*pair, ir.Constant(ir.VectorType(_INDEX, LANES), list(range(start, 2 * LANES, 2))))


@intrinsic
def pair_sums(_: Any, first: Any, second: Any) -> Any:
    """Return the sums of neighbouring lanes: those of `first`, then those of `second`."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.fadd(_every_other(builder, arguments, 0), _every_other(builder, arguments, 1))

    return _lanes(first, second), emit


@intrinsic
def unzip(_: Any, first: Any, second: Any) -> Any:
    """Return the even and the odd of sixteen values: the real and the imaginary parts of eight complex numbers."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        parts = [_every_other(builder, arguments, start) for start in (0, 1)]
        return context.make_tuple(builder, signature.return_type, parts)

    return types.UniTuple(_lanes, 2)(first, second), emit


@intrinsic
def zipped(_: Any, even: Any, odd: Any) -> Any:
    """Undo `unzip`."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        orders = [[first + lane // 2 + LANES * (lane % 2) for lane in range(LANES)] for first in (0, LANES // 2)]
        halves = [builder.shuffle_vector(*arguments, ir.VectorType(_INDEX, LANES)(order)) for order in orders]
        return context.make_tuple(builder, signature.return_type, halves)

    return types.UniTuple(_lanes, 2)(even, odd), emit


@intrinsic
def complex_product(_: Any, first: Any, second: Any) -> Any:
    """Multiply four complex numbers by four others. Each has its real and its imaginary part in neighbouring lanes."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        real, imaginary = (_shuffle(builder, arguments[0], [at & ~1 | part for at in range(LANES)]) for part in (0, 1))
        swapped = _shuffle(builder, arguments[1], [at ^ 1 for at in range(LANES)])
        turned = builder.fmul(builder.fmul(imaginary, swapped), _VECTOR([-1.0, 1.0] * (LANES // 2)), flags=["contract"])
        return builder.fadd(builder.fmul(real, arguments[1]), turned, flags=["contract"])

    return _lanes(first, second), emit


@intrinsic
def minimum(_: Any, first: Any, second: Any) -> Any:
    """Return the smaller value in each lane, or the second if either is NaN."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.select(builder.fcmp_ordered("<", *arguments), *arguments)

    return _lanes(first, second), emit


@intrinsic
def maximum(_: Any, first: Any, second: Any) -> Any:
    """Return the larger value in each lane, or the second if either is NaN."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.select(builder.fcmp_ordered(">", *arguments), *arguments)

    return _lanes(first, second), emit


@intrinsic
def at_most(_: Any, first: Any, second: Any) -> Any:
    """Return an integer whose bit i is set if lane i of `first` is no more than that of `second`."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        bits = builder.bitcast(builder.fcmp_ordered("<=", *arguments), ir.IntType(LANES))
        return builder.zext(bits, ir.IntType(64))

    return types.int64(first, second), emit


@intrinsic
def lowest_bit(_: Any, bits: Any) -> Any:
    """Return the position of the lowest bit that is set. There must be one."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], cgutils.true_bit)

    return types.int64(types.int64), emit


@intrinsic
def lane(_: Any, values: Any, index: Any) -> Any:
    """Return one of the eight values."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.extract_element(*arguments)

    return types.float32(values, types.int64), emit


@intrinsic
def prefetch(_: Any, array: Any, index: Any) -> Any:
    """Start fetching a part of an array into the processor's cache. The index may lie outside the array."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        kind = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, _INDEX, _INDEX, _INDEX])
        address = builder.bitcast(_pointer(context, builder, signature, arguments), cgutils.voidptr_t)
        function = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        builder.call(function, [address, _INDEX(0), _INDEX(3), _INDEX(1)])  # for reading, into every level, as data

    return types.void(array, index), emit


@intrinsic
def on_stack(_: Any, shape: Any, dtype: Any) -> Any:
    """As `np.empty`, for a small array that lasts until the function returns. Do not call it in a loop."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        sizes, item = cgutils.unpack_tuple(builder, arguments[0]), context.get_data_type(dtype.dtype)
        strides = [context.get_constant(types.intp, context.get_abi_sizeof(item))]
        for size in sizes[:0:-1]:
            strides.insert(0, builder.mul(strides[0], size))
        memory = builder.alloca(item, functools.reduce(builder.mul, sizes))
        memory.align, array = _LINE_BYTES, context.make_array(signature.return_type)(context, builder)
        context.populate_array(array, data=memory, shape=sizes, strides=strides, itemsize=strides[-1], meminfo=None)
        return array._getvalue()

    return types.Array(dtype.dtype, len(shape), "C")(types.UniTuple(types.intp, len(shape)), dtype), emit


def aligned_zeros(*shape: int) -> NDArray[np.float32]:
    """Return a float32 array that starts on a cache line. Lanes that straddle two lines load at half the speed."""
    size = math.prod(shape)
    memory = np.zeros(size + _LINE_BYTES // 4, np.float32)
    return memory[-memory.ctypes.data % _LINE_BYTES // 4 :][:size].reshape(shape)


def _define(python_operator: Any, instruction: str) -> None:
    @type_callable(python_operator)
    def typer(context: Any) -> Any:
        return lambda first, second: _lanes if first == second == _lanes else None

    @lower_builtin(python_operator, _lanes, _lanes)
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return getattr(builder, instruction)(*arguments, flags=["contract"])


for _operator, _instruction in (
    (operator.add, "fadd"),
    (operator.iadd, "fadd"),
    (operator.sub, "fsub"),
    (operator.mul, "fmul"),
    (operator.truediv, "fdiv"),
):
    _define(_operator, _instruction)
