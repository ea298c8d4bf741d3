"""A model of LiveSplit and its TCP server, on a free port of the loopback.

It follows what CommandServer.cs, TimerModel.cs and LiveSplitState.cs do with each command. A time
is a dict with "real" and "game" in seconds, either of which may be None.
"""
import contextlib
import copy
import socket
import threading
import time

from window import wait_for

METHODS = ("real", "game")


def no_time():
    return dict.fromkeys(METHODS)


def seconds(text):
    return sum(float(part) * 60 ** i for i, part in enumerate(reversed(text.split(":"))))


class Timer:
    """With a `category` it is one of the newer builds, which can be asked for that."""

    def __init__(self, names, method="game", category=None):
        self.names, self.method, self.category = list(names), method, category
        self.golds = [no_time() for _ in self.names]
        self.best = [no_time() for _ in self.names]
        self.attempts = 0
        self.phase = "NotRunning"
        self.splits = []  # the time of each that has been passed
        self.started = self.paused_at = self.loading = self.frozen_game_time = None

    @property
    def index(self):
        return -1 if self.phase == "NotRunning" else len(self.splits)

    def records(self):
        return copy.deepcopy({"golds": self.golds, "best": self.best})

    def now(self):
        if self.phase == "Ended":
            return self.splits[-1]
        real = (0 if self.phase == "NotRunning" else
                self.paused_at if self.phase == "Paused" else time.monotonic() - self.started)
        if self.frozen_game_time is not None:
            return {"real": real, "game": self.frozen_game_time}
        return {"real": real, "game": None if self.loading is None else real - self.loading}

    def save_records(self):
        """A segment runs from the last split that was not skipped."""
        for method in METHODS:
            before = 0
            for split, gold in zip(self.splits, self.golds):
                if split[method] is not None:
                    segment, before = split[method] - before, split[method]
                    if gold[method] is None or segment < gold[method]:
                        gold[method] = segment
        final = self.splits[-1][self.method] if self.phase == "Ended" else None
        to_beat = self.best[-1][self.method]
        if final is not None and (to_beat is None or final < to_beat):
            self.best = self.splits

    def obey(self, line):
        """Returns the reply. There is none to a command, or to a word that it does not know."""
        command, _, argument = line.partition(" ")
        if command == "starttimer" and self.phase == "NotRunning":
            self.phase, self.started, self.loading = "Running", time.monotonic(), None
            self.attempts += 1
        elif command == "split" and self.phase == "Running":
            self.splits.append(self.now())
            if self.index == len(self.names):
                self.phase = "Ended"
        elif command == "skipsplit" and 0 <= self.index < len(self.names) - 1:
            self.splits.append(no_time())
        elif command == "unsplit" and self.index > 0:
            self.splits.pop()
            self.phase = "Running" if self.phase == "Ended" else self.phase
        elif command == "pause" and self.phase == "Running":
            self.paused_at, self.phase = self.now()["real"], "Paused"
        elif command == "reset" and self.phase != "NotRunning":
            self.save_records()
            self.phase, self.splits, self.frozen_game_time = "NotRunning", [], None
        elif command == "pausegametime":
            now = self.now()
            self.frozen_game_time = now["real"] if now["game"] is None else now["game"]
        elif command == "setgametime":
            self.loading = self.now()["real"] - seconds(argument)
            if self.frozen_game_time is not None:
                self.frozen_game_time = seconds(argument)
        minutes, rest = divmod(self.now()["real"], 60)
        in_a_split = 0 <= self.index < len(self.names)
        return {
            "getsplitindex": str(self.index),
            "getcurrenttimerphase": self.phase,
            "getcurrentsplitname": self.names[self.index] if in_a_split else "-",
            "getprevioussplitname": self.names[self.index - 1] if self.index > 0 else "-",
            "getcurrentrealtime": f"00:{minutes:02.0f}:{rest:010.7f}",
            "getcategoryname": self.category,
        }.get(command)


class Server:
    """It holds its port from the first, but takes connections only between start() and stop().
    Hold `lock` to freeze it."""

    def __init__(self, timer, line_end="\n"):
        self.timer, self.line_end = timer, line_end
        self.lock = threading.Lock()
        self.heard = []  # a list of lines for each connection
        self.listener = socket.socket()
        self.listener.bind(("127.0.0.1", 0))
        self.address = f"127.0.0.1:{self.listener.getsockname()[1]}"
        self.connection = None
        self.serving = False
        self.thread = threading.Thread(target=self._accept, daemon=True)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
        if self.thread.is_alive():
            self.listener.shutdown(socket.SHUT_RDWR)
            self.thread.join()
        self.listener.close()

    def start(self):
        self.serving = True
        if not self.thread.is_alive():
            self.listener.listen()
            self.thread.start()
        return self

    def stop(self):
        with self.lock:
            self.serving = False
            if self.connection:
                with contextlib.suppress(OSError):  # the game may have hung up first
                    self.connection.shutdown(socket.SHUT_RDWR)

    def press(self, *commands):
        """As the runner would, in LiveSplit's own window."""
        with self.lock:
            for command in commands:
                self.timer.obey(command)

    def lines(self):
        return [line for lines in self.heard for line in lines]

    def settle(self):
        """Waits until the game has had a turn with nothing to say."""
        before = len(self.lines())
        wait_for(lambda: self.lines()[before:][-2:] == 2 * ["getsplitindex"], "the game's turn")

    def _accept(self):
        while True:
            try:
                connection = self.listener.accept()[0]
            except OSError:
                return
            with connection:
                self._serve(connection)

    def _serve(self, connection):
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        heard = []
        with self.lock:
            if not self.serving:
                return
            self.connection = connection
            self.heard.append(heard)
        try:
            with connection.makefile(encoding="utf-8") as stream:
                for line in stream:
                    with self.lock:
                        if not self.serving:
                            break
                        reply = self.timer.obey(line.rstrip("\n"))
                        heard.append(line.rstrip("\n"))
                    if reply:
                        connection.sendall((reply + self.line_end).encode())
        except ConnectionError:
            pass
        with self.lock:
            self.connection = None
