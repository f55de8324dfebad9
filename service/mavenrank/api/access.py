"""Who may ask: the Host header, and the token."""

import base64
import ipaddress
import os
import re
import secrets
from dataclasses import dataclass, field
from typing import Self

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from mavenrank.api.problems import problem
from mavenrank.errors import InvalidRequestError

HEALTH_PATH = "/api/v1/health"
_SHORTEST_TOKEN = 16
_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9._-]+))(?::\d+)?")
_SAFETY_HEADERS = {"X-Content-Type-Options": "nosniff", "Referrer-Policy": "no-referrer"}
_LOGIN_BOX = {"WWW-Authenticate": 'Basic realm="MavenRank: the token is the password"'}
_TOKEN_IN_A_BROWSER = """MavenRank needs its token, and the right one was not given.

Reload this page. In the login box, type any user name, and the token as the password.
Whoever runs this service has set the token in MAVENRANK_TOKEN.
"""


@dataclass(frozen=True)
class Access:
    host: str = "127.0.0.1"
    """The address that the service listens on."""
    public: bool = False
    token: str | None = field(default=None, repr=False)
    allowed_hosts: frozenset[str] = frozenset()

    def __post_init__(self) -> None:
        if self.token and len(self.token) < _SHORTEST_TOKEN:
            raise InvalidRequestError(
                "MAVENRANK_TOKEN is too short to be safe.",
                f"Use at least {_SHORTEST_TOKEN} random characters.",
            )
        if not (self.is_local or self.token or self.public):
            raise InvalidRequestError(
                f"On {self.host!r} other machines could read every corpus.",
                "Set MAVENRANK_TOKEN to a long secret, or pass --public if anyone may read.",
            )

    @classmethod
    def from_environment(cls, host: str, public: bool) -> Self:
        names = os.environ.get("MAVENRANK_ALLOWED_HOSTS", "").lower().replace(",", " ").split()
        return cls(host, public, os.environ.get("MAVENRANK_TOKEN") or None, frozenset(names))

    @property
    def is_local(self) -> bool:
        return _is_loopback(self.host)

    def answers_to(self, host_header: str) -> bool:
        """Tell whether a Host header names us. Another site's page would come under a name of its own."""
        if not (parts := _HOST.fullmatch(host_header.lower())):
            return False
        name = parts[1] or parts[2]
        if _is_loopback(name) or name == self.host.lower() or name in self.allowed_hosts:
            return True
        return not self.is_local and _address(name) is not None

    def accepts(self, authorization: str) -> bool:
        """Check for the token, given as a bearer token or as the password of a browser's login box."""
        if not self.token:
            return True
        scheme, _, credentials = authorization.partition(" ")
        offered = credentials.strip().encode("latin-1")
        if scheme.lower() == "basic":
            try:
                offered = base64.b64decode(offered).partition(b":")[2]
            except ValueError:
                return False
        return secrets.compare_digest(offered, self.token.encode())


class Gate:
    def __init__(self, app: ASGIApp, access: Access) -> None:
        self._app = app
        self._access = access

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_SAFETY_HEADERS)
            await send(message)

        refusal = self._refusal(scope) if scope["type"] == "http" else None
        await (refusal or self._app)(scope, receive, send_safely)

    def _refusal(self, scope: Scope) -> Response | None:
        headers = Headers(scope=scope)
        if not self._access.answers_to(headers.get("host", "")):
            return problem(
                400, "This service does not answer to that host name. Add it to MAVENRANK_ALLOWED_HOSTS."
            )
        if scope["path"] != HEALTH_PATH and not self._access.accepts(headers.get("authorization", "")):
            if "text/html" in headers.get("accept", ""):
                return PlainTextResponse(_TOKEN_IN_A_BROWSER, 401, _LOGIN_BOX)
            detail = "This service needs its token. Send the header `Authorization: Bearer TOKEN`."
            return problem(401, detail, _LOGIN_BOX)
        return None


def _address(name: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(name)
    except ValueError:
        return None


def _is_loopback(name: str) -> bool:
    address = _address(name)
    return address.is_loopback if address else name.lower() == "localhost"
