// Addresses that are nearly right.
"use strict";

// Some chat apps escape the `#` of a draft's link, even twice.
{
  const [, page, picks] = /^(.*\/drafts\/.+?)%(?:25)*23(picks.*)/.exec(location.pathname) ?? [];
  if (page) location.replace(`${location.origin}${page}#${picks}`);
}

// A game that was corrected has a new address, but is most likely still on its day.
{
  const [, day] = /\/games\/([\w-]+?)--\w[\w-]*\//.exec(location.pathname) ?? [];
  if (day) {
    ti4.find("#same-day a").setAttribute("href", `${ti4.root}games/${day}/index.html`);
    ti4.find("#same-day").hidden = false;
  }
}
