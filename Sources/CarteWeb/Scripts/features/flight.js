// The picture of a dish that is added flies into the cart.
import { features } from "../core/features.js";
import { all } from "../core/page/dom.js";

const FLIGHT_SIZE = 64;

/** @param {Element} source */
function fly(source) {
  const cart = all("[data-cart]")
    .filter((button) => button.offsetWidth > 0)
    .pop();
  if (!cart) return;

  const flier = document.createElement("span");
  flier.dataset.flight = "";
  if (source instanceof HTMLImageElement)
    flier.style.backgroundImage = `url("${source.currentSrc}")`;
  const [from, to] = [source, cart.querySelector("[data-cart-count]") ?? cart].map((element) => {
    const box = element.getBoundingClientRect();
    return { x: box.x + (box.width - FLIGHT_SIZE) / 2, y: box.y + (box.height - FLIGHT_SIZE) / 2 };
  });
  // A quadratic curve that rises before it falls, as if thrown.
  const peak = Math.min(from.y, to.y) - 120;
  const frames = Array.from({ length: 17 }, (_, step) => {
    const t = step / 16;
    const y = (1 - t) ** 2 * from.y + 2 * t * (1 - t) * peak + t * t * to.y;
    return {
      transform: `translate(${from.x + (to.x - from.x) * t}px,${y}px) scale(${1.2 - t * 0.9})`,
    };
  });
  document.body.append(flier);
  flier.animate(frames, { duration: 550, easing: "ease-in" }).onfinish = () => {
    flier.remove();
    cart.animate({ transform: ["none", "scale(1.08)", "scale(0.97)", "none"] }, 320);
  };
}

features.fly = fly;
