// Shows the frames that knights-tour has worked out. It knows nothing of the search.
"use strict";
const byId = (id) => document.getElementById(id);
const { elements, texts, frames, halts, emphasis, play, more } = JSON.parse(byId("data").textContent);
const kind = document.body.className;
const MOVE_TIME = 200;
const FASTEST_MOTION = 8;
const SPEEDS = [...new Set([0.5, 1, 2, 4, 8, 16, 30, 60, more.speed ?? 4])].sort((a, b) => a - b);
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

let halt = 0, shown = -1, timer = null, paneText = null, moveTime = MOVE_TIME;
// For a quiz: each question's mark, and whether d is being asked for.
const marks = [];
let asksD = false;

// A picture is its own elements, and stretches of the picture before it.
function unpack(which) {
  let last = [];
  return frames.map((frame) => {
    last = frame[which].flatMap((part) => (part.length ? last.slice(part[0], part[0] + part[1]) : part));
    return last;
  });
}
const pictures = { board: unpack(0), stack: unpack(1), chart: unpack(2) };

function make(tag, text, className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

function paragraphs(text, className) {
  return text.split("\n").filter(Boolean).map((line) => {
    const paragraph = make("p", "", className);
    paragraph.append(...line.split(emphasis).map((words, index) => make(index % 2 ? "strong" : "span", words)));
    return paragraph;
  });
}

function showFrame(number, moves) {
  const [, , , words, counters, pane, lit] = frames[number];
  for (const name in pictures) byId(name).innerHTML = pictures[name][number].map((n) => elements[n]).join("");
  ["badge", "what", "next"].forEach((id, index) => (byId(id).textContent = texts[words[index]]));
  byId("counters").replaceChildren(...counters.map(([label, value]) => {
    const field = make("div", "");
    field.append(make("dt", texts[label]), make("dd", texts[value]));
    return field;
  }));
  showPane(texts[pane], lit);
  if (moves && Math.abs(number - shown) === 1 && !stillness.matches) move(number > shown, frames[Math.max(number, shown)][7]);
  shown = number;
}

function showPane(text, lit) {
  const pane = byId("pane");
  if (text !== paneText) pane.replaceChildren(...text.split("\n").filter(Boolean).map((line) => make("div", line)));
  paneText = text;
  [...pane.children].forEach((line, index) => line.classList.toggle("lit", lit.includes(index)));
  if (!lit.length) return;
  const top = pane.children[Math.min(...lit)].offsetTop, last = pane.children[Math.max(...lit)];
  const bottom = last.offsetTop + last.offsetHeight;
  if (top < pane.scrollTop || bottom > pane.scrollTop + pane.clientHeight) pane.scrollTop = (top + bottom - pane.clientHeight) / 2;
}

// The knight travels its L, while Cur drops into the stack or the top rises out of it.
function move(isForward, way) {
  if (!way) return;
  const parts = (name) => [...document.querySelectorAll(`[data-part=${name}]`)];
  const slide = (name, offsets) => parts(name).forEach((part) => part.animate({ translate: offsets.map(([x, y]) => `${x}px ${y}px`) }, { duration: moveTime, easing: "ease-in-out" }));
  const points = isForward ? way[0] : [...way[0]].reverse();
  slide("piece", points.map(([x, y]) => [x - points[2][0], y - points[2][1]]));
  const [top, cur] = ["top", "cur"].map((name) => parts(name)[0]?.getBBox());
  if (!top || !cur) return;
  if (way[1] === isForward) slide("top", [[0, cur.y - top.y], [0, 0]]);
  else slide("cur", [[0, top.y - top.height - cur.y], [0, 0]]);
}

function pause() {
  clearInterval(timer);
  timer = null;
  moveTime = MOVE_TIME;
  byId("play").textContent = play[0];
  byId("spoken").ariaLive = "polite";
}

function repeat(speed, step) {
  pause();
  byId("play").textContent = play[1];
  byId("spoken").ariaLive = "off";
  moveTime = Math.min(MOVE_TIME, 800 / speed);
  timer = setInterval(() => step(speed <= FASTEST_MOTION), 1000 / speed);
}

function togglePlay() {
  if (timer) return go(halt);
  repeat(Number(byId("speed").value), (moves) => (halt + 1 < halts.length ? arrive(halt + 1, moves) : go(halt)));
}

function changeSpeed(by) {
  const speed = byId("speed");
  speed.selectedIndex = Math.max(0, Math.min(SPEEDS.length - 1, speed.selectedIndex + by));
  if (timer) { pause(); togglePlay(); }
}

function arrive(number, moves) {
  const { frame, title, status, name } = halts[number];
  halt = byId("slider").value = number;
  byId("slider").ariaValueText = status ?? name;
  byId("title").textContent = title ?? "";
  byId("status").textContent = status ?? "";
  const parts = halts.slice(0, kind === "lesson" ? number + 1 : 0).filter((part) => part.status === status && part.text);
  byId("text").replaceChildren(...parts.flatMap((part) => paragraphs(part.text, part === parts.at(-1) ? "" : "earlier")));
  showFrame(frame, moves);
  if (kind === "quiz") ask(false, halts[number].text);
  revealLatest();
}

// Where the words do not all fit, the earlier ones scroll away.
function revealLatest() {
  const text = byId("text"), latest = text.querySelector("p:not(.earlier)");
  text.scrollTop = latest?.offsetTop ?? 0;
}

function go(number) {
  number = Math.max(0, Math.min(halts.length - 1, number));
  const { from, speed, frame, name } = halts[number], isNext = number === halt + 1 || shown < 0;
  pause();
  arrive(number, kind === "search" || (Math.abs(number - halt) === 1 && halts[Math.max(number, halt)].moves));
  if (isNext && from < frame) {
    showFrame(from, false);
    repeat(speed, (moves) => (shown < frame ? showFrame(shown + 1, moves) : pause()));
  }
  // A sandboxed frame may refuse this, and the page works without it.
  try { history.replaceState(null, "", `#${name}`); } catch { /* the address stays */ }
}

function ask(isD, text) {
  asksD = isD;
  byId("text").replaceChildren(...paragraphs(text));
  const choices = [1, 2, 3, 4, 5, 6, 7, 8, ...(isD ? [] : [more.pop])];
  byId("answers").replaceChildren(...choices.map((choice, index) => Object.assign(make("button", choice), { onclick: () => answer(index) })));
}

// A choice is a direction from 0 to 7, or 8 for a pop. With none, the answer is only shown.
function answer(choice) {
  const { pushes, pop, ds, answer: tick, frame } = halts[halt];
  if (shown !== frame || (asksD && choice === 8)) return;
  if (choice === 8 && !pop) return ask(true, more.whichD);
  const reason = (asksD ? ds : [...pushes, pop])[choice];
  marks[halt] ??= reason === null;
  const badge = choice === undefined ? more.shown : reason ? more.wrong : more.right;
  const score = halt + 1 === halts.length ? more.scores[marks.filter(Boolean).length] : "";
  byId("text").replaceChildren(...paragraphs([emphasis + badge, reason, tick, score && emphasis + score].join("\n")));
  byId("answers").replaceChildren();
  showFrame(frame + 1, true);
}

// A click on a square is the direction that leads to it.
function answerAt({ clientX, clientY }) {
  const { squares, side } = halts[halt];
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(byId("board").getScreenCTM().inverse());
  const choice = squares.findIndex((centre) => centre && Math.abs(centre[0] - x) < side / 2 && Math.abs(centre[1] - y) < side / 2);
  if (choice >= 0 && !asksD) answer(choice);
}

function forward() {
  if (kind === "quiz" && shown === halts[halt].frame) answer();
  else if (halt + 1 < halts.length) go(halt + 1);
}

const back = () => go(halt - 1);
const keys = { ArrowRight: forward, PageDown: forward, l: forward, Enter: forward, " ": kind === "search" ? togglePlay : forward };
if (kind === "quiz") {
  for (let index = 0; index < 8; index++) keys[index + 1] = () => answer(index);
  keys.Backspace = () => answer(8);
  byId("board").onclick = answerAt;
} else {
  Object.assign(keys, { ArrowLeft: back, PageUp: back, h: back, Home: () => go(0), End: () => go(halts.length) });
}
if (kind === "search") {
  Object.assign(keys, { ArrowUp: () => changeSpeed(1), "+": () => changeSpeed(1), ArrowDown: () => changeSpeed(-1), "-": () => changeSpeed(-1) });
}

addEventListener("keydown", (event) => {
  const isOwn = event.target.matches(["Enter", " "].includes(event.key) ? "button, select" : "select, pre");
  if (isOwn || event.ctrlKey || event.altKey || event.metaKey || !keys[event.key]) return;
  event.preventDefault();
  keys[event.key]();
});
for (const [id, action] of Object.entries({ first: () => go(0), back, forward, play: togglePlay })) byId(id).onclick = action;
byId("slider").max = halts.length - 1;
byId("slider").oninput = (event) => go(Number(event.target.value));
byId("speed").append(...SPEEDS.map((speed) => new Option(speed, speed, false, speed === more.speed)));
byId("speed").onchange = () => changeSpeed(0);

function followAddress() {
  halt = Math.max(0, halts.findIndex(({ name }) => `#${name}` === location.hash));
  go(halt);
}
addEventListener("hashchange", followAddress);
if (halts.length) followAddress();
