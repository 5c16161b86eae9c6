// The lines of a games file, written so that they are read back as they are.
"use strict";

{
  const { names } = ti4;
  /** It is dropped when the file is read, and until then keeps a mark from meaning anything. */
  const JOINER = "\u2060";

  /** As a result's line has it. @param {string} name */
  const quoted = (name) => {
    const isPlain = /^\p{L}[\p{L}'.]*([ -]\p{L}[\p{L}'.]*)*$/u.test(name) && !/^place\b/i.test(name);
    return isPlain ? name : `"${name.replace(/(["»]) /g, `$1${JOINER} `)}"`;
  };

  /** As a `key:` line has it, where quotes around it and ` # ` would mean something. @param {string} text */
  const guarded = (text) => text.replace(/^["“„«]/, `${JOINER}$&`).replace(/(?:^| )#(?= )/g, `$&${JOINER}`);

  /** @param {Record<string, string>} details */
  const linesOf = (details) =>
    Object.entries(details).flatMap(([key, value]) =>
      value.split("\n").map((line) => `${key}: ${guarded(line)}`.trim()),
    );

  /** @param {Record<string, string>} details @param {Record<string, string>} before */
  const changes = (details, before = {}) =>
    Object.fromEntries(Object.entries(details).filter(([key, value]) => value !== (before[key] ?? "")));

  ti4.lines = {
    quoted,
    changes,
    of: linesOf,
    listed: (name) => (/ (and|for) /.test(name) ? `"${name}"` : quoted(name)),
    paragraphs: (text) => text.split("\n").map(names.prose).filter(Boolean).join("\n"),
  };
}
