import { expect, phone, test } from "./lab.js";

const evidence = { purple: 0x7e22ce };

async function openSection(lab, name) {
  await lab.tab("Progress").click();
  await lab.radio(name).check();
}

test("the verdict follows a dragged point, and the panel stays put", async ({ lab, page }) => {
  await lab.open("preset=li-hang&view=-5,-5,5,5");
  const [verdict, tabs] = [page.locator("#verdict"), await page.locator("#tabs").boundingBox()];
  await expect(verdict).toContainText("at most 117 updates");
  await page.mouse.move(...(await lab.pixel(1, 1)));
  await page.mouse.down();
  await page.mouse.move(...(await lab.pixel(3.5, 2.9)), { steps: 3 });
  await expect(verdict).toContainText(/Margin 0\.0/);
  expect(await page.locator("#tabs").boundingBox()).toEqual(tabs);
  await page.mouse.up();
  await lab.call("load", { version: 1, points: [[0, 0], [1, 1], [2, 2]], labels: [1, -1, 1] });
  await expect(verdict).toContainText("Not separable");
  expect(await page.locator("#tabs").boundingBox()).toEqual(tabs);
});

test("Why? draws its evidence only while it is open, and centres the points", async ({ lab, page }) => {
  await lab.open("preset=li-hang");
  expect((await lab.colours(evidence)).purple.count).toBe(0);
  await lab.button("Why?").click();
  await expect.poll(async () => (await lab.colours(evidence)).purple.count).toBeGreaterThan(50);
  await lab.button("Centre the points and compare").click();
  await expect(page.locator("#centred")).toContainText("Bound117");
  await expect(lab.button("Move them back")).toBeFocused();
  await page.keyboard.press("Enter");
  expect((await lab.call("experiment")).points).toEqual([[3, 3], [4, 3], [1, 1]]);
  await lab.button("Why?").click();
  await expect(lab.tab("Step")).toHaveAttribute("aria-selected", "true");
  await expect.poll(async () => (await lab.colours(evidence)).purple.count).toBe(0);
});

test("one click gets XOR past its crossing hulls", async ({ lab }) => {
  await lab.open("preset=xor");
  await lab.button("Why?").click();
  await lab.button("RBF kernel").click();
  await expect(lab.status).toContainText("Converged");
});

test("the weights move by mouse and by key, and can start the run", async ({ lab, page }) => {
  await lab.open("preset=li-hang");
  await lab.tab("Weights").click();
  const [space, reading] = [page.locator("#space"), page.locator("#space-reading")];
  await space.press("ArrowRight");
  await expect(reading).toContainText("Your w = (1.2, 1) and b = −3");
  await space.press("n");
  await expect(reading).toContainText(/Point 1 is right where 3w₁ \+\s3w₂ \+\sb > 0/);
  const line = { red: 0xd92d20 };
  const before = (await lab.colours(line)).red;
  await space.click({ position: { x: 330, y: 200 } });
  await expect.poll(async () => Math.abs((await lab.colours(line)).red.y - before.y) + Math.abs((await lab.colours(line)).red.x - before.x)).toBeGreaterThan(10);
  await lab.button("Start the run from here").click();
  await expect(lab.status).toContainText("Ready");
  expect((await lab.call("experiment")).settings.w0[0]).toBeGreaterThan(3);
});

test("a chart reads out what is pointed at, and goes there", async ({ lab, page }) => {
  await lab.open("preset=li-hang");
  await lab.tab("Progress").click();
  const chart = page.locator("#chart-loss");
  const position = { x: (await chart.boundingBox()).width * 0.24, y: 40 };
  await chart.hover({ position });
  await expect(page.locator("#chart-loss-reading")).toHaveText("After update 1: Jp = 7");
  await chart.click({ position });
  await expect(lab.status).toContainText("Update 1 of 7");
  await chart.press("ArrowRight");
  await expect(lab.status).toContainText("Update 2 of 7");
});

test("pins survive a reload", async ({ lab, page }) => {
  await lab.open("preset=dhs-1-2");
  await openSection(lab, "Compare");
  await lab.button("Pin this run").click();
  await page.locator("#algorithm").selectOption("fixed");
  await expect(page).toHaveURL(/order=cyclic.*pin=form:primal~order:batch/);
  await page.reload();
  await lab.ready();
  await openSection(lab, "Compare");
  await expect(page.locator("#pins")).toContainText("Updates3323");
});

test("test points are scored, and a series can be stopped", async ({ lab, page }) => {
  await lab.open("preset=random-line");
  await openSection(lab, "Test points");
  await page.locator("#test-points").selectOption({ label: "Hold out 20%" });
  await expect(page.locator("#test-counts")).toContainText(/0 of 80.*of 20/);
  await lab.radio("Repeat").check();
  await lab.button("Run them").click();
  await expect(page.locator("#repeat-state")).toContainText("100 of 100 runs");
  await expect(page.locator("#repeat-errors")).toBeVisible();
  await lab.open("preset=noisy");
  await openSection(lab, "Repeat");
  await page.locator("#repeat-runs").selectOption("10000");
  await lab.button("Run them").click();
  await expect(page.locator("#repeat-updates")).toBeVisible();
  await lab.button("Stop").click();
  await expect(lab.button("Run them")).toBeVisible();
  await expect(page.locator("#repeat-state")).not.toContainText("10,000 of");
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a tap on an edge lights its point, and a tap elsewhere moves the weights", async ({ lab, page }) => {
    await lab.open("preset=li-hang");
    await lab.tab("Weights").tap();
    const [space, reading] = [page.locator("#space"), page.locator("#space-reading")];
    const { width, height } = await space.boundingBox();
    // The picture is 4.5 high about (1.5, 1.5), and point 3's edge is w₁ + w₂ = 3.
    await space.tap({ position: { x: width / 2 + height / 4.5, y: height / 2 + height / 4.5 } });
    await expect(reading).toContainText("Point 3 is right where");
    await space.tap({ position: { x: width - 20, y: 20 } });
    await expect(reading).toContainText("Your w =");
  });
});
