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
  for (const group of ["#window, #stack, #notice, #text, dl, #narration, #chart, pre", "header, main, nav button, select, input, small"]) {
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
