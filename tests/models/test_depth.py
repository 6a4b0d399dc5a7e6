"""The depth adapters, through the real classes with tiny random weights, whose output is replaced by a known one."""

import numpy as np
import pytest

from audible_world.models.depth import MetricDepth

pytestmark = pytest.mark.slow
RAMP = np.broadcast_to(np.linspace(40, 240, 200)[:, None], (200, 200, 3)).astype(np.uint8)


def answering(monkeypatch, class_name, known):
    """Run a network, and then replace its depth by a function of the brightness that it was given, from 0 to 1."""
    import transformers

    forward = getattr(transformers, class_name).forward

    def replaced(network, pixels):
        outputs = forward(network, pixels)
        outputs.predicted_depth = known(pixels[:, 0] / 2 + 0.5)
        return outputs

    monkeypatch.setattr(getattr(transformers, class_name), "forward", replaced)


@pytest.mark.parametrize(("fov_deg", "focal_widths"), [(90, 0.5), (53.13, 1.0)])
def test_depth_pro_gives_metres_for_the_views_own_focal_length(fov_deg, focal_widths, chosen, monkeypatch):
    """Bochkovskii et al. (2024): depth is the focal length over the width, over the canonical inverse depth."""
    model = chosen("depth", "depth_pro")["depth"]
    answering(monkeypatch, "DepthProForDepthEstimation", lambda brightness: brightness)
    [metres] = MetricDepth(model).estimate([np.full((50, 50, 3), 51, np.uint8)], fov_deg, False)
    assert metres == pytest.approx(focal_widths / 0.2, rel=1e-3)


def test_zoedepths_border_is_removed_so_that_depth_lines_up_with_the_view(chosen, monkeypatch):
    model = chosen("depth", "zoedepth")["depth"]
    answering(monkeypatch, "ZoeDepthForDepthEstimation", lambda brightness: 255 * brightness)
    [metres] = MetricDepth(model).estimate([RAMP], 90, True)
    assert metres == pytest.approx(RAMP[..., 0], abs=3)
