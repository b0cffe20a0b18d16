// How this visit began.

const showsEmbed = () => /^[#/]*embed([/?]|$)/.test(location.hash);

/** Whether this page is a bare board for someone else's page, which touches no storage of any kind. */
export const IS_EMBED = showsEmbed();

// A page is the site or an embed for as long as it lives. This listens ahead of the app.
addEventListener("hashchange", (event) => {
  if (showsEmbed() === IS_EMBED) return;
  event.stopImmediatePropagation();
  location.reload();
});

/** Whether the player asked for this page again, rather than coming to it. */
export function wasReloaded() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  // A phone brings back a tab that it has discarded by reloading it, perhaps days later.
  return navigation?.type === "reload" && !("wasDiscarded" in document && document.wasDiscarded);
}
