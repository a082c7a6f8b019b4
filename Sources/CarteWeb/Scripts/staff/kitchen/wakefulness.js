/**
 * Keeps the screen on. A browser releases the lock whenever the page is hidden, so it is requested
 * again.
 * @param {Kitchen} kitchen
 */
export function stayAwake({ say, alarm }) {
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  let wasTapped = false;
  const hold = async () => {
    if (document.hidden || (lock && !lock.released)) return;
    lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    lock?.addEventListener("release", () => setTimeout(hold, 1000));
    // The warning lasts only until the first tap. An old device can never keep its screen on, and a
    // warning that never goes would teach staff to ignore the others.
    const text = say("The screen may go to sleep. Turn that off in the device's settings.");
    alarm("screen", !lock && !wasTapped && text);
  };
  addEventListener("click", () => {
    wasTapped = true;
    hold();
  });
  document.addEventListener("visibilitychange", hold);
  hold();
}
