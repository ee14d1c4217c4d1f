// Unpacks the page's data, and shows it.
import { showCampaign } from "./campaign.js";
import { add, find } from "./dom.js";
import { showMatch } from "./match.js";
import { showStudy } from "./study.js";

/** @returns {Promise<import("./types.js").Page>} */
function unpack() {
  const packed = Uint8Array.from(atob(find("#data", HTMLScriptElement).text), (letter) =>
    letter.charCodeAt(0),
  );
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

const page = await unpack();
document.title = find("h1", HTMLElement).textContent = page.title;
for (const [name, value] of Object.entries(page.facts)) {
  const fact = add(find("#facts", HTMLElement), "div");
  add(fact, "dt", { textContent: name });
  add(fact, "dd", { textContent: value });
}
find("#commands", HTMLElement).textContent = page.commands.join("\n");
find("#remark", HTMLElement).textContent = page.remark;
if (page.match) {
  showMatch(find("main", HTMLElement), page.match);
} else if (page.study) {
  showStudy(find("main", HTMLElement), page.study);
} else if (page.campaign) {
  showCampaign(find("main", HTMLElement), page.campaign);
}
