// Keeps the view in the URL's fragment, as in #time=335&player=11, so that a reload or a link shows the same.

/**
 * @typedef {object} ViewPart
 * @property {string} name
 * @property {string} usual Its text in a page without a fragment.
 * @property {() => string} text
 * @property {(text: string) => void} show It must take any text.
 */

/** Safari allows 100 changes of the URL in 30 s. */
const LEAST_GAP_MS = 400;
/** @type {ViewPart[]} */
const viewParts = [];
let writtenMs = -Infinity;
let isWritePending = false;

/** @param {ViewPart} part */
function showFromFragment({ name, usual, show }) {
  show(new URLSearchParams(location.hash.slice(1)).get(name) ?? usual);
}

function writeFragment() {
  isWritePending = false;
  const unusual = viewParts.filter(({ text, usual }) => text() !== usual);
  const url = new URL(location.href);
  url.hash = String(new URLSearchParams(unusual.map(({ name, text }) => [name, text()])));
  if (url.href !== location.href) {
    history.replaceState(null, "", url);
    writtenMs = performance.now();
  }
}

/** Call it whenever a part may have changed. */
export function updateFragment() {
  if (!isWritePending) {
    isWritePending = true;
    setTimeout(writeFragment, Math.max(0, writtenMs + LEAST_GAP_MS - performance.now()));
  }
}

/** Shows the part as the fragment has it, now and whenever that is edited. @param {ViewPart} part */
export function keepInFragment(part) {
  viewParts.push(part);
  showFromFragment(part);
  addEventListener("hashchange", () => showFromFragment(part));
}
