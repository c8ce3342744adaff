// Small things that several views show.

import { el } from "./dom.js";

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** The attributes by which the style sheets light something. */
export function lighting({ on, reachable, colour, glow }) {
  const state = colour ? "lit" : on ? "on" : reachable ? "off" : "unreachable";
  return { "data-state": state, vars: colour ? { colour, glow } : {} };
}

/** Always beside its words, so a screen reader skips it. */
export const swatch = (appearance) => el("span.swatch", { "aria-hidden": true, ...lighting(appearance) });

export const empty = (title, hint) => el("div.empty", {}, el("p", {}, title), el("p.quiet", {}, hint));

/** "today at 21:30", in the browser's time zone. */
export function when(instant) {
  const date = new Date(instant);
  const days = Math.round((new Date(date).setHours(0, 0, 0, 0) - new Date().setHours(0, 0, 0, 0)) / 86_400_000);
  const day =
    { "-1": "yesterday", 0: "today", 1: "tomorrow" }[days] ??
    date.toLocaleDateString([], { weekday: "short", day: "numeric", month: "short" });
  return el("time", { datetime: instant }, `${day} at ${date.toLocaleTimeString([], { timeStyle: "short" })}`);
}
