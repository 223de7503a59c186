import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { digest, embedded, loadMany, test } from "./hosts.js";
import { Lab, expect, liHang } from "./lab.js";

const denyStorage = () => {
  for (const name of ["sessionStorage", "localStorage", "indexedDB"]) {
    Object.defineProperty(window, name, { get() { throw new DOMException("denied", "SecurityError"); } });
  }
};

async function reload(lab) {
  await lab.page.reload();
  await lab.ready();
}

test("Share makes a link and an embed with the lecturer's choices, and previews them", async ({ lab, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await lab.open("preset=li-hang&at=3");
  await lab.tab("Table").click();
  await lab.button("Share").click();
  // The first choice is made while the preview is loading, and the rest once it runs.
  await page.getByLabel("Header", { exact: true }).uncheck();
  const preview = await embedded(page);
  await expect(preview.frame.locator("#header")).toHaveCount(0);
  await page.getByLabel("Instructions").fill("Find <b>w</b> & b #1");
  await page.getByLabel("Theme").selectOption("dark");
  await page.getByLabel("Lock the points").check();
  await expect(preview.frame.locator("#instructions")).toHaveText("Find <b>w</b> & b #1");
  await expect(page.locator("#instructions")).toHaveCount(0);

  await lab.expectAccessible();

  await lab.button("Copy link").click();
  await expect(page.locator("#share-link-help")).toContainText("Copied.");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(await page.locator("#share-code").inputValue()).toContain(`<iframe src="${link.replaceAll("&", "&amp;")}"`);
  await page.getByLabel("Published at").fill("example.org");
  await expect(page.locator("#share-local")).toContainText("must begin with https://");
  await page.getByLabel("Published at").fill("https://example.org/lab/#old");
  await expect(page.locator("#share-link")).toHaveValue(`https://example.org/lab/#${link.split("#")[1]}`);

  await lab.open(link.split("#")[1]);
  await expect(lab.tab("Table")).toHaveAttribute("aria-selected", "true");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await lab.plot.click({ position: { x: 60, y: 200 } });
  expect(await lab.call("experiment")).toMatchObject(liHang);
  expect((await lab.call("result")).updates).toBe(3);
});

test("a reload loses nothing straight after an edit, or with the WebGL context", async ({ lab, page }) => {
  await lab.open("preset=blank");
  // So many steps use up the changes of address that a browser allows.
  await page.evaluate(async (experiment) => {
    await window.perceptronLab.load(experiment);
    for (let k = 0; k < 60; k++) await window.perceptronLab.seek(k % 2 + 1);
  }, liHang);
  const { x, y } = await lab.plot.boundingBox();
  await page.mouse.click(x + 100, y + 200);
  await reload(lab);
  expect((await lab.call("experiment")).points).toHaveLength(4);

  await Promise.all([page.waitForEvent("load"), page.evaluate(() => {
    document.getElementById("form-dual").click();
    document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
  })]);
  await lab.ready();
  expect(await lab.call("experiment")).toMatchObject({ labels: [1, 1, -1, 1], settings: { form: "dual" } });
});

test("data too large for a link survives a reload, and is offered as a file", async ({ lab, page, browser }) => {
  await lab.open("preset=blank");
  await loadMany(lab, 20_000, 20);
  await lab.radio("Dual").check();
  const before = await digest(lab);
  await reload(lab);
  expect(await digest(lab)).toEqual(before);
  await expect(lab.call("link")).rejects.toThrow("too many for a link");

  await lab.button("Share").click();
  await lab.button("Save as a file").click();
  const [download] = await Promise.all([page.waitForEvent("download"), page.locator("#export-save").click()]);
  expect(JSON.parse(readFileSync(await download.path(), "utf8")).points).toHaveLength(20_000);

  const elsewhere = await new Lab(await browser.newPage(), lab.url).open(page.url().split("#")[1]);
  await expect(elsewhere.notice).toContainText("stored in the browser that made it");
  await elsewhere.page.close();
});

test("where storage is denied the address keeps what it can, and the page says when it cannot", async ({ lab, page }) => {
  await page.addInitScript(denyStorage);
  await lab.open("preset=blank");
  await loadMany(lab, 8000);
  const [before, link] = [await digest(lab), await lab.call("link")];
  await expect.poll(() => page.url() === link).toBe(true);
  await reload(lab);
  expect(await digest(lab)).toEqual(before);
  await loadMany(lab, 20_000, 20);
  await expect(lab.notice).toContainText("a reload will lose them", { timeout: 60_000 });
});

test("a link that is cut short or inflates changes nothing", async ({ lab, page }) => {
  await lab.open("preset=blank&theme=dark");
  await lab.call("load", liHang);
  const link = await lab.call("link");
  const inflating = deflateSync(Buffer.alloc(20 << 20, " ")).toString("base64url");
  for (const [fragment, message] of [[link.split("#")[1].slice(0, -9).replace("dark", "light"), "cut short"], [`v=1&hide=header&e=${inflating}`, "at most 8 MB"]]) {
    await page.evaluate((fragment) => (location.hash = fragment), fragment);
    await expect(lab.notice).toContainText(message);
    expect(await lab.call("link")).toBe(link);
    await expect(page).toHaveURL(link);
  }
  await lab.open(link.split("#")[1].slice(0, -9));
  await expect(lab.notice).toContainText("cut short");
});

test.describe("in a browser set to Hong Kong Chinese", () => {
  test.use({ locale: "zh-HK" });

  test("the loader and the page follow it, until the menu or the address says otherwise", async ({ lab, page }) => {
    await page.route("**/*.bin", (route) => route.abort(), { times: 2 });
    page.removeAllListeners("console");
    await page.goto(lab.url);
    await expect(page.locator("#failure")).toContainText("無法下載");
    await Promise.all([page.waitForEvent("load"), lab.button("再試一次").click()]);
    await lab.ready();
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hant");
    await page.getByLabel("語言").selectOption("zh-Hans");
    await expect(page).toHaveTitle("感知机实验室");
    await reload(lab);
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
  });
});

test("projector mode enlarges the type and thickens the line", async ({ lab, page }) => {
  await lab.open("preset=li-hang");
  const measure = async () => ({
    type: await lab.status.evaluate((status) => parseFloat(getComputedStyle(status).fontSize)),
    line: (await lab.colours({ red: 0xd92d20 })).red.count / (await lab.plot.boundingBox()).height,
  });
  const usual = await measure();
  await lab.button("More").click();
  await page.getByLabel("Projector mode").check();
  await expect.poll(async () => (await measure()).line).toBeGreaterThan(1.4 * usual.line);
  expect((await measure()).type).toBeGreaterThan(1.3 * usual.type);
  await expect(lab.status).toBeInViewport({ ratio: 1 });
});
