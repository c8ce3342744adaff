// The dialog in which the owner says what a request meant, as a phrase of their own or as a name.

import { act, call } from "./api.js";
import { byId, el, setText, show } from "./dom.js";
import { toast } from "./feedback.js";

const dialog = byId("teach");

export async function teachFrom(text) {
  const { rooms } = await call("GET", "page/home");
  const option = (id, name) => el("option", { value: id, "data-key": id }, name);
  const group = ({ id, name, devices }) =>
    el("optgroup", { label: name, "data-key": id }, id && option(id, `${name} (the room)`), devices.map((device) => option(device.id, device.name)));
  show(byId("teach-thing"), rooms.map(group));
  for (const form of dialog.querySelectorAll("form")) form.reset();
  byId("teach-words").value = text;
  setText(byId("teach-heard"), `“${text}”`);
  setText(byId("teach-problem"), "");
  dialog.showModal();
}

for (const form of dialog.querySelectorAll("form[data-path]")) {
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const turn = await act(form.dataset.path, Object.fromEntries(new FormData(form))).catch((error) => ({ reply: error.message }));
    if (!["answered", "routine"].includes(turn.outcome)) return setText(byId("teach-problem"), turn.reply);
    dialog.close();
    toast(turn.reply);
  });
}
