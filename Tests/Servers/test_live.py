import http.client
import subprocess
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

# A first build of the module cache may be among the things that are waited for.
PATIENCE = 120_000


@pytest.fixture
def address(lamina, source):
    with subprocess.Popen([lamina, "live", source], stdout=subprocess.PIPE, text=True) as server:
        yield server.stdout.readline().strip()
        server.terminate()


@pytest.fixture
def page(address):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path="/usr/bin/chromium")
        page = browser.new_page(viewport={"width": 1200, "height": 920})
        page.set_default_timeout(PATIENCE)
        expect.set_options(timeout=PATIENCE)
        page.goto(address)
        yield page
        browser.close()


def await_colour(page, colour):
    """Of the middle of the picture."""
    read = "c => c.width ? [...c.getContext('2d').getImageData(c.width / 2, c.height / 2, 1, 1).data] : []"
    for _ in range(PATIENCE // 50):
        if page.locator("canvas").evaluate(read) == [*colour, 255]:
            return
        page.wait_for_timeout(50)
    pytest.fail(f"the picture never became {colour}")


def tap(page, x=200, y=400):
    page.locator("canvas").click(position={"x": x, "y": y})


def test_the_mouse_and_the_keyboard_work_the_app_and_a_save_loses_nothing(page, source):
    await_colour(page, (255, 0, 0))
    tap(page)
    await_colour(page, (0, 0, 255))
    tap(page, y=160)
    page.keyboard.type("hx")
    page.keyboard.press("Backspace")
    page.keyboard.type("i")
    await_colour(page, (0, 255, 0))

    sound = source.read_text()
    source.write_text(sound.replace("TextField", "TextFeild"))
    expect(page.locator("#error")).to_contain_text("App.swift:7:35: error: cannot find 'TextFeild'")
    await_colour(page, (0, 255, 0))
    source.write_text(sound.replace("red: 0, green: 1", "red: 1, green: 1"))
    await_colour(page, (255, 255, 0))
    expect(page.locator("#error")).to_be_empty()
    page.keyboard.press("Escape")
    await_colour(page, (255, 0, 0))


def test_previews_and_variants_can_be_chosen_and_the_wheel_scrolls(page):
    page.select_option("[name=name]", "Rows")
    await_colour(page, (255, 255, 255))
    page.locator("canvas").hover()
    page.mouse.wheel(0, 800)
    await_colour(page, (0, 0, 0))
    page.select_option("[name=device]", "iphone-se")
    expect(page.locator("canvas")).to_have_attribute("width", "750")


def test_it_survives_a_crash_and_a_loop(page):
    page.select_option("[name=name]", "Crash")
    await_colour(page, (0, 0, 0))
    tap(page)
    expect(page.locator("#error")).to_contain_text("on purpose")
    page.select_option("[name=name]", "Loop")
    expect(page.locator("#error")).to_be_empty()
    tap(page)
    page.select_option("[name=name]", "App")
    await_colour(page, (255, 0, 0))


def status(address, path, method="GET", body=None, **headers):
    connection = http.client.HTTPConnection(urlsplit(address).netloc)
    connection.request(method, path, body, headers)
    return connection.getresponse().status


def test_it_answers_only_its_own_page(address):
    own = urlsplit(address).path
    assert status(address, own) == 200
    assert [status(address, path) for path in ["/", "/status", own[:-2] + "x/", own[:-1]]] == [403] * 4
    assert status(address, own, Host="example.org") == 403
    assert status(address, own + "moves", "POST", "[]", Origin="http://example.org") == 403
    assert status(address, own + "moves", "POST", **{"Content-Length": "1000000"}) == 413
    for body in ["{", "[" * 5000, '[{"wait": {"seconds": 1e9}}]', '[{"move": {"x": 1e300, "y": 0}}]']:
        assert status(address, own + "moves", "POST", body) == 400
    assert status(address, own + "moves", "POST", "[]") == 204

    port = f":{urlsplit(address).port:04X}"
    sockets = [line.split() for line in Path("/proc/net/tcp").read_text().splitlines()]
    assert [row[1] for row in sockets if row[1].endswith(port) and row[3] == "0A"] == ["0100007F" + port]
