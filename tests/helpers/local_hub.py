"""A model hub on this machine, which serves folders to the real client."""

import hashlib
import json
import re
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

_COMMIT = "a" * 40
_PATH = re.compile(r"(?:/api/models)?/(.*?)(?:/(?:resolve|revision)/([^/]+)/?(.*))?")


class Hub(ThreadingHTTPServer):
    """`folders` holds the folder of each NAME, and of each NAME@COMMIT."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.folders, self.gated, self.claimed_bytes, self.sent = {}, set(), {}, []

    def files(self, name):
        folder = Path(self.folders[name])
        return {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}

    @property
    def weights_sent(self):
        return [name for name in self.sent if name.endswith((".safetensors", ".bin"))]


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        hub, path = self.server, urlsplit(self.path).path
        name, revision, file = _PATH.fullmatch(path).groups()
        commit, folder = (
            (revision, f"{name}@{revision}") if revision not in (None, "main", _COMMIT) else (_COMMIT, name)
        )
        if name not in hub.folders:
            self._answer(404, **{"X-Error-Code": "RepoNotFound"})
        elif (name := folder) not in hub.folders:
            self._answer(404, **{"X-Error-Code": "RevisionNotFound"})
        elif not file:
            sizes = {own: path.stat().st_size for own, path in hub.files(name).items()}
            sizes |= {own: hub.claimed_bytes[name] for own in sizes if name in hub.claimed_bytes and "model." in own}
            siblings = [{"rfilename": own, "size": size} for own, size in sizes.items()]
            self._answer(200, json.dumps({"id": name, "sha": commit, "siblings": siblings}).encode())
        elif name in hub.gated:
            self._answer(401, **{"X-Error-Code": "GatedRepo"})
        elif file not in hub.files(name):
            self._answer(404, **{"X-Error-Code": "EntryNotFound"})
        else:
            data = hub.files(name)[file].read_bytes()
            hub.sent += [f"{name}/{file}"] * (self.command == "GET")
            self._answer(200, data, ETag=hashlib.sha256(data).hexdigest(), **{"X-Repo-Commit": commit})

    do_HEAD = do_GET

    def _answer(self, status, data=b"", **headers):
        self.send_response(status)
        for key, value in {"Content-Length": len(data), **headers}.items():
            self.send_header(key, str(value))
        self.end_headers()
        self.wfile.write(data if self.command == "GET" else b"")

    def log_message(self, *_):
        pass


@contextmanager
def serving(monkeypatch, downloads):
    """Yield a hub that the client is pointed at, with an empty folder for its downloads."""
    from huggingface_hub import close_session, constants

    with Hub() as hub:
        threading.Thread(target=hub.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(constants, "ENDPOINT", hub.url)
        monkeypatch.setattr(
            constants, "HUGGINGFACE_CO_URL_TEMPLATE", hub.url + "/{repo_id}/resolve/{revision}/{filename}"
        )
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(downloads))
        monkeypatch.setattr(constants, "HF_HUB_DISABLE_IMPLICIT_TOKEN", True)
        close_session()
        try:
            yield hub
        finally:
            hub.shutdown()
            close_session()
