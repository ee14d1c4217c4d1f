// The study's network, with links coloured by load.

import { addLegend, addPath, circlePath, tickFormat } from "./axes.js";
import { INK } from "./colours.js";
import { WITHOUT_BACKGROUND } from "./description.js";
import { addFigure } from "./figure.js";
import { layOut } from "./layout.js";
import { NetworkPicker } from "./networkpicker.js";
import { addRouterNames } from "./routernames.js";
import { addText } from "./text.js";

const IDLE = { colour: "#b6bcc4", dash: "2 3", width: 1 };
const SERVER = { colour: INK, fill: INK, shape: "M-6,-6h12v12h-12z" };
const ROUTER = { colour: INK, fill: "white", width: 1, shape: circlePath(0, 0, 3) };

/** A scale that darkens steadily, and so reads without colour. @param {number} share From 0 to 1. */
function loadStroke(share) {
  return { colour: d3.interpolateViridis(0.92 * (1 - share)), width: 1.5 + 4.5 * share };
}

/** @param {import("./types.js").Group} group @param {d3.ScaleLogarithmic<number, number>} shareOf @param {number} top @param {number} width */
function addLoadScale(group, shareOf, top, width) {
  const x = shareOf.copy().range([20, Math.min(width - 24, 340)]);
  const [left, right] = x.range();
  for (const at of d3.range(left, right, 2)) {
    addPath(group, `M${at},${top + 4}h2.5`, { ...loadStroke((at - left) / (right - left)), width: 9 });
  }
  group
    .append("g")
    .attr("transform", `translate(0,${top + 8})`)
    .call(d3.axisBottom(x).ticks(5, tickFormat(x)).tickSizeOuter(0))
    .attr("font-family", null)
    .attr("font-size", 11);
  addText(group, "Mean load in a match, both ways (MB)", left, top + 41);
  return top + 48;
}

/** A small load must not read as none. @param {number} bytes */
function megabyteText(bytes) {
  return `${d3.format(bytes < 1e6 ? ".2~r" : ",.1f")(bytes / 1e6)} MB`;
}

/**
 * @param {Element} parent
 * @param {import("./types.js").Network} network
 * @param {import("./choice.js").Choice<import("./types.js").Studied>} scenario
 * @param {import("./choice.js").Choice<string>} scheme
 */
export function addNetwork(parent, network, scenario, scheme) {
  const { routers, server_router: server } = network;
  // A link whose directions differ is followed by its way back, which is the same line here.
  const links = network.links.filter(({ a, b }, at, all) => all[at - 1]?.a !== b || all[at - 1]?.b !== a);
  /** On a router's link towards the server. @param {number} router */
  const bytesAbove = (router) => scenario.value.study.schemes[scheme.value].router_link_bytes[router];
  // One scale for all schemes and scenarios, so that they can be compared. The server's own link is not drawn.
  const loads = scenario.options
    .flatMap(({ value }) => Object.values(value.study.schemes))
    .flatMap(({ router_link_bytes }) =>
      router_link_bytes.filter((load, router) => load > 0 && router !== server),
    );
  const [least = 1, most = 1] = d3.extent(loads);
  const shareOf = d3
    .scaleLog([(d3.median([most / 200, least, most / 10]) ?? 1) / 1e6, most / 1e6], [0, 1])
    .clamp(true);
  /** @param {{a: number, b: number}} link */
  const loadOf = ({ a, b }) =>
    routers[a].parent === b ? bytesAbove(a) : routers[b].parent === a ? bytesAbove(b) : 0;

  /** The busiest is first. Each is named from its end nearer the server. @param {number[][]} places */
  function linkParts(places) {
    const parts = links.map((link, index) => {
      const ends = routers[link.a].parent === link.b ? [link.b, link.a] : [link.a, link.b];
      const name = ends.map((end) => routers[end].name).join(" to ");
      const bytes = loadOf(link);
      return {
        key: `link-${index}`,
        kind: /** @type {const} */ ("Links"),
        name,
        words: `${name}: ${bytes ? megabyteText(bytes) : "no load"}`,
        ends: ends.map((end) => places[end]),
        bytes,
        ...(bytes ? loadStroke(shareOf(bytes / 1e6)) : IDLE),
      };
    });
    return d3.sort(parts, ({ bytes }) => -bytes);
  }

  /** The server's is first, and then the others by the busiest link that each has. @param {number[][]} places */
  function routerParts(places) {
    const busiest = routers.map(() => 0);
    for (const link of links) {
      for (const end of [link.a, link.b]) {
        busiest[end] = Math.max(busiest[end], loadOf(link));
      }
    }
    const order = d3.sort(d3.range(routers.length), (index) =>
      index === server ? -Infinity : -busiest[index],
    );
    return order.map((index) => {
      const { name } = routers[index];
      const load = `${megabyteText(bytesAbove(index))} on its link towards the server`;
      return {
        key: `router-${index}`,
        kind: /** @type {const} */ ("Routers"),
        name,
        words: `${name}: ${index === server ? "the server's router" : load}`,
        bytes: busiest[index],
        place: places[index],
        ends: [places[index], places[index]],
        style: index === server ? SERVER : ROUTER,
      };
    });
  }

  /** @type {import("./figure.js").Figure["draw"]} */
  function draw(group, width, live) {
    const top = addLegend(
      group,
      [
        { label: "server's router", ...SERVER },
        { label: "router", ...ROUTER },
        { label: "link without load", ...IDLE },
      ],
      width,
    );
    const { height, places } = layOut(network, width);
    const graph = group.append("g").attr("transform", `translate(0,${top - 8})`);
    const [lines, marks] = [linkParts(places), routerParts(places)];
    // What has no load lies underneath, so that idle routers do not cover a busy link.
    for (const isLoaded of [false, true]) {
      for (const line of d3.reverse(lines).filter(({ bytes }) => bytes > 0 === isLoaded)) {
        addPath(graph, `M${line.ends.join("L")}`, line)
          .attr("class", "link")
          .append("title")
          .text(line.words);
      }
      for (const { style, place, name } of d3.reverse(marks).filter(({ bytes }) => bytes > 0 === isLoaded)) {
        addPath(graph, style.shape, style)
          .attr("transform", `translate(${place})`)
          .append("title")
          .text(name);
      }
    }
    addRouterNames(graph, { routers: marks, links: lines.filter(({ bytes }) => bytes > 0), width, height });
    if (live) {
      picker.attach(graph, [...lines, ...marks]);
    }
    return loads.length ? addLoadScale(group, shareOf, top + height - 8, width) : top + height;
  }

  const figure = addFigure(parent, {
    id: "network",
    choices: [scenario, scheme],
    describe: () => ({
      ...scenario.value.scope,
      title: `Load on the network under ${scheme.value}${scenario.value.scope.where}`,
      schemes: [scheme.value],
      note: `The server's and the clients' own links are left out, and all schemes share one scale. ${WITHOUT_BACKGROUND.words}`,
      file: ["link-load", ...WITHOUT_BACKGROUND.file, scheme.value, ...scenario.value.scope.file],
    }),
    hint: "Tap or click a link or a router for its load, or pick it from the list, which has the busiest first.",
    draw,
    rows: () => [
      ["a", "b", "mean_bytes"],
      ...links.map((link) => [routers[link.a].name, routers[link.b].name, loadOf(link)]),
    ],
  });
  const picker = new NetworkPicker(figure.readout);
}
