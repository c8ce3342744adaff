// What has just appeared, moved or changed takes no tap for a moment, and nor does whatever lies where a tap just fell.
// So the second half of a double tap does nothing, on any control of the page. The keyboard is not held up.

export const MOMENT_MS = 500;

const CONTROLS = "button, a, .slider";
const SLACK = 12; // pixels by which a finger wanders, or a control may shift unnoticed
let seen = new Map();
let touched = null; // where the finger really came down

const hold = (control) => control.animate({ pointerEvents: ["none", "none"] }, MOMENT_MS);
const isHeld = (control) => getComputedStyle(control).pointerEvents === "none";

/** Where each visible control is, and what it offers. One that only opens a dialog may change its words freely. */
function survey() {
  const found = new Map();
  for (const control of document.querySelectorAll(CONTROLS)) {
    const box = control.getBoundingClientRect();
    const acts = control.matches("button:not([aria-haspopup])");
    if (box.width) found.set(control, { box, offer: acts && `${control.textContent} ${control.getAttribute("aria-checked")}` });
  }
  return found;
}

const around = ({ x, y }, reach) => ({ left: x - reach, right: x + reach, top: y - reach, bottom: y + reach });
const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

function hasMoved(was, now) {
  const shifted = (side) => Math.abs(was[side] - now[side]) > SLACK;
  return shifted("top") || (shifted("left") && shifted("right"));
}

function holdWhatIsNew() {
  const before = seen;
  seen = survey();
  const vacated = [...before].filter(([control]) => !seen.has(control)).map(([, { box }]) => box);
  for (const [control, { box, offer }] of seen) {
    const was = before.get(control);
    if (!was || was.offer !== offer || hasMoved(was.box, box) || vacated.some((gap) => overlap(gap, box))) hold(control);
  }
}

/** Controls that are covered count too, since the tap may uncover them. */
function holdWhatIsUnder(event) {
  if (!event.detail || !touched) return; // by keyboard
  const under = (reach) => [...survey()].filter(([, { box }]) => overlap(around(touched, reach), box)).map(([control]) => control);
  const [hit, taker] = [under(0), event.target.closest(CONTROLS)];
  // A phone passes a tap that a held control did not take to the nearest one that will.
  if (taker && !hit.includes(taker) && hit.some(isHeld)) {
    event.preventDefault();
    event.stopPropagation();
  }
  under(SLACK).forEach(hold);
}

new MutationObserver(holdWhatIsNew).observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
addEventListener("pointerdown", (event) => (touched = event), true);
addEventListener("click", holdWhatIsUnder, true);
for (const type of ["scroll", "resize"]) addEventListener(type, () => (seen = survey()), { capture: true, passive: true });
