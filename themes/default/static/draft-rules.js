// What a turn allows, from the rules that the page is given. `Rules::legal` in src/draft/rules.rs is the original.
"use strict";

ti4.rules = {
  legal(data, picks) {
    if (picks.length >= data.turns.length) return null;
    const [player, kinds] = [data.turns[picks.length], data.takes[picks.length]];
    /** @param {PickKind} kind @param {number} value */
    const isFree = (kind, value) => !picks.some((pick) => pick.kind === kind && pick.value === value);
    const open = data.groups
      .filter((group) => group.every((faction) => isFree("faction", faction)))
      .map((group) => group.filter((faction) => !picks.some((pick) => pick.ban === faction)));

    /** @param {PickKind} kind */
    const choices = (kind) => {
      const isHeld = picks.some((pick, turn) => pick.kind === kind && data.turns[turn] === player);
      if (isHeld || !kinds.includes(kind)) return [];
      return kind === "faction" ? open.flat() : data.offers[kind].filter((value) => isFree(kind, value));
    };
    const offered = /** @type {PickKind[]} */ (Object.keys(data.offers));
    const takes = /** @type {Offers} */ (Object.fromEntries(offered.map((kind) => [kind, choices(kind)])));

    // The last faction of a group can be banned only in a turn that takes nothing.
    const canBan = data.bansWith.some((kind) => takes[kind].length > 0);
    const bannable = kinds.length === 0 ? open : open.filter((group) => canBan && group.length > 1);
    return { ...takes, player, bans: bannable.flat(), bansWith: data.bansWith };
  },

  needsBan: (legal, kind) => legal.bans.length > 0 && (kind === null || legal.bansWith.includes(kind)),

  allows(data, picks, { kind, value, ban }) {
    const legal = this.legal(data, picks);
    if (!legal) return false;
    const isBanAlone = data.takes[picks.length].length === 0;
    const mayTake = kind === null ? isBanAlone : value !== null && legal[kind].includes(value);
    return mayTake && (this.needsBan(legal, kind) ? ban !== null && legal.bans.includes(ban) : ban === null);
  },
};
