// The words with which a figure says what it shows, in itself and in its files' names.
import { caveatWords } from "./schemes.js";

/**
 * @typedef {object} Description
 * @property {string} title
 * @property {string} subject The match, point or campaign, which a saved figure adds to its title.
 * @property {string} note What is shown, and what counts.
 * @property {string[]} [schemes] Those whose results are shown, so that their caveats stand with them.
 * @property {Record<string, string>} conditions They are at the top of the page, so only a saved figure repeats them.
 * @property {string} [origin] A sentence on where the figures come from, unless they are simulated.
 * @property {string[]} file The parts of the files' name.
 */
/** @typedef {{words: string, file: string[]}} Counting What a figure of traffic includes. */

/** Where the background has no part, whether or not there is any. @type {Counting} */
export const WITHOUT_BACKGROUND = {
  words: "Headers count, and background traffic does not.",
  file: ["with-headers", "no-background"],
};

/** Of the server's link, and of sums that hold it. @param {boolean} hasBackground @returns {Counting} */
export function withAnyBackground(hasBackground) {
  return hasBackground
    ? {
        words: "Headers count, and so does any background traffic, which is on the server's link alone.",
        file: ["with-headers", "with-background"],
      }
    : { ...WITHOUT_BACKGROUND, words: "Headers count, and there is no background traffic." };
}

/** @param {number} matches */
export function countMatches(matches) {
  return matches === 1 ? "1 match" : `${d3.format(",")(matches)} matches`;
}

/** @param {Record<string, string>} facts @param {string[]} names */
export function factsWithout(facts, ...names) {
  return Object.fromEntries(Object.entries(facts).filter(([name]) => !names.includes(name)));
}

/** The paragraphs below a saved figure. @param {Description} description */
export function footnotes({ note, schemes = [], conditions, origin = "Simulated by stormtrace." }) {
  const listed = Object.entries(conditions).map(([name, value]) => `${name}: ${value}.`);
  return [caveatWords(schemes), note, [origin, ...listed].join(" ")].filter(Boolean);
}

/** A part may be a user's text, so only what every file system and LaTeX take is kept. @param {Description} description */
export function fileName({ file }) {
  return file
    .map((part) =>
      part
        .toLowerCase()
        .replace(/[^a-z0-9-]+/g, "-")
        .slice(0, 50),
    )
    .join("_");
}
