// The list of a match's eliminations, which follows the clock and moves it.
import { isShortcut } from "./controls.js";
import { add } from "./dom.js";
import { STORM_COLOUR, teamColour } from "./marks.js";

/** @typedef {import("./battle.js").Battle} Battle */

/** @param {Element} parent @param {Battle} battle @param {number} player */
function addPlayerName(parent, battle, player) {
  const name = add(parent, "b", { textContent: String(player) });
  if (battle.hasTeams) {
    name.className = "team";
    name.style.borderColor = teamColour(battle, player);
    parent.append(` (team ${battle.team(player)})`);
  }
}

/** @param {HTMLElement} row @param {Battle} battle @param {import("./types.js").Elimination} end */
function describeElimination(row, battle, end) {
  add(row, "span", { textContent: `${end.time_s} s` });
  const story = add(row, "span");
  addPlayerName(story, battle, end.victim);
  story.append(" by ");
  if (end.cause === "storm") {
    add(story, "b", { textContent: "the storm" }).style.color = STORM_COLOUR;
  } else {
    addPlayerName(story, battle, end.killer);
  }
  if (battle.hasTeams && battle.teamEnds.get(battle.team(end.victim)) === end) {
    story.append(`; team out, place ${battle.match.standings[end.victim].place}`);
  }
  add(row, "span", { textContent: `${end.alive} left` });
}

/**
 * @param {Element} parent
 * @param {import("./clock.js").Clock} clock
 * @param {Battle} battle
 * @param {(player: number) => void} onSelect
 * @param {() => void} onClick
 */
export function addEliminationList(parent, clock, battle, onSelect, onClick) {
  const { eliminations } = battle.match;
  const card = add(parent, "section", { id: "eliminations" });
  add(card, "h2", { textContent: "Eliminations" });
  const list = add(card, "div", { className: "list" });
  add(card, "p", {
    textContent:
      "Click one to go there. Keys: N and P go to the next and the previous, as ↓ and ↑ do in the list.",
  });
  const rows = eliminations.map((end, index) => {
    const row = add(list, "button", { tabIndex: -1 });
    row.onclick = () => {
      goTo(index);
      onClick();
    };
    describeElimination(row, battle, end);
    return row;
  });
  const timesS = eliminations.map((end) => end.time_s);
  // The last that has happened, or -1. Of those in this very second, the selected player's comes first.
  let current = -1;
  rows[0].tabIndex = 0;

  /** @param {number} index */
  function goTo(index) {
    if (index >= 0 && index < rows.length) {
      clock.set(eliminations[index].time_s);
      onSelect(eliminations[index].victim);
    }
  }

  /** Only the current row is a stop for Tab, since there may be thousands. @param {number} index */
  function mark(index) {
    Object.assign(rows[Math.max(0, current)], { tabIndex: -1, ariaCurrent: null });
    current = index;
    const row = Object.assign(rows[Math.max(0, index)], {
      tabIndex: 0,
      ariaCurrent: index < 0 ? null : "true",
    });
    // Not scrollIntoView, which would move the page too.
    list.scrollTop = Math.min(
      row.offsetTop,
      Math.max(list.scrollTop, row.offsetTop + row.offsetHeight - list.clientHeight),
    );
    if (list.contains(document.activeElement)) {
      row.focus({ preventScroll: true });
    }
  }

  clock.watch("eliminations", () => {
    const own = eliminations.findIndex(
      (end) => end.victim === battle.selected && end.time_s === clock.second,
    );
    const index = own >= 0 ? own : d3.bisectRight(timesS, clock.second) - 1;
    if (index !== current) {
      mark(index);
    }
  });
  addEventListener("keydown", (event) => {
    const arrow = list.contains(document.activeElement) && { ArrowDown: "n", ArrowUp: "p" }[event.key];
    const key = arrow || event.key.toLowerCase();
    if ((key === "n" || key === "p") && isShortcut(event)) {
      event.preventDefault();
      const isPast = current >= 0 && eliminations[current].time_s < clock.second;
      goTo(key === "n" ? current + 1 : isPast ? current : current - 1);
    }
  });
}
