import { readFileSync } from "node:fs";
import { Lab, expect, phone, test } from "./lab.js";

const exercise = "practice=6&set=1&hide=lessons,share&preset=blank";

/** Opens a course page that holds the lab in a frame. */
async function openCourse(page, site, script, fragment, attributes = "") {
  site.pages["/host.html"] = `<!doctype html><title>Course</title><link rel="icon" href="data:,">${script}
    <iframe src="${site.url}#${fragment}" width="1000" height="650" ${attributes}></iframe>`;
  await page.goto("about:blank");
  await page.goto(`${site.origin}/host.html`);
  return new Lab(page.frames()[1], site.url).ready();
}

/** Answers one part of a question. A string names the verdict's button. */
async function answer(lab, ...values) {
  for (const [at, value] of values.entries()) {
    if (typeof value === "string") await lab.radio(value).check();
    else await lab.frame.locator(`#practice-blank-${at + 1}`).fill(String(value));
  }
  await lab.button("Check").click();
}

test("a whole lesson by keyboard alone, with its announcements", async ({ lab, page }) => {
  await lab.open("preset=xor");
  const { keyboard } = page;
  const reach = async (id, key = "Tab") => {
    for (let presses = 0; presses < 60 && (await page.evaluate(() => document.activeElement.id)) !== id; presses++) await keyboard.press(key);
    await expect(page.locator(`#${id}`)).toBeFocused();
  };
  const press = async (id, key) => {
    await reach(id, key);
    await keyboard.press("Enter");
  };
  const heard = (text) => expect(page.locator("#lesson-outcome[role=status]")).toContainText(text);
  const arrived = (step) => expect(page.locator("#lesson-text:focus")).toContainText(`Step ${step} of 4`);

  await press("lessons");
  await expect(page.getByRole("dialog")).toBeVisible();
  await lab.expectAccessible();
  await press("lesson-neuron-start");
  await arrived(1);
  await reach("lesson-answer");
  await keyboard.type("5\n");
  await heard("Not quite");
  await keyboard.press("Backspace");
  await keyboard.type("1\n");
  await heard("Right. 3 + 2 − 4");
  await press("lesson-next");
  await arrived(2);

  await reach("plot", "Shift+Tab");
  for (let presses = 0; presses < 30 && !(await page.locator("#lesson-outcome").textContent()); presses++) {
    await keyboard.press("ArrowDown");
    await expect(page.locator("#announcer")).toContainText("f(");
  }
  await heard("The places that score 0");
  await press("lesson-next");
  await arrived(3);
  await reach("lesson-choice-1");
  await keyboard.press("ArrowDown");
  await lab.expectAccessible();
  await keyboard.press("Enter");
  await heard("the bias slides it");
  await press("lesson-next");
  await arrived(4);

  await press("more");
  await reach("setting-b0");
  await keyboard.type("-1.5\n");
  await heard("Lesson complete: 4 of 4");
  await page.reload();
  await lab.ready();
  await heard("Lesson complete: 4 of 4");
  await press("lesson-leave");
  await expect(page.locator("#lessons")).toBeFocused();
  await expect(lab.status).toContainText("Cycling");
  await keyboard.press("Enter");
  await expect(page.locator("#lesson-neuron-start")).toContainText("4 of 4 tasks done");
});

test("a score makes the round trip through a SCORM 1.2 runtime, and resumes", async ({ lab, page, site }) => {
  site.pages["/scorm12.js"] = readFileSync("node_modules/scorm-again/dist/scorm12.min.js");
  const launch = (cmi) => openCourse(lab.page, site, `<script src="/scorm12.js"></script><script>
    window.API = new Scorm12API({ logLevel: 5 });
    API.loadFromJSON(${JSON.stringify({ cmi })});
    API.on("LMSCommit", () => (window.committed = JSON.parse(JSON.stringify(API.cmi))));
    API.on("LMSFinish", () => sessionStorage.setItem("finished", "yes"));
  </script>`, exercise);
  const committed = () => page.evaluate(() => window.committed);
  const score = () => expect.poll(async () => (await committed()).core.score.raw);

  let course = await launch({ core: { student_id: "S1234567" } });
  expect((await committed()).core).toMatchObject({ lesson_status: "incomplete", exit: "suspend" });
  await expect(course.frame.locator("#practice-seed")).toHaveText("The problem for s1234567.");
  await answer(course, 0, "Mistake");
  await answer(course, 2, -1, 1);
  await expect(course.frame.locator("#practice-outcome")).toContainText("The sign is reversed");
  await score().toBe("8.33");

  await Promise.all([course.frame.waitForNavigation({ waitUntil: "load" }), course.frame.evaluate(() => location.reload())]);
  await course.ready();
  await course.button("Next question").click();
  await answer(course, 7, "Mistake");
  await score().toBe("16.67");

  // Another day, on another computer.
  const { core, suspend_data } = await committed();
  expect(suspend_data.length).toBeLessThanOrEqual(4096);
  site.pages["/home.html"] = '<!doctype html><link rel="icon" href="data:,">';
  await page.goto(`${site.origin}/home.html`);
  expect(await page.evaluate(() => sessionStorage.getItem("finished"))).toBe("yes");
  await page.evaluate(() => sessionStorage.clear());
  course = await launch({ core: { student_id: "S1234567", lesson_status: core.lesson_status, score: core.score }, suspend_data });
  await expect(course.frame.locator("#practice-title")).toHaveText("Question 2 of 6");
  for (const parts of [[[2, 1, -2]], [[2, "No mistake"]], [[-7, "No mistake"]], [[1, "Mistake"], [0, 2, -3]], [[-3, "No mistake"]]]) {
    for (const part of parts) await answer(course, ...part);
    await course.frame.locator("#practice-next").click();
  }
  await expect(course.frame.locator("#practice-score")).toContainText("5.5 of 6");
  await score().toBe("91.67");
  expect((await committed()).core.lesson_status).toBe("completed");
});

test("a SPLICE host keeps the score, and Canvas's error clears nothing", async ({ lab, page, site }) => {
  const host = `<script>
    window.heard = [];
    addEventListener("message", ({ data }) => data.subject.startsWith("SPLICE.") && heard.push(data));
    window.reply = (fields) => frames[0].postMessage({ subject: "SPLICE.getState.response", message_id: heard[0].message_id, ...fields }, "*");
  </script>`;
  const open = (fragment) => openCourse(lab.page, site, host, fragment, 'sandbox="allow-scripts"');
  const reply = (fields) => page.evaluate((fields) => window.reply(fields), fields);
  const last = () => page.evaluate(() => window.heard.at(-1));

  let course = await open(exercise);
  await course.frame.getByLabel("Your name or student id").fill("s1234567");
  await course.button("Begin").click();
  await answer(course, 0, "Mistake");
  await reply({ error: { code: "unsupported_subject" }, state: {} });
  await answer(course, 9, 9, 9);
  const saved = JSON.parse(readFileSync("sim/progress/testdata/v1-exercise.json", "utf8"));
  await expect.poll(last).toMatchObject({ subject: "SPLICE.reportScoreAndState", score: 0.0833, state: saved });
  await expect(course.notice).toBeEmpty();

  course = await open(exercise);
  await reply({ state: saved });
  await expect(course.frame.locator("#practice-title")).toHaveText("Question 2 of 6");

  course = await open("");
  await reply({ state: readFileSync("sim/progress/testdata/v1-lessons.json", "utf8") });
  await expect(course.frame.locator("#lesson-text")).toContainText("Step 3 of 5");
  await course.button("Finish").click();
  await expect.poll(async () => (await last()).score).toBeCloseTo(1.6 / 8);
  await reply({ state: { v: 2 } });
  await expect(course.notice).toContainText("version 2");
});

test("a lecturer sets an exercise, and its key earns the marks", async ({ lab, page }) => {
  await lab.open("preset=li-hang&form=dual");
  await lab.button("Lessons").click();
  await page.locator("#set-exercise").click();
  await page.getByLabel("Questions").selectOption("1");
  await page.getByLabel("Names or ids").fill("<b>7</b>\n42");
  await expect(page.locator("#key-table tbody tr").first()).toContainText("<b>7</b>");
  const key = await page.locator("#key-table tbody tr:last-child td:last-child").textContent();
  await lab.expectAccessible();
  await lab.open((await page.getByLabel("Link for students").inputValue()).split("#")[1]);
  await page.getByLabel("Your name or student id").fill("42");
  await page.keyboard.press("Enter");
  await answer(lab, 0, "Mistake");
  await lab.expectAccessible();
  expect((await lab.colours({ line: 0xd92d20 })).line.count).toBe(0);
  await answer(lab, ...key.split(", ").map((value) => Number(value.split(" = ")[1].replace("−", "-"))));
  await expect.poll(async () => (await lab.colours({ line: 0xd92d20 })).line.count).toBeGreaterThan(100);
  await lab.expectAccessible();
  await lab.button("See the score").click();
  await expect(page.locator("#practice-score")).toContainText("100%");
});

test("a lecturer's lesson opens from a file, stays text, and travels in a link", async ({ lab, page }) => {
  const lesson = { version: 1, name: "mine", title: "<i>Mine</i>", steps: [{ setup: { link: "preset=or&at=0" }, text: "<img src=x> [[run.finish]]", check: ["status = converged"] }] };
  const choose = async (content) => {
    await lab.button("Lessons").click();
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.locator("#open-lesson").click()]);
    await chooser.setFiles({ name: "mine.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(content)) });
  };
  await lab.open();
  await choose({ ...lesson, titel: "" });
  await expect(page.getByRole("dialog")).toContainText("“titel” is unknown");
  await page.keyboard.press("Escape");
  await choose(lesson);
  await expect(page.locator("#lesson-title")).toHaveText("<i>Mine</i>");
  await lab.open((await lab.call("link")).split("#")[1]);
  await expect(page.locator("#lesson-text")).toContainText("<img src=x> Finish");
  await lab.button("Finish").click();
  await expect(page.locator("#lesson-outcome")).toContainText("Lesson complete");
});

test.describe("on a phone", () => {
  test.use({ ...phone, colorScheme: "dark" });

  test("the lesson, the plot and the run controls are in sight together", async ({ lab, page }) => {
    await lab.open("lesson=mistakes");
    const [status, card] = await Promise.all([lab.status.boundingBox(), page.locator("#lesson").boundingBox()]);
    expect(status.y + status.height).toBeLessThanOrEqual(card.y);
    await lab.button("Step").tap();
    await expect(page.locator("#lesson-outcome .right")).toBeInViewport({ ratio: 1 });
    await lab.expectAccessible();
  });
});
