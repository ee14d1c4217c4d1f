// The page of one match.
import { Battle } from "./battle.js";
import { Choice } from "./choice.js";
import { Clock } from "./clock.js";
import { lineStyle } from "./colours.js";
import { scrollBelowBar, showPlayBar } from "./controls.js";
import { factsWithout, WITHOUT_BACKGROUND } from "./description.js";
import { add } from "./dom.js";
import { addEventList } from "./eventlist.js";
import { addPlayerCharts, namePlayer } from "./player.js";
import { addReplay } from "./replay.js";
import { statusText } from "./status.js";
import { addTimeline, megabits } from "./timeline.js";
import { FIGHT_VIEW, VIEWS } from "./views.js";

/** @typedef {import("./types.js").Subject} Subject */

const WAY_NAMES = { down: "egress", up: "ingress" };
const WAY_VERBS = { down: "sends", up: "receives" };

/** @param {Element} parent @param {Clock} clock @param {Battle} battle @param {Subject} subject @param {"up" | "down"} way */
function addServerLoad(parent, clock, { match: { traffic, alive }, hasTeams }, subject, way) {
  const leaving = hasTeams ? " Times to leave run from when the team is out." : "";
  const name = WAY_NAMES[way];
  const series = [
    ...(traffic?.server ?? []).map((load, index) => ({
      label: load.label,
      values: megabits(load[`${way}_bytes`]),
      ...lineStyle(index),
    })),
    { label: "players left", values: alive, colour: "#666666", dash: "2 2", ownAxis: "Players left" },
  ];
  const description = traffic
    ? {
        title: `Server ${name}`,
        note: `What the server ${WAY_VERBS[way]} for this match. Headers count, at 42 bytes a packet, and background traffic does not.${leaving}`,
        file: [`server-${name}`, ...WITHOUT_BACKGROUND.file, ...subject.file],
      }
    : {
        title: "Players left",
        note: "This bundle has no packet table.",
        file: ["players-left", ...subject.file],
      };
  addTimeline(parent, clock, {
    id: `server-${name}`,
    describe: () => ({ ...subject, ...description }),
    hint: "Click or drag to move the time.",
    axis: `Server ${name} (Mbit/s)`,
    unit: "Mbit/s",
    decimals: 3,
    series: () => series,
  });
}

/** @param {Element} parent @param {Clock} clock @param {import("./types.js").Traffic} traffic @param {Subject} subject @param {"up" | "down"} way */
function addBackgroundLoad(parent, clock, { background }, subject, way) {
  const name = WAY_NAMES[way];
  addTimeline(parent, clock, {
    id: `background-${name}`,
    describe: () => ({
      ...subject,
      title: `Background ${name}`,
      note: `What the server ${WAY_VERBS[way]} for other games. Headers count, and the match's own traffic does not.`,
      file: [`background-${name}`, "with-headers", ...subject.file],
    }),
    axis: `Background ${name} (kbit/s)`,
    unit: "kbit/s",
    decimals: 1,
    series: () =>
      background.map((source, index) => ({
        label: source.label,
        values: source[`${way}_bytes`].map((bytes) => (8 * bytes) / 1e3),
        ...lineStyle(index),
      })),
  });
}

/** @param {HTMLElement} main @param {import("./types.js").Match} match @param {Record<string, string>} facts */
export function showMatch(main, match, facts) {
  main.className = "match";
  const [left, right] = [add(main, "div"), add(main, "div")];
  const clock = new Clock(match.alive.length - 1);
  const battle = new Battle(match);
  const subject = {
    subject: `match ${match.index} of seed ${facts.Seed}`,
    conditions: factsWithout(facts, "Seed", "Length", "Winner"),
    file: [`match-${match.index}`, `seed-${facts.Seed}`],
  };
  const player = new Choice(
    "Player",
    battle.players.map((value) => ({ key: String(value), label: namePlayer(battle, value), value })),
    match.selected,
  );
  battle.selected = player.value;
  player.onChange(() => {
    battle.selected = player.value;
    clock.set(clock.timeS);
  });
  const view = new Choice(
    "View",
    VIEWS.map((value) => ({ key: value.key, label: value.label, value })),
  );

  /** @param {number} number */
  function showCloseUp(number) {
    player.choose(number);
    if (!view.value.isClose) {
      view.choose(VIEWS.indexOf(FIGHT_VIEW));
    }
  }

  const replay = addReplay(left, clock, battle, subject, view, (number) => player.choose(number));
  player.addList(replay.options);
  const status = add(replay.options, "div", { id: "status" });
  clock.watch("status", () => {
    status.textContent = statusText(battle, clock.second);
  });
  // On a narrow screen, the status and the map may have scrolled away above the list.
  addEventList(right, clock, battle, showCloseUp, () => scrollBelowBar(replay.options));
  const { traffic } = match;
  addServerLoad(right, clock, battle, subject, "down");
  if (traffic) {
    for (const chart of addPlayerCharts(right, clock, battle, subject, traffic.clients)) {
      player.onChange(chart.redraw);
    }
    addServerLoad(right, clock, battle, subject, "up");
  }
  if (traffic?.background.length) {
    addBackgroundLoad(right, clock, traffic, subject, "down");
    addBackgroundLoad(right, clock, traffic, subject, "up");
  }
  showPlayBar(clock, view);
}
