"""Makes a diffusion model's picture wrap round horizontally, so that a panorama has no seam."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

MARGIN = 2
"""The columns of tokens that a transformer is shown beyond each side of the picture."""
_GOLDEN_SHARE = (5**0.5 - 1) / 2
"""Turning by this share at each step keeps all the steps' cuts far apart."""


def wrap_around(network: Any) -> None:
    """Give every convolution circular padding horizontally, but not vertically.

    Nothing else in a UNet or a decoder depends on a column's position, so this removes their seam.
    """
    import torch

    for layer in network.modules():
        if hasattr(layer, "_padding") and (columns := layer._padding[0]):  # Qwen-Image's causal convolutions
            layer._padding = (0, 0, *layer._padding[2:])
        elif isinstance(layer, torch.nn.Conv2d) and (columns := int(layer.padding[1])):
            layer.padding = (layer.padding[0], 0)
        else:
            continue
        layer.register_forward_pre_hook(lambda _, inputs, n=columns: tuple(_wrapped(each, n) for each in inputs))


def _wrapped(values: Any, columns: int) -> Any:
    import torch

    return None if values is None else torch.cat([values[..., -columns:], values, values[..., :columns]], dim=-1)


@contextmanager
def wrapping_tokens(transformer: Any, rows: int, columns: int) -> Iterator[None]:
    """Close the seam of a Qwen-Image or FLUX transformer for one picture, of this many tokens.

    A transformer knows each token's position, so the picture must be cut somewhere. It is shown a margin beyond the
    cut, and the cut is at another yaw in each step. Its output is turned back, so the scheduler sees none of this.
    """
    import torch

    wide, timesteps = columns + 2 * MARGIN, list[float]()

    def cut() -> int:
        return round((len(timesteps) - 1) * _GOLDEN_SHARE * columns)

    def before(_: Any, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> tuple[Any, Any]:
        tokens, timestep = keywords["hidden_states"], float(keywords["timestep"][0])
        if timestep not in timesteps:  # guidance calls twice in a step, and compares the two
            timesteps.append(timestep)
        places = torch.arange(wide, device=tokens.device)
        shown = (places + cut() - MARGIN) % columns
        changed: dict[str, Any] = {"hidden_states": tokens.unflatten(1, (rows, columns))[:, :, shown].flatten(1, 2)}
        if "img_shapes" in keywords:
            changed["img_shapes"] = [[(1, rows, wide)]] * len(tokens)
        else:
            ids = keywords["img_ids"].unflatten(-2, (rows, columns))[..., shown, :].float()
            ids[..., 2] = places
            changed["img_ids"] = ids.flatten(-3, -2)
        return arguments, keywords | changed

    def after(_: Any, __: Any, output: tuple[Any, ...]) -> tuple[Any, ...]:
        inside = output[0].unflatten(1, (rows, wide))[:, :, MARGIN : MARGIN + columns]
        return inside.roll(cut(), dims=2).flatten(1, 2), *output[1:]

    with transformer.register_forward_pre_hook(before, with_kwargs=True), transformer.register_forward_hook(after):
        yield
