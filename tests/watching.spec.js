import { execFileSync } from "node:child_process";
import { expect, liHang, phone, test } from "./lab.js";

const palette = { green: 0x15803d, yellow: 0xfacc15, red: 0xd92d20, greenSide: 0xecf7ef, yellowSide: 0xfffae5 };

test("the first screen is figure 3, converged", async ({ lab }) => {
  await lab.open();
  await expect(lab.status).toHaveText("Converged after 31 updates in 16 passes. All 2,000 points are on their own side.");
  const seen = await lab.colours(palette);
  expect(seen.green.count).toBeGreaterThan(5000);
  expect(seen.yellow.count).toBeGreaterThan(1000);
  expect(seen.red.count).toBeGreaterThan(400);
  expect(seen.green.x).toBeLessThan(seen.red.x);
  expect(seen.red.x).toBeLessThan(seen.yellow.x);
  expect(seen.greenSide.x).toBeLessThan(seen.yellowSide.x);
  await expect(lab.page.locator("#plot canvas")).toHaveCount(1);

  const before = await lab.call("experiment");
  await lab.button("New points").click();
  const after = await lab.call("experiment");
  expect(after.points).toHaveLength(2000);
  expect(after.points).not.toEqual(before.points);
});

for (const [name, options] of Object.entries({ desktop: {}, frame: { viewport: { width: 800, height: 600 } }, phone })) {
  test.describe(name, () => {
    test.use(options);
    test("the plot, Play and the status fit, and the canvas has the plot's pixels", async ({ lab, page }) => {
      await lab.open();
      for (const part of [lab.plot, lab.button("Play"), lab.status]) await expect(part).toBeInViewport({ ratio: 1 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
      await page.setViewportSize({ width: page.viewportSize().width - 30, height: 650 });
      await expect.poll(() => lab.plot.evaluate((plot) => plot.querySelector("canvas").width - plot.clientWidth * devicePixelRatio)).toBe(0);
    });
  });
}

test("Play, Pause, Step, Back, Finish and the scrubber", async ({ lab, page }) => {
  await lab.open("preset=li-hang");
  await lab.button("Play").click();
  await expect(lab.status).toContainText(/Update [1-6] of 7/);
  await lab.button("Pause").click();
  await page.getByRole("slider", { name: "Place in the run" }).fill("3");
  await lab.button("Step").click();
  await expect(page.locator("#plot-note")).toHaveText("w = 0, so there is no line: f(x) = −2 everywhere, which predicts Yellow.");
  const seen = await lab.colours(palette);
  expect(seen.greenSide.count).toBeLessThan(50);
  expect(seen.yellowSide.count).toBeGreaterThan(300_000);
  await lab.button("Back").click();
  expect(await lab.call("result")).toMatchObject({ status: "running", updates: 3, w: [1, 1], b: -1 });

  await page.getByLabel("Advance by").selectOption("By point");
  await lab.button("Step").click();
  await expect(lab.status).toContainText("Point 1, pass 3. It is no mistake");
  await page.getByLabel("Advance by").selectOption("By pass");
  await lab.button("Step").click();
  await expect(lab.status).toContainText("Pass 3 made 1 update.");
  await lab.button("Finish").click();
  await expect(lab.status).toContainText("Converged after 7 updates in 6 passes.");
  await expect(page.locator("#equation")).toHaveText("x₁ + x₂ − 3 = 0x₂ = −x₁ + 3");
});

test("Primal and Dual are one run", async ({ lab, page }) => {
  await lab.open("preset=li-hang&at=5");
  await lab.radio("Dual").check();
  await expect(page.locator("#gram tr.active")).toHaveText("Green 1182162");
  await expect(page.getByRole("tabpanel")).toContainText("y₁(Σ αⱼ yⱼ Gⱼ₁ + b) = 1·18 − 3·6 − 2 = −2 ≤ 0");
  expect(await lab.call("result")).toMatchObject({ updates: 5, alpha: [2, 0, 3], w: [3, 3], b: -1 });
  await lab.open("form=dual");
  await expect(page.getByRole("img", { name: "Gram matrix" })).toBeVisible();
});

test("the table reaches any of ten million rows", async ({ lab, page }) => {
  await lab.open("preset=xor&maxUpdates=10000000");
  await lab.call("finish");
  await lab.tab("Table").click();
  await page.locator("#go-to").fill("7,654,321");
  await page.keyboard.press("Enter");
  await expect(page.locator("#trace tr.active")).toHaveText("7,654,3211,913,581Yellow 1(0, 0)−1");
  await page.locator("#update-7654323").click();
  await expect.poll(() => lab.call("result")).toMatchObject({ updates: 7_654_323, w: [1, 1], b: 1 });
  expect(await page.locator("#trace tr").count()).toBeLessThan(60);
});

test("every ending says what it is, and offers a way on", async ({ lab }) => {
  for (const [link, words, wayOn] of [
    ["preset=xor", "Cycling.", "Keep going"],
    ["preset=li-hang&maxUpdates=4", "Stopped at the limit", "Keep going"],
    ["preset=dhs", "Not separable.", "Keep going"],
    ["preset=li-hang&rule=relaxation&margin=1", "Stalled", "Try η = 1.9"],
    ["preset=dhs-1-2&rule=relaxation&margin=1", "Diverged", "Try a tenth of η"],
    ["preset=xor&maxPasses=1e14", "Working…", "Stop"],
  ]) {
    await lab.page.goto(`${lab.url}#${link}`);
    await expect(lab.status).toContainText(words);
    const said = await lab.status.textContent();
    await lab.button(wayOn).click();
    await expect(lab.status).not.toHaveText(said);
  }
  await expect(lab.button("Play")).toBeVisible();
});

test("the page and the command line give the same trace", async ({ lab }) => {
  await lab.open();
  const experiments = [await lab.call("experiment"), ...[
    { rate: 0.1, arithmetic: "float64", order: "shuffle" },
    { rule: "relaxation", margin: 1, rate: 1.9 },
    { form: "dual", order: "random-mistake", kernel: { type: "polynomial", degree: 2, c: 1 } },
  ].map((settings) => ({ ...liHang, settings }))];
  for (const experiment of experiments) {
    const { trace, perPass, ...result } = JSON.parse(execFileSync("dist/perceptron", ["train", "-", "--json", "--trace"], { input: JSON.stringify(experiment) }));
    expect(await lab.call("load", experiment)).toMatchObject({ status: "running", updates: 0 });
    for (const { w, b } of trace) {
      const shown = await lab.call("step");
      expect([shown.w, shown.b]).toEqual([w, b]);
    }
    expect(await lab.call("finish")).toEqual(result);
    expect(perPass).toHaveLength(result.passes);
  }
});

test("a bad experiment or setting is refused by name, and the points stay", async ({ lab, page }) => {
  await lab.open("preset=li-hang");
  await expect(lab.call("load", { ...liHang, settings: { rtae: 1 } })).rejects.toThrow("rtae");
  await expect(lab.call("seek", -1)).rejects.toThrow("whole number");
  await page.getByLabel("Learning rate").fill("fast");
  await page.keyboard.press("Enter");
  await expect(lab.notice).toContainText("“rate” must be a number");
  await expect(page.getByLabel("Learning rate")).toHaveValue("1");
  expect(await lab.call("experiment")).toEqual({ ...liHang, settings: {} });
});

test("calls that are not awaited still happen in order", async ({ lab, page }) => {
  await lab.open();
  const result = await page.evaluate((experiment) => {
    const api = window.perceptronLab;
    api.load(experiment);
    for (let k = 0; k < 4; k++) api.step();
    return api.result();
  }, liHang);
  expect(result).toMatchObject({ updates: 4, w: [0, 0], b: -2 });
});

test("a second click in the same frame cannot reach a control that the first removed", async ({ lab, page }) => {
  await lab.open("lesson=mistakes");
  await page.evaluate(() => {
    const next = document.getElementById("lesson-next");
    document.querySelector("#lesson [aria-label^='Leave']").click();
    next.click();
  });
  await expect(page.locator("#lesson")).toHaveCount(0);
  expect(await lab.call("finish")).toMatchObject({ updates: 7 });
});

test("a choice made before the next frame shows at once", async ({ lab, page }) => {
  await lab.open("preset=li-hang");
  expect(await page.evaluate(() => {
    for (const id of ["back", "form-dual"]) document.getElementById(id).click();
    return document.getElementById("form-dual").checked;
  })).toBe(true);
});

test("a paused page asks for no frames", async ({ lab, page }) => {
  await lab.open();
  await expect.poll(() => page.evaluate(async () => {
    const browsers = window.requestAnimationFrame;
    let asked = 0;
    window.requestAnimationFrame = (callback) => (asked++, browsers(callback));
    for (let frame = 0; frame < 20; frame++) await new Promise(browsers);
    window.requestAnimationFrame = browsers;
    return asked;
  })).toBe(0);
});

test.describe("in the dark", () => {
  test.use({ colorScheme: "dark" });
  test("the canvas follows the system", async ({ lab }) => {
    await lab.open();
    const seen = await lab.colours({ light: palette.greenSide, dark: 0x17291f });
    expect([seen.light.count < 100, seen.dark.count > 50_000]).toEqual([true, true]);
  });
});
