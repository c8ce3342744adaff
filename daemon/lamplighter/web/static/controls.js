// Switches and sliders for a device or a room, and the sheet with its whites, colours, scenes and looks.

import { act, call } from "./api.js";
import { byId, el, setText, show } from "./dom.js";
import { attempt, once, toast } from "./feedback.js";
import { capitalised, lighting } from "./pieces.js";

const SETTLING_MS = 250; // an arrow key changes a slider at every press

/** A room in the shape of a device. It stands for its lamps alone. */
export function roomAsOne({ id, name, devices }) {
  const lamps = devices.filter((device) => id && device.kind === "lamp" && !device.protected);
  const dimmers = lamps.filter((lamp) => lamp.slider);
  const levels = dimmers.filter((lamp) => lamp.on).map((lamp) => lamp.slider.value);
  const value = Math.round(levels.reduce((sum, level) => sum + level, 0) / (levels.length || 1));
  const slider = dimmers.length ? { ...dimmers[0].slider, value } : null;
  return { id, name, on: lamps.some((lamp) => lamp.on), switches: lamps.length > 0, slider };
}

/** `refresh` draws the home again. */
export function controls(refresh) {
  const sheet = byId("sheet");

  /** Speaks up only where the lamps cannot show what happened. */
  async function pick(thing, fields) {
    const turn = await act("page/control", { target: thing.id, ...fields });
    await refresh();
    if (sheet.open) setText(byId("sheet-reply"), turn.reply);
    else if (turn.outcome !== "done" || thing.reachable === false) toast(turn.reply);
  }

  function powerSwitch(thing, label) {
    const onclick = once(() => pick(thing, { power: !thing.on }));
    const key = `switch ${thing.id}`;
    return el("button.power", { role: "switch", "aria-checked": thing.on, "aria-label": thing.name, "data-key": key, onclick }, label);
  }

  function slider(thing) {
    const { sets, ...range } = thing.slider;
    const oninput = ({ target }) => {
      target.isHeld = true; // news must not pull it from under the finger
      clearTimeout(target.timer);
    };
    const onchange = ({ target }) => {
      const timer = setTimeout(async () => {
        await attempt(() => pick(thing, { [sets]: target.valueAsNumber }));
        if (target.timer === timer) target.isHeld = false;
      }, SETTLING_MS);
      target.timer = timer;
    };
    const label = `${sets === "level" ? "Level" : "Temperature"}: ${thing.name}`;
    return el("input", { type: "range", ...range, "aria-label": label, "data-key": thing.id, oninput, onchange });
  }

  function option(thing, kind, { id, name, swatch }) {
    const onclick = once(() => pick(thing, { kind, choice: id }));
    if (!swatch) return el("button", { "data-key": id, onclick }, capitalised(name));
    return el("button.tint", { "data-key": id, "aria-label": name, title: name, ...lighting(swatch), onclick });
  }

  async function open(thing) {
    const sets = await call("GET", `page/choices?target=${encodeURIComponent(thing.id)}`);
    const section = ({ title, kind, options }) =>
      el("section", { "aria-label": title }, el("h3", {}, title), el("div.actions", {}, options.map((one) => option(thing, kind, one))));
    show(byId("sheet-choices"), sets.map(section));
    setText(byId("sheet-reply"), "");
    sheet.dataset.thing = thing.id;
    drawSheet([thing]);
    sheet.showModal();
  }

  function adjustButton(thing, words) {
    const label = `${words}. Adjust: ${thing.name}`;
    return el("button.adjust.quiet", { "aria-label": label, "aria-haspopup": "dialog", onclick: () => attempt(() => open(thing)) }, words);
  }

  function drawSheet(things) {
    const thing = things.find(({ id }) => id === sheet.dataset.thing);
    if (!thing) return sheet.close();
    setText(byId("sheet-title"), thing.name);
    const track = el("span.track", { "aria-hidden": true });
    show(byId("sheet-dial"), thing.slider && slider(thing), thing.switches && powerSwitch(thing, track));
  }

  return { powerSwitch, slider, adjustButton, drawSheet };
}
