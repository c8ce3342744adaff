// How the page tells the owner what happened, and asks before it deletes.

import { byId, el, setText } from "./dom.js";

const TOAST_SECONDS = 6;
const troubles = new Map();
let toastTimer;

/** A lasting notice, until its `source` withdraws it with null. */
export function setTrouble(source, message) {
  if (message) troubles.set(source, message);
  else troubles.delete(source);
  setText(byId("trouble"), [...new Set(troubles.values())].join(" "));
}

export function toast(message) {
  byId("toast").textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (byId("toast").textContent = ""), TOAST_SECONDS * 1000);
}

/** Runs `action`, and shows the words that it returns, or its error. */
export async function attempt(action) {
  try {
    const message = await action();
    if (message) toast(message);
  } catch (error) {
    toast(error.message);
  }
}

/** `subject` tells a screen reader which of the many "Delete" buttons this is. */
export function actionButton(selector, verb, subject, action) {
  return el(selector, { "aria-label": `${verb}: ${subject}`, onclick: () => attempt(action) }, verb);
}

/** If the answer is yes, the button that asked is about to go, so focus moves to the view's title. */
export async function confirmed(verb, question, detail) {
  const dialog = byId("confirm");
  setText(byId("confirm-question"), question);
  setText(byId("confirm-detail"), detail);
  setText(byId("confirm-yes"), verb);
  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  if (dialog.returnValue !== "yes") return false;
  focusTitle();
  return true;
}

export function focusTitle() {
  document.querySelector("main > section:not([hidden]) h1").focus({ preventScroll: true });
}
