// Reloads the page when `serve --watch` has a newer site than the one it was rendered from.
{
  const version = document.currentScript?.dataset.version;
  /** @type {EventSource | undefined} */
  let versions;

  // A browser allows six connections to a host, so tabs in the background give theirs up.
  const follow = () => {
    versions?.close();
    if (document.hidden) return;
    versions = new EventSource("/__ti4site/versions");
    versions.onmessage = (event) => {
      // A page that is saving goes on to what it saved.
      if (event.data !== version && !document.body.dataset.saving) location.reload();
    };
  };

  document.addEventListener("visibilitychange", follow);
  addEventListener("pagehide", () => versions?.close());
  follow();
}
