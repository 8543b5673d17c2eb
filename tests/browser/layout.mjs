// What is too small, cut off or covered on a page as it stands. This function runs in the page.
export function layoutFaults() {
  const SMALLEST_TEXT = 12, SMALLEST_CONTROL = 44, SLACK = 1.5;
  const faults = [];
  const all = (selector) => [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest(".unseen"));
  const box = (element) => element.getBoundingClientRect();
  const name = (element) => element.id || `${element.tagName} "${element.textContent.slice(0, 20)}"`;
  const isWithin = (inner, outer) => inner.left >= outer.left - SLACK && inner.right <= outer.right + SLACK && inner.top >= outer.top - SLACK && inner.bottom <= outer.bottom + SLACK;

  for (const element of all("body *").filter((element) => [...element.childNodes].some((node) => node.data?.trim()))) {
    const size = parseFloat(getComputedStyle(element).fontSize) * (element.getScreenCTM?.().a ?? 1);
    if (size < SMALLEST_TEXT) faults.push(`${name(element)} is ${size} px`);
  }
  for (const control of all("button, select, input")) {
    if (Math.min(box(control).width, box(control).height) < SMALLEST_CONTROL - 0.1) faults.push(`${name(control)} is small`);
  }
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  for (const element of all("header, main, nav button, select, input")) {
    if (!isWithin(box(element), screen)) faults.push(`${name(element)} is off the screen`);
  }
  for (const text of all("svg text")) {
    if (!isWithin(box(text), box(text.closest("svg"))) && box(text).width > 0 && text.closest("#chart")) faults.push(`${name(text)} is cut`);
  }
  // Only the page's middle scrolls, and a long listing, and a large board.
  for (const element of all("html, #main, #side, #text, #narration, #stack, #stack p, pre, button")) {
    if (element.scrollWidth > element.clientWidth + SLACK && element.clientWidth) faults.push(`${name(element)} is cut at its side`);
  }
  for (const element of all("html, #text, #narration, pre:not(.long)")) {
    if (element.scrollHeight > element.clientHeight + SLACK) faults.push(`${name(element)} is cut at its foot`);
  }
  for (const group of ["#window, #stack, #text, dl, #narration, #chart, pre", "header, main, nav button, select, input, small"]) {
    const parts = all(group);
    parts.forEach((one, index) => parts.slice(0, index).forEach((other) => {
      const [a, b] = [box(one), box(other)];
      if (Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK) faults.push(`${name(one)} covers ${name(other)}`);
    }));
  }
  for (const slider of all("#slider")) {
    if (all("nav button").some((button) => box(button).bottom > box(slider).top + SLACK)) faults.push("the slider shares its row");
  }
  return faults;
}

// Goes back from the last press to the first, and names what moved within a page or was out of view.
export async function unsteadyParts() {
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const faults = [];
  const find = (selector) => [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility({ visibilityProperty: true }));
  const box = (element) => element.getBoundingClientRect();
  const isIn = (inner, outer) => box(inner).top >= box(outer).top - 1.5 && box(inner).bottom <= box(outer).bottom + 1.5;
  const main = document.getElementById("main");
  let page = null, places = new Map();
  for (let isFirst = false; !isFirst; document.getElementById("back").click()) {
    isFirst = document.getElementById("back").ariaDisabled === "true";
    const slide = document.getElementById("slider").ariaValueText + ` (${document.getElementById("slider").value})`;
    if (page !== document.getElementById("status").textContent) [page, places] = [document.getElementById("status").textContent, new Map()];
    for (const part of find("#window, #stack:not(:has(.fold)), #text, dl, dl div, #narration, #chart, pre, nav button")) {
      const name = part.id || `${part.tagName} ${[...part.parentNode.children].indexOf(part)}`;
      const { x, y, width, height } = box(part);
      const place = [x, y, width, height].map(Math.round).join();
      if (place !== (places.get(name) ?? place)) faults.push(`${slide}: ${name} moved from ${places.get(name)} to ${place}`);
      places.set(name, place);
    }
    for (const part of find("#window, #chart")) {
      if (!isIn(part, main)) faults.push(`${slide}: ${part.id} is out of view`);
    }
    for (const pane of find("pre:has([aria-current])")) {
      if (![...pane.querySelectorAll("[aria-current]")].some((line) => isIn(line, pane) && isIn(line, main))) faults.push(`${slide}: no lit line is in view`);
    }
  }
  return faults;
}
