// The card that heads the results for each player, on the pages of studies and campaigns.
import { add } from "./dom.js";
import { PLAYER_FIGURES, PLAYER_TERMS, playerFigureText } from "./playerfigures.js";
import { axisLabel } from "./quantities.js";
import { addCaveat } from "./schemes.js";
import { addFittedTable } from "./table.js";
import { NO_VALUE } from "./text.js";

/** @typedef {{label: string, value: (figure: import("./playerfigures.js").PlayerFigure) => number | null}} PlayerGroup */
/**
 * @typedef {object} PlayerTable
 * @property {string} title What follows the card's own title.
 * @property {string[]} schemes Those shown.
 * @property {PlayerGroup[]} groups The columns: classes, or the schemes of a single class.
 * @property {boolean} isBrief Whether only the main figures are shown.
 * @property {(string | false)[]} sentences
 */

const BRIEF_FIGURES = /^(stalls_per_min|fight_p99_ms|p50_ms|p99_ms|jitter_ms|loss|duel_.*)$/;

/** @param {Element} parent @param {PlayerTable} table */
function addPlayerRows(parent, { groups, isBrief }) {
  const figures = PLAYER_FIGURES.filter(({ key }) => !isBrief || BRIEF_FIGURES.test(key));
  const rows = figures.map((figure) => [
    axisLabel(figure),
    ...groups.map(({ value }) => playerFigureText(figure, value(figure))),
  ]);
  addFittedTable(parent, [["", ...groups.map(({ label }) => label)], ...rows]);
  return rows;
}

/**
 * @param {Element} parent
 * @param {NonNullable<import("./figure.js").Figure["choices"]>} choices
 * @param {() => PlayerTable} content
 */
export function addPlayerTable(parent, choices, content) {
  const card = add(parent, "section", { id: "players", className: "wide" });
  const heading = add(card, "h2");
  const options = add(card, "div", { className: "options" });
  const body = add(card, "div", { className: "explained" });

  function tabulate() {
    const table = content();
    heading.textContent = `What each player gets${table.title}`;
    body.replaceChildren();
    const [numbers, words] = [add(body, "div"), add(body, "div")];
    addCaveat(numbers, table.schemes);
    const rows = table.groups.length ? addPlayerRows(numbers, table) : [];
    const sentences = [
      ...table.sentences,
      rows.length > 0 && "Delays are one-way, from the server to the player unless a row says otherwise.",
      rows.flat().includes(NO_VALUE) && `A dash (${NO_VALUE}) means no player, packet or duel to measure.`,
    ];
    add(numbers, "p", { textContent: sentences.filter(Boolean).join(" ") });
    for (const textContent of [PLAYER_TERMS.stall, PLAYER_TERMS.jitter, PLAYER_TERMS.duel]) {
      add(words, "p", { textContent });
    }
    add(add(words, "p"), "strong", { textContent: PLAYER_TERMS.outcome });
  }

  for (const choice of choices) {
    if (choice.options.length > 1) {
      choice.addList(options);
    }
    choice.onChange(tabulate);
  }
  tabulate();
}
