// Home: the rooms with their lamps, and the box for typing a request.

import { call } from "./api.js";
import { byId, el, setText, show } from "./dom.js";
import { empty, lighting, swatch } from "./pieces.js";
import { poller } from "./polling.js";

const HUNG_LAMPS = 9; // as many as fit in a room's picture
const CORDS = [30, 46, 22, 40, 27]; // in pixels

export const home = poller(() => call("GET", "page/home"), draw, () => 1.5);

const lampsOf = (room) => room.devices.filter((device) => device.kind === "lamp");
const countOn = (devices) => devices.filter((device) => device.on).length;

function draw({ rooms, room_names: names, here, outages }) {
  const lamps = rooms.flatMap(lampsOf);
  const count = countOn(lamps) ? `${countOn(lamps)} of ${lamps.length} lamps on.` : "Every lamp is off.";
  setText(byId("summary"), [lamps.length ? count : "", ...outages].join(" "));
  show(
    byId("room"),
    el("option", { value: "" }, here ?? "no room"),
    names.filter((name) => name !== here).map((name) => el("option", { value: name, "data-key": name }, name)),
  );
  show(byId("rooms"), rooms.length ? rooms.map(roomCard) : empty("No lamps yet", "Add some in the Hue app."));
}

function roomCard(room) {
  const on = countOn(room.devices);
  return el(
    "article.card.room",
    { "data-key": room.id, "aria-label": room.name },
    el("div.window", { "aria-hidden": true }, lampsOf(room).slice(0, HUNG_LAMPS).map(pendant)),
    el("header", {}, el("h2", {}, room.name), el("span.quiet", {}, on ? `${on} on` : "all off")),
    el("ul", {}, room.devices.map(deviceRow)),
  );
}

function pendant(lamp, index) {
  const { vars, ...state } = lighting(lamp);
  return el("span.pendant", { ...state, vars: { ...vars, cord: `${CORDS[index % CORDS.length]}px` } }, el("i", {}));
}

function deviceRow(device) {
  return el(
    "li",
    { "data-key": device.id, "data-kind": device.kind },
    swatch(device),
    el("span.name", {}, device.name),
    el("span.quiet", {}, device.words),
  );
}

/** Whether it was understood. One at a time, so that a double tap on Undo takes back one step. */
async function ask(text) {
  const [form, reply] = [byId("ask"), byId("reply")];
  if (form.classList.contains("busy")) return false;
  form.classList.add("busy");
  reply.dataset.outcome = "waiting";
  reply.textContent = "Thinking…";
  const turn = await call("POST", "api/ask", { text, room: byId("room").value || null }).catch((error) => ({
    reply: error.message,
    outcome: "failed",
  }));
  form.classList.remove("busy");
  reply.dataset.outcome = turn.outcome;
  reply.textContent = turn.reply;
  home.refresh();
  return !["failed", "declined"].includes(turn.outcome);
}

byId("ask").addEventListener("submit", async (event) => {
  event.preventDefault();
  const box = byId("request");
  const text = box.value;
  if (text.trim() && (await ask(text)) && box.value === text) box.value = "";
});
byId("undo").addEventListener("click", () => ask("undo"));
