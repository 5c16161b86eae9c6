// Search over players, factions, drafts, pages and games. Every word must match.
"use strict";

{
  const { catalogue, create, find } = ti4;
  const SHOWN = 50;
  const form = find("#search");
  const input = /** @type {HTMLInputElement} */ (find("input", form));
  const status = find("#search-count");

  /** @param {string} text */
  const fold = (text) =>
    text
      .normalize("NFKD")
      .replace(/[\p{M}'’]/gu, "")
      .toLowerCase();

  /**
   * @param {string} words what it is found by
   * @param {string} detail
   * @param {() => HTMLElement} link
   */
  const entry = (words, detail, link) => ({ words: fold(words), detail, link });

  const buildIndex = async () => {
    const [names, games] = await Promise.all([catalogue.names(), catalogue.games()]);
    /** @param {string} kind @returns {(item: Titled) => ReturnType<typeof entry>} */
    const titled =
      (kind) =>
      ({ name, url, detail }) =>
        entry(`${name} ${detail}`, detail ? `${kind} · ${detail}` : kind, () =>
          create("a", { href: ti4.root + url }, name),
        );
    return [
      ...names.players.flatMap((one) => (one ? entry(one.name, "Player", () => catalogue.playerLink(one)) : [])),
      ...names.factions.flatMap((one) =>
        one ? entry(one.name, "Faction", () => catalogue.factionLink(one, one.name)) : [],
      ),
      ...names.drafts.map(titled("Draft")),
      ...names.pages.map(titled("Page")),
      ...games.map((game) => {
        const players = game.seats.map((seat) => seat.player.name).join(", ");
        const factions = game.seats.map((seat) => seat.faction?.name ?? "").join(" ");
        return entry(`${game.id} ${game.name} ${players} ${factions}`, `Game · ${players}`, () =>
          catalogue.gameLink(game),
        );
      }),
    ];
  };

  /** @type {Awaited<ReturnType<typeof buildIndex>> | undefined} */
  let index;

  const search = async () => {
    if (input.value) index ??= await buildIndex();
    const words = fold(input.value).split(/\s+/).filter(Boolean);
    const found = words.length && index ? index.filter((item) => words.every((word) => item.words.includes(word))) : [];
    const rows = found.slice(0, SHOWN).map(({ link, detail }) => create("li", {}, link(), create("small", {}, detail)));
    find("#search-results").replaceChildren(...rows);
    const count = found.length > SHOWN ? `The first ${SHOWN} of ${found.length} found.` : `${found.length} found.`;
    status.textContent = words.length ? count : "";
  };

  const run = () => search().catch((/** @type {Error} */ error) => (status.textContent = error.message));

  form.hidden = false;
  form.addEventListener("submit", (event) => event.preventDefault());
  input.value = new URLSearchParams(location.search).get("q") ?? "";
  input.addEventListener("input", () => {
    history.replaceState(null, "", `?${new URLSearchParams({ q: input.value })}`);
    run();
  });
  input.focus();
  run();
}
