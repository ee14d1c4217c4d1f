// The buttons, fields and keys that move the clock.
import { add, find } from "./dom.js";
import { durationText, spanText } from "./units.js";

/** @typedef {import("./clock.js").Clock} Clock */

const LONG_STEPS = 30;
const SPEEDS = [1, 5, 20, 60];
const USUAL_SPEED = 20;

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

/** @param {Element} parent @param {Clock} clock */
function addTimeField(parent, clock) {
  const label = add(parent, "label");
  const field = add(label, "input", { id: "time", type: "number", min: "0", ariaLabel: "Time in seconds" });
  label.append(" s");
  field.onfocus = () => field.select();
  field.onchange = () => clock.set(field.value ? Math.round(field.valueAsNumber) : clock.timeS);
  clock.watch("field", () => {
    field.max = String(clock.endS);
    // Writing even the same text would drop the selection.
    if (field.value !== String(clock.second)) {
      field.valueAsNumber = clock.second;
    }
  });
}

/** A field between buttons that step, a slider, and their keys. @param {Element} parent @param {Clock} clock */
export function addTimeControls(parent, clock) {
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
  addTimeField(steps, clock);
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

/** Browsers take what lies under a sticky bar to be in sight. @param {HTMLElement} bar */
function keepFocusBelow(bar) {
  addEventListener("focusin", ({ target }) => {
    if (target instanceof Element && target.matches(":focus-visible") && !bar.contains(target)) {
      const hiddenPx = bar.getBoundingClientRect().bottom - target.getBoundingClientRect().top;
      if (hiddenPx > 0) {
        scrollBy(0, -hiddenPx - 8);
      }
    }
  });
}

/** For a time that may be days long, and does not play. @param {Clock} clock */
export function showTimeBar(clock) {
  const bar = find("#controls", HTMLElement);
  bar.classList.add("long");
  addTimeControls(bar, clock);
  const words = add(bar, "span", { id: "time-in-words" });
  clock.watch("words", () => {
    words.textContent = durationText(clock.second);
  });
  keepFocusBelow(bar);
  bar.hidden = false;
}

/** @param {Clock} clock */
export function showPlayBar(clock) {
  const bar = find("#controls", HTMLElement);
  const button = add(bar, "button", { id: "play", textContent: "Play" });
  addTimeControls(bar, clock);
  const speed = add(add(bar, "label", { textContent: "Speed " }), "select", { id: "speed" });
  for (const factor of SPEEDS) {
    add(speed, "option", { textContent: `${factor}×`, selected: factor === USUAL_SPEED });
  }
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
    clock.set(clock.timeS + (Math.min(500, nowMs - lastMs) / 1000) * SPEEDS[speed.selectedIndex]);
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

  /** @param {number} steps */
  function changeSpeed(steps) {
    speed.selectedIndex = Math.max(0, Math.min(speed.length - 1, speed.selectedIndex + steps));
  }

  button.onclick = () => (frame ? pause() : play());
  // A clock that plays would write over what is being typed.
  find("#time", HTMLInputElement).addEventListener("focus", pause);
  addShortcuts({ " ": () => button.click(), "+": () => changeSpeed(1), "-": () => changeSpeed(-1) });
  keepFocusBelow(bar);
  bar.hidden = false;
}
