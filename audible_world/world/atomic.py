"""Writing that either finishes or leaves everything as it was."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from audible_world.world.errors import InputError


@contextmanager
def replacing_file(path: str | Path) -> Iterator[Path]:
    """Yield a scratch path with the same suffix, which becomes `path` if the block ends well."""
    if Path(path).is_dir():
        raise InputError(f"{path}: this is a folder; give a file's name")
    with _scratch_beside(path) as (target, scratch):
        scratch.touch()
        yield scratch
        scratch.replace(target)


@contextmanager
def replacing_folder(path: str | Path) -> Iterator[Path]:
    """Yield an empty scratch folder, which takes the place of `path` if the block ends well."""
    with _scratch_beside(path) as (target, scratch):
        scratch.mkdir()
        yield scratch
        if not target.exists():
            scratch.rename(target)
            return
        working = Path.cwd()
        previous = scratch.with_name(f"{target.name}.previous-{secrets.token_hex(4)}")
        shutil.copymode(target, scratch)
        if working.is_relative_to(target):
            os.chdir(target.parent)
        target.rename(previous)
        try:
            scratch.rename(target)
        except BaseException:
            previous.rename(target)
            raise
        finally:
            with suppress(OSError):
                os.chdir(working)
        shutil.rmtree(previous, ignore_errors=True)


@contextmanager
def _scratch_beside(path: str | Path) -> Iterator[tuple[Path, Path]]:
    """Yield `path` resolved and a free name beside it. Afterwards remove the scratch, and any parents made in vain."""
    target = Path(path).resolve()
    scratch = target.parent / f".partial-{secrets.token_hex(4)}{target.suffix[:16]}"
    made = [parent for parent in target.parents if not parent.exists()]
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        yield target, scratch
    except OSError as error:
        raise InputError(f"{path}: cannot be written ({error.strerror or error}); choose another place") from None
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
        with suppress(OSError):
            scratch.unlink(missing_ok=True)
            for parent in made:
                parent.rmdir()
