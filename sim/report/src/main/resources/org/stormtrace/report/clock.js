// The time that the replay and all charts show, and the controls that move it.
import { find } from "./dom.js";

export class Clock {
  /** @param {number} endS */
  constructor(endS) {
    this.endS = endS;
    this.timeS = 0;
    /** @type {Map<string, () => void>} */
    this.watchers = new Map();
  }

  get second() {
    return Math.floor(this.timeS);
  }

  /** @param {number} timeS */
  set(timeS) {
    this.timeS = Math.max(0, Math.min(this.endS, timeS));
    for (const watcher of this.watchers.values()) {
      watcher();
    }
  }

  /** Calls now and at each change. It replaces the watcher of that name. @param {string} name @param {() => void} watcher */
  watch(name, watcher) {
    this.watchers.set(name, watcher);
    watcher();
  }
}

/** Whether a key is the page's, and not the browser's or a control's. @param {KeyboardEvent} event */
export function isShortcut(event) {
  const taken =
    event.target instanceof Element &&
    event.target.matches(event.key === " " ? "select, button:not(.list > *)" : "select");
  return !taken && !event.ctrlKey && !event.metaKey && !event.altKey;
}

/** @param {Clock} clock */
export function showControls(clock) {
  const button = find("#play", HTMLButtonElement);
  const scrubber = find("#scrubber", HTMLInputElement);
  const speed = find("#speed", HTMLSelectElement);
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
    clock.set(clock.timeS + (Math.min(500, nowMs - lastMs) / 1000) * Number(speed.value));
    lastMs = nowMs;
    frame = requestAnimationFrame(advance);
    if (clock.timeS === clock.endS) {
      pause();
    }
  }

  function play() {
    button.textContent = "Pause";
    clock.set(clock.timeS % clock.endS);
    lastMs = performance.now();
    advance();
  }

  /** @param {number} steps */
  function changeSpeed(steps) {
    speed.selectedIndex = Math.max(0, Math.min(speed.length - 1, speed.selectedIndex + steps));
  }

  button.onclick = () => (frame ? pause() : play());
  scrubber.max = String(clock.endS);
  scrubber.oninput = () => clock.set(scrubber.valueAsNumber);
  addEventListener("keydown", (event) => {
    const stepS = event.shiftKey ? 30 : 1;
    /** @type {Record<string, (() => void) | undefined>} */
    const actions = {
      " ": () => button.click(),
      ArrowLeft: () => clock.set(clock.second - stepS),
      ArrowRight: () => clock.set(clock.second + stepS),
      Home: () => clock.set(0),
      End: () => clock.set(clock.endS),
      "+": () => changeSpeed(1),
      "-": () => changeSpeed(-1),
    };
    const action = actions[event.key];
    if (action && isShortcut(event)) {
      event.preventDefault();
      action();
    }
  });
  clock.watch("controls", () => {
    scrubber.valueAsNumber = clock.second;
    find("#time", HTMLOutputElement).value = `${clock.second} s`;
  });
  find("#controls", HTMLFormElement).hidden = false;
}
