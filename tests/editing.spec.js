import { expect, phone, test } from "./lab.js";

const pointsOf = async (lab) => {
  const { points, labels } = await lab.call("experiment");
  return points.map((point, at) => [...point, labels[at]]);
};

async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 4 });
}

test("by mouse: place, drag with the line following, recolour, erase, clear, undo and redo", async ({ lab, page }) => {
  await lab.open("preset=blank");
  await expect(lab.status).toContainText("No points yet.");
  await page.mouse.click(...(await lab.pixel(-2, 0)));
  await expect(lab.status).toContainText("only one class");
  await lab.radio("Yellow").check();
  await page.mouse.click(...(await lab.pixel(2.3, 0)));
  await expect(page.locator("#plot-note")).toHaveText("The line is vertical: x₁ = 0.5.");
  expect(await pointsOf(lab)).toEqual([[-2, 0, 1], [2.3, 0, -1]]);
  await expect(lab.button("Watch it learn")).toBeVisible();

  const lineBefore = (await lab.colours({ red: 0xd92d20 })).red.x;
  await drag(page, await lab.pixel(-2, 0), await lab.pixel(-4, 3));
  await expect.poll(() => lab.call("result")).toMatchObject({ status: "converged", w: [-4, 3] });
  expect((await lab.colours({ red: 0xd92d20 })).red.x).not.toBeCloseTo(lineBefore, 0);
  await page.mouse.up();

  await lab.button("Other tools").click();
  await lab.radio("Recolour").check();
  await page.mouse.click(...(await lab.pixel(2.3, 0)));
  await lab.radio("Erase").check();
  await page.mouse.click(...(await lab.pixel(-4, 3)));
  expect(await pointsOf(lab)).toEqual([[2.3, 0, 1]]);
  await lab.button("Clear").click();
  for (let k = 0; k < 4; k++) await lab.button("Undo").click();
  expect(await pointsOf(lab)).toEqual([[-2, 0, 1], [2.3, 0, -1]]);
  await lab.button("Redo").click();
  expect(await pointsOf(lab)).toEqual([[-4, 3, 1], [2.3, 0, -1]]);
});

test("no quick click is lost, and a spray is undone as one", async ({ lab, page }) => {
  await lab.open();
  const box = await lab.plot.boundingBox();
  const client = await page.context().newCDPSession(page);
  const presses = Array.from({ length: 30 }, (_, k) => ["mousePressed", "mouseReleased"].map((type) => ({ type, x: box.x + 250 + k, y: box.y + 200, button: "left", clickCount: 1 })));
  await Promise.all(presses.flat().map((event) => client.send("Input.dispatchMouseEvent", event)));
  expect(await pointsOf(lab)).toHaveLength(2030);

  await lab.button("Other tools").click();
  await lab.radio("Spray").check();
  await drag(page, [box.x + 100, box.y + 150], [box.x + 120, box.y + 170]);
  await expect.poll(async () => (await pointsOf(lab)).length).toBeGreaterThan(2045);
  await page.mouse.up();
  await page.keyboard.press("Control+z");
  expect(await pointsOf(lab)).toHaveLength(2030);
});

test("pan, zoom, fit and the probe", async ({ lab, page }) => {
  const view = [-6, -6, 6, 6];
  await lab.open(`preset=li-hang&view=${view}`);
  await lab.radio("Probe").check();
  await page.mouse.move(...(await lab.pixel(5, -5, view)));
  await expect(page.locator("#probe")).toHaveText("f(5, −5) = −3: predicts Yellow (−1). Distance to the line: 2.121.");
  await page.mouse.move(...(await lab.pixel(0.3, 2.7, view)));
  await expect(page.locator("#probe")).toContainText("= 0: on the line");

  await lab.radio("Green").check();
  const shown = async () => new URLSearchParams(new URL(await lab.call("link")).hash.slice(1)).get("view")?.split(",").map(Number);
  await drag(page, await lab.pixel(-3, -3, view), await lab.pixel(-3, -1, view));
  await page.mouse.up();
  expect((await shown())[1]).toBeCloseTo(-8, 1);
  await page.mouse.wheel(0, -120);
  await expect.poll(async () => (await shown())[3] - (await shown())[1]).toBeLessThan(10);
  await lab.button("Show all points").click();
  expect(await shown()).toBeUndefined();
  expect(await pointsOf(lab)).toHaveLength(3);
});

test("by keyboard alone, and Tab leaves the plot", async ({ lab, page }) => {
  await lab.open("preset=blank");
  const press = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  for (let k = 0; k < 20 && !(await lab.plot.evaluate((plot) => plot === document.activeElement)); k++) await press("Tab");
  await expect(page.locator("#keys")).not.toHaveClass(/unseen/);
  await press("ArrowRight ArrowRight Enter y ArrowUp ArrowUp Shift+ArrowLeft Enter ArrowDown Space");
  expect(await pointsOf(lab)).toEqual([[1, 0, 1], [0.9, 1, -1], [0.9, 0.5, -1]]);
  await press("Delete n m ArrowDown ArrowDown Enter n c");
  expect(await pointsOf(lab)).toEqual([[1, -1, 1], [0.9, 1, 1]]);
  await expect(page.locator("#announcer")).toHaveText("Point 2, Green, at (0.9, 1)");
  await press("Control+z Home .");
  await expect(lab.status).toContainText("Update 1 of");
  await press("Tab");
  await expect(lab.button("Play")).toBeFocused();
});

test("in projector mode the run keys work from anywhere", async ({ lab, page }) => {
  await lab.open("preset=li-hang&at=2");
  await page.keyboard.press(".");
  await lab.button("Other tools").click();
  await lab.button("Projector").click();
  for (const key of ["PageDown", ".", "PageUp"]) await page.keyboard.press(key);
  await expect(lab.status).toContainText("Update 3 of 7.");
  await page.keyboard.press("f");
  await expect(lab.plot).toBeFocused();
  await page.keyboard.press("e");
  await expect(page.getByRole("dialog", { name: "Examples" })).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(phone);
  test("by touch alone", async ({ lab, page }) => {
    await lab.open("preset=blank");
    const client = await page.context().newCDPSession(page);
    const touch = async (...moments) => {
      for (const [at, fingers] of moments.entries()) {
        const touchPoints = await Promise.all(fingers.map(async (place, id) => {
          const [x, y] = await lab.pixel(...place);
          return { x, y, id };
        }));
        await client.send("Input.dispatchTouchEvent", { type: at === 0 ? "touchStart" : "touchMove", touchPoints });
      }
      await client.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    await touch([[-2, 1]]);
    await lab.radio("Yellow").tap();
    await touch([[3, -1]]);
    await touch([[3, -1]], [[3, 0]], [[3, 2]]);
    expect(await pointsOf(lab)).toEqual([[-2, 1, 1], [3, 2, -1]]);
    await touch([[-1, -3], [1, -3]], [[-1.5, -3], [1.5, -3]], [[-2, -3], [2, -3]]);
    const [left, , right] = new URLSearchParams(new URL(await lab.call("link")).hash).get("view").split(",");
    expect(right - left).toBeCloseTo(5, 1);
    await lab.button("Other tools").tap();
    await lab.button("Undo").tap();
    expect(await pointsOf(lab)).toEqual([[-2, 1, 1], [3, -1, -1]]);
    await lab.button("One earlier").tap();
    await expect(lab.status).not.toContainText("Converged");
    await lab.button("Other run controls").tap();
    await expect(lab.button("Finish")).toBeVisible();
  });
});
