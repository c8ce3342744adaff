// A slider that a scrolling finger cannot move. A browser's own jumps to wherever it is touched, so the input here
// takes only the keyboard, and the element around it takes a tap or a sideways drag.

import { el, setText } from "./dom.js";

const DRAG_PIXELS = 10;
const THUMB_PIXELS = 16;
const KEYS_REST_MS = 400; // an arrow key changes a slider at every press

const chosen = new Map(); // by the thing's id: a value that the lamps do not show yet, and that news must not replace
let grip = null;

/** `set` is given the value that was settled on, and resolves when the page shows what came of it. */
export function slider({ id, name, slider: { sets, value: actual, ...range } }, set) {
  const inWords = (value) => (sets === "degrees" ? `${value}°` : `${value}%`);

  function choose(box, value) {
    const input = box.querySelector("input");
    input.value = value; // which rounds it to a step
    setText(box.querySelector("output"), inWords(input.valueAsNumber));
    clearTimeout(chosen.get(id)?.timer);
    chosen.set(id, { value: input.valueAsNumber });
  }

  /** A drag that ends where it began asks for nothing. */
  async function settle(from) {
    const choice = chosen.get(id);
    if (choice && choice.value !== from) await set(choice.value);
    if (chosen.get(id) === choice) chosen.delete(id);
  }

  function chooseAt({ currentTarget: box, clientX }) {
    const { left, width } = box.querySelector("input").getBoundingClientRect();
    choose(box, range.min + ((range.max - range.min) * (clientX - left - THUMB_PIXELS / 2)) / (width - THUMB_PIXELS));
  }

  const handlers = {
    onpointerdown({ currentTarget: box, pointerId, clientX, clientY, button }) {
      if (button) return;
      grip = { x: clientX, y: clientY, from: box.querySelector("input").valueAsNumber, isDrag: false };
      box.setPointerCapture(pointerId);
    },
    onpointermove(event) {
      if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
      const [across, down] = [event.clientX - grip.x, event.clientY - grip.y].map(Math.abs);
      grip.isDrag ||= across > DRAG_PIXELS && across > 2 * down;
      if (grip.isDrag) chooseAt(event);
    },
    onpointerup: () => grip?.isDrag && settle(grip.from),
    onpointercancel({ currentTarget: box }) {
      if (!grip?.isDrag) return;
      choose(box, actual);
      chosen.delete(id);
    },
    onclick(event) {
      const { left, right } = event.currentTarget.querySelector("input").getBoundingClientRect();
      if (!event.detail || grip?.isDrag || event.clientX < left || event.clientX > right) return;
      chooseAt(event);
      settle();
    },
    oninput({ currentTarget: box, target }) {
      choose(box, target.valueAsNumber);
      chosen.get(id).timer = setTimeout(settle, KEYS_REST_MS);
    },
  };

  const value = chosen.get(id)?.value ?? actual;
  const label = `${sets === "level" ? "Level" : "Temperature"}: ${name}`;
  return el(
    "div.slider",
    { "data-key": id, ...handlers },
    el("input", { type: "range", ...range, value, "aria-label": label }),
    el("output", { "aria-hidden": true }, inWords(value)),
  );
}
