// Opens dialogs so that Back closes them. So does a tap outside, unless that would lose what was typed.

import { setText } from "./dom.js";
import { MOMENT_MS } from "./steady.js";

let openedAt = 0;
let leaving = Promise.resolve(); // the browser goes back in its own time

export async function openDialog(dialog) {
  await leaving;
  if (document.querySelector("dialog[open]")) return;
  for (const line of dialog.querySelectorAll(".outcome")) setText(line, "");
  history.pushState({ dialog: dialog.id }, "");
  dialog.returnValue = "";
  dialog.showModal();
  openedAt = performance.now();
}

function isOutside(dialog, { target, clientX: x, clientY: y }) {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  return target === dialog && (x < left || x > right || y < top || y > bottom);
}

for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("close", () => {
    if (dialog.open || history.state?.dialog !== dialog.id) return;
    leaving = new Promise((resolve) => addEventListener("popstate", resolve, { once: true }));
    history.back();
  });
  dialog.addEventListener("click", (event) => {
    const isSettled = event.timeStamp - openedAt > MOMENT_MS;
    if (isSettled && isOutside(dialog, event) && !dialog.querySelector("textarea")) dialog.close();
  });
}

addEventListener("popstate", () => document.querySelector("dialog[open]")?.close());
history.scrollRestoration = "manual"; // or going back would move the page under the finger
history.replaceState(null, ""); // a reload keeps the state, but not the dialog
