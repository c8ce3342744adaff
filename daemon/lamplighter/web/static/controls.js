// Switches and sliders for a device or a room, and the sheet with its whites, colours, scenes and looks.

import { act, call } from "./api.js";
import { openDialog } from "./dialogs.js";
import { byId, el, setText, show } from "./dom.js";
import { attempt, once, tell } from "./feedback.js";
import { capitalised, lighting } from "./pieces.js";
import { poller } from "./polling.js";
import { slider } from "./slider.js";

/** A room in the shape of a device. It stands for its lamps alone. */
export function roomAsOne({ id, name, devices }) {
  const lamps = devices.filter((device) => id && device.kind === "lamp" && !device.protected);
  const dimmers = lamps.filter((lamp) => lamp.slider);
  const levels = dimmers.filter((lamp) => lamp.on).map((lamp) => lamp.slider.value);
  const value = Math.round(levels.reduce((sum, level) => sum + level, 0) / (levels.length || 1));
  const range = dimmers.length ? { ...dimmers[0].slider, value } : null;
  return { id, name, on: lamps.some((lamp) => lamp.on), switches: lamps.length > 0, slider: range };
}

/** `refresh` draws the home again. */
export function controls(refresh) {
  const sheet = byId("sheet");
  let subject = null; // the thing that the sheet is for
  const choices = poller(() => call("GET", `page/choices?target=${encodeURIComponent(subject.id)}`), drawChoices, () => 1);
  sheet.addEventListener("close", () => sheet.open || choices.stop());

  /** Speaks up only where the lamps cannot show what happened. */
  async function pick(thing, fields) {
    const { reply, all_obeyed: wentWell } = await act("page/control", { target: thing.id, ...fields });
    if (sheet.open || !wentWell) tell(reply, !wentWell);
    await Promise.all([refresh(), choices.refresh()]);
  }

  function powerSwitch(thing, label) {
    const onclick = once(() => pick(thing, { power: !thing.on }));
    const key = `switch ${thing.id}`;
    return el("button.power", { role: "switch", "aria-checked": thing.on, "aria-label": thing.name, "data-key": key, onclick }, label);
  }

  const dial = (thing) => slider(thing, (value) => attempt(() => pick(thing, { [thing.slider.sets]: value })));

  function option(kind, { id, name, swatch, current }) {
    const common = { "data-key": id, "aria-current": Boolean(current), onclick: once(() => pick(subject, { kind, choice: id })) };
    if (!swatch) return el("button", common, capitalised(name));
    return el("button.tint", { ...common, "aria-label": name, title: name, ...lighting(swatch) });
  }

  function drawChoices(sets) {
    const section = ({ title, kind, options }) =>
      el("section", { "aria-label": title }, el("h3", {}, title), el("div.actions", {}, options.map((one) => option(kind, one))));
    show(byId("sheet-choices"), sets.map(section));
  }

  async function open(thing) {
    if (sheet.open) return;
    subject = thing;
    drawSheet([thing]);
    drawChoices([]);
    await choices.start();
    await openDialog(sheet);
  }

  function adjustButton(thing, words) {
    const label = `${words}. Adjust: ${thing.name}`;
    return el("button.adjust.quiet", { "aria-label": label, "aria-haspopup": "dialog", onclick: () => attempt(() => open(thing)) }, words);
  }

  function drawSheet(things) {
    const thing = things.find(({ id }) => id === subject?.id);
    if (!thing) return sheet.close();
    setText(byId("sheet-title"), thing.name);
    const track = el("span.track", { "aria-hidden": true });
    show(byId("sheet-dial"), thing.slider && dial(thing), thing.switches && powerSwitch(thing, track));
  }

  return { powerSwitch, dial, adjustButton, drawSheet };
}
