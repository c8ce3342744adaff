// Keeps a part of the page live, but only while someone can see it.

import { setTrouble } from "./feedback.js";

const RETRY_SECONDS = 3;

/** `load` fetches, given the answer that is on show unless a fresh one is wanted. `seconds` is the pause between. */
export function poller(load, draw, seconds) {
  let running = false;
  let round = 0;
  let timer;

  const refresh = () => poll();

  async function poll(shown) {
    clearTimeout(timer);
    const mine = ++round;
    if (!running || document.hidden) return;
    let wait = RETRY_SECONDS;
    let answer;
    try {
      answer = await load(shown);
      if (mine !== round) return; // a later answer must not be drawn over by this one
      setTrouble(refresh, null);
      draw(answer);
      wait = seconds(answer);
    } catch (error) {
      if (mine !== round) return;
      setTrouble(refresh, error.message);
    }
    timer = setTimeout(() => poll(answer), wait * 1000);
  }

  function run(wanted) {
    running = wanted;
    setTrouble(refresh, null);
    return refresh();
  }

  document.addEventListener("visibilitychange", refresh);
  return { refresh, start: () => run(true), stop: () => run(false) };
}
