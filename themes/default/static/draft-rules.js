// What a turn allows, from the rules that the page is given. src/draft/picking/rules.rs is the original.
"use strict";

{
  /** @type {PickKind[]} */
  const KINDS = ["faction", "slice", "position", "seat"];

  /** @param {Move[]} picks @param {PickKind} kind @param {number} value */
  const isTaken = (picks, kind, value) => picks.some((pick) => pick.kind === kind && pick.value === value);

  /** What is left of each group that nobody has taken from. @param {DraftData} data @param {Move[]} picks */
  const openGroups = (data, picks) =>
    data.groups
      .filter((group) => !group.some((faction) => isTaken(picks, "faction", faction)))
      .map((group) => group.filter((faction) => !picks.some((pick) => pick.ban === faction)))
      .filter((group) => group.length > 0);

  /** Whether the draft can still finish with one of `notAll` unplayed. @param {DraftData} data @param {Move[]} picks */
  const canSpareOne = (data, picks) => {
    const open = openGroups(data, picks);
    const hasSpareGroup = open.length + picks.filter(({ kind }) => kind === "faction").length > data.players.length;
    /** @param {number} faction */
    const isForced = (faction) => !hasSpareGroup && open.some((group) => group.length === 1 && group[0] === faction);
    return data.notAll.some((faction) => !isTaken(picks, "faction", faction) && !isForced(faction));
  };

  ti4.rules = {
    legal(data, picks) {
      if (picks.length >= data.turns.length) return null;
      const [player, kinds, open] = [data.turns[picks.length], data.takes[picks.length], openGroups(data, picks)];
      // Picks that were recorded may have taken them all, and then nothing makes it worse.
      const isMoot = data.notAll.every((faction) => isTaken(picks, "faction", faction));
      /** @param {Move} pick */
      const isSafe = (pick) => isMoot || canSpareOne(data, [...picks, pick]);

      /** @param {PickKind} kind */
      const choices = (kind) => {
        const isHeld = picks.some((pick, turn) => pick.kind === kind && data.turns[turn] === player);
        if (isHeld || !kinds.includes(kind)) return [];
        const values = kind === "faction" ? open.flat() : (data.offers[kind] ?? []);
        return values.filter((value) => !isTaken(picks, kind, value) && isSafe({ kind, value, ban: null }));
      };
      const takes = /** @type {Offers} */ (Object.fromEntries(KINDS.map((kind) => [kind, choices(kind)])));

      // The last faction of a group can be banned only in a turn that takes nothing.
      const canBan = data.bansWith.some((kind) => takes[kind].length > 0);
      const bannable = kinds.length === 0 ? open : open.filter((group) => canBan && group.length > 1);
      const bans = bannable.flat().filter((ban) => isSafe({ kind: null, value: null, ban }));
      const isStuck = [...Object.values(takes), bans].flat().length === 0;
      return { ...takes, player, bans, bansWith: data.bansWith, isStuck };
    },

    needsBan: (legal, kind) => legal.bans.length > 0 && (kind === null || legal.bansWith.includes(kind)),

    allows(data, picks, { kind, value, ban }) {
      const legal = this.legal(data, picks);
      if (!legal || legal.isStuck) return false;
      const isBanAlone = data.takes[picks.length].length === 0;
      const mayTake = kind === null ? isBanAlone : value !== null && legal[kind].includes(value);
      return mayTake && (this.needsBan(legal, kind) ? ban !== null && legal.bans.includes(ban) : ban === null);
    },
  };
}
