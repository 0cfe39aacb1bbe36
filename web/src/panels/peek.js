// On a phone the answer lies below the map. Until it is scrolled to, its headline peeks over the
// bottom edge of the screen, and a tap brings up the rest. style/phone.css does the sticking.
import { element } from "../dom.js";

/** Pixels that are shown under the headline. */
const BELOW_HEADLINE = 8;

export function keepAnswerInView() {
  const card = element("answer");
  const heading = /** @type {HTMLElement} */ (card.querySelector("h2"));
  const observer = new ResizeObserver(() => {
    const hidden = card.getBoundingClientRect().bottom - heading.getBoundingClientRect().bottom;
    card.style.setProperty("--sunk", `${Math.max(0, hidden - BELOW_HEADLINE)}px`);
  });
  observer.observe(card);
  observer.observe(heading);
  heading.onclick = () => {
    if (card.getBoundingClientRect().bottom <= innerHeight) return;
    // Where it sticks is not where it belongs, so the page scrolls to what follows it.
    card.nextElementSibling?.scrollIntoView({ block: "end", behavior: "smooth" });
  };
}
