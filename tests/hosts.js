import { readFileSync } from "node:fs";
import { Lab, test as base, expect } from "./lab.js";
import { serve } from "./server.js";

/** The code blocks under a heading of docs/embedding.md, with the lab's address filled in. */
export function snippets(heading, url = "") {
  const section = readFileSync("docs/embedding.md", "utf8").split(/^##+ /m).find((part) => part.startsWith(`${heading}\n`));
  return [...section.matchAll(/^```\w+\n(.*?)^```/gms)].map((block) => block[1].replaceAll("https://example.org/lab/", url));
}

/** A course page that keeps every message in `heard`. */
export function coursePage(body) {
  return `<!doctype html><meta charset="utf-8"><title>Course</title>
    <script>window.heard = []; addEventListener("message", (event) => heard.push(event.data));</script>${body}`;
}

export function heard(page, subject) {
  return page.evaluate((subject) => window.heard.filter((message) => message.subject === subject), subject);
}

export function iframe(url, attributes = "") {
  return `<iframe src="${url}" title="Lab" width="800" height="600" ${attributes}></iframe>`;
}

/** The lab in a page's nth iframe, once it is ready. */
export async function embedded(page, nth = 0) {
  const frame = await (await page.locator("iframe").nth(nth).elementHandle()).contentFrame();
  // Browsers give no animation frames to an embed that is off screen, so poll by the clock.
  await frame.waitForFunction(() => window.perceptronLab, null, { polling: 50 });
  await frame.evaluate(() => window.perceptronLab.ready);
  return new Lab(frame);
}

/** Loads seeded points that a line separates, made in the page since they may be many. */
export function loadMany(lab, count, dim = 2) {
  return lab.frame.evaluate(async ([count, dim]) => {
    let seed = 1;
    const next = () => ((seed = (seed * 48271) % 2147483647) % 1e6) / 1000;
    const labels = Array.from({ length: count }, (_, i) => (i % 2 ? 1 : -1));
    const points = labels.map((label) => Array.from({ length: dim }, () => label * next()));
    await window.perceptronLab.load({ version: 1, points, labels });
  }, [count, dim]);
}

/** The length and a checksum of the experiment. */
export function digest(lab) {
  return lab.frame.evaluate(async () => {
    const text = JSON.stringify(await window.perceptronLab.experiment());
    return [text.length, [...text].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 2147483647, 0)];
  });
}

export const test = base.extend({
  // Opens a page of another origin than the lab's. Only on the same site is an embed sure to have storage.
  course: async ({ page }, use) => {
    const server = await serve({ folder: "node_modules/reveal.js/dist", base: "/reveal/" });
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    await use(async (body, { sameSite = false } = {}) => {
      server.pages["/index.html"] = coursePage(body);
      await page.goto(sameSite ? server.origin : server.origin.replace("127.0.0.1", "localhost"));
    });
    server.close();
    expect(faults).toEqual([]);
  },
});
