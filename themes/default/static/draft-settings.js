// What the new-draft form's choices come to. src/cli/draft/history.rs reads the group's games alike.
"use strict";

{
  /** The community's, for alphas, betas and legendary planets. */
  const USUAL_MINIMUMS = [2, 2, 1];

  /** @param {DraftState} state @param {GroupData} group */
  const usedFactions = (state, group) => {
    const recent = group.latestFactions.slice(0, Number(state.excludeRecent));
    const players = state.excludeWon ? state.seats.map(({ name }) => group.players.indexOf(name)) : [];
    return [...recent, ...players.map((player) => group.wonWith[player] ?? [])].flat();
  };

  ti4.draftSettings = {
    possibilities: ({ seats, format, sets, hasMinors }, group) =>
      group.possibilities.filter(
        (one) =>
          one.players === seats.length && one.format === format && one.sets === sets && one.hasMinors === hasMinors,
      ),

    possibility(state, group) {
      const open = this.possibilities(state, group);
      // With one board there is no choice, whichever was tapped before.
      if (state.board && open.length > 1) return open.find(({ board }) => board === state.board);
      return open.find(({ borrowed }) => borrowed === 0) ?? open[0];
    },

    minimums(state, chosen) {
      const asked = [state.minAlpha, state.minBeta, state.minLegendary];
      const highest = chosen?.highestMinimums ?? USUAL_MINIMUMS;
      return asked.map((one, prize) => (one ? Number(one) : Math.min(USUAL_MINIMUMS[prize], highest[prize])));
    },

    factions(state, group) {
      const sets = [...state.sets.split(", "), state.hasDiscordantStars && "ds", state.hasOwnFactions && "site"];
      const used = usedFactions(state, group).map((index) => group.factions[index].name);
      const owned = group.factions
        .filter(({ short, set }) => sets.includes(set ?? "") || (short === "Keleres" && sets.includes("te")))
        .map(({ name }) => name)
        .sort();
      return {
        kept: owned.filter((name) => !used.includes(name)),
        excluded: owned.filter((name) => used.includes(name)),
      };
    },

    bySkill(state, group) {
      const players = state.seats.map(({ name }) => ({
        name,
        skill: group.skills[group.players.indexOf(name)] ?? group.newSkill,
        // The seed orders those who are level.
        lot: ti4.catalogue.checksum(`${encodeURIComponent(name)} ${state.seed}`),
      }));
      return players.sort((a, b) => a.skill - b.skill || a.lot.localeCompare(b.lot));
    },
  };
}
