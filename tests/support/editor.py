"""Speaks to `snowstack lsp` as a text editor does."""

import json
import os
import subprocess

PROGRAM = os.path.abspath(os.environ["SNOWSTACK"])
URI = "file:///nowhere/a.level"


def framed(body):
    return b"Content-Length: %d\r\n\r\n%s" % (len(body), body)


def encoded(**fields):
    return framed(json.dumps({"jsonrpc": "2.0", **fields}, ensure_ascii=False).encode())


def units(text):
    """Its length as the protocol counts it."""
    return len(text.encode("utf-16-le")) // 2


class Editor:
    def __init__(self, program=(PROGRAM,), **options):
        self.server = subprocess.Popen([*program, "lsp"], stdin=subprocess.PIPE,
                                       stdout=subprocess.PIPE, **options)
        self.last_id = 0

    def send(self, data):
        self.server.stdin.write(data)
        self.server.stdin.flush()

    def receive(self):
        name, length = self.server.stdout.readline().split(b": ")
        assert name == b"Content-Length" and self.server.stdout.readline() == b"\r\n"
        return json.loads(self.server.stdout.read(int(length)).decode())

    def notify(self, method, **params):
        self.send(encoded(method=method, params=params))

    def request(self, method, **params):
        """Returns the whole response."""
        self.last_id += 1
        self.send(encoded(id=self.last_id, method=method, params=params))
        response = self.receive()
        assert response["id"] == self.last_id, response
        return response

    def start(self, **capabilities):
        result = self.request("initialize", capabilities=capabilities)["result"]
        self.notify("initialized")
        return result["capabilities"]

    def open(self, text, uri=URI):
        """This and the next return the messages that follow."""
        self.notify("textDocument/didOpen", textDocument={
            "uri": uri, "languageId": "snowstack", "version": 0, "text": text})
        return self.diagnostics()

    def change(self, text, uri=URI):
        self.notify("textDocument/didChange", textDocument={"uri": uri, "version": 1},
                    contentChanges=[{"text": text}])
        return self.diagnostics()

    def diagnostics(self):
        news = self.receive()
        assert news["method"] == "textDocument/publishDiagnostics", news
        return news["params"]["diagnostics"]

    def stop(self):
        """Returns the server's exit status."""
        self.request("shutdown")
        self.notify("exit")
        self.server.communicate()
        return self.server.returncode
