"""Which profile runs, and why."""

from collections.abc import Sequence
from dataclasses import dataclass

from audible_world.generation.backends import STAGES
from audible_world.models import hub
from audible_world.models.devices import INSTALL, best_device, has_extra, require_extra, unused_gpu
from audible_world.models.settings import Asked, Tier, choose_models, roles, stage_of
from audible_world.support.errors import one_of

PROFILES = ("auto", "builtin", "neural")
_TIERS: tuple[Tier, ...] = ("gpu", "cpu")


@dataclass(frozen=True)
class Profile:
    name: str
    """`builtin` or `neural`."""
    reason: str | None = None
    """If `auto` chose it: why, and how to get the other."""


def resolve_profile(
    profile: str, asked: Asked = None, stages: Sequence[str] = STAGES, own: str | None = None
) -> Profile:
    """Return the profile that will really run these stages. `auto` keeps a world's `own`, if it has one."""
    one_of("profile", profile, PROFILES)
    if profile == "auto" and own in ("builtin", "neural"):
        return Profile(resolve_profile(own).name, "the world was made with it; --profile chooses another")
    if profile == "neural":
        require_extra("the neural profile, unlike --profile builtin,")
    if profile != "auto":
        return Profile(profile)
    if not has_extra():
        return Profile("builtin", f"the models extra is not installed; for --profile neural, run {INSTALL}")
    wanted = [role for role in roles() if stage_of(role) in stages]

    def is_downloaded(tier: Tier) -> bool:
        models = choose_models(asked, tier)
        return all(hub.is_present(models[role]) for role in wanted if role in models)

    # The weights come first, since asking for a GPU imports torch, which takes seconds.
    if any(map(is_downloaded, _TIERS)):
        device = best_device()
        if not device.is_gpu:
            return Profile("builtin", unused_gpu() or "there is no GPU; --profile neural runs on the CPU too, slowly")
        if is_downloaded(device.tier):
            return Profile("neural", f"there is a GPU ({device}) and the weights; --profile builtin is quicker")
    return Profile("builtin", "the neural models are not downloaded; --profile neural lists and fetches them")
