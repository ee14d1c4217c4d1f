// One player's delay over a live run, and below it what a study predicts for the same seconds.

import { addLegend } from "./axes.js";
import { Choice } from "./choice.js";
import { addFigure } from "./figure.js";
import { SECOND_COLUMNS, secondsOf } from "./playerdelay.js";
import { addPlayerPanel, playerKeys } from "./playerpanel.js";
import { addHeading } from "./text.js";

const LIVE_PANEL_HEIGHT = 150;

/** @param {Element} parent @param {import("./types.js").Live} live @param {import("./types.js").DescribeLive} describe */
export function addLivePlayer(parent, { run, timelines, study }, describe) {
  const fromS = Math.floor(run.played.from_s);
  const toS = Math.max(fromS + 1, Math.ceil(run.played.end_s));
  const players = Object.keys(timelines);
  const player = new Choice(
    "Player",
    players.map((key) => ({ key, label: key, value: key })),
    Math.max(
      0,
      players.findIndex((key) => study?.timelines[key]),
    ),
  );
  const panels = () =>
    [
      { heading: "Measured", columns: timelines[player.value] },
      { heading: "Study", columns: study?.timelines[player.value] },
    ].flatMap(({ heading, columns }) =>
      columns
        ? [{ heading, seconds: secondsOf(columns).filter(({ time_s }) => time_s >= fromS && time_s < toS) }]
        : [],
    );
  addFigure(parent, {
    id: "player-delay",
    choices: [player],
    describe: () =>
      describe(
        `Delay of player ${player.value}`,
        "Delays are from the server to the player, by the second in which the packets were sent. A line breaks where nothing arrived.",
        ["delay", `player-${player.value}`],
      ),
    hint: "The list has the longest survivor at each host, or the players in study.timeline_players.",
    draw(group, width) {
      const all = panels().flatMap(({ seconds }) => seconds);
      const domainMs = [d3.min(all, (each) => each.mean_ms) ?? 1, d3.max(all, (each) => each.max_ms) ?? 1];
      const x = d3.scaleLinear([fromS, toS], [58, width - 16]);
      let bottom = addLegend(group, playerKeys(all), width) - 6;
      for (const { heading, seconds } of panels()) {
        const top = addHeading(group, heading, bottom, width) + 8;
        bottom = addPlayerPanel(group.append("g"), seconds, {
          x,
          top,
          bottom: top + LIVE_PANEL_HEIGHT,
          domainMs,
        });
      }
      return bottom;
    },
    rows: () => [
      ["source", ...SECOND_COLUMNS],
      ...panels().flatMap(({ heading, seconds }) =>
        seconds.map((second) => [heading.toLowerCase(), ...SECOND_COLUMNS.map((key) => second[key])]),
      ),
    ],
  });
}
