// Home: the rooms with their lamps.

import { call, speaker } from "./api.js";
import { drawRequestBox, startRequestBox } from "./asking.js";
import { controls, roomAsOne } from "./controls.js";
import { byId, el, setText, show } from "./dom.js";
import { empty, lighting, swatch } from "./pieces.js";
import { poller } from "./polling.js";

const HUNG_LAMPS = 9; // as many as fit in a room's picture
const CORDS = [30, 46, 22, 40, 27]; // in pixels

// The daemon holds each request back until there is news.
const load = (shown) => call("GET", `page/home?conversation=${speaker.conversation}&since=${shown?.news ?? ""}`);
export const home = poller(load, draw, () => 0.2);
const { powerSwitch, dial, adjustButton, drawSheet } = controls(home.refresh);
startRequestBox(home.refresh);

const lampsOf = (room) => room.devices.filter((device) => device.kind === "lamp");

function draw(answer) {
  const { rooms, outages } = answer;
  setText(byId("summary"), [summary(rooms.flatMap(lampsOf)), ...outages].join(" "));
  show(byId("rooms"), rooms.length ? rooms.map(roomCard) : empty("No lamps yet", "Add some in the Hue app."));
  drawRequestBox(answer);
  drawSheet(rooms.flatMap((room) => [roomAsOne(room), ...room.devices]));
}

function count(lamps) {
  return [lamps.filter((lamp) => lamp.on).length, lamps.filter((lamp) => !lamp.reachable).length];
}

function summary(lamps) {
  const [on, lost] = count(lamps);
  if (lost === lamps.length) return lost ? "No lamp can be reached." : "";
  if (lost) return `${on} of ${lamps.length} lamps on, and ${lost} unreachable.`;
  return on ? `${on} of ${lamps.length} lamps on.` : "Every lamp is off.";
}

function tally(lamps) {
  const [on, lost] = count(lamps);
  if (lost === lamps.length) return lost ? "unreachable" : "";
  return on ? `${on} on` : lost ? "none on" : "all off";
}

function roomCard(room) {
  const whole = roomAsOne(room);
  return el(
    "article.card.room",
    { "data-key": room.id, "aria-label": room.name },
    el("div.window", { "aria-hidden": true }, lampsOf(room).slice(0, HUNG_LAMPS).map(pendant)),
    el(
      "header",
      {},
      el("h2", {}, room.name),
      el("span.quiet", {}, tally(lampsOf(room))),
      whole.switches && powerSwitch(whole, el("span.track", { "aria-hidden": true })),
    ),
    whole.switches && el("div.dial", {}, whole.slider && dial(whole), adjustButton(whole, "Colour")),
    el("ul", {}, room.devices.map(deviceRow)),
  );
}

function pendant(lamp, index) {
  const { vars, ...state } = lighting(lamp);
  const own = { cord: `${CORDS[index % CORDS.length]}px`, index };
  return el("span.pendant", { ...state, vars: { ...vars, ...own } }, el("i", {}));
}

function deviceRow(device) {
  const label = [swatch(device), el("span.name", {}, device.name)];
  const words = device.protected ? `${device.words}, never touched` : device.words;
  return el(
    "li",
    { "data-key": device.id, "data-kind": device.kind },
    device.switches ? powerSwitch(device, label) : el("span.fixed", {}, label),
    device.slider ? adjustButton(device, words) : el("span.quiet", {}, words),
  );
}
