import { fill, findInput, maybe, onClick, show } from "../../core/page/dom.js";
import { isRestrictedKey } from "./stripe-api.js";

/** How many of the key's last characters are shown, as in Stripe's dashboard. */
const SHOWN = 4;

/**
 * The form in which staff type Stripe's key. The key is kept on this device, and never shown again.
 * @type {(kitchen: Kitchen, stored: Stored<{key: string}>) => void}
 */
export function startStripeKey({ say }, stored) {
  const form = maybe("form[data-stripe]");
  if (!form) return;
  const field = findInput("[data-stripe-key]", form);

  const draw = () => {
    const { key } = stored.read();
    const ending = key.slice(-SHOWN);
    let status = say("Without a key, this board can't tell whether an order is paid.");
    if (key) status = say("The key that ends in {ending} is saved.", { ending });
    if (key.startsWith("rk_test_"))
      status = say("This is a test key, so no order will count as paid.");
    fill(form, { "stripe-status": status });
    show("[data-forget-stripe-key]", key, form);
  };

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const key = field.value.trim();
    field.value = "";
    if (isRestrictedKey(key)) return stored.write({ key });
    const refusal = key.startsWith("sk_")
      ? say(
          "Not saved: this secret key could move your money. Use a restricted key, which starts with rk_.",
        )
      : say("Not saved: a restricted key starts with rk_live_.");
    fill(form, { "stripe-status": refusal });
  });
  onClick(form, "[data-forget-stripe-key]", () => stored.erase());
  stored.watch(draw);
  draw();
}
