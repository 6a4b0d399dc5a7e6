"""A chat server on loopback that answers as a test tells it to."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def completion(content, refusal=None):
    message = {"role": "assistant", "content": content, "refusal": refusal}
    choice = {"index": 0, "finish_reason": "stop", "message": message}
    return {"id": "1", "object": "chat.completion", "created": 0, "model": "mock", "choices": [choice]}


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append((self.path, self.headers["Authorization"], body))
        self.server.answering.wait()
        status, answer = self.server.status, self.server.answer
        if callable(answer):
            status, answer = answer(body)
        data = answer if isinstance(answer, bytes) else json.dumps(answer).encode()
        with suppress(OSError):  # the client may have given up
            self.send_response(status)
            self.send_header("Retry-After", self.server.retry_after)
            self.send_header("Content-Type", "text/html" if isinstance(answer, bytes) else "application/json")
            self.send_header("Content-Length", str(len(data)))
            self.end_headers()
            self.wfile.write(data)

    def log_message(self, *_):
        pass


@contextmanager
def chat_server():
    """Yield a server with a `url`, the `requests` that it has had, and a `status` and `answer` to set.

    The answer may be a function from a request's body to a status and an answer.
    """
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.url, server.requests, server.status = f"http://127.0.0.1:{server.server_port}/v1", [], 200
        server.answering, server.retry_after = threading.Event(), "0"
        server.answering.set()
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.answering.set()
            server.shutdown()
