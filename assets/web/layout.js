// Gives each part of the page its room, once for all the scenes of a lesson's page, a question or a search.
/* global byId, data, texts, draw, drawText, room, LONG_PANE */
/* exported chooseLayout, isTall */

// In pixels. Smaller than these, a board or a chart cannot be read.
const SMALLEST_BOARD = 230;
const SMALLEST_CHART = 262;
const SMALLEST_CODE = 12;
// A listing keeps this many rows, however little room there is.
const FEWEST_CODE_ROWS = 7;
// In rem. The words beside the pictures keep this width.
const NARROWEST_SIDE = 20;
// Of a long search, only this many scenes are measured for each way in which a scene can be large.
const SAMPLES = 6;
const isTall = matchMedia("(max-aspect-ratio: 1)");
const largeScreen = matchMedia("(min-width: 1100px) and (min-height: 640px) and (min-aspect-ratio: 1)");

const box = (element) => element.getBoundingClientRect();
const rem = () => parseFloat(getComputedStyle(document.documentElement).fontSize);
const totalLength = (numbers) => numbers.flat().reduce((sum, number) => sum + texts[number].length, 0);
const sizeOf = (name) => parseFloat(byId("main").style.getPropertyValue(`--${name}`));

function setSize(name, pixels) {
  byId("main").style.setProperty(`--${name}`, `${Math.ceil(pixels)}px`);
}

function chooseLayout(allScenes) {
  const scenes = largestOf(allScenes);
  const hasSpare = scenes.some(({ frame }) => data.frames[frame].roomy !== undefined);
  room.isRoomy = hasSpare && largeScreen.matches;
  if (room.isRoomy && fitsWhole(scenes)) return;
  room.isRoomy = false;
  if (!fitsWhole(scenes)) scrollLongestPane(scenes);
}

function largestOf(scenes) {
  const measures = [
    ({ words }, { notice = "" }) => totalLength(words) + notice.length,
    ({ words }) => texts[words[1]].length,
    ({ words }, { notice }) => (notice ?? texts[words[2]]).length,
    ({ fields }) => totalLength(fields),
    ({ panes }) => panes.reduce((rows, pane) => rows + data.panes[pane].rows.length, 0),
    ({ depth }) => depth,
    (_, { parts }) => parts.at(-1)?.length ?? 0,
    (_, { parts }) => parts.length,
  ];
  const largest = new Set(scenes.filter(({ isAPress }) => isAPress).slice(0, SAMPLES * measures.length));
  for (const measure of measures) {
    const sized = scenes.map((scene) => ({ scene, size: measure(data.frames[scene.frame], scene) }));
    sized.sort((a, b) => b.size - a.size);
    for (const { scene } of sized.slice(0, SAMPLES)) largest.add(scene);
  }
  return [...largest];
}

// Draws each scene, and gives the greatest value that each of some measures takes.
function greatest(scenes, measure) {
  const most = [];
  for (const scene of scenes) {
    draw(scene);
    drawText(scene.parts);
    measure().forEach((value, index) => (most[index] = Math.max(most[index] ?? 0, value)));
  }
  return most;
}

// Gives up what matters least until every scene fits. Says whether they do.
function fitsWhole(scenes) {
  const main = byId("main");
  main.removeAttribute("style");
  main.scrollTop = byId("side").scrollTop = 0;
  Object.assign(room, { fields: [], panes: [] });
  ["pictures", "text", "counters", "narration"].forEach((id) => (byId(id).hidden = false));

  const stackHeight = reservePictures(scenes);
  const latestText = reserveWords(scenes);
  reservePanes(scenes);
  const shrink = (name, least) => {
    const excess = overflow(scenes);
    if (excess > 0 && sizeOf(name) > least) setSize(name, Math.max(least, sizeOf(name) - excess));
  };
  shrink("text", latestText);
  if (isTall.matches) {
    shrink("pictures-height", Math.max(stackHeight, Math.min(SMALLEST_BOARD, sizeOf("board"))));
    setSize("board", Math.min(sizeOf("board"), sizeOf("pictures-height")));
  }
  shrink("chart", SMALLEST_CHART);
  shrinkCode(scenes);
  return overflow(scenes) <= 0;
}

// The board stands on the left and the stack on the right, whether or not the other is there.
function reservePictures(scenes) {
  const { clientWidth, clientHeight } = byId("main");
  const stack = byId("stack");
  const hasBoard = () => Boolean(byId("board").firstChild);
  stack.classList.add("measured");
  const [anyBoard, besideBoard, widest, tube, stackHeight] = greatest(scenes, () => {
    const { width, height } = box(stack);
    return [hasBoard(), hasBoard() ? width : 0, width, stack.querySelector(".fold") ? 0 : width, height];
  });
  stack.classList.remove("measured");
  const beside = besideBoard && Math.max(besideBoard, tube) + 4;
  const wanted = isTall.matches
    ? Math.min(clientWidth - beside, 0.62 * clientHeight)
    : Math.min(clientHeight, 0.45 * clientWidth, clientWidth - beside - NARROWEST_SIDE * rem());
  const board = anyBoard ? Math.floor(Math.max(wanted, Math.min(SMALLEST_BOARD, clientHeight))) : 0;
  byId("pictures").hidden = !anyBoard && !widest;
  setSize("board", board);
  setSize("tube", tube);
  setSize("pictures-width", Math.max(board + beside, widest));
  setSize("pictures-height", isTall.matches ? Math.max(board, stackHeight) : clientHeight);
  setSize("chart", Math.min(30 * rem(), Math.max(SMALLEST_CHART, 0.7 * clientHeight)));
  return stackHeight;
}

// Returns the height that the text needs if its earlier parts are left out.
function reserveWords(scenes) {
  room.fields = greatest(scenes, () => [...byId("counters").children].map((field) => Math.ceil(box(field).width)));
  const [latest, ...heights] = greatest(scenes, () => {
    const hasNarration = !byId("narration").classList.contains("silent");
    const last = byId("text").lastChild;
    const [text, counters, narration] = ["text", "counters", "narration"].map((id) => box(byId(id)).height);
    return [last ? box(last).height : 0, text, counters, hasNarration ? narration : 0];
  });
  ["text", "counters", "narration"].forEach((id, index) => {
    byId(id).hidden = heights[index] === 0;
    setSize(id, Math.min(heights[index], byId("main").clientHeight));
  });
  // A text that would leave no room for anything else takes several presses.
  const hasMore = !byId("panes").matches(":empty") || (isTall.matches && !byId("pictures").hidden);
  return Math.min(latest, (hasMore ? 0.6 : 1) * byId("main").clientHeight);
}

function reservePanes(scenes) {
  const all = byId("panes");
  room.panes = [];
  all.classList.add("measured");
  const widths = greatest(scenes, () => [...all.children].map((pane) => box(pane).width));
  all.classList.remove("measured");
  room.panes = widths.map((width) => ({ width: Math.ceil(width) }));
  const heights = greatest(scenes, () => [...all.children].map((pane) => box(pane).height));
  heights.forEach((height, index) => (room.panes[index].height = Math.ceil(height)));
}

// How far the lowest part that must be in sight reaches below the room for it. The legend need not be.
function overflow(scenes) {
  const needed = data.about === undefined ? "#pictures, #side > *" : "#pictures, #counters, #narration, #chart, pre.long";
  const [lowest] = greatest(scenes, () => [Math.max(0, ...[...document.querySelectorAll(needed)].map((part) => box(part).bottom))]);
  return Math.floor(lowest - box(byId("main")).bottom);
}

// An excerpt is shown whole if smaller letters allow that. A whole listing scrolls instead.
function shrinkCode(scenes) {
  const isWholeListing = (pane) => data.panes[pane].rows.length > LONG_PANE;
  if (!room.panes.length || scenes.some(({ frame }) => data.frames[frame].panes.some(isWholeListing))) return;
  const smallest = Math.max(SMALLEST_CODE, 0.55 * rem());
  let size = parseFloat(getComputedStyle(byId("panes")).fontSize);
  while (size > smallest && overflow(scenes) > 0) {
    size = Math.max(smallest, 0.9 * size);
    byId("main").style.setProperty("--code", `${size}px`);
    reservePanes(scenes);
  }
}

// The listing then follows its lit line. It is the last pane, but for a legend.
function scrollLongestPane(scenes) {
  const listing = room.panes.at(data.legend === undefined || data.legend === null ? -1 : -2);
  if (!listing) return;
  const fewest = FEWEST_CODE_ROWS * 1.25 * parseFloat(getComputedStyle(byId("panes")).fontSize);
  if (listing.height <= fewest) return;
  listing.height = Math.max(fewest, listing.height - overflow(scenes));
  listing.scrolls = true;
}
