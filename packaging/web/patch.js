// @ts-check
// Brings a part of the page up to date in place. An element that was replaced would lose the press, the focus or the
// scrolling that is under way on it, and some panels change three times a second.

/**
 * Nodes with the same key stand for the same thing. A button is known by its id, and a row by its last button,
 * which is the way out and so stays when others come.
 * @param {Node} node
 */
function keyOf(node) {
  if (!(node instanceof HTMLElement)) return node.nodeName;
  const button = node.matches("[data-id]") ? node : [...node.querySelectorAll("[data-id]")].at(-1);
  return `${node.nodeName} ${button?.getAttribute("data-id")}`;
}

/** @type {(present: Node, wanted: Node) => void} */
function update(present, wanted) {
  if (!(present instanceof Element && wanted instanceof Element)) {
    if (present.nodeValue !== wanted.nodeValue) present.nodeValue = wanted.nodeValue;
    return;
  }
  for (const name of new Set([...present.getAttributeNames(), ...wanted.getAttributeNames()])) {
    const value = wanted.getAttribute(name);
    if (value === null) present.removeAttribute(name);
    else if (value !== present.getAttribute(name)) present.setAttribute(name, value);
  }
  patch(present, [...wanted.childNodes]);
}

/**
 * Gives `parent` children like these, and keeps as many as it can of those that it has.
 * @type {(parent: Element, wanted: Node[]) => void}
 */
export function patch(parent, wanted) {
  /** @type {Map<string, Node[]>} */
  const spare = new Map();
  // A canvas's pixels are no attribute, so each canvas is replaced. The style keeps presses off them.
  for (const child of [...parent.childNodes].filter(({ nodeName }) => nodeName !== "CANVAS")) {
    spare.set(keyOf(child), [...(spare.get(keyOf(child)) ?? []), child]);
  }
  const children = wanted.map((node) => {
    const present = spare.get(keyOf(node))?.shift() ?? node;
    if (present !== node) update(present, node);
    return present;
  });
  for (const child of [...parent.childNodes]) if (!children.includes(child)) child.remove();
  children.forEach((child, place) => parent.childNodes[place] === child || parent.insertBefore(child, parent.childNodes[place] ?? null));
}
