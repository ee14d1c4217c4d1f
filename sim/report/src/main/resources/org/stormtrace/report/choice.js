// Something that the reader picks from a list, such as the player or the scheme. Several figures may share it.
import { add } from "./dom.js";
import { keepInFragment, updateFragment } from "./fragment.js";

/** @template Value */
export class Choice {
  /**
   * @param {string} label In lower case, it is also the name in the fragment.
   * @param {{key: string, label: string, value: Value}[]} options Each key stands for its option in the fragment.
   * @param {number} [usual]
   */
  constructor(label, options, usual = 0) {
    this.label = label;
    this.options = options;
    this.index = usual;
    /** @type {(() => void)[]} */
    this.watchers = [];
    keepInFragment({
      name: label.toLowerCase(),
      usual: options[usual].key,
      text: () => options[this.index].key,
      show: (text) => {
        const index = options.findIndex(({ key }) => key === text);
        this.choose(index < 0 ? usual : index);
      },
    });
  }

  get value() {
    return this.options[this.index].value;
  }

  /** @param {number} index */
  choose(index) {
    if (index !== this.index) {
      this.index = index;
      for (const watcher of this.watchers) {
        watcher();
      }
    }
    updateFragment();
  }

  /** @param {() => void} watcher */
  onChange(watcher) {
    this.watchers.push(watcher);
  }

  /** @param {Element} parent */
  addList(parent) {
    const select = add(add(parent, "label", { textContent: `${this.label} ` }), "select", {
      name: this.label.toLowerCase(),
      onchange: () => this.choose(select.selectedIndex),
    });
    for (const { label } of this.options) {
      add(select, "option", { textContent: label });
    }
    select.selectedIndex = this.index;
    this.onChange(() => {
      select.selectedIndex = this.index;
    });
  }
}
