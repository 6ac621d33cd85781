import asyncio
import base64
import io
import json
import os
import subprocess

from mcp import ClientSession, StdioServerParameters
from mcp.client.stdio import stdio_client
from PIL import Image


def converse(lamina, talk):
    async def run():
        server = StdioServerParameters(command=lamina, args=["mcp"], env=dict(os.environ))
        async with stdio_client(server) as streams, ClientSession(*streams) as session:
            await session.initialize()
            await talk(session)

    asyncio.run(run())


async def call(session, tool, **arguments):
    """Whether it failed, its texts, and its picture."""
    result = (await session.call_tool(tool, arguments)).model_dump(by_alias=True)
    texts = "\n".join(part["text"] for part in result["content"] if part["type"] == "text")
    pictures = [base64.b64decode(part["data"]) for part in result["content"] if part["type"] == "image"]
    return result["isError"], texts, Image.open(io.BytesIO(pictures[0])).convert("RGB") if pictures else None


def test_an_agent_lists_draws_and_acts(lamina, source):
    async def talk(session):
        assert [tool.name for tool in (await session.list_tools()).tools] == ["list_previews", "preview", "act"]
        _, listing, _ = await call(session, "list_previews", path=str(source))
        assert listing.splitlines()[1] == f'"Rows" {source}:15'

        failed, tree, picture = await call(session, "preview", path=str(source), steps=["tap Open"], device="iphone-se")
        assert not failed and '"label":"Name","role":"textField"' in tree
        assert picture.size == (375, 667) and picture.getpixel((180, 400)) == (0, 0, 255)
        failed, _, picture = await call(session, "act", steps=["tap Name", 'type "hi"'])
        assert not failed and picture.getpixel((180, 400)) == (0, 255, 0)
        failed, text, picture = await call(session, "act", steps=["tap Nane"])
        assert failed and 'the nearest are "Name"' in text and picture

    converse(lamina, talk)


def test_errors_have_their_lines_and_the_server_goes_on(lamina, source):
    async def talk(session):
        failed, text, _ = await call(session, "preview", path=str(source), name="Crash", steps=["tap 9,99"])
        assert failed and "App.swift:19" in text and "on purpose" in text
        sound = source.read_text()
        source.write_text(sound.replace("Color.white", "Colour.white"))
        failed, text, _ = await call(session, "preview", path=str(source), name="Rows")
        assert failed and "App.swift:16:37: error: cannot find 'Colour'" in text
        source.write_text(sound)
        failed, _, picture = await call(session, "preview", path=str(source), name="Rows")
        assert not failed and picture.size == (393, 852)

    converse(lamina, talk)


def test_a_malformed_request_gets_an_error(lamina):
    def request(method, **params):
        return json.dumps({"jsonrpc": "2.0", "id": "a", "method": method, "params": params}).encode()

    lines = [
        b"{", b"\xff\xfe", b"[" * 100_000, b'"' + b"x" * 3_000_000 + b'"', b"[]", b'{"id": 1}', request("fly"),
        request("tools/call"), request("tools/call", name="fly"), b'{"jsonrpc": "2.0", "method": "notifications/x"}',
        request("tools/call", name="preview", arguments={"path": ["a"]}), request("ping"),
    ]
    output = subprocess.run([lamina, "mcp"], input=b"\n".join(lines), stdout=subprocess.PIPE, check=True).stdout
    replies = [json.loads(line) for line in output.splitlines()]
    assert [reply["error"]["code"] for reply in replies[:-2]] == [-32700] * 4 + [-32600] * 2 + [-32601] + [-32602] * 2
    assert replies[-2]["result"]["isError"] and replies[-1] == {"jsonrpc": "2.0", "id": "a", "result": {}}
