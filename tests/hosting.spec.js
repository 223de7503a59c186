import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { onPath } from "./browser.js";
import { coursePage, embedded, iframe, snippets, test } from "./hosts.js";
import { Lab, expect, liHang } from "./lab.js";
import { serve } from "./server.js";

const siteFiles = (pattern) => readdirSync("dist/site").filter((name) => pattern.test(name));
const bake = (...args) => execFileSync("dist/perceptron", ["bake", ...args]);

test("the shell is under 60 kB gzipped", () => {
  const shell = siteFiles(/^index\.html$|^lab-\w+\.(css|js)$/);
  expect(shell).toHaveLength(3);
  expect(shell.reduce((sum, name) => sum + gzipSync(readFileSync(`dist/site/${name}`)).length, 0)).toBeLessThan(60_000);
});

test("the site runs under the docs' policy, and a second visit downloads nothing large", async ({ playwright, launchOptions }, info) => {
  const site = await serve({ headers: { "content-security-policy": snippets("Hosting")[0].trim() } });
  // A private window's cache is too small for the module.
  const profile = await playwright.chromium.launchPersistentContext(info.outputPath("profile"), launchOptions);
  const lab = new Lab(await profile.newPage(), site.url);
  const complaints = [];
  lab.page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  await lab.open("preset=li-hang");
  site.requests.length = 0;
  await lab.open("preset=li-hang");
  expect(site.requests.filter((path) => /\.bin$|module/.test(path))).toEqual([]);
  await lab.button("Share").click();
  expect((await (await embedded(lab.page)).call("result")).updates).toBe(7);
  expect(complaints).toEqual([]);
  await profile.close();
  site.close();
});

test("a baked file opens offline on its link, and Share works there", async ({ lab, page, context }, info) => {
  bake("#preset=li-hang&at=2&lock=1&note=Week%203", "--form", "dual", "--output", info.outputPath("exercise.html"));
  await context.setOffline(true);
  lab.url = pathToFileURL(info.outputPath("exercise.html")).href;
  await lab.open("theme=dark");
  await expect(page.locator("#instructions")).toHaveText("Week 3");
  expect(await lab.call("step")).toMatchObject({ updates: 3, alpha: [1, 0, 2] });
  await page.reload();
  await lab.ready();
  expect(await lab.call("link")).toMatch(/at=update:3&theme=dark&lock=1/);
  await lab.button("Share").click();
  await expect(page.locator("#share-local")).toContainText("on your computer");
  expect((await (await embedded(page)).call("result")).updates).toBe(3);
});

test("data too large for any link can be baked, and its state survives a reload", async ({ lab, page }, info) => {
  const row = (i) => [...Array.from({ length: 20 }, (_, k) => (i % 2 ? 1 : -1) * (1 + k + i / 70_001)), i % 2 ? 1 : -1].join();
  writeFileSync(info.outputPath("large.csv"), Array.from({ length: 25_000 }, (_, i) => row(i)).join("\n"));
  bake(info.outputPath("large.csv"), "--output", info.outputPath("large.html"));
  expect(readFileSync(info.outputPath("large.html"), "utf8").includes('id="baked">"json=')).toBe(true);
  lab.url = pathToFileURL(info.outputPath("large.html")).href;
  await lab.open();
  await lab.call("seek", 0);
  await page.waitForURL(/stored=.*at=update:0/);
  await page.reload();
  await lab.ready();
  await expect(lab.plot).toHaveAccessibleName(/25,000 points/);
  expect((await lab.call("result")).updates).toBe(0);
});

test("the SCORM packages run once unpacked", async ({ page }, info) => {
  writeFileSync(info.outputPath("points.csv"), "3,3,1\n4,3,1\n1,1,-1\n");
  bake(info.outputPath("points.csv"), "--format", "scorm", "--output", info.outputPath("baked.zip"));
  const site = await serve({ folder: info.outputPath() });
  for (const [name, archive, points] of [["plain", resolve("dist/perceptron-lab-scorm.zip"), 2000], ["baked", "baked.zip", 3]]) {
    execFileSync(process.env.PYTHON || "python3", ["-m", "zipfile", "--extract", archive, name], { cwd: info.outputPath() });
    const [, launch] = readFileSync(info.outputPath(name, "imsmanifest.xml"), "utf8").match(/"sco" href="(.*?)"/);
    site.pages["/index.html"] = coursePage(iframe(`${site.url}${name}/${launch}`));
    await page.goto(site.origin);
    expect((await (await embedded(page)).call("experiment")).points).toHaveLength(points);
  }
  site.close();
});

test("a download cut short says so, and trying again recovers", async ({ page, site }) => {
  const [name] = siteFiles(/\.bin$/);
  site.pages[`/course/lab/${name}`] = (_, response) => response.end(readFileSync(`dist/site/${name}`).subarray(0, 500_000));
  const lab = new Lab(page, site.url);
  await expect(lab.open("preset=li-hang")).rejects.toThrow("cut short");
  await expect(page.getByRole("alert").filter({ hasText: "cut short" })).toBeVisible();
  delete site.pages[`/course/lab/${name}`];
  await Promise.all([page.waitForEvent("load"), lab.button("Try again").click()]);
  expect((await (await lab.ready()).call("result")).updates).toBe(7);
});

test("without WebGL the page says so, and draws the plot another way", async ({ lab, page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind.startsWith("webgl") ? null : getContext.call(this, kind, ...rest);
    };
  });
  await lab.open("preset=li-hang");
  await expect(lab.notice).toContainText("no WebGL 2");
  await page.setViewportSize({ width: 1000, height: 700 });
  expect((await lab.call("seek", 3)).updates).toBe(3);
  expect((await lab.colours({ red: 0xd92d20 })).red.count).toBeGreaterThan(200);
});

// Playwright cannot drive a stock Firefox, so a course page does, and reports to the server.
test("Firefox runs the site, a sandboxed embed and the single file", async ({ site }, info) => {
  const firefox = onPath("firefox-esr", "firefox");
  expect(firefox, "Firefox must be on PATH").toBeDefined();
  const drive = async (experiment) => {
    const call = (lab, verb, argument) => new Promise((answered) => {
      addEventListener("message", ({ source, data }) => source === lab && data.subject === `perceptronLab.${verb}.response` && answered(data));
      lab.postMessage({ subject: `perceptronLab.${verb}`, argument }, "*");
    });
    const report = [];
    for (const lab of Array.from(window.frames)) {
      await call(lab, "load", experiment);
      report.push(await call(lab, "finish"));
    }
    const inside = window.frames[0].document;
    const picture = inside.querySelector("#plot canvas, #plot svg");
    report.push({ status: inside.getElementById("status").textContent, drawn: picture.getBoundingClientRect().height > 200 });
    await fetch("/report", { method: "POST", body: JSON.stringify(report) });
  };
  site.pages["/single.html"] = readFileSync("dist/perceptron-lab.html");
  site.pages["/index.html"] = coursePage(`${iframe(site.url)}${iframe(site.url, 'sandbox="allow-scripts"')}${iframe("/single.html")}
    <script>onload = () => (${drive})(${JSON.stringify(liHang)})</script>`);
  const report = new Promise((reported) => {
    site.pages["/report"] = async (request, response) => {
      reported(JSON.parse(Buffer.concat(await request.toArray())));
      response.end();
    };
  });
  // Firefox calls home as it starts. With the test's server as its proxy, nothing leaves this computer.
  const { hostname, port } = new URL(site.origin);
  const preferences = { type: 1, http: hostname, http_port: Number(port), ssl: hostname, ssl_port: Number(port), failover_direct: false, allow_bypass: false };
  mkdirSync(info.outputPath("profile"));
  writeFileSync(info.outputPath("profile/user.js"), Object.entries(preferences).map(([name, value]) => `user_pref("network.proxy.${name}", ${JSON.stringify(value)});\n`).join(""));
  const browser = spawn(firefox, ["--headless", "--no-remote", "--profile", info.outputPath("profile"), site.origin], { stdio: "ignore", timeout: info.timeout - 10_000 });
  const ended = once(browser, "exit");
  try {
    const converged = { result: { status: "converged", updates: 7, w: [1, 1], b: -3 } };
    expect(await Promise.race([report, ended])).toMatchObject([converged, converged, converged, { status: expect.stringContaining("7 updates"), drawn: true }]);
  } finally {
    browser.kill();
    await ended;
  }
});
