"""The sockets: it serves the page to those who have a link, and carries messages both ways.

It runs in a thread of its own, and never touches the table. What phones send waits in `events`.
"""

import asyncio
import logging
import socket
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from http import HTTPStatus
from importlib.resources import files
from ipaddress import ip_address
from queue import SimpleQueue
from urllib.parse import urlsplit

from pydantic import ValidationError
from websockets.asyncio.server import ServerConnection, serve
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.http11 import Request, Response

from shipwright.core.errors import ShipwrightError
from shipwright.core.words import quoted
from shipwright.phones.lobby import Link, Lobby
from shipwright.phones.messages import MESSAGE, Event, Hello, Ping

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8765
LINK_CLOSED = 4000  # the code that tells a page not to reconnect
TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self' ws://{host} wss://{host}; "  # older Safari's 'self' leaves out sockets
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


@dataclass(frozen=True)
class Limits:
    """How much the server takes from phones before it refuses them."""

    message_bytes: int = 8_192
    messages_a_second: int = 10  # from one page; past that it is disconnected
    unread_messages: int = 200  # from all pages, while the table is busy
    pages: int = 40  # open at once
    new_pages_a_second: int = 20
    strangers: int = 64  # connections that have yet to show a link; the oldest gives way
    greeting_seconds: float = 10


class _Rate:
    """Allows so many events in any one second."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._times: deque[float] = deque()

    def allows(self) -> bool:
        now = time.monotonic()
        while self._times and self._times[0] <= now - 1:
            self._times.popleft()
        if len(self._times) >= self._most:
            return False
        self._times.append(now)
        return True


class _Phone:
    """One open page. Only the latest message of each kind waits for a stalled phone."""

    def __init__(self, connection: ServerConnection, secret: str) -> None:
        self.secret, self._connection = secret, connection
        self._loop, self._has_mail = asyncio.get_running_loop(), asyncio.Event()
        self._outbox: dict[str, str] = {}
        self._is_closing = False

    def send(self, kind: str, text: str) -> None:
        self._loop.call_soon_threadsafe(self._post, kind, text)

    def close(self) -> None:
        self._is_closing = True
        self._loop.call_soon_threadsafe(self._has_mail.set)

    def _post(self, kind: str, text: str) -> None:
        self._outbox[kind] = text
        self._has_mail.set()

    async def deliver(self) -> None:
        with suppress(ConnectionClosed):
            while await self._has_mail.wait() and not self._is_closing:
                self._has_mail.clear()
                while self._outbox:
                    await self._connection.send(self._outbox.pop(next(iter(self._outbox))))
            await self._connection.close(LINK_CLOSED)


class Server:
    """Listens on one address from when it is made until `stop`."""

    def __init__(
        self,
        lobby: Lobby,
        address: str = LOOPBACK,
        port: int = 0,
        *,
        wake: Callable[[], object] = lambda: None,
        limits: Limits | None = None,
    ) -> None:
        """`wake` is called, in the server's thread, after each event is queued."""
        self.events: SimpleQueue[Event] = SimpleQueue()
        self._lobby, self._wake, self._limits = lobby, wake, limits or Limits()
        self._socket = _listening_socket(address, port)
        self.address, self.port = self._socket.getsockname()[:2]
        self._local = f"[{self.address}]" if ":" in self.address else self.address
        self._public = ""
        self._open_pages, self._new_pages = 0, _Rate(self._limits.new_pages_a_second)
        self._connections: set[ServerConnection] = set()
        self._strangers: dict[ServerConnection, None] = {}  # oldest first
        self._loop, self._stopped = asyncio.new_event_loop(), asyncio.Event()
        self._thread = threading.Thread(target=self._run, name="phones", daemon=True)
        self._thread.start()

    def url(self, link: Link) -> str:
        """Write the address that a player opens for this link."""
        return f"{self._public or f'http://{self._local}:{self.port}'}/{link.secret}/"

    def set_public_address(self, typed: str) -> None:
        """Accept a tunnel's address too, and put it in the links. Empty text removes it."""
        typed = typed.strip()
        try:
            parts = urlsplit(typed if "://" in typed else f"https://{typed}")
            is_plain = parts.hostname and parts.port != 0 and parts.path in ("", "/")
        except ValueError:
            is_plain = False
        if typed and not (
            is_plain and parts.scheme in ("http", "https") and _is_host(parts.netloc)
        ):
            raise ShipwrightError(
                f"{quoted(typed)} is not an address. Type it like https://my-table.example.org"
            )
        usual_port = ":443" if parts.scheme == "https" else ":80"  # browsers omit it
        host = parts.netloc.lower().removesuffix(usual_port)
        self._public = f"{parts.scheme}://{host}" if typed else ""

    def stop(self) -> None:
        """Close every connection, and stop listening."""
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._stopped.set)
            self._thread.join()

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        silent = logging.Logger("phones")  # a request's path holds the secret, so none is logged
        silent.disabled = True
        async with serve(
            self._talk,
            sock=self._socket,
            process_request=self._respond,
            create_connection=self._connection_class(),
            logger=silent,
            server_header=None,
            compression=None,
            max_size=self._limits.message_bytes,
            max_queue=4,
            open_timeout=self._limits.greeting_seconds,
            close_timeout=1,
        ) as server:
            await self._stopped.wait()
            server.close()
            for connection in list(self._connections):
                connection.transport.abort()

    def _connection_class(self) -> type[ServerConnection]:
        everyone, strangers, most = self._connections, self._strangers, self._limits.strangers

        class CountedConnection(ServerConnection):
            def connection_made(self, transport: asyncio.BaseTransport) -> None:
                super().connection_made(transport)
                everyone.add(self)
                strangers[self] = None
                if len(strangers) > most:
                    del strangers[oldest := next(iter(strangers))]
                    oldest.transport.abort()

            def connection_lost(self, exc: Exception | None) -> None:
                everyone.discard(self)
                strangers.pop(self, None)
                super().connection_lost(exc)

        return CountedConnection

    def _respond(self, connection: ServerConnection, request: Request) -> Response | None:
        """Serve a file of the page, or return None to let its socket open."""
        secret, _, name = request.path.partition("?")[0].removeprefix("/").partition("/")
        host, origins = ", ".join(request.headers.get_all("Host")), self._origins()
        if host not in {urlsplit(each).netloc for each in origins}:
            return _refusal(HTTPStatus.FORBIDDEN, "Use the link that your GM gave you.")
        if not set(request.headers.get_all("Origin")) <= origins:
            return _refusal(HTTPStatus.FORBIDDEN, "Use the link that your GM gave you.")
        if not (link := self._lobby.link(secret)):
            return _refusal(HTTPStatus.NOT_FOUND, "This link does not work. Ask your GM for one.")
        if name == "socket":
            if self._open_pages >= self._limits.pages or not self._new_pages.allows():
                return _refusal(HTTPStatus.SERVICE_UNAVAILABLE, "The table is full.")
            self._strangers.pop(connection, None)
            return None
        if picture := link.pictures.get(name.removeprefix("pictures/")):
            return _file(picture.data, picture.type, host, "private, max-age=86400")
        if request.path.partition("?")[0] == f"/{secret}":  # the page's own paths are relative
            moved = _refusal(HTTPStatus.TEMPORARY_REDIRECT, "")
            moved.headers["Location"] = f"/{secret}/"
            return moved
        if (name := name or "index.html") not in _page_files():
            return _refusal(HTTPStatus.NOT_FOUND, "There is no such file.")
        kind = f"{TYPES[name.rpartition('.')[2]]}; charset=utf-8"
        return _file(_page_files()[name], kind, host, "no-store")

    def _origins(self) -> set[str]:
        names = [self._local, *(["localhost"] if ip_address(self.address).is_loopback else [])]
        port = "" if self.port == 80 else f":{self.port}"
        return {*(f"http://{name}{port}" for name in names), *filter(None, [self._public])}

    async def _talk(self, connection: ServerConnection) -> None:
        assert connection.request
        phone = _Phone(connection, connection.request.path.split("/")[1])
        self._open_pages += 1
        delivery = asyncio.create_task(phone.deliver())
        try:
            await self._listen(connection, phone)
        except (ValidationError, TimeoutError):
            await connection.close(CloseCode.POLICY_VIOLATION)
        except ConnectionClosed:
            pass
        finally:
            self._open_pages -= 1
            delivery.cancel()
            self._pass_on(Event(phone, None))

    async def _listen(self, connection: ServerConnection, phone: _Phone) -> None:
        rate = _Rate(self._limits.messages_a_second)
        async with asyncio.timeout(self._limits.greeting_seconds) as greeting:
            async for text in connection:
                if not rate.allows() or self.events.qsize() >= self._limits.unread_messages:
                    connection.transport.abort()  # a polite close would go on reading the flood
                    return
                message = MESSAGE.validate_json(text)
                if isinstance(message, Hello):
                    greeting.reschedule(None)
                if isinstance(message, Ping):
                    phone.send("pong", "{}")
                else:
                    self._pass_on(Event(phone, message))

    def _pass_on(self, event: Event) -> None:
        self.events.put(event)
        self._wake()


def _listening_socket(address: str, port: int) -> socket.socket:
    try:
        parsed = ip_address(LOOPBACK if address == "localhost" else address)
    except ValueError:
        raise ShipwrightError(f"{quoted(address)} is not an address such as {LOOPBACK}.") from None
    if parsed.is_unspecified:
        raise ShipwrightError(f"{address} is every network. Give one address of this computer.")
    family = socket.AF_INET6 if parsed.version == 6 else socket.AF_INET
    try:
        return socket.create_server((str(parsed), port), family=family)
    except OSError as error:
        cause = (error.strerror or "").partition(" (while")[0]
        raise ShipwrightError(f"Cannot listen on {address}, port {port}: {cause}.") from None


def _is_host(text: str) -> bool:
    return text.isascii() and all(each.isalnum() or each in ".-:[]" for each in text)


@cache
def _page_files() -> dict[str, bytes]:
    """Read the page's files. Nothing else on disk can be asked for."""
    resources = files("shipwright.resources")
    page = {each.name: each.read_bytes() for each in (resources / "phone").iterdir()}
    return page | {"icon.svg": (resources / "icons" / "shipwright.svg").read_bytes()}


def _file(data: bytes, kind: str, host: str, caching: str) -> Response:
    headers = Headers(
        {
            "Content-Type": kind,
            "Content-Length": str(len(data)),
            "Connection": "close",
            "Cache-Control": caching,
            "Content-Security-Policy": POLICY.format(host=host),
            "Referrer-Policy": "no-referrer",
            "X-Content-Type-Options": "nosniff",
        }
    )
    return Response(HTTPStatus.OK, HTTPStatus.OK.phrase, headers, data)


def _refusal(status: HTTPStatus, text: str) -> Response:
    data = text.encode()
    headers = {
        "Content-Type": "text/plain",
        "Content-Length": str(len(data)),
        "Connection": "close",
    }
    return Response(status, status.phrase, Headers(headers), data)
