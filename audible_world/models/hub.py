"""Where a model's files are: in a folder, in the Hugging Face cache, or still on the hub."""

import json
import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from audible_world.models.devices import ModelError
from audible_world.models.settings import ModelSpec

PIPELINE_INDEX = "model_index.json"
_HUB_NAME = re.compile(r"\w[\w.-]*(/\w[\w.-]*)?")
_WEIGHTS = re.compile(
    r"(?:diffusion_)?(?:pytorch_)?model(?:-\d+-of-\d+)?(?P<half>\.fp16)?(?:-\d+-of-\d+)?\.(?P<format>safetensors|bin)"
)
_SMALL_SUFFIXES = (".json", ".txt", ".model", ".jinja")
_PROCESSOR_FILES = ("preprocessor_config.json", "processor_config.json", "tokenizer_config.json", "tokenizer.json")
_TIMEOUT_S = 20


@dataclass(frozen=True)
class Download:
    """The files of a model that still need downloading."""

    files: Mapping[tuple[str, str], int | None]
    """Each file's size in bytes, or None if the hub does not give it, keyed by repository and path."""
    size_gb: float | None


def local_folder(model: ModelSpec) -> Path | None:
    """Return the model's folder if all of it is on this machine. The network is not used."""
    if Path(model.name).is_dir():
        if not _is_whole(Path(model.name)):
            raise ModelError(
                f"{model.role}: {model.name} does not hold a whole model (its configuration, weights and processor); "
                "give a folder that save_pretrained wrote"
            )
        return Path(model.name)
    if not _HUB_NAME.fullmatch(model.name):
        raise ModelError(f"{model.role}: {model.name!r:.200} is neither a folder nor a hub name; {model.replacing}")
    indexes = (cached_file(model.name, name, model.revision) for name in (PIPELINE_INDEX, "config.json"))
    cached = next(filter(None, indexes), None)
    return cached.parent if cached and _is_whole(cached.parent) else None


def local_lora(model: ModelSpec) -> Path | None:
    """Return the file of the model's LoRA, if it has one that is on this machine."""
    if not (lora := model.options.get("lora")):
        return None
    if Path(lora).is_file():
        return Path(lora)
    repository, name = _lora_on_hub(model)
    return cached_file(repository, name, _revision(model, repository))


def is_present(model: ModelSpec) -> bool:
    if model.is_remote:
        return True
    return local_folder(model) is not None and (not model.options.get("lora") or local_lora(model) is not None)


def folder_weights(folder: Path) -> list[str]:
    """Return the files of weights that would be loaded from a folder."""
    return weight_files(_names(folder))


def fingerprint(model: ModelSpec) -> list[object]:
    """Return a cache key that changes whenever the model's files or options do. The weights are not read."""
    if model.is_remote:
        return [model.name, model.options, os.environ.get("OPENAI_BASE_URL")]
    folder, lora = local_folder(model), local_lora(model)
    paths = [*([folder / name for name in _names(folder)] if folder else []), *([lora] if lora else [])]
    return [model.name, model.options, [(path.name, path.stat().st_size, path.stat().st_mtime_ns) for path in paths]]


def variant(folder: Path) -> str | None:
    """Return "fp16" if those are the weights to load from a folder."""
    return "fp16" if any(".fp16" in name for name in folder_weights(folder)) else None


def weight_files(names: Iterable[str]) -> list[str]:
    """Return one set of weights for each folder: safetensors before pickles, and half precision where there is both."""
    kinds: dict[PurePosixPath, dict[tuple[bool, bool], list[str]]] = {}
    for name in names:
        if match := _WEIGHTS.fullmatch(PurePosixPath(name).name):
            kind = match["format"] == "safetensors", bool(match["half"])
            kinds.setdefault(PurePosixPath(name).parent, {}).setdefault(kind, []).append(name)
    return [name for folder in kinds.values() for name in folder[max(folder)]]


def wanted_files(names: Sequence[str], components: Iterable[str]) -> list[str]:
    """Return which of a repository's files are needed, the weights last. `components` are a pipeline's folders."""
    folders = set(components) or {"."}
    inside = [name for name in names if str(PurePosixPath(name).parent) in folders or name == PIPELINE_INDEX]
    return [name for name in inside if name.endswith(_SMALL_SUFFIXES)] + weight_files(inside)


def plan_download(model: ModelSpec) -> Download:
    """Check that the model can be downloaded, and return its missing files. Only its index is fetched."""
    from huggingface_hub import HfApi, get_hf_file_metadata, hf_hub_download, hf_hub_url

    sizes: dict[tuple[str, str], int | None] = {}
    if local_folder(model) is None:
        with _explained(model, model.name):
            info = HfApi().model_info(model.name, revision=model.revision, files_metadata=True, timeout=_TIMEOUT_S)
            listed = {file.rfilename: file.size for file in info.siblings or ()}
            index = next((name for name in (PIPELINE_INDEX, "config.json") if name in listed), None)
            if index is None or not weight_files(listed):
                raise ModelError(
                    f"{model.role}: {model.name} is not a transformers or diffusers model; {model.replacing}"
                )
            # A gated repository lists its files but refuses them.
            folder = Path(hf_hub_download(model.name, index, revision=model.revision)).parent
        sizes = {(model.name, name): listed[name] for name in wanted_files(list(listed), _components(folder))}
    if model.options.get("lora") and local_lora(model) is None:
        lora = _lora_on_hub(model)
        with _explained(model, lora[0]):
            sizes[lora] = get_hf_file_metadata(hf_hub_url(*lora), timeout=_TIMEOUT_S).size
    sizes = {file: size for file, size in sizes.items() if not cached_file(*file, _revision(model, file[0]))}
    total = model.size_gb if None in sizes.values() else sum(size or 0 for size in sizes.values()) / 1e9
    return Download(sizes, total)


def fetch(model: ModelSpec, download: Download | None = None) -> Path:
    """Return the model's folder, downloading any missing files. Files from an interrupted download are reused."""
    if not is_present(model):
        from huggingface_hub import hf_hub_download

        for repository, name in (download or plan_download(model)).files:
            with _explained(model, repository):
                hf_hub_download(repository, name, revision=_revision(model, repository))
    if (folder := local_folder(model)) is None:
        raise ModelError(f"{model.role}: {model.name} lacks weights or a processor on the hub; {model.replacing}")
    return folder


def fetch_file(model: ModelSpec, name: str) -> Path:
    """Download one file of a model's repository, and return where it is."""
    from huggingface_hub import hf_hub_download

    with _explained(model, model.name):
        return Path(hf_hub_download(model.name, name, revision=model.revision))


def cache_folder() -> Path:
    from huggingface_hub import constants

    return Path(constants.HF_HUB_CACHE)


def cached_file(repository: str, name: str, revision: str | None = None) -> Path | None:
    """Return a file of a repository if it has been downloaded."""
    if not (cache_folder() / "--".join(["models", *repository.split("/")])).exists():
        return None  # without importing the hub's client, which takes a second
    from huggingface_hub import try_to_load_from_cache

    try:
        found = try_to_load_from_cache(repository, name, revision=revision)
    except ValueError:  # not a name that the hub allows
        return None
    return Path(found) if isinstance(found, str) else None


def _revision(model: ModelSpec, repository: str) -> str | None:
    """Return the revision of one of a model's repositories. That of its LoRA is the main branch."""
    return model.revision if repository == model.name else None


def _lora_on_hub(model: ModelSpec) -> tuple[str, str]:
    parts = model.options["lora"].split("/", 2)
    if len(parts) < 3 or not _HUB_NAME.fullmatch("/".join(parts[:2])):
        raise ModelError(
            f"{model.role}.lora: {model.options['lora']!r:.200} is not a file; "
            "give a .safetensors file, or OWNER/NAME/FILE.safetensors on the hub"
        )
    return "/".join(parts[:2]), parts[2]


def _components(folder: Path) -> list[str]:
    """Return the parts of a diffusers pipeline, or none for any other model."""
    try:
        index = json.loads((folder / PIPELINE_INDEX).read_bytes())
        return [name for name, kind in index.items() if isinstance(kind, list) and kind and kind[0]]
    except (OSError, ValueError, AttributeError):
        return []


def _names(folder: Path) -> list[str]:
    folders = [folder / name for name in _components(folder)] or [folder]
    return sorted(path.relative_to(folder).as_posix() for each in folders for path in each.glob("*") if path.is_file())


def _is_whole(folder: Path) -> bool:
    names, components = _names(folder), _components(folder)
    if not components and not ("config.json" in names and any(name in names for name in _PROCESSOR_FILES)):
        return False
    for part in map(PurePosixPath, components or ["."]):
        own = [name for name in names if PurePosixPath(name).parent == part]
        weights = weight_files(own)
        shards = re.search(r"-of-(\d+)", weights[0]) if weights else None
        if not own or (str(part / "config.json") in own and len(weights) != (int(shards[1]) if shards else 1)):
            return False
    return True


@contextmanager
def _explained(model: ModelSpec, repository: str) -> Iterator[None]:
    try:
        yield
    except ModelError:
        raise
    except Exception as error:  # the hub's client lets its HTTP library's own errors through
        problem = refusal(error, repository).replace("ROLE.", f"{model.role}.")
        raise ModelError(f"{model.role}: {problem}, or {model.replacing}") from error


def refusal(error: BaseException, repository: str) -> str:
    """Return why the hub did not give a file, and the remedy."""
    from huggingface_hub import errors

    if isinstance(error, errors.LocalEntryNotFoundError) and error.__cause__:
        error = error.__cause__
    status = getattr(getattr(error, "response", None), "status_code", None)
    if isinstance(error, errors.GatedRepoError):
        return f"{repository} is gated; accept its terms at https://huggingface.co/{repository} and run 'hf auth login'"
    if isinstance(error, errors.RevisionNotFoundError):
        return f"the hub lacks that revision of {repository}; take the latest with --model ROLE.revision=main"
    if isinstance(error, errors.RepositoryNotFoundError | errors.HFValidationError) or status == 404:
        return f"{repository} is no folder, and is not on the hub; check the name ('hf auth login' if it is private)"
    if status in (401, 403):
        return f"the hub refuses {repository} (HTTP {status}); check your token with 'hf auth whoami', and any proxy"
    if isinstance(error, errors.OfflineModeIsEnabled):
        return f"{repository} is not downloaded, and HF_HUB_OFFLINE is set; unset it"
    if isinstance(error, OSError) and error.errno and not isinstance(error, ConnectionError | TimeoutError):
        return f"{repository} cannot be saved in {cache_folder()} ({error.strerror}); set HF_HOME to another folder"
    return f"{repository} is not downloaded, and the hub cannot be reached; connect and try again"
