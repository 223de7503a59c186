import { expect, test } from "./lab.js";

const view = [-5, -5, 5, 5];

test("an example is one click away, and an algorithm is chosen by name", async ({ lab, page }) => {
  await lab.open();
  await page.locator("#examples").click();
  await expect.poll(() => page.locator(".thumbnail svg").count()).toBe(await page.locator(".thumbnail").count());
  await page.getByRole("button", { name: /^ω₁ and ω₂/ }).click();
  await expect(page.locator("#examples")).toBeFocused();
  await expect.poll(() => lab.call("result")).toMatchObject({ updates: 23, w: [-30.4, 34.1], b: 34 });

  await lab.button("More").click();
  await page.getByLabel("Notation").selectOption("augmented");
  await lab.button("Done").click();
  await expect(page.getByRole("tabpanel")).toContainText("= (34, −30.4, 34.1)");
  await page.getByLabel("Algorithm").selectOption("Fixed increment");
  await expect(lab.status).toContainText("Converged after 33 updates in 9 passes.");
  await page.getByLabel("Algorithm").selectOption("Single-sample relaxation with margin");
  await expect(lab.status).toContainText("Converged after 242 updates in 75 passes.");
});

test("the margin band and the pocket line are drawn", async ({ lab }) => {
  await lab.open("preset=li-hang&margin=2");
  expect((await lab.colours({ band: 0xeae5dc })).band.count).toBeGreaterThan(5000);
  await lab.open("preset=noisy");
  expect((await lab.colours({ kept: 0x1d4ed8 })).kept.count).toBeGreaterThan(150);
});

test("I choose, and a starting line by hand", async ({ lab, page }) => {
  await lab.open(`preset=li-hang&view=${view}`);
  await lab.button("More").click();
  await page.getByLabel("Order", { exact: true }).selectOption("I choose");
  await expect(lab.status).toContainText("You choose.");
  for (const place of [[4, 3], [3, 3], [1, 1]]) await page.mouse.click(...(await lab.pixel(...place)));
  expect(await lab.call("result")).toMatchObject({ updates: 2, passes: 0, w: [3, 2], b: 0 });
  expect((await lab.call("experiment")).settings).toEqual({ picks: [2, 1, 3] });

  await lab.radio("Start line").check();
  await page.mouse.move(...(await lab.pixel(0, 0)));
  await page.mouse.down();
  await page.mouse.move(...(await lab.pixel(0, 2)), { steps: 3 });
  await page.mouse.up();
  const { w, b, errors } = await lab.call("result");
  expect([w[0], errors]).toEqual([0, 0]);
  expect(-b / w[1]).toBeCloseTo(2, 1);
});

test("features and kernels bend the boundary, and only what has a meaning is offered", async ({ lab, page }) => {
  await lab.open("preset=xor");
  await lab.button("More").click();
  await expect(page.getByLabel("Kernel")).toHaveCount(0);
  await page.getByLabel("Features").selectOption("Quadratic");
  await expect(lab.status).toContainText("Converged after 29 updates");
  await lab.radio("Dual").check();
  await expect(page.getByLabel("Starting w")).toHaveCount(0);
  await page.getByLabel("Kernel").selectOption("RBF (Gaussian)");
  await expect(lab.notice).toContainText("Features");
  await expect.poll(() => lab.call("result")).toMatchObject({ status: "converged", arithmetic: "float64" });
  const seen = await lab.colours({ greenSide: 0xecf7ef, yellowSide: 0xfffae5, red: 0xd92d20 });
  for (const { count } of Object.values(seen)) expect(count).toBeGreaterThan(300);
});

test("eight classes are placed by clicking", async ({ lab, page }) => {
  await lab.open("preset=blank");
  await lab.button("Other tools").click();
  for (let k = 0; k < 8; k++) {
    if (k === 1) await lab.radio("Yellow").check();
    if (k > 1) await lab.button("Add a class").click();
    await expect(page.locator(`#class-${k + 1}`)).toBeChecked();
    await page.mouse.click(...(await lab.pixel(4 * Math.cos((k * Math.PI) / 4), 4 * Math.sin((k * Math.PI) / 4))));
  }
  await expect(lab.button("Add a class")).toHaveCount(0);
  await expect(lab.radio("Dual")).toHaveCount(0);
  expect((await lab.call("experiment")).labels).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
  await page.getByLabel("Rule for c classes").selectOption("top-rival");
  await expect(lab.status).toContainText("All 8 points are on their own side.");
  const seen = await lab.colours({ blue: 0xe9f1fe, purple: 0xf6eefe, orange: 0xffeee0, cyan: 0xe2f9fc, pink: 0xfdebf3 });
  for (const { count } of Object.values(seen)) expect(count).toBeGreaterThan(3000);
});

test("other dimensions say what the picture is", async ({ lab, page }) => {
  await lab.open("preset=cube");
  await expect(page.locator("#plot-note")).toContainText("All 3 dimensions count in the score.");
  const seen = await lab.colours({ green: 0x15803d, yellow: 0xfacc15, red: 0xd92d20 });
  expect([seen.yellow.x < seen.red.x, seen.red.x < seen.green.x]).toEqual([true, true]);
  await page.getByLabel("Horizontal axis").selectOption("x₃");
  await expect(page.locator("#plot-note")).toContainText("slice");
  await lab.open("preset=one-dimension");
  await expect(page.locator("#equation")).toContainText("x₁ = 3");
});

test("tiny and huge coordinates plot and train", async ({ lab }) => {
  await lab.open();
  for (const size of [1e-9, 1e12]) {
    await lab.call("load", { version: 1, points: [[3, 3], [4, 3], [1, 1]].map((point) => point.map((v) => v * size)), labels: [1, 1, -1], settings: { bias: "r2" } });
    expect(await lab.call("finish")).toMatchObject({ status: "converged", errors: 0 });
    const seen = await lab.colours({ green: 0x15803d, yellow: 0xfacc15, red: 0xd92d20 });
    for (const { count } of Object.values(seen)) expect(count).toBeGreaterThan(40);
  }
});
