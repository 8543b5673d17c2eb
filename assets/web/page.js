// Shows the frames that knights-tour has worked out. It knows nothing of the search, or of a quiz's rules.
"use strict";
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const { elements, texts, slides } = data;
const MOVE_TIME = 200;
const FASTEST_MOTION = 8;
const SPEEDS = [...new Set([0.5, 1, 2, 4, 8, 16, 30, 60, data.speed ?? 4])].sort((a, b) => a - b);
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

// The numbers of the slide and of the frame that are shown.
let slide = 0, shown = -1;
let timer = null, moveTime = MOVE_TIME;
// For a quiz: how its question stands, and for each question that was answered, whether rightly.
let question = null;
const marks = new Map();

// A picture is its own elements, and stretches of the picture before it.
function unpack(name) {
  let last = [];
  return data.frames.map((frame) => {
    last = frame[name].flatMap((part) => (part.length ? last.slice(part[0], part[0] + part[1]) : part));
    return last;
  });
}
const pictures = { board: unpack("board"), stack: unpack("stack"), chart: unpack("chart") };

function make(tag, text = "") {
  return Object.assign(document.createElement(tag), { textContent: text });
}

function showFrame(number, moves) {
  const { words, fields, panes } = data.frames[number];
  for (const name in pictures) byId(name).innerHTML = pictures[name][number].map((n) => elements[n]).join("");
  ["badge", "what", "next"].forEach((id, index) => (byId(id).textContent = texts[words[index]]));
  byId("counters").replaceChildren(...fields.map(([label, value]) => {
    const field = make("div");
    field.append(make("dt", texts[label]), make("dd", texts[value]));
    return field;
  }));
  showPanes(panes.map((pane) => data.panes[pane]));
  if (moves && shown >= 0 && !reducedMotion.matches) move(data.frames[shown], data.frames[number]);
  shown = number;
}

// A pane that stays keeps its place, and is scrolled only to bring its lit lines into view.
function showPanes(panes) {
  const all = byId("panes");
  while (all.children.length > panes.length) all.lastChild.remove();
  panes.forEach(({ name, rows }, index) => {
    const pane = all.children[index] ?? all.appendChild(Object.assign(make("pre"), { tabIndex: 0 }));
    pane.ariaLabel = texts[name];
    pane.innerHTML = rows.map((row) => texts[row]).join("");
    const lit = [...pane.querySelectorAll(".lit")];
    if (!lit.length) return;
    const top = lit[0].offsetTop, bottom = lit.at(-1).offsetTop + lit.at(-1).offsetHeight;
    if (top < pane.scrollTop || bottom > pane.scrollTop + pane.clientHeight) pane.scrollTop = (top + bottom - pane.clientHeight) / 2;
  });
}

// The knight travels its L, while Cur drops into the stack or the top rises out of it.
function move(from, to) {
  const [across, down] = [0, 1].map((axis) => from.knight[axis] - to.knight[axis]);
  const side = to.knight[2];
  if (Math.abs(Math.round(across / side) * Math.round(down / side)) !== 2) return;
  const parts = (name) => [...document.querySelectorAll(`[data-part=${name}]`)];
  const travel = (name, offsets) => parts(name).forEach((part) => part.animate({ translate: offsets.map(([x, y]) => `${x}px ${y}px`) }, { duration: moveTime, easing: "ease-in-out" }));
  // It goes out by the long leg, and back the same way.
  const isPush = to.depth >= from.depth, goesAcrossFirst = Math.abs(across) > Math.abs(down) === isPush;
  travel("piece", [[across, down], goesAcrossFirst ? [0, down] : [across, 0], [0, 0]]);
  const [top, cur] = ["top", "cur"].map((name) => parts(name)[0]?.getBBox());
  if (!top || !cur) return;
  if (isPush) travel("top", [[0, cur.y - top.y], [0, 0]]);
  else travel("cur", [[0, top.y - top.height - cur.y], [0, 0]]);
}

function pause() {
  clearInterval(timer);
  timer = null;
  moveTime = MOVE_TIME;
  byId("play").textContent = data.play;
  byId("spoken").ariaLive = "polite";
}

function repeat(speed, step) {
  pause();
  byId("play").textContent = data.pause;
  byId("spoken").ariaLive = "off";
  moveTime = Math.min(MOVE_TIME, 800 / speed);
  timer = setInterval(() => step(speed <= FASTEST_MOTION), 1000 / speed);
}

function togglePlay() {
  if (timer) return go(slide);
  repeat(Number(byId("speed").value), (moves) => (slide + 1 < slides.length ? arrive(slide + 1, moves) : go(slide)));
}

function changeSpeed(by) {
  const speed = byId("speed");
  speed.selectedIndex = Math.max(0, Math.min(SPEEDS.length - 1, speed.selectedIndex + by));
  if (timer) { pause(); togglePlay(); }
}

function arrive(number, moves) {
  const { title, status, name, text = [] } = slides[number];
  slide = byId("slider").value = number;
  byId("slider").ariaValueText = status ?? name;
  byId("title").textContent = title ?? "";
  byId("status").textContent = status ?? "";
  showText(text);
  if (slides[number].answers) showQuestion(slides[number], false);
  else showFrame(slides[number].frame, moves);
  // Where the words do not all fit, the earlier ones scroll away.
  byId("text").scrollTop = byId("text").querySelector(":scope > :last-child")?.offsetTop ?? 0;
}

function showText(parts) {
  const markup = parts.map((part) => texts[part]).filter(Boolean);
  byId("text").replaceChildren(...markup.map((innerHTML) => Object.assign(make("div"), { innerHTML })));
}

function go(number) {
  number = Math.max(0, Math.min(slides.length - 1, number));
  const { stretch, frame, name } = slides[number], isNext = number === slide + 1 || shown < 0;
  pause();
  arrive(number, Math.abs(number - slide) === 1 && !stretch);
  if (isNext && stretch) {
    showFrame(stretch.from, false);
    repeat(stretch.speed, (moves) => (shown < frame ? showFrame(shown + 1, moves) : pause()));
  }
  // A sandboxed frame may refuse this, and the page works without it.
  try { history.replaceState(null, "", `#${name}`); } catch { /* the address stays */ }
}

function showQuestion(state, moves) {
  question = state;
  showFrame(state.frame, moves);
  byId("answers").replaceChildren(...state.answers.map((answer) => Object.assign(make("button", answer.label), { onclick: () => choose(answer) })));
  if (state.isRight !== null && !marks.has(slide)) marks.set(slide, state.isRight);
  if (!moves) return;
  const isOver = !state.revealed && slide + 1 === slides.length;
  showText(isOver ? [data.scores[marks.size][[...marks.values()].filter(Boolean).length]] : []);
}

function choose(answer) {
  if (answer) showQuestion(answer.state, true);
}

function chooseAt({ clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(byId("board").getScreenCTM().inverse());
  const isHit = ([across, down, side]) => Math.abs(across - x) < side / 2 && Math.abs(down - y) < side / 2;
  choose(question?.answers.find(({ square }) => square && isHit(square)));
}

function forward() {
  if (question?.revealed) showQuestion(question.revealed, true);
  else if (slide + 1 < slides.length) go(slide + 1);
}

const commands = {
  forward,
  back: () => go(slide - 1),
  first: () => go(0),
  last: () => go(slides.length),
  play: togglePlay,
  faster: () => changeSpeed(1),
  slower: () => changeSpeed(-1),
};

addEventListener("keydown", (event) => {
  const isOwn = event.target.matches(["Enter", " "].includes(event.key) ? "button, select" : "select, pre");
  const command = data.keys[event.key];
  if (isOwn || event.ctrlKey || event.altKey || event.metaKey || !command) return;
  event.preventDefault();
  if (commands[command]) commands[command]();
  else choose(question?.answers.find((answer) => answer.command === command));
});
for (const id of ["first", "back", "forward", "play"]) byId(id).onclick = commands[id];
byId("board").onclick = chooseAt;
byId("slider").max = slides.length - 1;
byId("slider").oninput = (event) => go(Number(event.target.value));
byId("speed").append(...SPEEDS.map((speed) => new Option(speed, speed, false, speed === data.speed)));
byId("speed").onchange = () => changeSpeed(0);

function followAddress() {
  slide = Math.max(0, slides.findIndex(({ name }) => `#${name}` === location.hash));
  go(slide);
}
addEventListener("hashchange", followAddress);
if (slides.length) followAddress();
