// Shows one frame that knights-tour has worked out. It knows nothing of the search.
"use strict";
/* exported byId, data, texts, slides, labels, make, room, draw, drawText, showScene, announce, MOVE_TIME, LONG_PANE */
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const { elements, texts, slides, labels } = data;
// In milliseconds.
const MOVE_TIME = 200;
// In pixels. Two digits of the smallest text fill the smallest square.
const SMALLEST_TEXT = 12.2;
const SMALLEST_SQUARE = 27;
// A pane with more rows has a scroll bar of its own.
const LONG_PANE = 24;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

// What the layout has chosen: whether spare things are shown, and the size of each counter and pane.
const room = { isRoomy: false, fields: [], panes: [] };
let shownFrame = null;
let announced = [];

// A picture is its own elements, and stretches of the picture before it.
function unpack(name) {
  let last = [];
  return data.frames.map((frame) => {
    last = frame[name].flatMap((part) => (part.length ? last.slice(part[0], part[0] + part[1]) : part));
    return last;
  });
}
const pictures = Object.fromEntries(["board", "description", "stack", "chart"].map((name) => [name, unpack(name)]));

function make(tag, text = "") {
  return Object.assign(document.createElement(tag), { textContent: text });
}

// A scene is a frame's number, the markup of each part of the text, and perhaps a notice and a score.
// `moveTime` is 0 for a scene that is not moved to.
function showScene(scene, moveTime) {
  const frame = data.frames[scene.frame];
  draw(scene);
  drawText(scene.parts);
  dropEarlierText();
  ["board", "chart"].map(byId).forEach(enlargeSmallText);
  if (frame.knight) followKnight(frame.knight);
  showLitLines();
  if (moveTime && shownFrame?.knight && frame.knight && data.hasMotion && !reducedMotion.matches) move(shownFrame, frame, moveTime);
  shownFrame = frame;
}

function draw({ frame, notice, score }) {
  const number = (room.isRoomy ? data.frames[frame].roomy : undefined) ?? frame;
  const { words, fields, panes, knight } = data.frames[number];
  for (const name in pictures) byId(name).innerHTML = pictures[name][number].map((n) => elements[n]).join("");
  const more = byId("more");
  if (more) more.ariaExpanded = byId("stack").classList.contains("open");
  if (more?.ariaExpanded === "true") more.textContent = labels.close;
  const [badge, what, next] = words.map((text) => texts[text]);
  byId("badge").textContent = badge;
  byId("what").textContent = what;
  byId("next").textContent = notice ?? next;
  byId("narration").classList.toggle("silent", !what && !notice);
  const allFields = fields.map((field) => field.map((part) => texts[part]));
  if (score) allFields.push([labels.score, score]);
  byId("counters").replaceChildren(...allFields.map(([label, value], index) => {
    const field = make("div");
    field.append(make("dt", label), make("dd", value));
    if (room.fields[index]) field.style.width = `${room.fields[index]}px`;
    return field;
  }));
  showPanes([...panes, data.legend ?? []].flat().map((pane) => data.panes[pane]));
  const board = byId("board");
  if (knight) board.style.minWidth = board.style.minHeight = `${Math.floor((board.viewBox.baseVal.width * SMALLEST_SQUARE) / knight[2])}px`;
}

// A board that is too large for its window scrolls in it.
function followKnight([x, y]) {
  const width = byId("board").viewBox.baseVal.width;
  const { clientWidth, clientHeight, scrollWidth, scrollHeight } = byId("window");
  byId("window").scrollTo((x / width) * scrollWidth - clientWidth / 2, (y / width) * scrollHeight - clientHeight / 2);
  holdNumbers();
}

// The numbers of the rows and the columns stay at the window's edges, over the squares.
function holdNumbers() {
  const board = byId("board"), { scrollLeft, scrollTop, scrollWidth } = byId("window");
  const scale = board.viewBox.baseVal.width / scrollWidth;
  for (const label of board.querySelectorAll(".label")) {
    // An oblong board has a blank beside it, and a number stays put until the edge has crossed that.
    const behindEdge = (scrolled, axis) => Math.max(0, scrolled * scale + parseFloat(label.style.fontSize) - Number(label.getAttribute(axis)));
    if (label.classList.contains("row")) label.style.translate = `${scrollLeft && behindEdge(scrollLeft, "x")}px 0`;
    else label.style.translate = `0 ${scrollTop && behindEdge(scrollTop, "y")}px`;
    board.append(label);
  }
}
byId("window").addEventListener("scroll", holdNumbers);
function showPanes(panes) {
  const all = byId("panes");
  while (all.children.length > panes.length) all.lastChild.remove();
  panes.forEach(({ name, rows, isList = false }, index) => {
    const pane = all.children[index] ?? all.appendChild(Object.assign(make("pre"), { role: "group" }));
    pane.ariaLabel = texts[name];
    pane.innerHTML = rows.map((row) => texts[row]).join("");
    const { width, height, scrolls = false } = room.panes[index] ?? {};
    const isLong = scrolls || rows.length > LONG_PANE;
    pane.style.flexBasis = width ? `${width}px` : "";
    pane.style.height = height ? `${height}px` : "";
    pane.classList.toggle("long", isLong);
    pane.classList.toggle("list", isList);
    if (isLong) pane.tabIndex = 0;
    else pane.removeAttribute("tabindex");
  });
}

// A pane keeps its place, and is scrolled only to bring its lit lines into view.
function showLitLines() {
  for (const pane of byId("panes").children) {
    // A faulty line is lit too, and may be far from the lines that have just run.
    const all = [...pane.querySelectorAll(".lit")], running = all.filter((line) => line.textContent.includes("›"));
    const lit = running.length ? running : all;
    if (!lit.length) continue;
    lit.forEach((line) => (line.ariaCurrent = "true"));
    const top = lit[0].offsetTop, bottom = lit.at(-1).offsetTop + lit.at(-1).offsetHeight;
    if (top < pane.scrollTop || bottom > pane.scrollTop + pane.clientHeight) pane.scrollTop = Math.min(top, (top + bottom - pane.clientHeight) / 2);
  }
}

function drawText(parts) {
  byId("text").replaceChildren(...parts.map((innerHTML) => Object.assign(make("div"), { innerHTML })));
}

// The text has a fixed room, which its earlier parts give up to the latest.
function dropEarlierText() {
  const text = byId("text");
  const earlier = [...text.children].slice(0, -1);
  while (earlier.length && text.scrollHeight > text.clientHeight + 1) earlier.shift().hidden = true;
}

function enlargeSmallText(picture) {
  if (!picture.firstChild) return;
  const smallest = SMALLEST_TEXT / picture.getScreenCTM().a;
  for (const text of picture.querySelectorAll("text")) text.style.fontSize = `${Math.max(smallest, text.getAttribute("font-size"))}px`;
}

// Tells a screen reader what it has not been told of the last frame.
function announce() {
  const textOf = (selector) => [...document.querySelectorAll(selector)].map((element) => element.textContent.trim());
  const lit = textOf(".lit").join(" ");
  const counters = [...byId("counters").children].map((field) => `${field.firstChild.textContent} ${field.lastChild.textContent}`);
  const all = [...textOf("#title, #notice, #text > :last-child, #narration p, #description > :first-child"), ...counters, lit && `${labels.lit} ${lit}`];
  byId("news").replaceChildren(...all.filter((words) => words && !announced.includes(words)).map((words) => make("p", words)));
  announced = all;
}

// The knight travels its L, while Cur drops into the stack or the top rises out of it.
function move(from, to, duration) {
  const [across, down] = [0, 1].map((axis) => from.knight[axis] - to.knight[axis]);
  const side = to.knight[2];
  if (Math.abs(Math.round(across / side) * Math.round(down / side)) !== 2) return;
  const travel = (selector, offsets) => document.querySelectorAll(selector).forEach((part) => part.animate({ translate: offsets.map(([x, y]) => `${x}px ${y}px`) }, { duration, easing: "ease-in-out" }));
  // It goes out by the long leg, and back the same way.
  const isPush = to.depth >= from.depth, goesAcrossFirst = Math.abs(across) > Math.abs(down) === isPush;
  travel("[data-part=piece]", [[across, down], goesAcrossFirst ? [0, down] : [across, 0], [0, 0]]);
  const [top, cur] = ["top", "cur"].map((name) => document.querySelector(`[data-part=${name}]`)?.getBoundingClientRect());
  if (!top || !cur) return;
  if (isPush) travel("[data-part=top] p", [[0, cur.y - top.y], [0, 0]]);
  else travel("[data-part=cur] p", [[0, top.y - top.height - cur.y], [0, 0]]);
}
