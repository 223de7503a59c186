import { execFileSync } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import { embedded, heard, iframe, snippets, test } from "./hosts.js";
import { expect, liHang } from "./lab.js";
import { serve } from "./server.js";

const updates = async (lab) => (await lab.call("result")).updates;

/** Checks that a run which is playing stands still, and goes on after wake. */
async function expectRest(lab, wake) {
  await lab.page.waitForTimeout(400);
  const before = await updates(lab);
  await lab.page.waitForTimeout(1200);
  expect(await lab.call("result")).toMatchObject({ updates: before, status: "running" });
  await wake();
  await expect.poll(() => updates(lab)).toBeGreaterThan(before);
}

test("the docs' plain HTML embeds, drives and sizes the lab", async ({ page, site, course }) => {
  await page.setViewportSize({ width: 400, height: 800 });
  await course([...snippets("Plain HTML", site.url), ...snippets("Driving the lab")].join(""));
  await expect(page).toHaveTitle("w = 1,1");
  const lab = await embedded(page);
  const overflow = () => lab.frame.evaluate(() => document.documentElement.scrollHeight - innerHeight);
  await expect.poll(overflow).toBe(0);
  await lab.tab("Table").click();
  await expect.poll(overflow).toBe(0);
  await page.waitForTimeout(500);
  const asked = await heard(page, "lti.frameResize");
  expect(asked.length).toBeLessThan(5);
  expect(asked.at(-1).height).toBeLessThan(1500);
  await page.setViewportSize({ width: 900, height: 800 });
  await expect(page.locator("iframe")).toHaveAttribute("height", "600");
});

test("a sandboxed embed answers its parent alone, and leaves focus, Tab and the wheel to it", async ({ page, site, course }) => {
  await course(`<input id="before" autofocus>${iframe(`${site.url}#preset=xor&hide=header,settings,panel`, 'sandbox="allow-scripts"')}
    <button id="after">After</button><iframe id="stranger" srcdoc=""></iframe><p style="height:200vh">`);
  const lab = await embedded(page);
  await page.evaluate((experiment) => {
    frames[1].eval(`parent.frames[0].postMessage({subject: "perceptronLab.step"}, "*")`);
    for (const junk of [null, 7, { subject: 7 }, { subject: "perceptronLab.end.response", error: {} }]) frames[0].postMessage(junk, "*");
    [["load", experiment], ["load", { version: 9 }], ["fly"], ["finish"]].forEach(([verb, argument], message_id) => {
      frames[0].postMessage({ subject: `perceptronLab.${verb}`, message_id, argument }, "*");
    });
  }, liHang);
  await expect.poll(() => heard(page, "perceptronLab.finish.response")).toMatchObject([{ message_id: 3, result: { updates: 7, w: [1, 1], b: -3 } }]);
  expect(await heard(page, "perceptronLab.load.response")).toMatchObject([{ result: { updates: 0 } }, { error: expect.stringContaining("version 9") }]);
  expect(await heard(page, "perceptronLab.fly.response")).toMatchObject([{ error: expect.stringContaining("fly") }]);
  expect(await heard(page, "perceptronLab.step.response")).toEqual([]);
  expect((await heard(page, "perceptronLab.change")).at(-1).points).toBe(3);
  expect((await heard(page, "perceptronLab.end")).at(-1)).toMatchObject({ updates: 7, status: "converged" });
  await expect(page.locator("#before")).toBeFocused();

  for (let presses = 0; presses < 30 && (await page.evaluate(() => document.activeElement.id)) !== "after"; presses++) await page.keyboard.press("Tab", { delay: 30 });
  await expect(page.locator("#after")).toBeFocused();
  await lab.plot.hover();
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);

  await Promise.all([lab.frame.waitForNavigation(), lab.frame.evaluate(() => location.reload())]);
  expect(await (await embedded(page)).call("experiment")).toMatchObject(liHang);
});

test("five embeds keep their state apart over a reload, and rest off screen", async ({ page, site, course }) => {
  await course(`${iframe(`${site.url}#preset=li-hang`)}<br>`.repeat(4) + iframe(`${site.url}#autoplay=1`), { sameSite: true });
  const all = () => Promise.all([0, 1, 2, 3, 4].map((nth) => embedded(page, nth)));
  let labs = await all();
  for (const nth of [0, 1, 2]) await labs[nth].call("load", { ...liHang, settings: { rate: nth + 2 } });
  await page.reload();
  labs = await all();
  expect(await Promise.all(labs.map(async (lab) => (await lab.call("experiment")).settings.rate))).toEqual([2, 3, 4, undefined, 0.5]);
  await labs[0].button("Start afresh").click();
  await expect.poll(async () => (await labs[0].call("experiment")).settings).toEqual({});
  await expectRest(labs[4], () => page.locator("iframe").last().scrollIntoViewIfNeeded());
});

test("the docs' reveal.js slide shows the lab, which rests on slide:stop", async ({ page, site, course }) => {
  await course(`<link rel="stylesheet" href="/reveal/reveal.css"><script src="/reveal/reveal.js"></script>
    <div class="reveal"><div class="slides">${snippets("reveal.js", site.url)[0]}<section>Next</section></div></div>
    <script>Reveal.initialize({ transition: "none" })</script>`);
  const lab = await embedded(page);
  await lab.button("Step").click();
  await expect.poll(() => updates(lab)).toBe(1);
  await lab.call("load", { version: 1, generator: { name: "gap", seed: 1, size: 200, gap: 0.03 } });
  await lab.call("play");
  await page.evaluate(() => window.Reveal.next());
  await expectRest(lab, () => page.evaluate(() => window.Reveal.prev()));
  // The message is enough, even for a frame that stays on the screen.
  const say = (message) => page.evaluate((message) => frames[0].postMessage(message, "*"), message);
  await say("slide:stop");
  await expectRest(lab, () => say("slide:start"));
});

test("the docs' MkDocs page shows the lab", async ({ page }, info) => {
  cpSync("dist/site", info.outputPath("docs/lab"), { recursive: true });
  writeFileSync(info.outputPath("docs/week3.md"), snippets("MkDocs")[0]);
  // The theme would fetch its highlighter from another site.
  writeFileSync(info.outputPath("mkdocs.yml"), "site_name: Course\ntheme: {name: mkdocs, highlightjs: false}\nplugins: []\n");
  execFileSync("mkdocs", ["build", "--quiet"], { cwd: info.outputPath() });
  const site = await serve({ folder: info.outputPath("site") });
  await page.route((url) => url.origin !== site.origin, (route) => route.abort());
  await page.goto(`${site.url}week3/`);
  const lab = await embedded(page);
  await lab.button("Finish").click();
  await expect(lab.status).toContainText("7 updates");
  site.close();
});
