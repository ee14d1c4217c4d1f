// Picks a link or a router of the network, by a tap, a click or a list, and says its load.
import { addPath } from "./axes.js";
import { add } from "./dom.js";
import { distanceToSegment } from "./geometry.js";

/**
 * @typedef {object} NetworkPart A link or a router.
 * @property {string} key
 * @property {"Links" | "Routers"} kind
 * @property {string} name
 * @property {string} words Its name and load.
 * @property {number[][]} ends A router's are the same.
 */

/** Half of a fingertip, in px. */
const TAP_REACH = 22;
/** A router's links all touch it, so a tap this near to it means the router. */
const ROUTER_REACH = 7;
const PICKED = { colour: "#ff9f80", width: 14 };

/** @param {NetworkPart[]} parts @param {number[]} point */
function partAt(parts, point) {
  /** @param {NetworkPart} part */
  const distance = ({ ends }) => distanceToSegment(point, ends);
  const near = parts.filter((part) => distance(part) <= TAP_REACH);
  const routers = near.filter((part) => part.kind === "Routers" && distance(part) <= ROUTER_REACH);
  // Beyond a link's end, its router is just as near, and wins.
  return d3.least(
    routers.length ? routers : near,
    (part) => distance(part) - (part.kind === "Routers" ? 0.1 : 0),
  );
}

export class NetworkPicker {
  /** @param {Element} parent */
  constructor(parent) {
    const label = add(add(parent, "div", { className: "options" }), "label", { textContent: "Show " });
    this.list = add(label, "select", { name: "part" });
    this.words = add(parent, "output");
    /** Until the reader picks a part, the first is shown. */
    this.key = "";
  }

  /** Takes over a new drawing. @param {import("./types.js").Group} graph @param {NetworkPart[]} parts The busiest is first. */
  attach(graph, parts) {
    const mark = addPath(graph, null, PICKED).attr("class", "picked").attr("stroke-linecap", "round").lower();
    const show = () => {
      const part = parts.find(({ key }) => key === this.key) ?? parts[0];
      mark.attr("d", `M${part.ends.join("L")}`);
      this.list.value = part.key;
      this.words.textContent = part.words;
    };
    this.list.replaceChildren();
    for (const [kind, some] of d3.group(parts, (part) => part.kind)) {
      const options = add(this.list, "optgroup", { label: `${kind}, busiest first` });
      for (const { key, name } of some) {
        add(options, "option", { value: key, textContent: name });
      }
    }
    this.list.onchange = () => {
      this.key = this.list.value;
      show();
    };
    d3.select(graph.node()?.ownerSVGElement ?? null).on("click", (event) => {
      this.key = partAt(parts, d3.pointer(event, graph.node()))?.key ?? this.key;
      show();
    });
    show();
  }
}
