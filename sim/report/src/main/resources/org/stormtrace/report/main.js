// Unpacks the page's data, and shows it.
import { showCampaign } from "./campaign.js";
import { add, addTable, find } from "./dom.js";
import { decodeBase64 } from "./download.js";
import { showFleet } from "./fleet.js";
import { showLive } from "./live.js";
import { showMatch } from "./match.js";
import { showScenarios, showStudy } from "./study.js";

/** @returns {Promise<import("./types.js").Page>} */
function unpack() {
  const packed = decodeBase64(find("#data", HTMLScriptElement).text);
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

const page = await unpack();
document.title = find("h1", HTMLElement).textContent = page.title;
const plugins = page.plugins.map(({ kind, name }) => `${name} (${kind})`).join(", ");
const allFacts = plugins ? { ...page.facts, "Plug-ins": plugins } : page.facts;
for (const [name, value] of Object.entries(allFacts)) {
  const fact = add(find("#facts", HTMLElement), "div");
  add(fact, "dt", { textContent: name });
  add(fact, "dd", { textContent: value });
}
for (const warning of page.warnings) {
  add(find("#warnings ul", HTMLElement), "li", { textContent: warning });
}
find("#warnings", HTMLElement).hidden = page.warnings.length === 0;
find("#commands", HTMLElement).textContent = page.commands.join("\n");
find("#remark", HTMLElement).textContent = page.remark;
if (plugins) {
  const footer = find("footer", HTMLElement);
  add(footer, "p", {
    textContent:
      "The commands call each plug-in's jar after its checksum. Give the path of your copy instead.",
  });
  addTable(footer, [
    ["Plug-in", "Kind", "Jar", "SHA-256"],
    ...page.plugins.map(({ kind, name, jar, sha256 }) => [name, kind, jar, sha256]),
  ]);
}
if (page.match) {
  showMatch(find("main", HTMLElement), page.match, allFacts);
} else if (page.study) {
  showStudy(find("main", HTMLElement), page.study, allFacts);
} else if (page.studies) {
  showScenarios(find("main", HTMLElement), page.studies.scenarios, allFacts);
} else if (page.campaign) {
  showCampaign(find("main", HTMLElement), page.campaign, allFacts);
} else if (page.fleet) {
  showFleet(find("main", HTMLElement), page.fleet, allFacts);
} else if (page.live) {
  showLive(find("main", HTMLElement), page.live, allFacts);
}
