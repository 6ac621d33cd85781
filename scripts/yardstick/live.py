"""How `lamina live` keeps up, as its page sees it: live.py LAMINA"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

SAVES = 200
SCROLL_SECONDS = 5

SOURCE = """import SwiftUI

#Preview {
    NavigationStack {
        List(0..<1000, id: \\.self) { row in
            NavigationLink {
                Text("Message \\(row)")
            } label: {
                HStack {
                    Image(systemName: "person.crop.circle.fill").font(.largeTitle).foregroundStyle(.blue)
                    VStack(alignment: .leading) {
                        Text("Message \\(row)").font(.headline)
                        Text("The first line of what it says").foregroundStyle(.secondary)
                    }
                }
            }
        }
        .navigationTitle("Inbox @SAVE")
    }
}
"""


class Page:
    def __init__(self, address: str) -> None:
        self.path = urlsplit(address).path
        self.connection = HTTPConnection(urlsplit(address).netloc)
        self.edition = "0"

    def await_picture(self) -> None:
        while True:
            self.connection.request("GET", f"{self.path}picture?after={self.edition}")
            response = self.connection.getresponse()
            response.read()
            edition = response.getheader("Edition", self.edition)
            if response.status == 200 and edition != self.edition:
                self.edition = edition
                return

    def turn_wheel(self, until: float) -> None:
        """By 1,200 points a second, and more often than frames come, as a trackpad does."""
        while time.perf_counter() < until:
            moves = [{"wheel": {"x": 200, "y": 500, "dx": 0, "dy": 10}}]
            self.connection.request("POST", self.path + "moves", json.dumps(moves))
            self.connection.getresponse().read()
            time.sleep(1 / 120)


def megabytes(process: int) -> float:
    """What a process and its descendants have resident."""
    own = int(Path(f"/proc/{process}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6
    lists = Path(f"/proc/{process}/task").glob("*/children")
    return own + sum(megabytes(int(child)) for children in lists for child in children.read_text().split())


def time_saves(page: Page, source: Path, server: int) -> None:
    times = []
    for save in range(1, SAVES + 1):
        start = time.perf_counter()
        source.write_text(SOURCE.replace("@SAVE", str(save)))
        page.await_picture()
        times.append(time.perf_counter() - start)
        if save in (10, SAVES // 2, SAVES):
            time.sleep(0.2)
            print(f"memory after {save:3} saves   {megabytes(server):6.1f} MB")
    print(f"from a save to its picture: median {statistics.median(times):.3f} s, longest {max(times):.3f} s")


def time_scrolling(page: Page, address: str) -> None:
    end = time.perf_counter() + SCROLL_SECONDS
    wheel = threading.Thread(target=Page(address).turn_wheel, args=[end + 0.5])
    wheel.start()
    frames = 0
    while time.perf_counter() < end:
        page.await_picture()
        frames += 1
    wheel.join()
    print(f"scrolling at 786 x 1704: {frames / SCROLL_SECONDS:.1f} frames a second")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "Inbox.swift")
        source.write_text(SOURCE.replace("@SAVE", ""))
        environment = os.environ | {"XDG_CACHE_HOME": folder + "/.cache"}
        with subprocess.Popen([sys.argv[1], "live", source], stdout=subprocess.PIPE, text=True,
                              env=environment) as server:
            try:
                assert server.stdout is not None
                address = server.stdout.readline().strip()
                page = Page(address)
                page.await_picture()
                time_saves(page, source, server.pid)
                time_scrolling(page, address)
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
