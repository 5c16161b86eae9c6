// Filters on the game list. They live in the URL, so a filtered list can be shared.
"use strict";

{
  const { catalogue, find } = ti4;
  const BATCH = 36;
  const form = find("#filters");
  const selects = [...form.querySelectorAll("select")];
  const matches = find("#matches");
  const [tally, cards, more] = ["h2", ".cards", "button"].map((part) => find(part, matches));

  /**
   * With both a player and a faction, it is that player who must have had it.
   * @param {URLSearchParams} query
   * @param {Names} names
   * @returns {(game: Game) => boolean}
   */
  const matcher = (query, names) => {
    const [player, faction, size, mode, season] = ["player", "faction", "size", "mode", "season"].map((key) =>
      query.get(key),
    );
    const range = names.seasons.find(({ slug }) => slug === season);
    return (game) =>
      game.seats.some(
        (seat) => (!player || seat.player.slug === player) && (!faction || seat.faction?.slug === faction),
      ) &&
      (!size || game.seats.length === Number(size)) &&
      (!mode || game.mode === mode) &&
      (!season || (range !== undefined && range.start <= game.index && game.index < range.end));
  };

  /** @param {Error} error */
  const fail = (error) => {
    matches.hidden = false;
    tally.textContent = error.message;
  };

  const apply = async () => {
    const search = location.search;
    const query = new URLSearchParams(search);
    for (const select of selects) select.value = query.get(select.name) ?? "";
    const isFiltered = selects.some((select) => query.get(select.name));
    if (isFiltered) {
      const found = (await catalogue.games()).filter(matcher(query, await catalogue.names()));
      const first = await catalogue.cards(found.slice(0, BATCH));
      if (search !== location.search) return;
      tally.textContent = found.length === 1 ? "1 game matches" : `${found.length} games match`;
      cards.replaceChildren(...first);
      more.hidden = found.length <= BATCH;
      const showMore = async () => {
        const shown = cards.childElementCount;
        const next = await catalogue.cards(found.slice(shown, shown + BATCH));
        // A second tap, or another filter, may have come first.
        if (search !== location.search || shown !== cards.childElementCount) return;
        cards.append(...next);
        more.hidden = cards.childElementCount >= found.length;
      };
      more.onclick = () => showMore().catch(fail);
    }
    matches.hidden = !isFiltered;
    find("#all-games").hidden = isFiltered;
  };

  /** @param {HTMLSelectElement[]} chosen */
  const navigate = (chosen) => {
    const url = new URL(location.href);
    url.search = String(new URLSearchParams(chosen.map((select) => [select.name, select.value])));
    history.pushState(null, "", url);
    apply().catch(fail);
  };

  /** @param {Names} names */
  const start = (names) => {
    /** @param {(Competitor | null)[]} list */
    const byName = (list) => list.filter((entry) => entry !== null).sort((a, b) => a.name.localeCompare(b.name));
    const options = { player: byName(names.players), faction: byName(names.factions), season: names.seasons };
    for (const [key, list] of Object.entries(options)) {
      const select = find(`[name=${key}]`, form);
      for (const { name, slug } of list) select.append(new Option(name, slug));
    }
    form.addEventListener("change", () => navigate(selects.filter((select) => select.value)));
    form.addEventListener("reset", () => navigate([]));
    addEventListener("popstate", () => apply().catch(fail));
    return apply();
  };

  form.hidden = false;
  catalogue.names().then(start).catch(fail);
}
