// The buttons, fields and keys that move the clock.
import { add, find } from "./dom.js";
import { parseTime } from "./timetext.js";
import { spanText } from "./units.js";

/** @typedef {import("./clock.js").Clock} Clock */

const LONG_STEPS = 30;
const SPEEDS = [1, 5, 20, 60];
/** @typedef {{parse: typeof parseTime, hint: string}} TimeReader What the field makes of a typed time. */
/** @type {TimeReader} */
const FROM_START = { parse: parseTime, hint: "Type a time such as 335, 5:35, 1:05:35 or 5m 35s." };

/** Whether a key is the page's, and not the browser's or a control's. @param {KeyboardEvent} event */
export function isShortcut(event) {
  const controls = `select, #time, #player-time${event.key === " " ? ", button:not(.list > *)" : ""}`;
  const taken = event.target instanceof Element && event.target.matches(controls);
  return !taken && !event.ctrlKey && !event.metaKey && !event.altKey;
}

/** @param {Record<string, ((event: KeyboardEvent) => void) | undefined>} actions By key. */
function addShortcuts(actions) {
  addEventListener("keydown", (event) => {
    const action = actions[event.key];
    if (action && isShortcut(event)) {
      event.preventDefault();
      action(event);
    }
  });
}

/** @param {Element} parent @param {Clock} clock @param {TimeReader} reader */
function addTimeField(parent, clock, reader) {
  const label = add(parent, "label");
  const field = add(label, "input", {
    id: "time",
    ariaLabel: "Time in seconds",
    title: reader.hint,
    autocomplete: "off",
    spellcheck: false,
    enterKeyHint: "go",
  });
  label.append(" s");
  field.onfocus = () => field.select();
  field.oninput = () => field.setCustomValidity("");
  field.onchange = () => {
    const typed = field.value.trim();
    const timeS = reader.parse(typed);
    clock.set(timeS ?? clock.timeS);
    if (typed && timeS === undefined) {
      field.setCustomValidity(`"${typed}" is not a time. ${reader.hint}`);
      field.reportValidity();
    }
  };
  field.onkeydown = (event) => {
    const steps = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (steps) {
      event.preventDefault();
      clock.set(clock.second + steps * clock.stepS);
    }
  };
  clock.watch("field", () => {
    field.setCustomValidity("");
    // Writing even the same text would drop the selection.
    if (field.value !== String(clock.second)) {
      field.value = String(clock.second);
    }
  });
}

/** A field between buttons that step, a slider, and their keys. @param {Element} parent @param {Clock} clock @param {TimeReader} [reader] */
export function addTimeControls(parent, clock, reader = FROM_START) {
  const steps = add(parent, "div", { className: "steps" });
  const [shortS, longS] = [clock.stepS, LONG_STEPS * clock.stepS];
  /** @param {number} stepS */
  const addStep = (stepS) =>
    add(steps, "button", {
      textContent: (stepS < 0 ? "−" : "+") + (shortS === 1 ? Math.abs(stepS) : spanText(Math.abs(stepS))),
      value: String(stepS),
      title: `${spanText(Math.abs(stepS))} ${stepS < 0 ? "back" : "on"}`,
      onclick: () => clock.set(clock.second + stepS),
    });
  [-longS, -shortS].forEach(addStep);
  addTimeField(steps, clock, reader);
  [shortS, longS].forEach(addStep);
  const slider = add(parent, "input", {
    id: "scrubber",
    type: "range",
    ariaLabel: "Time",
    oninput: () => clock.set(slider.valueAsNumber),
  });
  clock.watch("slider", () => {
    slider.max = String(clock.endS);
    slider.valueAsNumber = clock.second;
  });
  addShortcuts({
    ArrowLeft: (event) => clock.set(clock.second - (event.shiftKey ? longS : shortS)),
    ArrowRight: (event) => clock.set(clock.second + (event.shiftKey ? longS : shortS)),
    Home: () => clock.set(0),
    End: () => clock.set(clock.endS),
  });
}

/** Browsers take what lies under a sticky bar to be in sight. @param {Element} element */
export function scrollBelowBar(element) {
  const bar = find("#controls", HTMLElement);
  const hiddenPx = bar.getBoundingClientRect().bottom - element.getBoundingClientRect().top;
  if (hiddenPx > 0) {
    scrollBy(0, -hiddenPx - 8);
  }
}

/** @param {HTMLElement} bar */
function keepFocusBelow(bar) {
  addEventListener("focusin", ({ target }) => {
    if (target instanceof Element && target.matches(":focus-visible") && !bar.contains(target)) {
      scrollBelowBar(target);
    }
  });
}

/** For a time that may be days long, and does not play. @param {Clock} clock @param {(timeS: number) => string} inWords @param {TimeReader} [reader] */
export function showTimeBar(clock, inWords, reader) {
  const bar = find("#controls", HTMLElement);
  bar.classList.add("long");
  addTimeControls(bar, clock, reader);
  const words = add(bar, "span", { id: "time-in-words" });
  clock.watch("words", () => {
    words.textContent = inWords(clock.second);
  });
  keepFocusBelow(bar);
  bar.hidden = false;
}

/**
 * Gives the speed, which is that of the view until the reader chooses one.
 * @param {Element} bar
 * @param {import("./choice.js").Choice<{speed: number}>} view
 */
function addSpeedList(bar, view) {
  const list = add(add(bar, "label", { textContent: "Speed " }), "select", { id: "speed" });
  for (const factor of SPEEDS) {
    add(list, "option", { textContent: `${factor}×` });
  }
  let isChosen = false;

  function followView() {
    if (!isChosen) {
      list.selectedIndex = SPEEDS.indexOf(view.value.speed);
    }
  }

  /** @param {number} index */
  function choose(index) {
    list.selectedIndex = Math.max(0, Math.min(SPEEDS.length - 1, index));
    isChosen = true;
  }

  followView();
  view.onChange(followView);
  list.onchange = () => choose(list.selectedIndex);
  addShortcuts({ "+": () => choose(list.selectedIndex + 1), "-": () => choose(list.selectedIndex - 1) });
  return () => SPEEDS[list.selectedIndex];
}

/** @param {Clock} clock @param {Parameters<typeof addSpeedList>[1]} view */
export function showPlayBar(clock, view) {
  const bar = find("#controls", HTMLElement);
  const button = add(bar, "button", { id: "play", textContent: "Play" });
  addTimeControls(bar, clock);
  const speed = addSpeedList(bar, view);
  let frame = 0;
  let lastMs = 0;

  function pause() {
    cancelAnimationFrame(frame);
    frame = 0;
    button.textContent = "Play";
    clock.set(clock.second);
  }

  function advance() {
    const nowMs = performance.now();
    // A hidden tab gets no frames, and must not leap ahead on its return.
    clock.set(clock.timeS + (Math.min(500, nowMs - lastMs) / 1000) * speed());
    lastMs = nowMs;
    frame = requestAnimationFrame(advance);
    if (clock.timeS === clock.endS) {
      pause();
    }
  }

  function play() {
    button.textContent = "Pause";
    clock.set(clock.timeS < clock.endS ? clock.timeS : 0);
    lastMs = performance.now();
    advance();
  }

  button.onclick = () => (frame ? pause() : play());
  // A clock that plays would write over what is being typed.
  find("#time", HTMLInputElement).addEventListener("focus", pause);
  addShortcuts({ " ": () => button.click() });
  keepFocusBelow(bar);
  bar.hidden = false;
}
