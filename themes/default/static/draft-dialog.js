// The question that comes before each move.
"use strict";

{
  const { create } = ti4;
  const dialog = create("dialog", { className: "question" });
  dialog.setAttribute("aria-labelledby", "question");
  document.body.append(dialog);

  ti4.dialog = {
    ask({ title, details, answer, confirm, cancel }) {
      const heading = create("h2", { id: "question", tabIndex: -1 }, title);
      const yes = Object.assign(ti4.taps.button(confirm, answer), { className: "primary" });
      const actions = create("p", { className: "actions" }, yes, ti4.taps.button(cancel, "Cancel"));
      dialog.replaceChildren(create("div", {}, heading, ...details, actions));
      dialog.oncancel = (event) => {
        event.preventDefault();
        cancel();
      };
      // Only the backdrop is the dialog itself.
      dialog.onclick = (event) => {
        if (event.target !== dialog || document.body.style.pointerEvents) return;
        ti4.taps.pause();
        cancel();
      };
      if (!dialog.open) dialog.showModal();
      // Not a button, which a key that is held down would press.
      heading.focus();
    },

    close: () => dialog.close(),
  };
}
