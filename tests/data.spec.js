import { readFile } from "node:fs/promises";
import { expect, liHang, phone, test } from "./lab.js";

/** Presses each key of a row, with a space for Tab, and then Enter. */
async function typeRows(page, ...rows) {
  for (const key of rows.flatMap((row) => [...row, "Enter"])) {
    await page.keyboard.press(key === " " ? "Tab" : key);
  }
}

async function choose(lab, name) {
  await lab.button("Data").click();
  await lab.page.getByRole("button", { name }).click();
}

async function openFile(lab, name, content) {
  const chooser = lab.page.waitForEvent("filechooser");
  await choose(lab, "Open a file");
  await (await chooser).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

/** Sends a paste or a drop of text, or of a file if it has a name. */
function hand(page, kind, text, name) {
  return page.evaluate(([kind, text, name]) => {
    const carried = new DataTransfer();
    if (name) carried.items.add(new File([text], name));
    else carried.setData("text/plain", text);
    const options = { bubbles: true, cancelable: true, clipboardData: carried, dataTransfer: carried };
    document.activeElement.dispatchEvent(kind === "paste" ? new ClipboardEvent(kind, options) : new DragEvent(kind, options));
  }, [kind, text, name]);
}

async function download(lab, name) {
  await lab.page.getByRole("button", { name }).click();
  const [file] = await Promise.all([lab.page.waitForEvent("download"), lab.button("Download").click()]);
  await lab.button("Go back").click();
  return readFile(await file.path());
}

const cell = (page, name) => page.getByRole("textbox", { name, exact: true });

test("an exercise is typed, corrected and reordered by keyboard", async ({ lab, page }) => {
  await lab.open();
  await choose(lab, "Type new points");
  await typeRows(page, "3 3", "4 3 +1", "1 1 -1");
  expect(await lab.call("experiment")).toEqual({ ...liHang, settings: {} });
  await expect(lab.status).toContainText("7 updates");

  await typeRows(page, "40 x");
  await expect(page.locator("#sheet-error")).toContainText("“x” is not a number");
  await expect(cell(page, "x₁ of the new point")).toHaveValue("40");
  await typeRows(page, "-0,5");
  await expect(page.locator("#sheet tr.chosen th")).toHaveText("4");
  await expect(page.locator("#fit-all")).toBeHidden();

  await page.keyboard.press("ArrowUp");
  await page.keyboard.type("41");
  await page.keyboard.press("Alt+ArrowUp");
  await expect(cell(page, "x₁ of point 3")).toBeFocused();
  await lab.button("Delete point 1").press("Enter");
  await cell(page, "Name of coordinate 1").fill("mass");
  await page.keyboard.press("Enter");
  expect(await lab.call("experiment")).toMatchObject({ points: [[4, 3], [41, -0.5], [1, 1]], labels: [1, -1, -1], names: { columns: ["mass"] } });
});

test("half-typed text outlives a run that is playing, and a point moved on the plot shows its row", async ({ lab, page }) => {
  await lab.open("preset=blank");
  await choose(lab, "Type new points");
  await typeRows(page, "3 3", "4 3", "1 1 y");
  await lab.button("Play").click();
  await cell(page, "x₂ of point 2").fill("-");
  await expect(lab.status).toContainText("Update 2");
  await expect(cell(page, "x₂ of point 2")).toHaveValue("-");
  await page.keyboard.press("Escape");
  await expect(cell(page, "x₂ of point 2")).toHaveValue("3");
  await page.mouse.move(...await lab.pixel(3, 3));
  await page.mouse.down();
  await page.mouse.move(...await lab.pixel(2, 4), { steps: 3 });
  await page.mouse.up();
  await expect(page.locator("#sheet tr.chosen th")).toHaveText("1");
});

test.describe("on a phone", () => {
  test.use(phone);
  test("a point in three dimensions is typed without a minus key", async ({ lab, page }) => {
    await lab.open("preset=blank");
    await lab.button("Menu").tap();
    await choose(lab, "Type new points");
    await cell(page, "Dimensions").fill("3");
    await cell(page, "x₁ of the new point").tap();
    await expect(cell(page, "x₃ of the new point")).toBeVisible();
    for (const digit of "123") {
      await lab.button("Change the sign").tap();
      await page.keyboard.type(digit);
      await lab.button("Add the point").tap();
    }
    expect((await lab.call("experiment")).points).toEqual([[-1, -2, -3]]);
    await expect(lab.plot).toBeInViewport({ ratio: 1 });
  });
});

test("a table is previewed, its remarks stay in sight, and it can be undone", async ({ lab, page }) => {
  await lab.open("preset=li-hang");
  await openFile(lab, "birds.csv", "species,mass,bill,year\nwren,9,1.1,1\njay,170,3.0,2\nwren,10,NA,1\nowl,450,2.9,2\nwren,11,1.2,2\njay,160,3.3,1\n");
  await lab.button("Use “species”").click();
  await page.getByRole("checkbox", { name: "year" }).uncheck();
  await page.getByRole("combobox", { name: "“owl”" }).selectOption("Leave out");
  await page.getByRole("combobox", { name: "“jay”" }).selectOption("Green");
  await lab.button("Use these points").click();
  await expect(page.locator("#import-note")).toContainText("Left out 1 row with a missing value: row 4");
  expect(await lab.call("experiment")).toEqual({
    version: 1, points: [[9, 1.1], [170, 3], [11, 1.2], [160, 3.3]], labels: [-1, 1, -1, 1], settings: {},
    names: { columns: ["mass", "bill"], classes: ["jay", "wren"] },
  });
  expect(await lab.call("link")).toContain("stretch=1");
  await lab.button("Undo").click();
  expect(await lab.call("experiment")).toMatchObject(liHang);
  expect(await lab.call("link")).not.toContain("stretch");
  await expect(page.locator("#import-note")).toBeHidden();
});

test("text is decoded as its mark or the picker says, and a refusal changes nothing", async ({ lab, page }) => {
  await lab.open("preset=li-hang");
  await openFile(lab, "book.xlsx", "PK\x03\x04");
  await expect(page.locator("#import-error")).toContainText("save as CSV");
  await page.keyboard.press("Escape");
  await openFile(lab, "gbk.csv", [...Buffer.from("1,2,"), 0xb7, 0xf1, ...Buffer.from("\n3,4,"), 0xca, 0xc7]);
  await expect(page.locator("#import-error")).toContainText("encoding");
  expect(await lab.call("experiment")).toMatchObject(liHang);
  await page.getByLabel("Encoding").selectOption("gb18030");
  await lab.button("Use these points").click();
  await expect(page.locator("#legend")).toHaveText(/是\s*否/);
  await openFile(lab, "wide.txt", Buffer.from("\ufeffé\tb\tlabel\r\n1\t2\t0\r\n3\t4\t1\r\n", "utf16le"));
  await lab.button("Use these points").click();
  await expect(page.locator("#axis-across")).toHaveText("é");
});

test("a character that straddles two pieces of a long file is decoded whole", async ({ lab, page }) => {
  await lab.open("preset=blank");
  // Each line has 16 bytes, and the heading makes byte 2¹⁸ the middle of a character.
  await openFile(lab, "long.csv", "x,y,ccc\n" + "1,2,绿绿绿aa\n3,4,黄黄黄aa\n".repeat(9000));
  await expect(page.locator("#data-busy")).toHaveCount(0);
  await lab.button("Use these points").click();
  expect((await lab.call("experiment")).names.classes).toEqual(["绿绿绿aa", "黄黄黄aa"]);
});

test("a paste or a drop anywhere brings a table, an experiment or a link", async ({ lab, page }) => {
  await lab.open("preset=blank");
  await hand(page, "paste", "3\t3\t1\n4\tabc\t1\n1\t1\t-1\n");
  await expect(page.locator("#import-error")).toContainText("“abc” in row 2");
  await lab.button("Go back").click();
  await expect(page.locator("#data-paste")).toHaveValue(/abc/);
  await page.locator("#data-paste").fill("5 6 1\n7 8 0");
  await lab.button("Read this text").click();
  await lab.button("Use these points").click();
  const link = await lab.call("link");
  await hand(page, "drop", JSON.stringify(liHang), "saved.json");
  await expect(page.locator("#import-note")).toContainText("saved.json");
  await expect(lab.status).toContainText("7 updates");
  await hand(page, "paste", link);
  await expect.poll(async () => (await lab.call("experiment")).points).toEqual([[5, 6], [7, 8]]);
});

test("every export downloads, and names stay text", async ({ lab, page }) => {
  await lab.open("preset=blank");
  const experiment = { ...liHang, settings: {}, names: { columns: ["=<b>&", "y"] } };
  await lab.call("load", experiment);
  await lab.call("finish");
  await lab.button("Data").click();
  expect(JSON.parse(await download(lab, "Experiment (JSON)"))).toEqual(experiment);
  expect(String(await download(lab, "Points (CSV)"))).toBe(`"'=<b>&",y,label\n3,3,1\n4,3,1\n1,1,-1\n`);
  expect(String(await download(lab, "Trace (CSV)"))).toMatch(/\n7,5,3,1,1,-3\n$/);
  expect(String(await download(lab, "Trace (LaTeX)"))).toContain("\\end{tabular}");
  expect(String(await download(lab, "Trace (Markdown)"))).toContain("| (1, 1) | −3 |");
  expect(String(await download(lab, "NumPy script"))).toContain("import numpy");
  const svg = String(await download(lab, "Plot (SVG)"));
  const words = await page.evaluate((svg) => [...new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll("text")].map((t) => t.textContent), svg);
  expect(words).toEqual(expect.arrayContaining(["=<b>&", "Green (+1)", "boundary"]));
  const png = await download(lab, "Plot (PNG)");
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 2005]);
});

test("text that the clipboard refuses is selected instead", async ({ lab, page }) => {
  await page.addInitScript(() => { navigator.clipboard && (navigator.clipboard.writeText = () => Promise.reject(new Error("denied"))); });
  await lab.open("preset=li-hang");
  await choose(lab, "Points (CSV)");
  await lab.button("Copy").click();
  await expect(page.locator("#export-said")).toContainText("copy it yourself");
  expect(await page.locator("#export-text").evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd))).toContain("3,3,1\n4,3,1\n1,1,-1\n");
});
