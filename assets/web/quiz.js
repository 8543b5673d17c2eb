// Keeps a student's answers. Where each leads, and whether it is right, was worked out by knights-tour.
/* global byId, data, texts, slides, labels, make, showFrame, showText */
/* exported quiz */
const SHOW_ANSWER = "forward";

const quiz = {
  // For each question, the commands given to it so far.
  given: [],

  state(slide) {
    const follow = (state, command) => (command === SHOW_ANSWER ? state?.revealed : state?.answers.find((answer) => answer.command === command)?.state);
    return (this.given[slide] ?? []).reduce(follow, slides[slide].question) ?? slides[slide].question;
  },

  // False if the command means nothing to the question as it stands.
  give(slide, command) {
    const state = this.state(slide);
    const isTaken = command === SHOW_ANSWER ? state?.revealed : state?.answers.some((answer) => answer.command === command);
    if (isTaken) this.given[slide] = [...(this.given[slide] ?? []), command];
    return Boolean(isTaken);
  },

  // An answer that was only shown can be hidden again. One that was given stays.
  hideAnswer(slide) {
    const isShown = this.given[slide]?.at(-1) === SHOW_ANSWER;
    if (isShown) this.given[slide] = [];
    return isShown;
  },

  commandAt(slide, { clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(byId("board").getScreenCTM().inverse());
    const isHit = ([across, down, side]) => Math.abs(across - x) < side / 2 && Math.abs(down - y) < side / 2;
    return this.state(slide)?.answers.find(({ square }) => square && isHit(square))?.command;
  },

  // The buttons are made once, so that none moves under a finger or loses the focus.
  makeButtons() {
    for (const { label, command } of slides[0].question.answers) {
      const button = command === "pop" ? byId("pop") : byId("answers").appendChild(make("button"));
      button.textContent = label;
      button.dataset.command = command;
    }
  },

  show(slide, moveTime) {
    const state = this.state(slide);
    const marked = slides.map((_, number) => this.state(number)).filter((other) => other && other.isRight !== null);
    const right = marked.filter((other) => other.isRight).length;
    document.body.classList.toggle("over", !state);
    for (const button of document.querySelectorAll("#answers button, #pop")) {
      button.ariaDisabled = !state?.answers.some(({ command }) => command === button.dataset.command);
    }
    byId("forward").textContent = !state ? labels.tryAgain : state.revealed ? labels.showAnswer : labels.next;
    if (!state) showText([texts[data.scores[marked.length][right]] + listOfMistakes(marked)]);
    showFrame((state ?? this.state(slide - 1)).frame, moveTime, [[labels.score, `${right} / ${marked.length}`]]);
  },
};

function listOfMistakes(marked) {
  const kinds = marked.filter((state) => !state.isRight).map((state) => texts[state.mistake]);
  const line = (kind) => make("p", `${kinds.filter((other) => other === kind).length} × ${kind}`).outerHTML;
  return [...new Set(kinds)].map(line).join("");
}
