"""The worker's side of a batch: it receives the user's files, and runs one job at a time."""

import functools
import gc
import importlib.resources
import pickle
import shutil
import signal
import sys
import tempfile
import threading
import traceback
import warnings
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

import distributed

import audible_world
from audible_world.batching import file_transfer
from audible_world.models import loading
from audible_world.support.cache import key_of
from audible_world.support.errors import InputError, InputWarning

Made = TypeVar("Made")
Work = Callable[[Path], None]
"""Writes its results under an empty folder."""

_JOB_LOCK = threading.Lock()
"""Warnings are caught for the whole process, so jobs run one at a time even on a worker with several threads."""
_session: "WorkerSession | None" = None
_made: dict[Hashable, Any] = {}


@dataclass(frozen=True)
class Result:
    files: dict[str, bytes] = field(default_factory=dict)
    warnings: tuple[str, ...] = ()
    error: str | None = None


class WorkerSession(distributed.WorkerPlugin):
    """One pool's state on a worker. The scheduler sends it to every worker, including those that join later.

    `files` and `code_version` are None for a local worker, which shares the pool's disk and code.
    """

    def __init__(self, name: str, files: dict[str, bytes] | None, code_version: str | None, sounds: Path | None):
        self.name, self.files, self.code_version, self.sounds = name, files, code_version, sounds

    def setup(self, worker: distributed.Worker) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="audible-world-", dir=worker.local_directory))
        if self.files is not None:
            file_transfer.unpack(self.files, self.folder)
            self.files = {}

    def teardown(self, worker: distributed.Worker) -> None:
        if (code := str(self.folder / file_transfer.CODE)) in sys.path:
            sys.path.remove(code)
        shutil.rmtree(self.folder, ignore_errors=True)
        _made.clear()
        loading.release_kept()

    def as_seen_by_user(self, message: str, scratch: Path) -> str:
        """Return a message without this worker's own paths, which mean nothing elsewhere and differ every time."""
        message = message.replace(str(self.folder / file_transfer.SOUNDS), str(self.sounds))
        for folder in (scratch, self.folder / file_transfer.CODE):
            message = message.replace(str(folder), ".")
        return message


def dask_setup(worker: distributed.Worker) -> None:
    """Dask calls this as a local worker starts."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches every process, and only the pool's is to answer it
    worker.http_server.stop()


def perform(session_name: str, pickled_work: bytes) -> Result:
    """Do one job. Its own failure is part of the result; what is raised is a fault of the worker."""
    worker = distributed.get_worker()
    session = worker.plugins[session_name]
    assert isinstance(session, WorkerSession)
    if session.code_version not in (None, code_version()):
        raise InputError(
            f"the worker at {worker.address} has audible-world {code_version()}, and this machine has "
            f"{session.code_version}; install the same on both, and restart the workers"
        )
    with _exclusive_job(session) as scratch, warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", InputWarning)
        files, error = {}, None
        try:
            pickle.loads(pickled_work)(scratch)
            paths = sorted(path for path in scratch.rglob("*") if path.is_file())
            files = {path.relative_to(scratch).as_posix(): path.read_bytes() for path in paths}
        except (Exception, SystemExit) as raised:
            error = session.as_seen_by_user(_described(raised), scratch)
        said = {session.as_seen_by_user(str(it.message), scratch) for it in caught if it.category is InputWarning}
    return Result(files, tuple(sorted(said)), error)


def supplies_folder() -> Path | None:
    """Return where the user's files were put for the job in hand, or None if they are where the user has them."""
    return _session.folder if _session and _session.files is not None else None


def once(key: Hashable, make: Callable[[], Made]) -> Made:
    """Return the result of `make`, cached in this process under `key`."""
    if key not in _made:
        _made[key] = make()
    return _made[key]


@functools.cache
def code_version() -> str:
    """Return the release, a digest of the code and the Python version. All machines of a batch must agree on it."""
    package = Path(audible_world.__file__).parent
    code = [path for path in package.rglob("*.py") if path.relative_to(package).parts[0] not in ("assets", "viewer")]
    assets = Path(str(importlib.resources.files("audible_world.assets")))
    texts = sorted(path.read_bytes().replace(b"\r\n", b"\n") for path in [*code, *assets.rglob("*.yaml")])
    python = ".".join(map(str, sys.version_info[:2]))
    return f"{audible_world.__version__} ({key_of(texts)[:8]}) on Python {python}"


@contextmanager
def _exclusive_job(session: WorkerSession) -> Iterator[Path]:
    """Yield an empty folder, once no other job is running in this process."""
    global _session
    with _JOB_LOCK, tempfile.TemporaryDirectory(dir=session.folder, ignore_cleanup_errors=True) as scratch:
        _session = session
        try:
            with loading.keeping():
                yield Path(scratch)
        finally:
            _session = None
            gc.collect()  # a world's arrays hang in cycles that are too few to start a collection


def _described(error: BaseException) -> str:
    if isinstance(error, InputError):
        return str(error)
    last = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__}: {error} ({Path(last.filename).name}, line {last.lineno})"
