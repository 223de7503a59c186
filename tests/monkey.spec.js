import { expect, Lab, test } from "./lab.js";

/** Makes so many seeded actions in the page, a few to a frame. */
async function rampage([seed, actions]) {
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  const fire = (target, ...types) => types.forEach((type) => target.dispatchEvent(new Event(type, { bubbles: true })));
  const plot = document.getElementById("plot");
  const pointer = (type, x, y) => plot.dispatchEvent(new PointerEvent(type, { clientX: x, clientY: y, buttons: 1, bubbles: true }));
  const tables = ["x,y,c\n3,3,1\n4,3,1\n1,1,0", "a;b;c;kind\n1;2;3;p\n2;2;1;q\n0;5;1;r", "1 2 x\n3", "{}"];
  const moves = {
    control() {
      // Saving files, and the Share dialog's second lab, are tested elsewhere.
      const all = [...(document.querySelector("dialog[open]") ?? document.getElementById("app")).querySelectorAll("button, select, input, summary")];
      const usable = all.filter((control) => control.checkVisibility() && !/^(share$|take-|data-(open|choose))/.test(control.id) && control.type !== "file");
      const kind = (control) => control.tagName + control.id.replace(/[\d-]+$/, "");
      const chosen = pick([...new Set(usable.map(kind))]);
      const control = pick(usable.filter((other) => kind(other) === chosen));
      if (control.tagName === "SELECT") control.value = pick([...control.options].filter(({ value }) => !value.endsWith("000"))).value;
      else if (control.type === "range") control.value = Math.floor(random() * 100) * (control.max / 100);
      else if (control.type === "text") control.value = pick(["", "1", "2", "0.5", "-1", "1.9", "1,2", "abc", "1e-9", "1e12"]);
      else return control.click();
      fire(control, "input", "change");
    },
    press() {
      const box = plot.getBoundingClientRect();
      const [x, y, far] = [box.x + random() * box.width, box.y + random() * box.height, pick([0, 0, 40])];
      pointer("pointerdown", x, y);
      pointer("pointermove", x + far, y - far);
      pointer("pointerup", x + far, y - far);
    },
    key() {
      const key = pick(["ArrowLeft", "ArrowUp", "Enter", "Delete", "n", "m", "c", "y", "g", "z", "k", ".", ",", "+", "-", "0", "End"]);
      plot.dispatchEvent(new KeyboardEvent("keydown", { key, ctrlKey: key === "z", bubbles: true }));
    },
    paste() {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pick(tables));
      plot.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    },
  };
  for (let action = 0; action < actions; action++) {
    const inDialog = document.querySelector("dialog[open]");
    moves[inDialog ? "control" : random() < 0.005 ? "paste" : pick(["control", "control", "control", "press", "key"])]();
    if (random() < 0.15) await new Promise(requestAnimationFrame);
  }
}

test("ten thousand mixed actions break nothing, leak nothing, and end in a state that its link restores", async ({ lab, page, context, site }) => {
  test.setTimeout(900_000);
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = (...args) => instantiate(...args).then((made) => ((window.goMemory = made.instance.exports.mem), made));
  });
  await lab.open("preset=dhs-1-2");
  const client = await context.newCDPSession(page);
  const sizes = [];
  for (let round = 1; round <= 20; round++) {
    await page.setViewportSize([{ width: 800, height: 600 }, { width: 390, height: 700 }, { width: 760, height: 500 }][round % 3]);
    await page.evaluate(rampage, [round * 7919 + Number(process.env.SEED ?? 0), 500]);
    expect(await page.locator("#failure").count()).toBe(0);
    await client.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await client.send("Memory.getDOMCounters");
    const shown = await page.evaluate(() => ({ go: window.goMemory.buffer.byteLength, elements: document.querySelectorAll("*").length }));
    sizes.push({ go: shown.go, js: (await client.send("Runtime.getHeapUsage")).usedSize, strayNodes: nodes - 3 * shown.elements, jsEventListeners });
  }
  // Go's memory is a high-water mark, so it may still rise with a larger run than any before.
  const [early, late] = [sizes[9], sizes[19]];
  expect(late.go, JSON.stringify(sizes)).toBeLessThan(1.5 * early.go);
  expect(late.js, JSON.stringify(sizes)).toBeLessThan(early.js + 4e6);
  expect(late.strayNodes, JSON.stringify(sizes)).toBeLessThan(5000);
  expect(late.jsEventListeners, JSON.stringify(sizes)).toBeLessThan(1500);

  await page.keyboard.press("Escape");
  await lab.call("seek", 3);
  const [link, experiment, result] = [await lab.call("link"), await lab.call("experiment"), await lab.call("result")];
  const fresh = new Lab(await context.newPage(), site.url);
  await fresh.open(new URL(link).hash.slice(1));
  expect([await fresh.call("link"), await fresh.call("experiment"), await fresh.call("result")]).toEqual([link, experiment, result]);
});
