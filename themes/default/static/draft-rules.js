// The page's whole share of the draft's rules. It mirrors `Rules::legal` in src/draft/turns.rs.
"use strict";

ti4.rules = {
  legal(data, picks) {
    if (picks.length >= data.turns.length) return null;
    const player = data.turns[picks.length];
    /** @param {Kind} kind @param {number} value */
    const isFree = (kind, value) => !picks.some((pick) => pick.kind === kind && pick.value === value);
    const open = data.groups
      .filter((group) => group.every((faction) => isFree("faction", faction)))
      .map((group) => group.filter((faction) => !picks.some((pick) => pick.ban === faction)));
    if (picks.length < data.banTurns) return { player, faction: [], slice: [], position: [], bans: open.flat() };

    /** @param {Kind} kind @param {number[]} values */
    const offer = (kind, values) => {
      const isHeld = picks.some((pick, turn) => pick.kind === kind && data.turns[turn] === player);
      return isHeld ? [] : values.filter((value) => isFree(kind, value));
    };
    const slice = offer(
      "slice",
      data.slices.map((_, index) => index + 1),
    );
    const position = offer(
      "position",
      data.players.map((_, index) => index + 1),
    );
    const bans = slice.length + position.length > 0 ? open.filter((group) => group.length > 1).flat() : [];
    return { player, faction: offer("faction", open.flat()), slice, position, bans };
  },

  needsBan: (legal, kind) => legal.bans.length > 0 && kind !== "faction",

  allows(data, picks, { kind, value, ban }) {
    const legal = this.legal(data, picks);
    if (!legal) return false;
    const mayTake = kind === null ? picks.length < data.banTurns : value !== null && legal[kind].includes(value);
    return mayTake && (this.needsBan(legal, kind) ? ban !== null && legal.bans.includes(ban) : ban === null);
  },
};
