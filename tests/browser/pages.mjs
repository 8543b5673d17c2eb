// Steps each kind of page by keys, and compares what it shows with `show`.
// Usage: node pages.mjs BINARY, in an empty folder.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const run = (words) => execFileSync(process.argv[2], [...words.split(" "), "--lang=en"], { encoding: "utf8" });
const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath });
const page = await browser.newPage();
const trouble = [];
page.on("pageerror", (error) => trouble.push(error.message));
page.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
page.on("request", (request) => request.isNavigationRequest() || trouble.push(request.url()));

const open = (file, address = "") => page.goto(pathToFileURL(file) + address);
const press = async (...keys) => { for (const key of keys) await page.keyboard.press(key); };
const text = (selector) => page.locator(selector).innerText();

async function isAt(options, tick) {
  const shown = JSON.parse(run(`show ${options} --tick ${tick} --format json`));
  const fields = Object.fromEntries((await page.locator("dl div").allInnerTexts()).map((field) => field.split("\n")));
  // A lesson does not show Tick, which follows from the others.
  const values = [fields.Step.split(" / ")[0], fields["Back-offs"], fields.Tick ?? shown.ticks, fields.Cur];
  assert.deepEqual(values, [`${shown.step}`, shown.backoffs, shown.ticks, shown.cur.join()]);
  const steps = await page.locator("#board .step").evaluateAll((all) =>
    all.map((step) => [+step.getAttribute("y"), +step.getAttribute("x"), +step.textContent]));
  const side = 620 / (shown.board.length + 0.45);
  const square = (place) => Math.floor(place / side - 0.45);
  const board = shown.board.map((row) => row.map(() => 0));
  for (const [down, across, step] of steps) board[square(down)][square(across)] = step;
  assert.deepEqual(board, shown.board);
}

run("export --start 0,6 --from 50 --to 90 -o search.html");
await open("search.html", "#tick=53");
for (const [key, tick] of [["ArrowRight", 54], ["PageDown", 55], ["ArrowLeft", 54], ["End", 90], ["Home", 50]]) {
  await press(key);
  await isAt("--start 0,6", tick);
}
assert.match(await text(".lit >> nth=1"), /Push\(Cur\)/);
await press("ArrowUp", "ArrowUp", "ArrowUp", "ArrowUp", " ");
await page.waitForURL(/tick=90$/);
await isAt("--start 0,6", 90);

writeFileSync("frame.html", '<iframe sandbox="allow-scripts" src="search.html#tick=54" width="900" height="600"></iframe>');
await open("frame.html");
assert.equal(await page.frameLocator("iframe").locator("dd >> nth=3").innerText(), "1,1,5");

run("lesson -o lesson.html");
await open("lesson.html", "#page=14");
await press("PageDown", "PageDown");
await isAt("--start 0,6", 55);
await open("lesson.html", "#page=15.2");
assert.match(await text("#panes"), /was 2,2,1[^]*Stack\[top\] = s;/);
await open("lesson.html", "#page=17");
await press("PageDown");
await page.locator("dd >> nth=0").filter({ hasText: "25" }).waitFor();
await isAt("--size 5", 56);
await open("lesson.html", "#page=18.2");
assert.match(await page.locator("#chart").textContent(), /Cur.=.Pop\(\)/);
await open("lesson.html", "#page=24.1");
assert.match(await page.locator("#chart").textContent(), /from.\(5,6\).to.\(3,7\)/);
await press("Home", ...Array(110).fill("PageDown"));
assert.equal(await text("#status"), "33 / 33");

// On a phone, each press shows its words above the buttons.
await page.setViewportSize({ width: 375, height: 667 });
await press("Home");
for (let presses = 0; presses < 101; presses++) {
  const [latest, room, buttons] = await page.evaluate(() =>
    ["#text > :last-child", "#text", "nav"].map((selector) => document.querySelector(selector)?.getBoundingClientRect()));
  assert(!latest || (latest.top >= room.top - 1 && latest.bottom <= Math.min(room.bottom, buttons.top) + 1), page.url());
  await press("PageDown");
}
await page.setViewportSize({ width: 1280, height: 720 });

const hostile = "</script><img src=x onerror=alert(1)><!--";
writeFileSync("own.txt", `# ${hostile}\n${hostile}`);
run("lesson own.txt -o own.html");
await open("own.html");
assert.deepEqual([await text("#title"), await text("#text")], [hostile, hostile]);

run("quiz --start 0,6 --tick 56 --seed 7 -o quiz.html");
await open("quiz.html");
// Direction 1 leads to (0,3).
const board = await page.locator("#board .label").evaluateAll((labels) => labels.map((label) => label.getBoundingClientRect()));
await page.mouse.click(board[4].x, board[1].y);
assert.match(await text("#narration"), /WRONG\s+Direction 1 was already tried/);
await isAt("--start 0,6", 57);
await press(...Array(18).fill("Enter"));
assert.match(await text("#text"), /0 of 1 right \(seed 7\)/, "an answer that is only shown is not marked");

run("quiz --start 0,6 --tick 55 --seed 7 -o pop.html");
await open("pop.html");
await press("Backspace", "1");
assert.match(await text("#narration"), /RIGHT/);
await isAt("--start 0,6", 56);

assert.deepEqual(trouble, []);
await browser.close();
