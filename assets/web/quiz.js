// Follows a student's commands through the states and the scores that knights-tour has worked out.
/* global byId, data, texts, slides, labels, make */
/* exported quiz */
const quiz = {
  // The number of the state that each question has reached.
  given: [],
  // Whether each question's answer has been shown. Giving it afterwards earns nothing.
  shown: [],
  // The answers are kept under a name made from the whole page, so no other quiz can get them.
  name: "",
  canKeep: true,
  // The slide whose answers are on the buttons.
  buttonsOf: null,

  state(slide) {
    return data.states[this.given[slide] ?? slides[slide].question];
  },

  isOpen(slide) {
    return Boolean(this.state(slide)) && !this.state(slide).mark;
  },

  // The first question that can still earn its mark, or else the result.
  firstOpen() {
    const first = slides.findIndex((_, slide) => this.isOpen(slide) && !this.shown[slide]);
    return first < 0 ? slides.length - 1 : first;
  },

  // False if the command means nothing to the question as it stands.
  give(slide, command) {
    const next = this.state(slide)?.after[command];
    if (next === undefined) return false;
    this.given[slide] = next;
    this.shown[slide] ||= data.states[next].mark === "shown";
    this.keep();
    return true;
  },

  forget() {
    [this.given, this.shown] = [[], []];
    this.keep();
  },

  // A sandboxed frame refuses storage, and the quiz then says so.
  keep() {
    try { sessionStorage.setItem(this.name, JSON.stringify([this.given, this.shown])); } catch { this.canKeep = false; }
  },

  commandAt(slide, { clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(byId("board").getScreenCTM().inverse());
    const isHit = ([across, down, side]) => Math.abs(across - x) < side / 2 && Math.abs(down - y) < side / 2;
    return slides[slide].answers.find(({ square }) => square && isHit(square))?.command;
  },

  // True if there are answers from before a reload.
  restore() {
    this.name = `knights-tour quiz ${[...byId("data").textContent].reduce((hash, letter) => (hash * 31 + letter.codePointAt(0)) | 0, 0)}`;
    try { [this.given, this.shown] = JSON.parse(sessionStorage.getItem(this.name)) ?? [[], []]; } catch { /* nothing was kept */ }
    this.keep();
    return this.given.length > 0;
  },

  // The last state of each question that has been answered or shown.
  closed() {
    const revealed = (slide) => data.states[data.states[slides[slide].question].after.answer];
    return slides.map((_, slide) => (this.shown[slide] ? revealed(slide) : this.state(slide))).filter((state) => state?.mark);
  },

  score() {
    const marked = this.closed().filter(({ mark }) => mark !== "shown");
    return marked.reduce((before, { mark }) => data.scores[before.after[mark]], data.scores[0]);
  },

  result() {
    const closed = this.closed();
    const counts = [[labels.shown, closed.filter(({ mark }) => mark === "shown").length], [labels.skipped, slides.length - 1 - closed.length]];
    const countLines = counts.filter(([, count]) => count > 0).map(([label, count]) => `<p>${label} ${count}</p>`);
    const questionLines = closed.map(({ mark, result }) => `<div class="${mark}">${texts[result]}</div>`);
    return [texts[this.score().sentence], ...countLines, ...questionLines].join("");
  },

  scene(slide, state = this.state(slide)) {
    const warning = this.canKeep ? "" : `<p class="wrong">${labels.cannotKeep}</p>`;
    const text = (state ? (texts[slides[slide].text] ?? "") : this.result()) + warning;
    return { frame: (state ?? this.state(slide - 1)).frame, parts: text ? [text] : [], score: this.score().fraction, isAPress: true };
  },

  // The question as it is asked, and after each answer.
  scenes(slide) {
    const asked = data.states[slides[slide].question];
    if (!asked) return [this.scene(slide)];
    return [asked, ...Object.values(asked.after).map((next) => data.states[next])].map((state) => this.scene(slide, state));
  },

  showControls(slide) {
    const state = this.state(slide);
    document.body.classList.toggle("over", !state);
    byId("narration").className = state?.mark ?? "";
    // The buttons are made once for a question, so that none moves under a finger or loses the focus.
    if (this.buttonsOf !== slide) {
      this.buttonsOf = slide;
      byId("answers").replaceChildren(...slides[slide].answers.map(({ label, command }) => {
        const button = make("button", label);
        button.dataset.command = command;
        return button;
      }));
    }
    const asked = data.states[slides[slide].question];
    for (const button of byId("answers").children) {
      button.ariaDisabled = !this.isOpen(slide);
      button.classList.toggle("right", !this.isOpen(slide) && data.states[asked.after[button.dataset.command]].mark === "right");
    }
    byId("answer").ariaDisabled = !this.isOpen(slide);
    if (!state) byId("forward").textContent = labels.answerSkipped;
    else byId("forward").textContent = this.isOpen(slide) ? labels.skip : labels.next;
  },
};
