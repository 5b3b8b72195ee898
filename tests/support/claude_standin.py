"""A strict stand-in for the Claude API, on loopback, for the real SDK to talk to.

It proves request handling and arithmetic, never detection, real cost or speed.

    claude.auditor.confirm("1-7-3-a", 0)      # yes on the headline, confirmed in phase 2
    claude.script(Failure(529), Answer())     # the next two requests; then back to normal
    claude.always(Stall())                    # every request that isn't scripted
    claude.web = Searched(["https://…"])      # what a request with the web search tool finds
    claude.replies["ReplyType"] = function    # from a Request to the reply of that schema
    claude.requests[0].usage                  # what was received and billed
"""

import json
import threading
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.support import claude_rules as rules
from tests.support.claude_auditor import Auditor

THINKING_TOKENS = 400


@dataclass(frozen=True)
class Answer:
    """A 200. `content` is JSON-able, or a string sent as it is; None leaves it to the auditor."""

    content: object = None
    stop_reason: str = "end_turn"
    latency: float = 0


@dataclass(frozen=True)
class Searched:
    """A 200 with one web search: its results or its error, and then the model's `text`."""

    urls: Sequence[str] = ()
    error_code: str = ""
    text: str = "검색을 마쳤습니다."


class Paused:
    """A 200 that stops with `pause_turn` before its web search has run."""


@dataclass(frozen=True)
class Failure:
    status: int
    retry_after: float | str | None = None
    error_code: str | None = None
    should_retry: str | None = None


@dataclass(frozen=True)
class Malformed:
    """A 200 with this body."""

    body: bytes = b"<html>Bad gateway</html>"


class Stall:
    """Never answers."""


class Drip:
    """Sends a byte every few milliseconds and never finishes."""


@dataclass(frozen=True)
class Drop:
    """Closes the connection, before the response or halfway through it."""

    midway: bool = False


REFUSAL = Answer("", stop_reason="refusal")
SPEND_LIMIT = Failure(429, error_code="enforced_spend_limit_reached")


@dataclass
class Request:
    headers: dict
    body: dict
    status: int | None = None
    usage: dict = field(default_factory=dict)  # empty unless it was billed

    @property
    def model(self):
        return self.body["model"]

    @property
    def system(self):
        return "".join(block["text"] for block in rules.as_blocks(self.body.get("system", "")))

    @property
    def user(self):
        content = self.body["messages"][-1]["content"]
        return "".join(block.get("text", "") for block in rules.as_blocks(content))


class ClaudeStandIn:
    key = "dummy-key"

    def __init__(self):
        self.auditor = Auditor()
        self.web = Searched()
        self.replies = {}
        self.thinking_tokens = THINKING_TOKENS
        self.requests = []
        self._script = deque()
        self._default = Answer()
        self._cache = rules.PromptCache()
        self._now = 0
        self._lock = threading.Lock()
        self._stopping = threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.standin = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *exc_info):
        self._stopping.set()
        self._server.shutdown()
        self._server.server_close()

    @property
    def environ(self):
        """Points a subprocess here."""
        return {"ANTHROPIC_API_KEY": self.key, "ANTHROPIC_BASE_URL": self.url}

    def script(self, *steps):
        self._script.extend(steps)

    def always(self, step):
        self._default = step

    def advance(self, seconds):
        """Moves the prompt cache's clock, which otherwise stands still."""
        self._now += seconds

    def _receive(self, request):
        with self._lock:
            self.requests.append(request)
            rules.validate(request.headers, request.body, key=self.key)
            step = self._script.popleft() if self._script else self._default
        if step != Answer():
            return step
        if rules.search_tool(request.body):
            return self.web
        reply = self.replies.get((rules.schema_of(request.body) or {}).get("title"))
        return Answer(reply(request)) if reply else step

    def _search_message(self, request, step):
        rules.require(rules.search_tool(request.body), "a search was scripted, without the tool")
        message = self._message(request, Answer(getattr(step, "text", "")))
        use = {"type": "server_tool_use", "id": "srvtoolu_1", "name": "web_search"}
        resumed = request.body["messages"][-1]["role"] == "assistant"
        blocks = [] if resumed else [{**use, "input": {"query": request.user}}]
        if isinstance(step, Paused):
            return message | {"content": blocks, "stop_reason": "pause_turn"}
        result = {"type": "web_search_result", "title": "검색 결과", "encrypted_content": "x"}
        found = [{**result, "url": url, "page_age": None} for url in step.urls]
        if step.error_code:
            found = {"type": "web_search_tool_result_error", "error_code": step.error_code}
        blocks += [{"type": "web_search_tool_result", "tool_use_id": use["id"], "content": found}]
        request.usage["server_tool_use"] = {"web_search_requests": 0 if step.error_code else 1}
        return message | {"content": blocks + message["content"]}

    def _message(self, request, answer):
        body, stop_reason = request.body, answer.stop_reason
        text = self.auditor.reply(request) if answer.content is None else answer.content
        if not isinstance(text, str):
            text = json.dumps(text, ensure_ascii=False, separators=(",", ":"))
            if not rules.schema_of(body):
                text = f"```json\n{text}\n```"
        thought = min(self.thinking_tokens, body["max_tokens"]) if rules.thinks(body) else 0
        if thought + len(text) > body["max_tokens"]:
            text, stop_reason = text[: body["max_tokens"] - thought], "max_tokens"
        content = [{"type": "thinking", "thinking": "", "signature": "none"}] if thought else []
        content += [{"type": "text", "text": text}] if text else []
        with self._lock:
            request.usage = self._cache.charge(body, now=self._now)
        request.usage["output_tokens"] = thought + len(text)
        refused = stop_reason == "refusal"
        return {
            "id": f"msg_{len(self.requests)}",
            "type": "message",
            "role": "assistant",
            "model": request.model,
            "content": content,
            "stop_reason": stop_reason,
            "stop_sequence": None,
            "stop_details": {"type": "refusal", "category": None} if refused else None,
            "usage": request.usage,
        }


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        headers = {name.lower(): value for name, value in self.headers.items()}
        body = json.loads(self.rfile.read(int(headers["content-length"])))
        self.received = Request(headers, body)
        with suppress(ConnectionError):  # the client gave up
            try:
                self._route(self.server.standin)
            except rules.Rejected as error:
                self._fail(Failure(error.status), str(error))

    def _route(self, standin):
        request = self.received
        if self.path == "/v1/messages/count_tokens":
            rules.validate(request.headers, request.body, key=standin.key, counting=True)
            self._send_json(200, {"input_tokens": rules.count_tokens(request.body)})
            return
        rules.require(self.path == "/v1/messages", "no such route", 404)
        match step := standin._receive(request):
            case Answer():
                message = standin._message(request, step)
                standin._stopping.wait(step.latency)
                self._send_json(200, message)
            case Searched() | Paused():
                self._send_json(200, standin._search_message(request, step))
            case Failure():
                self._fail(step, "scripted failure")
            case Malformed():
                self._send(200, step.body)
            case Stall():
                standin._stopping.wait()
            case Drip():
                self._send(200, b"", {"content-length": 1_000_000})
                while not standin._stopping.wait(0.02):
                    self.wfile.write(b" ")
            case Drop(midway=True):
                self._send(200, b'{"id":', {"content-length": 1000})

    def _fail(self, failure, message):
        error = {"type": rules.ERROR_TYPES.get(failure.status, "api_error"), "message": message}
        if failure.error_code:
            error["details"] = {"error_code": failure.error_code}
        headers = {} if failure.retry_after is None else {"retry-after": failure.retry_after}
        if failure.should_retry:
            headers["x-should-retry"] = failure.should_retry
        self._send_json(failure.status, {"type": "error", "error": error}, headers)

    def _send_json(self, status, value, headers=()):
        self._send(status, json.dumps(value).encode(), headers)

    def _send(self, status, body, headers=()):
        self.received.status = status
        self.send_response(status)
        standard = {"content-type": "application/json", "content-length": len(body)}
        for name, value in (standard | dict(headers)).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *args):
        pass
