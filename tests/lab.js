import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { serve } from "./server.js";

export { expect };

export const liHang = { version: 1, points: [[3, 3], [4, 3], [1, 1]], labels: [1, 1, -1] };
export const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

/** Drives the lab in a page or a frame. */
export class Lab {
  constructor(frame, url) {
    this.frame = frame;
    this.page = frame.page?.() ?? frame;
    this.url = url;
    this.plot = frame.locator("#plot");
    this.status = frame.locator("#status");
    this.notice = frame.locator("#notice");
  }

  async open(fragment = "") {
    await this.frame.goto("about:blank");
    await this.frame.goto(this.url + (fragment && `#${fragment}`));
    return this.ready();
  }

  async ready() {
    await this.frame.waitForFunction(() => window.perceptronLab);
    await this.frame.evaluate(() => window.perceptronLab.ready);
    return this;
  }

  call(verb, argument) {
    return this.frame.evaluate(([verb, argument]) => window.perceptronLab[verb](argument), [verb, argument]);
  }

  button(name) {
    return this.frame.getByRole("button", { name, exact: true });
  }

  radio(name) {
    return this.frame.getByRole("radio", { name, exact: true });
  }

  tab(name) {
    return this.frame.getByRole("tab", { name, exact: true });
  }

  /** Checks that axe-core finds nothing under WCAG 2.2 AA or its best practices, and that nothing is too wide. */
  async expectAccessible(what = "") {
    if (!(await this.frame.evaluate(() => "axe" in window))) await this.frame.evaluate(readFileSync("node_modules/axe-core/axe.min.js", "utf8"));
    const found = await this.frame.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      const { violations } = await window.axe.run({ iframes: false, rules: { "target-size": { enabled: true } } });
      const tooWide = [...document.querySelectorAll("html, .card, .view, .dialog-body")].filter((box) => box.scrollWidth > box.clientWidth + 1);
      return [...violations.map((v) => `${v.id}: ${v.nodes[0].html.slice(0, 200)}`), ...tooWide.map((box) => `too wide: ${box.id || box.tagName}`)];
    });
    expect.soft(found, what).toEqual([]);
  }

  /** Where the place (x, y) is on the screen, in a view that fits the window [x0, y0, x1, y1]. */
  async pixel(x, y, [x0, y0, x1, y1] = [-5, -5, 5, 5]) {
    const box = await this.plot.boundingBox();
    const scale = Math.min(box.width / (x1 - x0), box.height / (y1 - y0));
    return [box.x + box.width / 2 + (x - (x0 + x1) / 2) * scale, box.y + box.height / 2 - (y - (y0 + y1) / 2) * scale];
  }

  /** Counts the plot's pixels on the screen that are near each colour, and says where their middle is. */
  async colours(colours) {
    const picture = (await this.plot.screenshot({ scale: "css" })).toString("base64");
    return this.page.evaluate(async ([picture, colours]) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(picture), (c) => c.charCodeAt(0))]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, image.width, image.height);
      return Object.fromEntries(Object.entries(colours).map(([name, hex]) => {
        const [r, g, b] = [hex >> 16, (hex >> 8) & 255, hex & 255];
        let [count, x, y] = [0, 0, 0];
        for (let at = 0; at < data.length; at += 4) {
          if (Math.abs(data[at] - r) + Math.abs(data[at + 1] - g) + Math.abs(data[at + 2] - b) <= 6) {
            [count, x, y] = [count + 1, x + ((at / 4) % image.width), y + Math.floor(at / 4 / image.width)];
          }
        }
        return [name, { count, x: x / count, y: y / count }];
      }));
    }, [picture, colours]);
  }
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    site.close();
  },
  // A test fails if the page throws, logs an error, or asks anything of another computer.
  lab: async ({ page, site }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => {
      // Go prints a panic's stack a line at a time.
      if (message.type() === "error" || faults.concat(message.text()).some((text) => text.startsWith("panic"))) faults.push(message.text());
    });
    page.on("request", (request) => /^(http:\/\/(127\.0\.0\.1|localhost)[:/]|data:|blob:|file:)/.test(request.url()) || faults.push(request.url()));
    await use(new Lab(page, site.url));
    expect(faults.slice(0, 60)).toEqual([]);
  },
});
