// Keeps a part of the page live, but only while someone can see it.

import { setTrouble } from "./feedback.js";

/** `load` fetches and `draw` shows. `seconds` gives the pause before the next round. */
export function poller(load, draw, seconds) {
  let running = false;
  let round = 0;
  let timer;

  async function refresh() {
    clearTimeout(timer);
    const mine = ++round;
    if (!running || document.hidden) return;
    let wait = seconds();
    try {
      const answer = await load();
      if (mine !== round) return; // a later answer must not be drawn over by this one
      setTrouble(refresh, null);
      draw(answer);
    } catch (error) {
      if (mine !== round) return;
      setTrouble(refresh, error.message);
      wait = 3;
    }
    timer = setTimeout(refresh, wait * 1000);
  }

  function run(wanted) {
    running = wanted;
    setTrouble(refresh, null);
    refresh();
  }

  document.addEventListener("visibilitychange", refresh);
  return { refresh, start: () => run(true), stop: () => run(false) };
}
