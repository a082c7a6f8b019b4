// Added to every previewed page: reloads it after a good build, and covers it with the errors of a
// bad one.
(() => {
  const {
    preview: build,
    seen,
    errors = "",
  } = /** @type {HTMLElement} */ (document.currentScript).dataset;
  const cover = document.createElement("pre");
  cover.role = "alert";
  // A popover stands above an open sheet too.
  cover.popover = "manual";
  cover.style.cssText = `inset:auto 0 0;box-sizing:border-box;width:100%;max-height:70vh;margin:0;padding:1rem;border:0;
    border-top:4px solid #ff6b5e;white-space:pre-wrap;font:14px/1.5 monospace;color:#fff;background:#241412;direction:ltr`;

  /** @param {string} text */
  const showErrors = (text) => {
    cover.textContent = text;
    if (!text) return cover.remove();
    document.body.append(cover);
    cover.togglePopover?.(true);
  };

  /** @type {EventSource | undefined} */
  let events;
  // A browser allows a host few connections, so hidden tabs give theirs up.
  const listen = () => {
    events?.close();
    if (document.hidden) return;
    events = new EventSource(`/.carte/events?seen=${seen}`);
    events.onmessage = ({ data }) => {
      const [latest, ...lines] = data.split("\n");
      if (latest === build) showErrors(lines.join("\n"));
      else location.reload();
    };
  };
  document.addEventListener("visibilitychange", listen);
  showErrors(errors);
  listen();

  // A worker from a hosted copy on this address would serve stale pages.
  navigator.serviceWorker
    ?.getRegistrations()
    .then((workers) => workers.map((worker) => worker.unregister()));
})();
