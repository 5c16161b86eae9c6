// What the next player chooses from, and what they are shown before they confirm it.
"use strict";

{
  const { create, rules, taps, view } = ti4;

  /** A site's own templates may lack any of these. @param {string} outer @param {number} index @param {string} inner */
  const copyOf = (outer, index, inner) => view.all(outer)[index]?.querySelector(inner)?.cloneNode(true) ?? "";

  /** @param {string} legend @param {string} kind @param {HTMLElement[][]} rows */
  const fieldset = (legend, kind, rows) => {
    const filled = rows.filter((row) => row.length > 0);
    const lists = filled.map((row) => create("div", { className: `options ${kind}` }, ...row));
    return lists.length > 0 ? create("fieldset", {}, create("legend", {}, legend), ...lists) : "";
  };

  /**
   * A row for each group, or one for all where groups are single factions.
   * @param {DraftData} data
   * @param {number[]} offered
   * @param {(faction: number) => void} choose
   * @param {number} [player] whose own games with each are shown
   */
  const factionRows = (data, offered, choose, player) => {
    const groups = data.groups.some((group) => group.length > 1) ? data.groups : [data.groups.flat()];
    /** @param {number} faction */
    const option = (faction) => {
      const { label, played } = data.factions[faction];
      const games = played[player ?? -1]?.games;
      const note = games ? [" ", create("small", {}, `played ${games}×`)] : [];
      return taps.button(() => choose(faction), copyOf(".offer", faction, "img"), create("span", {}, label, ...note));
    };
    return groups.map((group) => group.filter((faction) => offered.includes(faction)).map(option));
  };

  /** @param {number} slice */
  const sliceParts = (slice) => {
    const [picture, worth, highlights] = [".map", ".worth", ".highlights"].map((part) =>
      copyOf(".slice", slice - 1, part),
    );
    if (picture instanceof Element) picture.setAttribute("aria-hidden", "true");
    return [create("span", { className: "slice-name" }, `Slice ${slice} `, highlights), picture, worth];
  };

  /** @param {DraftData} data @param {number} faction @param {number} player */
  const factionParts = (data, faction, player) => {
    const { name } = data.players[player];
    const own = data.factions[faction].played[player].games ? "has played it before" : "has not played it";
    const title = create("h3", { className: "faction" }, copyOf(".offer", faction, "img"), data.factions[faction].name);
    return [title, copyOf(".offer", faction, ".facts"), data.hasGames ? create("p", {}, `${name} ${own}.`) : ""];
  };

  /** What a seat has beside its slice, if this pick is of a seat. @param {DraftData} data @param {Move} pick */
  const coreNotes = (data, { kind, value }) => {
    const core = kind === data.seatKind && data.cores[Number(value) - 1];
    if (!core) return [];
    return [`core ${core.value}`, ...(core.tradeGoods > 0 ? [`+${core.tradeGoods} TG`] : [])];
  };

  /** Fixed tiles make the seats differ, so the map goes with the choice of one. @param {DraftData} data */
  const tableSoFar = (data) => (data.cores.length > 0 ? copyOf("#table", 0, ".galaxy") : "");

  ti4.choices = {
    takes(data, legal, choose) {
      /** @param {PickKind} kind @param {number} value */
      const take = (kind, value) => choose({ kind, value, ban: null });
      /** @param {PickKind} kind */
      const legend = (kind) => `Take a ${kind}${rules.needsBan(legal, kind) ? ", then ban a faction" : ""}`;
      /** @param {"position" | "seat"} kind */
      const places = (kind) => {
        const option = (/** @type {number} */ value) => {
          const name = kind === "seat" ? view.seatName(data, value) : view.positionName(value);
          const notes = coreNotes(data, { kind, value, ban: null }).flatMap((note) => [" ", create("small", {}, note)]);
          return taps.button(() => take(kind, value), create("span", {}, name, ...notes));
        };
        const choice = fieldset(legend(kind), "positions", [legal[kind].map(option)]);
        if (choice && kind === data.seatKind) choice.append(tableSoFar(data));
        return choice;
      };
      const slices = legal.slice.map((one) => taps.button(() => take("slice", one), ...sliceParts(one)));
      const factions = factionRows(data, legal.faction, (one) => take("faction", one), legal.player);
      return [
        places("position"),
        places("seat"),
        fieldset(legend("slice"), "slices", [slices]),
        fieldset(legend("faction"), "factions", factions),
      ];
    },

    bans: (data, legal, choose) => fieldset("Ban a faction", "bans", factionRows(data, legal.bans, choose)),

    details(data, player, { kind, value, ban }) {
      if (kind === "slice") return [create("div", { className: "chosen-slice" }, ...sliceParts(Number(value)))];
      if (kind === data.seatKind) return [copyOf(".core", Number(value) - 1, ".core-tiles")];
      if (kind === "position") return [];
      return factionParts(data, Number(value ?? ban), player);
    },
  };
}
