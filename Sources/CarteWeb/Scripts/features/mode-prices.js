// Redraws the page when the way of ordering changes, for dishes and prices that depend on it.
import { features } from "../core/features.js";
import { modeOf } from "../core/page/mode.js";

features.onStart.push((app) => {
  let known = modeOf(app);
  app.store.checkout.watch(() => {
    if (known === modeOf(app)) return;
    known = modeOf(app);
    for (const watcher of app.menuWatchers) watcher();
  });
});
