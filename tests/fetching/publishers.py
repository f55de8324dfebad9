"""Local stand-ins for the publishers' servers. They follow the rules that docs/loading.md cites."""

import datetime as dt
import hashlib
import json
import re
import threading
import time
import uuid
from base64 import b64encode
from collections import defaultdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from urllib.parse import parse_qsl, urlsplit

ERROR_PAGE = b"<!DOCTYPE html><html><body><h1>Down for maintenance</h1></body></html>"


class Publisher(ThreadingHTTPServer):
    """Serves `files` by path, and `pages`, which are functions of the request. `faults` come first."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.address = f"http://127.0.0.1:{self.server_port}"
        self.files, self.pages, self.requests = {}, {}, []
        self.faults = defaultdict(list)
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def handle_error(self, *_):
        """A client may hang up after a file's first lines."""

    def sent(self):
        """The files that were sent since the last call."""
        paths = [each.path for each in self.requests if each.status == 200 and each.path in self.files]
        self.requests.clear()
        return paths

    def as_bundestag(self):
        lists = {"543410": "19", "866354": "20", "854776": "no records"}
        base = "/ajax/filterlist/de/services/opendata"
        self.pages["/services/opendata"] = lambda _: "".join(
            f'<div data-dataloader-url="{base}/{id}-{id}"></div>' for id in lists
        )

        def page(request):
            term = lists[request.path[-6:]]
            paths = [path for path in self.files if path.rpartition("/")[2].startswith(term)]
            paths.sort(key=lambda path: path.rpartition("/")[2], reverse=True)
            shown = paths[int(request.query["offset"]) :][:10]
            return "".join(f'<a href="{path}">XML</a><a href="{path}">Download</a>' for path in shown)

        self.pages |= {f"{base}/{id}-{id}": page for id in lists}

    def as_tweede_kamer(self):
        """Returns the function that publishes a report."""
        meetings = {}

        def publish(content, **fields):
            text = content.decode()
            meeting = re.search(r'<vergadering [^>]*objectid="([^"]+)"', text)[1]
            report = {
                "Id": str(uuid.UUID(hashlib.md5(content).hexdigest())),
                "Soort": re.search(r' soort="(\w+)"', text)[1],
                "Status": re.search(r' status="(\w+)"', text)[1],
                "GewijzigdOp": re.search(r'Timestamp="([^"]+)"', text)[1],
                "Verwijderd": False,
            } | fields
            date = re.search(r"<datum>([^<]+)", text)[1] + "+02:00"
            meetings.setdefault(meeting, {"Id": meeting, "Datum": date, "Verslag": []})["Verslag"] += [report]
            self.files[f"/Verslag({report['Id']})/resource"] = content

        def page(request):
            assert request.query["$expand"] == "Verslag"
            assert int(request.query["$top"]) <= 250
            first, last = map(
                dt.datetime.fromisoformat, re.findall(r"Datum .. (\S+)", request.query["$filter"])
            )
            found = [
                each
                for each in meetings.values()
                if first <= dt.datetime.fromisoformat(each["Datum"]) <= last
            ]
            found.sort(key=lambda each: (each["Datum"], each["Id"]))
            return json.dumps({"value": found[int(request.query["$skip"]) :][:5]})

        self.pages["/Vergadering"] = page
        return publish

    def as_theyworkforyou(self):
        """Returns the log of changes."""
        changes = []
        self.pages["/"] = lambda _: "".join(f'<a href="{path[1:]}">{path[1:]}</a>' for path in self.files)
        self.pages["/changedates.txt"] = lambda _: "".join(f"{time},{name}\n" for time, name in changes)
        return changes

    def as_govinfo(self, key):
        """Returns each package's time of change."""
        packages = {}

        def page(request):
            if request.headers["Authorization"] != "Basic " + b64encode(f"{key}:".encode()).decode():
                return 403, {}, b'{"error": {"code": "API_KEY_INVALID"}}'
            assert request.query["collection"] == "CREC"
            assert int(request.query["pageSize"]) <= 1000
            _, _, first, last = request.path.split("/")
            found = sorted(id for id in packages if first <= id[5:15] <= last)
            start = int(request.query["offsetMark"].replace("*", "0"))
            following = f"{self.address}{request.path}?offsetMark={start + 1}&pageSize=1&collection=CREC"
            listed = [{"packageId": id, "lastModified": packages[id]} for id in found[start : start + 1]]
            return json.dumps({"packages": listed, "nextPage": following if found[start + 1 :] else None})

        self.pages["/published"] = page
        return packages


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url = urlsplit(self.path)
        request = SimpleNamespace(
            path=url.path, query=dict(parse_qsl(url.query)), headers=self.headers, time=time.monotonic()
        )
        request.status, headers, body = self.answer(request)
        self.server.requests.append(request)
        self.send_response(request.status)
        for name, value in ({"Content-Length": len(body)} | headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def answer(self, request):
        server = self.server
        if server.faults[request.path]:
            return server.faults[request.path].pop(0)
        if page := server.pages.get(request.path) or server.pages.get(request.path[:10]):
            answer = page(request)
            return (200, {}, answer.encode()) if isinstance(answer, str) else answer
        if request.path not in server.files:
            return 404, {}, ERROR_PAGE
        body = server.files[request.path]
        tag = f'"{hashlib.md5(body).hexdigest()}"'
        return (304, {}, b"") if self.headers["If-None-Match"] == tag else (200, {"ETag": tag}, body)

    def log_message(self, *_):
        pass
