import { expect, phone, test } from "./lab.js";

// Each screen is a link, and the controls to click from there, by id.
const screens = [
  [""], ["preset=blank"], ["preset=li-hang&form=dual&at=5", "glossary summary"], ["preset=spirals", "more"], ["preset=dhs&at=9", "tools-toggle"],
  ["preset=cube&axes=1,2&probe=0,0,1&tab=table"], ["preset=noisy&tab=table"], ["preset=dhs-1-2&notation=augmented&at=3"], ["preset=nothing"],
  ["preset=li-hang&tab=why"], ["preset=xor&tab=why"], ["preset=li-hang&tab=weights"], ["preset=li-hang&tab=neuron"],
  ["preset=li-hang&tab=progress", "chart-numbers"], ["preset=li-hang&tab=compare&pin=order:batch&pin=rate:0.5&pin=bias:r2"],
  ["preset=gap&tab=test"], ["preset=random-line&tab=repeat", "repeat-go"],
  ["preset=li-hang", "examples"], ["preset=li-hang", "lessons"], ["preset=li-hang", "share"], ["preset=li-hang", "data"],
  ["preset=li-hang", "data", "data-edit"], ["preset=li-hang", "data", "take-latex"], ["preset=li-hang", "lessons", "set-exercise"],
  ["lesson=dual"], ["preset=li-hang&practice=3"], ["preset=li-hang&projector=1&hide=header&note=Find%20w"],
];

// A window of 1280 × 720 at 200% zoom has 640 × 360 CSS pixels.
const ways = { "light, desktop": {}, "dark, phone": { ...phone, deviceScaleFactor: 1, colorScheme: "dark" }, "at 200% zoom, in Chinese": { viewport: { width: 640, height: 360 }, locale: "zh-TW" } };

for (const [name, options] of Object.entries(ways)) {
  test.describe(name, () => {
    test.use(options);
    test("axe finds nothing in any view or dialog, and nothing is too wide", async ({ lab, page }) => {
      test.setTimeout(600_000);
      for (const [link, ...controls] of screens) {
        await lab.open(link);
        for (const id of controls) {
          await expect(page.locator(`#${id}`)).toBeAttached();
          if (!(await page.locator(`#${id}`).isVisible())) await page.locator("#menu-toggle").click();
          await page.locator(`#${id}`).click();
        }
        await lab.expectAccessible(`#${link} ${controls}`);
      }
      await lab.open("preset=blank");
      await page.evaluate(() => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", "kind,a,b,c\np,1,2,3\nq,2,NA,1\nr,0,5,1\np,1,1,2");
        document.getElementById("plot").dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      });
      await expect(page.locator("#import-use")).toBeVisible();
      await lab.expectAccessible("the preview of a table");
    });
  });
}
