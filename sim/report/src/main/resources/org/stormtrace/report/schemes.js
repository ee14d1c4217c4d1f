// What each scheme does, and the caveat that must stand beside a scheme's results.
import { add, addTopCard } from "./dom.js";

const CAVEATS = new Map([
  [
    "area-pubsub",
    "area-pubsub gives up the server's authority: players get updates that the server has not checked.",
  ],
]);

/** Empty if none of the schemes has a caveat. @param {string[]} schemes */
export function caveatWords(schemes) {
  return [...new Set(schemes)].flatMap((scheme) => CAVEATS.get(scheme) ?? []).join(" ");
}

/** @param {Element} parent @param {string[]} schemes */
export function addCaveat(parent, schemes) {
  const textContent = caveatWords(schemes);
  if (textContent) {
    add(parent, "p", { className: "caveat", textContent });
  }
}

/** @param {string[]} schemes @param {Record<string, string>} help Of the built-in schemes. */
export function explainSchemes(schemes, help) {
  const card = addTopCard("schemes", schemes.length > 1 ? "Delivery schemes" : "Delivery scheme");
  add(card, "p", {
    textContent:
      "A scheme is a way to deliver a match's packets. A view is what the server sends to one player, and to all who watch that player.",
  });
  const list = add(card, "dl");
  for (const scheme of schemes) {
    const entry = add(list, "div");
    add(entry, "dt", { textContent: scheme });
    add(entry, "dd", {
      textContent: Object.hasOwn(help, scheme) ? help[scheme] : "A plug-in, which is not part of stormtrace.",
    });
  }
  addCaveat(card, schemes);
}
