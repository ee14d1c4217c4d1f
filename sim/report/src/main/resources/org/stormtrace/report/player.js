// One player's traffic and story.
import { addPath, BOX } from "./axes.js";
import { COLOURS, INK, translucent } from "./colours.js";
import { FIGHT_COLOUR, STORM_COLOUR } from "./marks.js";
import { addText, textWidth } from "./text.js";
import { addTimeline } from "./timeline.js";

/** @typedef {import("./battle.js").Battle} Battle */

const SHRINKING = { colour: "none", fill: translucent(STORM_COLOUR, 0.13) };
const WATCHING = { colour: "white", fill: "#cfd6dd" };
const FIGHTING = { colour: "none", fill: FIGHT_COLOUR };
const KNOCKED = { colour: "none", fill: INK };
const DEATH = { colour: INK, dash: "4 3" };
const LEAVING = { colour: INK, dash: "1 2" };

/** @param {Battle} battle @returns {import("./timeline.js").Backdrop} */
function story(battle) {
  const end = battle.ends.get(battle.selected);
  const fights = battle.match.fights.filter((fight) =>
    [fight.player, fight.opponent].includes(battle.selected),
  );
  const knockdowns = battle.knockdowns.get(battle.selected) ?? [];
  const leaving = battle.eventsByPlayer.get(battle.selected)?.find(({ kind }) => kind === "leaving");
  return {
    headroom: 18,
    keys: [
      { label: "storm shrinks", shape: BOX, ...SHRINKING },
      ...(fights.length ? [{ label: "fights", shape: BOX, ...FIGHTING }] : []),
      ...(knockdowns.length ? [{ label: "knocked down", shape: BOX, ...KNOCKED }] : []),
      ...(end
        ? [
            { label: `player ${battle.selected} eliminated`, ...DEATH },
            { label: "the player it watches", shape: BOX, ...WATCHING },
          ]
        : []),
      ...(leaving ? [{ label: "it leaves", ...LEAVING }] : []),
    ],
    draw(group, x, top, bottom) {
      const clamped = x.copy().clamp(true);
      for (const eye of battle.match.eyes) {
        addPath(
          group,
          `M${clamped(eye.shrink_start_s)},${top}V${bottom}H${clamped(eye.shrink_end_s)}V${top}z`,
          SHRINKING,
        );
      }
      for (const { watched, from_s, to_s } of battle.watching.get(battle.selected) ?? []) {
        addPath(group, `M${x(from_s)},${top - 3}v-15H${x(to_s)}v15z`, WATCHING)
          .append("title")
          .text(`Player ${watched}, from ${from_s} to ${to_s} s`);
        const name = [`player ${watched}`, `${watched}`].find(
          (text) => textWidth(text) + 2 < x(to_s) - x(from_s),
        );
        if (name) {
          addText(group, name, x((from_s + to_s) / 2), top - 6, "middle").attr("font-size", 11);
        }
      }
      /** At least a pixel wide. @param {number} fromS @param {number} toS @param {number} height */
      const span = (fromS, toS, height) =>
        `M${x(toS)},${top - 3}v${-height}H${Math.min(x(fromS), x(toS) - 1)}v${height}z`;
      addPath(group, fights.map((fight) => span(fight.from_s, fight.to_s, 15)).join(""), FIGHTING);
      addPath(group, knockdowns.map((each) => span(each.time_s, each.until_s, 8)).join(""), KNOCKED);
      if (end) {
        addPath(group, `M${x(end.time_s)},${top - 18}V${bottom}`, DEATH);
      }
      if (leaving) {
        addPath(group, `M${x(leaving.timeS)},${top - 18}V${bottom}`, LEAVING);
      }
    },
  };
}

/** A player's entry in the list of players. @param {Battle} battle @param {number} player */
export function namePlayer(battle, player) {
  const notes = [battle.hasTeams && `team ${battle.team(player)}`, battle.hasWon(player) && "winner"];
  return notes.some(Boolean) ? `${player} (${notes.filter(Boolean).join(", ")})` : String(player);
}

/**
 * @param {Element} parent
 * @param {import("./clock.js").Clock} clock
 * @param {Battle} battle
 * @param {import("./types.js").Subject} subject
 * @param {import("./types.js").Traffic["clients"]} clients
 */
export function addPlayerCharts(parent, clock, battle, subject, clients) {
  /** @param {(packets: number, bytes: number) => number | null} value */
  const bothWays = (value) => () =>
    /** @type {const} */ (["down", "up"]).map((way, index) => {
      const client = clients[battle.selected];
      return {
        label: client ? way : `${way} (not in this page)`,
        colour: COLOURS[index],
        dash: index ? "3 1" : "",
        values: client
          ? client[`${way}_packets`].map((packets, second) => value(packets, client[`${way}_bytes`][second]))
          : [],
      };
    });
  /** @param {string} title @param {string} note @param {string[]} file */
  const describer = (title, note, file) => () => ({
    ...subject,
    title: `${title} of player ${battle.selected}`,
    note: `${note} Down is from the server to the client.`,
    file: [...file, `player-${battle.selected}`, ...subject.file],
  });
  const backdrop = () => story(battle);
  return [
    addTimeline(parent, clock, {
      id: "player-packets",
      describe: describer("Packets", "The packets of this one client.", ["packet-rate"]),
      axis: "Packets a second",
      unit: "packets/s",
      decimals: 0,
      series: bothWays((packets) => packets),
      backdrop,
    }),
    addTimeline(parent, clock, {
      id: "player-payload",
      describe: describer("Payload", "The mean UDP payload of each second's packets. Headers do not count.", [
        "mean-payload",
        "no-headers",
      ]),
      axis: "Mean payload (bytes)",
      unit: "Mean payload (bytes)",
      decimals: 1,
      series: bothWays((packets, bytes) => (packets ? bytes / packets : null)),
      backdrop,
    }),
  ];
}
