// Makes elements. Text is only ever set as text, never as markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 */
export function add(parent, tag, properties) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  return parent.appendChild(element);
}

/**
 * @template {Element} Kind
 * @param {string} selector
 * @param {new () => Kind} kind
 */
export function find(selector, kind) {
  const element = document.querySelector(selector);
  if (!(element instanceof kind)) {
    throw new Error(`the page has no ${selector}`);
  }
  return element;
}

/** A card above the figures and the time bar. @param {string} id @param {string} title */
export function addTopCard(id, title) {
  const card = add(find("#summary", HTMLElement), "section", { id });
  add(card, "h2", { textContent: title });
  return card;
}

/**
 * @param {Element} parent
 * @param {string[][]} rows
 */
export function addTable(parent, rows) {
  const table = add(add(parent, "div", { className: "table" }), "table");
  rows.forEach((row, index) => {
    const line = add(table, "tr");
    for (const cell of row) {
      line.append(Object.assign(document.createElement(index ? "td" : "th"), { textContent: cell }));
    }
  });
}
