// Builds and updates elements. A string only ever becomes a text node.

const HANDLERS = ["onclick", "oninput", "onpointerdown", "onpointermove", "onpointerup", "onpointercancel"];

export const byId = (id) => document.getElementById(id);

/** `el("p.quiet", {title: "…"}, "text", child)`. `vars` sets custom properties, and `onclick` and its like, handlers. */
export function el(selector, { vars = {}, ...attributes }, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (HANDLERS.includes(name)) element[name] = value;
    else if (value !== null && value !== undefined) element.setAttribute(name, value);
  }
  for (const [name, value] of Object.entries(vars)) element.style.setProperty(`--${name}`, value);
  element.append(...present(children));
  return element;
}

/** Makes `parent` hold `children`, keeping the nodes that it can: focus stays put, and colours fade. */
export function show(parent, ...children) {
  const wanted = present(children);
  const spare = [...parent.childNodes];
  const nodes = wanted.map((fresh) => {
    const index = spare.findIndex((old) => old.nodeName === fresh.nodeName && old.dataset?.key === fresh.dataset?.key);
    return index < 0 ? fresh : update(spare.splice(index, 1)[0], fresh);
  });
  for (const old of spare) old.remove();
  nodes.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
  });
}

/** Leaves the same words alone, so that a screen reader does not repeat them. */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

function update(old, fresh) {
  if (fresh.nodeType === Node.TEXT_NODE) {
    setText(old, fresh.textContent);
    return old;
  }
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) === value) continue;
    if (name === "style") old.style.cssText = value; // the content security policy forbids the attribute
    else old.setAttribute(name, value);
  }
  for (const name of HANDLERS) old[name] = fresh[name];
  if (old.type === "range") old.value = fresh.getAttribute("value");
  show(old, ...fresh.childNodes);
  return old;
}

function present(children) {
  return children.flat().filter(Boolean).map((child) => (child instanceof Node ? child : new Text(child)));
}
