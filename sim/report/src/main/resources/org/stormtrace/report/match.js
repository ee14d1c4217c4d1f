// The page of one match.
import { lineStyle } from "./axes.js";
import { Battle } from "./battle.js";
import { Clock, showControls } from "./clock.js";
import { add, addChoice, find } from "./dom.js";
import { addEliminationList } from "./eliminations.js";
import { addPlayerCharts, describePlayer, namePlayer } from "./player.js";
import { addReplay } from "./replay.js";
import { addTimeline, megabits } from "./timeline.js";

/** @param {Element} parent @param {Clock} clock @param {Battle} battle @param {"up" | "down"} way */
function addServerLoad(parent, clock, { match: { traffic, alive }, hasTeams }, way) {
  const leaving = hasTeams ? " Times to leave run from when the team is out." : "";
  const name = way === "down" ? "egress" : "ingress";
  const series = [
    ...(traffic?.server ?? []).map((load, index) => ({
      label: load.label,
      values: megabits(load[`${way}_bytes`]),
      ...lineStyle(index),
    })),
    { label: "players left", values: alive, colour: "#666666", dash: "2 2", ownAxis: "Players left" },
  ];
  addTimeline(parent, clock, {
    id: `server-${name}`,
    title: traffic ? `Server ${name}` : "Players left",
    caption: traffic
      ? `The match's frames, with 42 bytes of headers each.${leaving} Click or drag to move the time.`
      : "This bundle has no packet table.",
    unit: "Mbit/s",
    decimals: 3,
    series: () => series,
  });
}

/** @param {Element} parent @param {Clock} clock @param {import("./types.js").Traffic["background"]} sources @param {"up" | "down"} way */
function addBackgroundLoad(parent, clock, sources, way) {
  const name = way === "down" ? "egress" : "ingress";
  addTimeline(parent, clock, {
    id: `background-${name}`,
    title: `Background ${name}`,
    caption: "Other games' frames on the server's link, with headers.",
    unit: "kbit/s",
    decimals: 1,
    series: () =>
      sources.map((source, index) => ({
        label: source.label,
        values: source[`${way}_bytes`].map((bytes) => (8 * bytes) / 1e3),
        ...lineStyle(index),
      })),
  });
}

/** @param {HTMLElement} main @param {import("./types.js").Match} match */
export function showMatch(main, match) {
  main.className = "match";
  const [left, right] = [add(main, "div"), add(main, "div")];
  const clock = new Clock(match.alive.length - 1);
  const battle = new Battle(match);
  const { traffic } = match;
  const replay = addReplay(left, clock, battle, select);
  // On a narrow screen, the map may have scrolled away above the list.
  addEliminationList(right, clock, battle, select, () =>
    find("#replay .plot", HTMLElement).scrollIntoView({ block: "nearest" }),
  );
  addServerLoad(right, clock, battle, "down");
  const playerCharts = traffic ? addPlayerCharts(right, clock, battle, traffic.clients) : [];
  if (traffic) {
    addServerLoad(right, clock, battle, "up");
  }
  if (traffic?.background.length) {
    addBackgroundLoad(right, clock, traffic.background, "down");
    addBackgroundLoad(right, clock, traffic.background, "up");
  }

  /** @param {number} player */
  function select(player) {
    battle.selected = choice.selectedIndex = player;
    for (const chart of playerCharts) {
      chart.redraw();
    }
    clock.set(clock.timeS);
  }

  const choice = addChoice(
    replay.options,
    "Player",
    battle.players.map((player) => namePlayer(battle, player)),
    select,
  );
  choice.selectedIndex = battle.selected;
  const status = add(replay.options, "div", { id: "status" });
  clock.watch("status", () => {
    status.textContent = `Player ${battle.selected}: ${describePlayer(battle, clock.second)}`;
  });
  showControls(clock);
}
