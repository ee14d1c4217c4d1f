// One player's delay over a whole match, and a close-up that the reader moves.
import { addLegend, addPath } from "./axes.js";
import { Choice } from "./choice.js";
import { INK } from "./colours.js";
import { factsWithout } from "./description.js";
import { add } from "./dom.js";
import { addFigure, showValues } from "./figure.js";
import { keepInFragment, updateFragment } from "./fragment.js";
import { bytesOnlyWords } from "./measures.js";
import { onClass } from "./playerfigures.js";
import { addPlayerPanel, playerKeys, runsOf } from "./playerpanel.js";
import { addHeading, fixed } from "./text.js";
import { addPointerArea } from "./timeline.js";
import { durationText } from "./units.js";

/** @typedef {import("./playerpanel.js").PlayerSecond} PlayerSecond */

const CLOSE_UP_S = 60;
const PLAYER_PLOT_HEIGHT = 150;
export const SECOND_COLUMNS = /** @type {const} */ ([
  "time_s",
  "packets",
  "lost",
  "mean_ms",
  "max_ms",
  "stalled_s",
  "alive",
  "in_fight",
]);

/** @param {import("./types.js").PlayerColumns} columns @returns {PlayerSecond[]} */
export function secondsOf(columns) {
  return columns.time_s.map(
    (_, at) =>
      /** @type {PlayerSecond} */ (Object.fromEntries(SECOND_COLUMNS.map((key) => [key, columns[key][at]]))),
  );
}

/** Its list has the players of all scenarios, and starts at the one who is stalled longest. @param {import("./types.js").Studied[]} all */
function choosePlayer(all) {
  const options = all.flatMap(({ study, scope }, number) => {
    const hasOneSeed = study.players.every(({ seed }) => seed === study.players[0].seed);
    return study.players.map((own) => {
      const schemes = new Map(Object.entries(own.schemes).map(([name, each]) => [name, secondsOf(each)]));
      const seconds = [...schemes.values()].flat();
      const match = `match ${own.match}${hasOneSeed ? "" : ` of seed ${own.seed}`}`;
      return {
        key: `${own.player}-match-${own.match}-seed-${own.seed}${number ? `-scenario-${number}` : ""}`,
        label: `${own.player}${onClass(own.access)}, ${match}${scope.where}`,
        value: {
          ...own,
          study,
          scope,
          schemes,
          // All schemes share the axes, so that they can be compared.
          endS: 1 + (d3.max(seconds, ({ time_s }) => time_s) ?? 0),
          domainMs: [
            d3.min(seconds, (each) => each.mean_ms) ?? 1,
            d3.max(seconds, (each) => each.max_ms) ?? 1,
          ],
        },
      };
    });
  });
  const mostStalled = d3.maxIndex(options, ({ value }) =>
    d3.sum(value.schemes.get("unicast") ?? [], ({ stalled_s }) => stalled_s),
  );
  return new Choice("Player", options, mostStalled);
}

/** The second of a fight with the longest delay, or of the whole match if there is no fight. @param {PlayerSecond[]} seconds */
function worstSecond(seconds) {
  const fighting = seconds.filter(({ in_fight }) => in_fight);
  return d3.greatest(fighting.length ? fighting : seconds, ({ max_ms }) => max_ms ?? Infinity)?.time_s ?? 0;
}

/** @param {number} timeS @param {PlayerSecond} [second] */
function secondValues(timeS, second) {
  const time = ["time", String(timeS), timeS < 60 ? "s" : `s (${durationText(timeS)})`];
  if (!second) {
    return [time, ["packets sent", "0"]];
  }
  return [
    time,
    ["mean", fixed(second.mean_ms, 1), "ms"],
    ["longest", fixed(second.max_ms, 1), "ms"],
    ["stalled", fixed(1000 * second.stalled_s, 0), "ms"],
    ["lost", String(second.lost), `of ${second.packets}`],
    ["", second.in_fight ? "in a fight" : second.alive ? "alive" : "spectator"],
  ];
}

/** @param {Element} parent @param {import("./types.js").Studied[]} all @param {Choice<string>} scheme */
export function addPlayerDelay(parent, all, scheme) {
  const player = choosePlayer(all);
  const seconds = () => player.value.schemes.get(scheme.value) ?? [];
  const usualS = () => worstSecond(player.value.schemes.get("unicast") ?? []);
  let [timeS, fromS] = [0, 0];
  let showTime = () => {};
  const toS = () => Math.min(player.value.endS, fromS + CLOSE_UP_S);

  /** The close-up follows if the time leaves it. @param {number} wantedS @param {boolean} [isCentred] */
  function moveTo(wantedS, isCentred = false) {
    const { endS } = player.value;
    timeS = Math.max(0, Math.min(endS - 1, Math.floor(wantedS)));
    if (isCentred || timeS < fromS || timeS >= toS()) {
      fromS = Math.max(0, Math.min(endS - CLOSE_UP_S, timeS - CLOSE_UP_S / 2));
    }
    showTime();
    updateFragment();
  }

  /** @type {import("./figure.js").Figure["draw"]} */
  function draw(group, width, live) {
    const { endS, domainMs } = player.value;
    const range = [58, width - 16];
    /** @param {number} top @param {number[]} domain */
    const panelAt = (top, domain) => ({
      x: d3.scaleLinear(domain, range),
      top: top + 8,
      bottom: top + 8 + PLAYER_PLOT_HEIGHT,
      domainMs,
    });
    const legendEnd = addLegend(group, playerKeys(seconds()), width);
    const whole = panelAt(addHeading(group, "Whole match", legendEnd - 6, width), [0, endS]);
    const wholeEnd = addPlayerPanel(group.append("g").attr("class", "whole"), seconds(), whole);
    const closeTop = addHeading(group, "Close-up of the framed part", wholeEnd, width);
    const close = () => panelAt(closeTop, [fromS, toS()]);
    const layer = group.append("g").attr("class", "close-up");

    function drawCloseUp() {
      layer.selectChildren().remove();
      const frame = `M${whole.x(fromS)},${whole.top}H${whole.x(toS())}V${whole.bottom}H${whole.x(fromS)}z`;
      addPath(layer, frame, { colour: INK, width: 1.3 }).attr("class", "frame");
      const { x, top, bottom } = close();
      const end = addPlayerPanel(layer, seconds(), close());
      if (live) {
        addPath(layer, `M${x(timeS + 0.5)},${top}V${bottom}`, { colour: INK }).attr("class", "cursor");
        showControls();
      }
      return end;
    }

    if (live) {
      showTime = drawCloseUp;
      addPointerArea(group, range, whole.top, whole.bottom, (px) => moveTo(whole.x.invert(px), true));
      addPointerArea(group, range, close().top, close().bottom, (px) =>
        moveTo(Math.max(fromS, Math.min(toS() - 1, close().x.invert(px)))),
      );
    }
    return drawCloseUp();
  }

  const figure = addFigure(parent, {
    id: "player-delay",
    choices: [player, scheme],
    describe() {
      const { study, scope, access, match, seed, player: number } = player.value;
      const sentences = [
        scope.settings,
        bytesOnlyWords((study.latency?.bytes_only ?? []).filter((name) => name === scheme.value)),
        "Delays are from the server to the player, by the second in which the packets were sent.",
        "A line breaks where nothing arrived. A second with any stall is marked below the lines.",
      ];
      return {
        title: `Delay of player ${number}${onClass(access)} under ${scheme.value}${scope.where}`,
        subject: `match ${match} of seed ${seed}`,
        schemes: [scheme.value],
        note: sentences.filter(Boolean).join(" "),
        conditions: factsWithout(scope.conditions, "Seed"),
        file: [
          ...["delay", `player-${number}`, scheme.value],
          ...(scope.where ? scope.file : []),
          ...[`match-${match}`, `seed-${seed}`],
        ],
      };
    },
    hint: `Click or drag in either chart, or use the slider, to read values. The list has ${all[0].study.players_shown}`,
    draw,
    rows: () => [[...SECOND_COLUMNS], ...seconds().map((second) => SECOND_COLUMNS.map((key) => second[key]))],
  });

  const controls = add(figure.options, "div", { className: "controls" });
  /** @param {string} name @param {string} textContent @param {() => number | undefined} target */
  function addJump(name, textContent, target) {
    const button = add(controls, "button", {
      name,
      textContent,
      onclick: () => moveTo(target() ?? timeS, true),
    });
    return { button, target };
  }
  const fights = () => runsOf(seconds().filter(({ in_fight }) => in_fight));
  const jumps = [
    addJump(
      "previous-fight",
      "Previous fight",
      () =>
        fights()
          .filter((run) => run[1] <= timeS)
          .at(-1)?.[0],
    ),
    addJump("next-fight", "Next fight", () => fights().find((run) => run[0] > timeS)?.[0]),
    addJump("longest", "Longest delay", () => d3.greatest(seconds(), ({ max_ms }) => max_ms ?? 0)?.time_s),
  ];
  const slider = add(controls, "input", {
    id: "player-time",
    type: "range",
    ariaLabel: "Second of the player's match",
    oninput: () => moveTo(slider.valueAsNumber),
  });

  function showControls() {
    slider.max = String(player.value.endS - 1);
    slider.valueAsNumber = timeS;
    for (const { button, target } of jumps) {
      // A disabled button would lose the keyboard's focus.
      button.ariaDisabled = String(target() === undefined);
    }
    const second = seconds().find(({ time_s }) => time_s === timeS);
    showValues(figure.readout, secondValues(timeS, second));
  }

  player.onChange(() => moveTo(usualS(), true));
  keepInFragment({
    name: "second",
    usual: "",
    text: () => (timeS === usualS() ? "" : String(timeS)),
    show: (text) => moveTo(text ? Number(text) || 0 : usualS(), true),
  });
}
