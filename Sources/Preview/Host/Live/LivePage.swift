import LaminaDevices

/// The page of `lamina live`.
enum LivePage {
  static var html: String {
    """
    <!doctype html>
    <html lang="en">
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width">
    <title>Lamina</title>
    <style>
      :root { color-scheme: light dark; font: 14px system-ui, sans-serif }
      body { margin: 0; display: grid; grid-template-columns: 17rem 1fr; height: 100vh; background: light-dark(#ececf1, #17171a) }
      form { display: flex; flex-direction: column; gap: .6rem; padding: 1rem; overflow: auto; background: Canvas }
      label { display: flex; justify-content: space-between; align-items: center; gap: .5rem }
      label > select, label > input:not([type]) { width: 9.5rem; box-sizing: border-box }
      [name=name] { flex: 1; min-height: 8rem; font: inherit }
      option { padding: .2rem .4rem }
      main { display: flex; gap: 1.5rem; padding: 1.5rem; justify-content: center; align-items: flex-start; min-width: 0; min-height: 0 }
      canvas { box-shadow: 0 2px 16px #0004; touch-action: none; outline: none; cursor: pointer; flex: none }
      aside { flex: 0 1 40rem; max-height: 100%; overflow: auto }
      aside:not(:has(pre:not(:empty))) { display: none }
      pre { margin: 0 0 1rem; white-space: pre-wrap; overflow-wrap: anywhere }
      #error { color: light-dark(#b3121d, #ff8a80) }
      #warnings, #state { color: GrayText }
    </style>
    <form>
      <select name="name" size="2" aria-label="Preview"></select>
      \(menu("Device", "device", DeviceModel.all.map(\.name)))
      \(menu("Colours", "appearance", ["light", "dark"]))
      \(menu("Text size", "textSize", TextSize.allCases.map { "\($0)" }))
      \(menu("iOS", "ios", ["26", "18"]))
      <label>Locale <input name="locale" placeholder="en-US"></label>
      <label>Landscape <input name="landscape" type="checkbox"></label>
      <button type="button" id="back">Back (Esc)</button>
      <button>Start again</button>
      <span id="state" role="status">Building…</span>
    </form>
    <main>
      <canvas tabindex="0" aria-label="The preview" width="0" height="0"></canvas>
      <aside><pre id="error" role="alert"></pre><pre id="warnings"></pre></aside>
    </main>
    <script src="page.js"></script>
    </html>
    """
  }

  private static func menu(_ label: String, _ name: String, _ values: [String]) -> String {
    let options = values.map { "<option>\($0)</option>" }.joined()
    return "<label>\(label) <select name=\"\(name)\"><option value=\"\">usual</option>\(options)</select></label>"
  }

  static let script = #"""
    "use strict";
    const form = document.querySelector("form");
    const canvas = document.querySelector("canvas");
    const texts = ["name", "device", "appearance", "textSize", "ios", "locale"];
    const show = (id, text) => { document.getElementById(id).textContent = text ?? ""; };
    const post = (path, value) => fetch(path, { method: "POST", body: JSON.stringify(value) }).catch(() => {});
    let size = [0, 0];

    // Asks for each new edition as soon as the last has come.
    async function follow(path, take) {
      for (let edition = 0; ; ) {
        try {
          const response = await fetch(`${path}?after=${edition}`);
          if (!response.ok) throw new Error(response.statusText);
          if (response.status === 204 || response.headers.get("Edition") === edition) continue;
          edition = response.headers.get("Edition");
          await take(response);
        } catch {
          show("state", "lamina live has stopped.");
          edition = 0;
          await new Promise((done) => setTimeout(done, 1000));
        }
      }
    }

    function fit() {
      const zoom = Math.min(1, (innerHeight - 48) / size[1]);
      canvas.style.width = `${size[0] * zoom}px`;
      canvas.style.height = `${size[1] * zoom}px`;
    }

    let drawing = Promise.resolve();
    follow("picture", async (response) => {
      const png = await response.blob();
      // The next picture is fetched while this one is decoded.
      await drawing;
      drawing = createImageBitmap(png).then((picture) => {
        if (canvas.width !== picture.width || canvas.height !== picture.height) {
          canvas.width = picture.width;
          canvas.height = picture.height;
        }
        canvas.getContext("2d").drawImage(picture, 0, 0);
        picture.close();
      }, () => {});
    });

    follow("status", async (response) => {
      const status = await response.json();
      form.elements.name.replaceChildren(...status.previews.map((name) => new Option(name, name)));
      for (const key of texts) {
        if (key !== "locale" || document.activeElement !== form.elements.locale) form.elements[key].value = status.choices[key] ?? "";
      }
      form.elements.landscape.checked = status.choices.landscape;
      show("state", status.isBuilding ? "Building…" : "");
      show("error", status.error);
      show("warnings", status.warnings.join("\n\n"));
      if (status.size.length) size = status.size;
      fit();
    });

    function choose(event) {
      event.preventDefault();
      const choices = { landscape: form.elements.landscape.checked };
      for (const key of texts) choices[key] = form.elements[key].value || null;
      post("choices", choices);
    }
    form.onchange = form.onsubmit = choose;
    form.elements.locale.onkeydown = (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      canvas.focus();
    };
    onresize = fit;

    // One request at a time keeps the moves in order.
    const moves = [];
    let isSending = false;
    async function send(move) {
      if (move.move && moves.at(-1)?.move) moves.pop();
      moves.push(move);
      if (isSending) return;
      isSending = true;
      while (moves.length) await post("moves", moves.splice(0, 200));
      isSending = false;
    }

    function place(event) {
      const box = canvas.getBoundingClientRect();
      return { x: (event.clientX - box.left) * size[0] / box.width, y: (event.clientY - box.top) * size[1] / box.height };
    }

    canvas.onpointerdown = (event) => {
      if (event.button !== 0 || !event.isPrimary) return;
      canvas.setPointerCapture(event.pointerId);
      send({ press: place(event) });
    };
    canvas.onpointermove = (event) => canvas.hasPointerCapture(event.pointerId) && send({ move: place(event) });
    canvas.onlostpointercapture = () => send({ lift: {} });
    canvas.addEventListener("wheel", (event) => {
      event.preventDefault();
      const unit = [1, 20, size[1]][event.deltaMode];
      send({ wheel: { ...place(event), dx: event.deltaX * unit, dy: event.deltaY * unit } });
    }, { passive: false });
    canvas.onkeydown = (event) => {
      const text = { Enter: "\n", Backspace: "\b" }[event.key] ?? ([...event.key].length === 1 ? event.key : null);
      if (event.metaKey || (event.ctrlKey && !event.altKey) || (!text && event.key !== "Escape")) return;
      event.preventDefault();
      send(text ? { type: { text } } : { back: {} });
    };
    document.onpaste = (event) => {
      if (document.activeElement === canvas) send({ type: { text: event.clipboardData.getData("text").slice(0, 2000) } });
    };
    document.getElementById("back").onclick = () => send({ back: {} });
    """#
}
