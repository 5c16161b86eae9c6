// Three ways to save a new file: into content/ under `serve --edit`, on GitHub, or through the keeper.
"use strict";

{
  const { find, taps } = ti4;
  /** GitHub refuses longer addresses. */
  const LONGEST_LINK = 8000;

  /** @param {HTMLElement} panel @param {NewFile} file */
  const githubLink = ({ dataset }, { path, text }) => {
    const filename = `${dataset.folder}${path}`.split("/").map(encodeURIComponent).join("/");
    return dataset.github ? `${dataset.github}?filename=${filename}&value=${encodeURIComponent(text)}` : "";
  };

  /** Gives the address of the page that shows it. @param {string} address @param {NewFile} file */
  const write = async (address, file) => {
    const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(file) };
    const reply = await fetch(address, request).catch(() => null);
    if (!reply) throw new Error("Not saved: ti4site is not running. Start it, and tap Save again.");
    if (!reply.ok) throw new Error(`Not saved.\n${await reply.text()}`);
    return ti4.root + (await reply.text());
  };

  ti4.save = {
    show(panel, file, { onWritten, onSent } = {}) {
      panel.hidden = !file;
      if (!file) return;
      const [text, status] = [find("pre", panel), find(".save-status", panel)];
      if (text.textContent !== file.text) status.textContent = "";
      text.textContent = file.text;
      find(".file-name code", panel).textContent = file.path;

      const address = document.querySelector("script[data-save]")?.getAttribute("data-save");
      const link = address ? "" : githubLink(panel, file);
      const about = address ? "" : link.length > LONGEST_LINK ? "length" : link ? "github" : "keeper";
      for (const note of /** @type {NodeListOf<HTMLElement>} */ (panel.querySelectorAll("[data-about]"))) {
        note.hidden = note.dataset.about !== about;
      }
      /** @param {string} name @param {boolean} isShown @param {() => unknown} act @param {object} [properties] */
      const offer = (name, isShown, act, properties) => {
        const onclick = () => {
          taps.pause();
          act();
        };
        Object.assign(find(`[data-action=${name}]`, panel), { hidden: !isShown, onclick, ...properties });
      };

      offer("write", Boolean(address), async () => {
        if (document.body.dataset.saving) return;
        document.body.dataset.saving = "yes";
        status.textContent = "Saving…";
        try {
          const page = await write(String(address), file);
          onWritten?.();
          // An address that differs only after its `#` would not be loaded again.
          history.replaceState(null, "", location.pathname + location.search);
          location.assign(page);
        } catch (error) {
          delete document.body.dataset.saving;
          status.textContent = /** @type {Error} */ (error).message;
        }
      });
      offer("github", about === "github", () => onSent?.(), { href: link });
      // The keeper needs the file's name, which as a comment may stay in the file.
      const message = `# ${file.path}\n${file.text}`;
      // Closing the share sheet rejects, and is no error.
      offer("share", "share" in navigator, () => navigator.share({ text: message }).then(onSent, () => {}));
      offer("copy", true, async () => {
        onSent?.();
        try {
          await navigator.clipboard.writeText(message);
          status.textContent = "Copied.";
        } catch {
          // Browsers keep the clipboard from pages without HTTPS.
          getSelection()?.selectAllChildren(text);
          status.textContent = "The text below is selected: copy it.";
        }
      });
      const href = `data:text/plain;charset=utf-8,${encodeURIComponent(file.text)}`;
      offer("download", true, () => onSent?.(), { href, download: file.path.split("/").at(-1) });
    },
  };
}
