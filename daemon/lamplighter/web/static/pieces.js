// Small things that several views show.

import { el } from "./dom.js";

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** The attributes by which the style sheets light something. */
export function lighting({ on, reachable, colour, glow, gradient, moves }) {
  const state = colour ? "lit" : on ? "on" : reachable ? "off" : "unreachable";
  const paint = gradient.length > 1 ? { gradient: `linear-gradient(90deg, ${gradient.join()})` } : {};
  return { "data-state": state, "data-moves": moves, vars: colour ? { colour, glow, ...paint } : {} };
}

/** Always beside its words, so a screen reader skips it. */
export const swatch = (appearance) => el("span.swatch", { "aria-hidden": true, ...lighting(appearance) });

export const empty = (title, hint) => el("div.empty", {}, el("p", {}, title), el("p.quiet", {}, hint));

/** Whether the home's clock, whose offset ends this ISO time, reads differently from the browser's. */
export function isElsewhere(instant) {
  const [, sign, hours, minutes] = instant.match(/([+-])(\d\d):(\d\d)$/);
  return `${sign}1` * (hours * 60 + Number(minutes)) !== -new Date(instant).getTimezoneOffset();
}

/** "today at 21:30", in the browser's time zone, which is named if it is not the home's. */
export function when(instant) {
  const date = new Date(instant);
  const days = Math.round((new Date(date).setHours(0, 0, 0, 0) - new Date().setHours(0, 0, 0, 0)) / 86_400_000);
  const day =
    { "-1": "yesterday", 0: "today", 1: "tomorrow" }[days] ??
    date.toLocaleDateString([], { weekday: "short", day: "numeric", month: "short" });
  const timeZoneName = isElsewhere(instant) ? "short" : undefined;
  const time = date.toLocaleTimeString([], { hour: "numeric", minute: "2-digit", timeZoneName });
  return el("time", { datetime: instant }, `${day} at ${time}`);
}

export const undoWords = (undoes) => (undoes ? `Undo takes back “${undoes}”` : "Nothing to undo");
