// The time that the replay and all charts show.
import { keepInFragment, updateFragment } from "./fragment.js";
import { parseTime } from "./timetext.js";

export class Clock {
  /** @param {number} endS @param {number} [stepS] How long each value of a chart lasts. */
  constructor(endS, stepS = 1) {
    this.endS = endS;
    this.stepS = stepS;
    this.timeS = 0;
    /** @type {Map<string, () => void>} */
    this.watchers = new Map();
    keepInFragment({
      name: "time",
      usual: "0",
      text: () => String(this.second),
      show: (text) => this.set(parseTime(text) ?? 0),
    });
  }

  get second() {
    return Math.floor(this.timeS);
  }

  /** The index of a chart's value at this time. */
  get step() {
    return Math.floor(this.timeS / this.stepS);
  }

  /** @param {number} timeS */
  set(timeS) {
    this.timeS = Math.max(0, Math.min(this.endS, timeS));
    for (const watcher of this.watchers.values()) {
      watcher();
    }
    updateFragment();
  }

  /** @param {number} endS */
  setEnd(endS) {
    this.endS = endS;
    this.set(this.timeS);
  }

  /** Calls now and at each change. It replaces the watcher of that name. @param {string} name @param {() => void} watcher */
  watch(name, watcher) {
    this.watchers.set(name, watcher);
    watcher();
  }
}
