// The list of a match's events, which follows the clock and moves it.
import { Choice } from "./choice.js";
import { isShortcut } from "./controls.js";
import { add } from "./dom.js";

/** @typedef {import("./battle.js").Battle} Battle */
/** @typedef {import("./events.js").MatchEvent} MatchEvent */
/**
 * @typedef {object} EventFilter
 * @property {(event: MatchEvent) => number | undefined} select Gives the player whom an event selects, or undefined to leave the event out.
 * @property {boolean} [followsTeam] Whether it depends on the selected player's team.
 */

const EVENT_VERBS = {
  knockdown: "knocked down",
  revival: "revived",
  elimination: "eliminated",
  leaving: "leaves",
};

/** What follows the verb. @param {Battle} battle @param {MatchEvent} event */
function eventDetails(battle, { kind, player, other }) {
  if (kind === "revival") {
    return "";
  }
  if (kind === "leaving") {
    return other === undefined ? " without watching" : ` after watching player ${other}`;
  }
  const by = ` by ${other === undefined ? "the storm" : `player ${battle.withTeam(other)}`}`;
  const putsTeamOut =
    kind === "elimination" && battle.hasTeams && battle.teamEnds.get(battle.team(player))?.victim === player;
  return putsTeamOut ? `${by}; team out, place ${battle.match.standings[player].place}` : by;
}

/** @param {HTMLElement} row @param {Battle} battle @param {MatchEvent} event */
function describeEvent(row, battle, event) {
  const { kind, timeS, player } = event;
  add(row, "span", { textContent: `${timeS} s` });
  const story = add(row, "span", { textContent: `Player ${battle.withTeam(player)} ` });
  add(story, "b", { className: kind, textContent: EVENT_VERBS[kind] }).after(eventDetails(battle, event));
  if (kind === "elimination") {
    add(row, "span", { textContent: `alive: ${battle.ends.get(player)?.alive}` });
  }
}

/** It offers only the kinds of event that the match has. @param {Battle} battle */
function eventFilters(battle) {
  /** @type {EventFilter["select"]} */
  const ofSelectedTeam = ({ kind, player, other }) =>
    (kind === "leaving" ? [player] : [player, other]).find(
      (each) => each !== undefined && battle.areMates(each, battle.selected),
    );
  const byKind = [
    { kind: "elimination", key: "eliminations", label: "Eliminations" },
    { kind: "knockdown", key: "knockdowns", label: "Knock-downs" },
    { kind: "revival", key: "revivals", label: "Revivals" },
    { kind: "leaving", key: "leaving", label: "Spectators who leave" },
  ].filter(({ kind }) => battle.events.some((event) => event.kind === kind));
  /** @type {Choice<EventFilter>["options"]} */
  const options = [
    { key: "all", label: "All", value: { select: ({ player }) => player } },
    {
      key: "selected",
      label: battle.hasTeams ? "Selected team" : "Selected player",
      value: { select: ofSelectedTeam, followsTeam: true },
    },
    ...byKind.map(({ kind, key, label }) => ({
      key,
      label,
      value: {
        select: (/** @type {MatchEvent} */ event) => (event.kind === kind ? event.player : undefined),
      },
    })),
  ];
  return new Choice("Show", options);
}

/**
 * @param {Element} parent
 * @param {import("./clock.js").Clock} clock
 * @param {Battle} battle
 * @param {(player: number) => void} onGo Called after the clock has moved to an event.
 * @param {() => void} onClick
 */
export function addEventList(parent, clock, battle, onGo, onClick) {
  const card = add(parent, "section", { id: "events" });
  const head = add(card, "div", { className: "head" });
  add(head, "h2", { textContent: "Events" });
  const filter = eventFilters(battle);
  filter.addList(head);
  const list = add(card, "div", { className: "list" });
  add(add(card, "p", { textContent: "Click an event to see it close up." }), "span", {
    className: "keys",
    textContent:
      " Keys: N and P go to the next and the previous event, space plays, ← and → step (30 s with shift), + and − change the speed.",
  });
  /** @type {{event: MatchEvent, player: number, row: HTMLElement}[]} */
  let entries = [];
  /** The index of the marked entry, or -1 before the first event. */
  let current = -1;
  let listedTeam = -1;

  function fill() {
    list.replaceChildren();
    entries = battle.events.flatMap((event) => {
      const player = filter.value.select(event);
      return player === undefined ? [] : [{ event, player, row: add(list, "button") }];
    });
    entries.forEach(({ event, row }, index) => {
      describeEvent(row, battle, event);
      row.tabIndex = index === 0 ? 0 : -1;
      row.onclick = () => {
        goTo(index);
        onClick();
      };
    });
    current = -1;
    listedTeam = battle.team(battle.selected);
  }

  /** @param {number} index */
  function goTo(index) {
    if (index >= 0 && index < entries.length) {
      const { event, player } = entries[index];
      clock.set(event.timeS);
      onGo(player);
      mark(index);
    }
  }

  /** Only the current row is a stop for Tab, since there may be thousands. @param {number} index */
  function mark(index) {
    Object.assign(entries[Math.max(0, current)].row, { tabIndex: -1, ariaCurrent: null });
    current = index;
    const row = Object.assign(entries[Math.max(0, index)].row, {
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

  /** Marks the last event that has happened. Within this very second, the selected player's comes first. */
  function followClock() {
    /** @param {(typeof entries)[number] | undefined} entry */
    const isOwn = (entry) => entry?.player === battle.selected && entry.event.timeS === clock.second;
    const own = isOwn(entries[current]) ? current : entries.findIndex(isOwn);
    const index = own >= 0 ? own : entries.filter(({ event }) => event.timeS <= clock.second).length - 1;
    if (index !== current) {
      mark(index);
    }
  }

  fill();
  filter.onChange(() => {
    fill();
    followClock();
  });
  clock.watch("events", () => {
    if (filter.value.followsTeam && listedTeam !== battle.team(battle.selected)) {
      fill();
    }
    followClock();
  });
  addEventListener("keydown", (event) => {
    const arrow = list.contains(document.activeElement) && { ArrowDown: "n", ArrowUp: "p" }[event.key];
    const key = arrow || event.key.toLowerCase();
    if ((key === "n" || key === "p") && isShortcut(event)) {
      event.preventDefault();
      const isPast = current >= 0 && entries[current].event.timeS < clock.second;
      goTo(key === "n" ? current + 1 : isPast ? current : current - 1);
    }
  });
}
