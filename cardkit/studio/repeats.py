"""Answers a repeated request as it was answered the first time, without doing its work again.

The page sends a change again if no reply arrives, and it cannot know whether the change was made.
So it gives each change an id, which stays the same when the change is sent again.
"""

import threading
from collections import OrderedDict
from collections.abc import Iterable
from dataclasses import dataclass, field
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug import Request, Response

REQUEST_ID_HEADER = "Cardkit-Request"

_MOST_REPLIES = 100


@dataclass
class _Change:
    working: threading.Lock = field(default_factory=threading.Lock)
    reply: Response | None = None


class AnsweringRepeats:
    """Wraps a web app. Only a success is remembered, since a failure changed nothing."""

    def __init__(self, app: WSGIApplication) -> None:
        self._app = app
        self._changes: OrderedDict[str, _Change] = OrderedDict()
        self._lock = threading.Lock()

    def __call__(self, environment: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        request_id = Request(environment, populate_request=False).headers.get(REQUEST_ID_HEADER)
        if not request_id:
            return self._app(environment, start_response)
        change = self._change(request_id)
        with change.working:
            reply = change.reply
            if reply is None:
                reply = Response.from_app(self._app, environment, buffered=True)
            if reply.status_code < 400:
                change.reply = reply
        return reply(environment, start_response)

    def _change(self, request_id: str) -> _Change:
        with self._lock:
            change = self._changes.setdefault(request_id, _Change())
            if len(self._changes) > _MOST_REPLIES:
                self._changes.popitem(last=False)
            return change
