// Loads the draft's scripts, for a site whose own draft.html names only this one.
"use strict";

{
  const own = new URL(/** @type {HTMLScriptElement} */ (document.currentScript).src);
  const parts = ["table", "picture", "dialog", "choices", "handover", "page"].map((part) => `draft-${part}`);
  for (const name of ["catalogue", "taps", "save", ...parts]) {
    document.head.append(ti4.create("script", { src: new URL(`${name}.js${own.search}`, own).href, async: false }));
  }
}
