// The dialog in which the owner says what a request meant, as a phrase of their own or as a name.

import { act, call } from "./api.js";
import { openDialog } from "./dialogs.js";
import { byId, el, setText, show } from "./dom.js";
import { once, tell } from "./feedback.js";

const dialog = byId("teach");
let turnRoom = null; // a correction is read where the turn was said, wherever this browser is

export async function teachFrom({ text, room }) {
  const { rooms, zones } = await call("GET", "page/home");
  const option = ({ id, name }) => el("option", { value: id, "data-key": id }, name);
  const group = (label, things) => things.length > 0 && el("optgroup", { label, "data-key": label }, things.map(option));
  const inRoom = ({ id, name, devices }) => group(name, id ? [{ id, name: `${name} (the room)` }, ...devices] : devices);
  show(byId("teach-thing"), el("option", { value: "" }, "Choose…"), rooms.map(inRoom), group("Zones", zones));
  for (const form of dialog.querySelectorAll("form")) form.reset();
  turnRoom = room;
  byId("teach-words").value = text;
  setText(byId("teach-room"), room ? `It was said in ${room}, so that room is meant unless you name another.` : "");
  await openDialog(dialog);
}

for (const form of dialog.querySelectorAll("form[data-path]")) {
  const teach = once(async () => {
    const turn = await act(form.dataset.path, { ...Object.fromEntries(new FormData(form)), room: turnRoom });
    const isTaught = ["answered", "routine"].includes(turn.outcome);
    if (isTaught) dialog.close();
    tell(turn.reply, !isTaught);
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    teach(event);
  });
}
