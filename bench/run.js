// Prints the table of docs/speed.md. "./build.sh bench" runs it.
// Usage: node bench/run.js [SONAR_FILE] [--only=WORDS]

import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/browser.js";
import { serve } from "../tests/server.js";
import { cube, experiment, plane, slices, sonar, sonarLike } from "./data.js";
import { busyWhilePaused, frameRate, framesToRedraw, longestStall, slowestSeek, solve } from "./smoothness.js";
import { commandAgainstScikitLearn, pageAgainstLoop, simpleStatistics } from "./training.js";

/** @import { Experiment } from "./data.js" */
/** @import { Timing } from "./training.js" */
/** @import { Page } from "@playwright/test" */

const { values: { only }, positionals: [sonarFile] } = parseArgs({ options: { only: { type: "string", default: "" } }, allowPositionals: true });
const site = await serve();
const browser = await chromium.launch(launchOptions);

/**
 * Measures one row in a page of its own.
 * @param {string} what
 * @param {string} goal
 * @param {(page: Page) => Promise<string>} measure
 */
async function row(what, goal, measure) {
  if (!what.includes(only)) return;
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: "en" });
  await page.goto(site.url);
  await page.evaluate(() => window.perceptronLab.ready);
  await page.waitForTimeout(1000);
  console.log(`| ${what} | ${goal} | ${await measure(page)} |`);
  await page.close();
}

const count = (/** @type {number} */ n) => n.toLocaleString("en");
const stall = (/** @type {number} */ longest) => (longest ? `**${longest.toFixed(0)} ms**` : "**under 50 ms**");
const ratio = (/** @type {Timing[]} */ [ours, theirs]) =>
  `**${(theirs.seconds / ours.seconds).toFixed(1)}×** (${ours.seconds.toFixed(2)} s against ${theirs.seconds.toFixed(2)} s; ${count(ours.updates)} updates)`;

console.log("| What | Goal | Measured |\n|---|---|---|");

/** @type {[string, Experiment][]} */
const manyDimensions = [["Generated 260 × 50", sonarLike()]];
if (sonarFile) {
  const data = sonar(sonarFile);
  const reversed = { ...data, points: data.points.toReversed(), labels: data.labels.toReversed() };
  manyDimensions.unshift(["Sonar", data], ["Sonar with its rows reversed", reversed]);
}
for (const [name, data] of manyDimensions) {
  await row(`${name}, in the page`, "4× a JavaScript loop", async (page) => ratio(await pageAgainstLoop(page, data, 1e4)));
  await row(`${name}, on the command line`, "5× scikit-learn", async () => ratio(await commandAgainstScikitLearn(data)));
}

const xor = experiment([[0, 0], [0, 1], [1, 0], [1, 1]], ([x, y]) => (x === y ? -1 : 1));
for (const [name, data, passes] of /** @type {const} */ ([["20,000 points", plane(20_000), 30_000], ["2,000 points", plane(2000), 300_000], ["100 points", plane(100), 3e6], ["XOR, every check an update", xor, 5e6]])) {
  await row(`Long 2D run, ${name}`, "1× a JavaScript loop", async (page) => {
    const [ours, theirs] = await pageAgainstLoop(page, data, 10, passes);
    return `${ratio([ours, theirs])}; ${(simpleStatistics(data, ours.passes) / ours.seconds).toFixed(1)}× simple-statistics`;
  });
}

const generated = (/** @type {string} */ name, /** @type {object} */ settings) => (/** @type {number} */ size) =>
  ({ version: 1, generator: { name, seed: 1, size, gap: 0.15 }, settings });
const clouds = generated("clouds", { rate: 0.5, bias: "r2" });
for (const [name, action, make] of /** @type {const} */ ([
  ["playing", "play", clouds],
  ["dragging a point", "drag", (/** @type {number} */ size) => plane(size, { bias: "r2", maxPasses: 50 })],
  ["panning", "pan", clouds],
  ["playing with RBF", "play", generated("spirals", { form: "dual", kernel: { type: "rbf", gamma: 1 } })],
  ["playing with 8 classes", "play", slices],
])) {
  await row(`Frame rate with 100,000 points, ${name}`, "0.8× that with 2,000", async (page) => {
    const rates = [];
    for (const size of [2000, 100_000]) {
      await solve(page, make(size));
      rates.push(await frameRate(page, action));
    }
    return `**${(rates[1] / rates[0]).toFixed(2)}×** (${rates[1].toFixed(0)} against ${rates[0].toFixed(0)} frames/s)`;
  });
}

await row("Click to redrawn line, 2,000 points", "the next frame", async (page) => {
  const frames = await framesToRedraw(page);
  return `**${frames.filter((n) => n === 1).length} of ${frames.length}** clicks in the next frame; at most ${Math.max(...frames)}`;
});

await row("Seek in a run of 10 million updates", "100 ms", async (page) => {
  const noisy = experiment(cube(200, 2), (_, at) => (at % 3 ? 1 : -1), { maxUpdates: 1e7 });
  await solve(page, noisy);
  return `**${(await slowestSeek(page, 1e7)).toFixed(0)} ms**, the slowest of 30`;
});

for (const [points, dim] of [[200_000, 2], [2500, 2000]]) {
  await row(`Longest stall, ${count(points)} × ${count(dim)}: load, solve, dual, each tab, undo`, "100 ms", async (page) => {
    const data = experiment(cube(points, dim, { places: 2 }), ([x, y]) => (x > y ? 1 : -1), { maxPasses: 20 });
    const json = await page.evaluateHandle((text) => text, JSON.stringify(data));
    const longest = await longestStall(page, async () => {
      await json.evaluate((text) => window.perceptronLab.load(text).then(window.perceptronLab.finish));
      for (const control of [page.locator("#form-dual"), ...(await page.getByRole("tab").all()), page.locator("#undo")]) {
        await control.click();
        await page.waitForTimeout(1000);
      }
    });
    return stall(longest);
  });
}

for (const [points, dim] of [[200_000, 2], [4900, 1000]]) {
  await row(`Longest stall, ${count(points)} × ${count(dim)}: open a table, edit a cell, each export`, "100 ms", async (page) => {
    const table = cube(points, dim, { places: 2 }).map((x) => `${x},${x[0] > x[1] ? 1 : 0}`).join("\n");
    const file = join(mkdtempSync(join(tmpdir(), "perceptron-")), "table.csv");
    writeFileSync(file, table);
    const longest = await longestStall(page, async () => {
      await page.click("#data");
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click("#data-open")]);
      await chooser.setFiles(file);
      await page.waitForSelector("#import-standardise");
      await page.waitForSelector("#data-busy", { state: "detached" });
      await page.click("#import-use");
      await page.click("#data");
      await page.click("#data-edit");
      await page.getByRole("textbox", { name: /point 1$/i }).first().fill("0.5");
      await page.keyboard.press("Enter");
      await page.evaluate(() => window.perceptronLab.seek(20));
      await page.click("#data");
      for (const name of ["experiment", "points", "numpy", "csv", "latex", "png", "svg"]) {
        await page.click(`#take-${name}`);
        await page.waitForTimeout(3000);
        await page.click("#data-back");
      }
    }).finally(() => rmSync(dirname(file), { recursive: true }));
    return stall(longest);
  });
}

await row("Paused", "3% of the main thread", async (page) => `**${(100 * (await busyWhilePaused(page))).toFixed(1)}%**`);

await row("First visit", "3.5 MB, shell 60 kB", async (page) => {
  const sizes = readdirSync("dist/site").filter((name) => site.requests.some((path) => path.endsWith(name))).map((name) => {
    const content = readFileSync(`dist/site/${name}`);
    return { module: name.endsWith(".bin"), size: (name.endsWith(".bin") ? content : gzipSync(content)).length };
  });
  const total = (/** @type {typeof sizes} */ files) => files.reduce((sum, { size }) => sum + size, 0);
  site.requests.length = 0;
  await page.reload();
  await page.evaluate(() => window.perceptronLab.ready);
  const again = site.requests.some((path) => path.endsWith(".bin")) ? "downloads the module again" : "does not download the module";
  return `**${(total(sizes) / 1e6).toFixed(2)} MB**, shell **${(total(sizes.filter((file) => !file.module)) / 1e3).toFixed(0)} kB**, gzipped; a second visit ${again}`;
});

await browser.close();
site.close();
