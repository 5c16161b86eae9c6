// A game that was corrected has a new address, but is most likely still on its day.
"use strict";

{
  const [, day] = /\/games\/([\w-]+?)--\w[\w-]*\//.exec(location.pathname) ?? [];
  if (day) {
    ti4.find("#same-day a").setAttribute("href", `${ti4.root}games/${day}/index.html`);
    ti4.find("#same-day").hidden = false;
  }
}
