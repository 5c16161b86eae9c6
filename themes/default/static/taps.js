// A pause after each tap that changes the page, so that a double tap does nothing twice.
"use strict";

{
  const { create } = ti4;
  /** Longer than the gap within a double tap. */
  const PAUSE_MILLISECONDS = 500;
  let timer = 0;

  ti4.taps = {
    pause() {
      document.body.style.pointerEvents = "none";
      clearTimeout(timer);
      timer = setTimeout(() => document.body.style.removeProperty("pointer-events"), PAUSE_MILLISECONDS);
    },

    button(action, ...label) {
      const onclick = () => {
        this.pause();
        action();
      };
      return create("button", { type: "button", onclick }, ...label);
    },
  };
}
