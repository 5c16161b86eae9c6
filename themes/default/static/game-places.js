// A game's places from its points, and the question to ask where those do not settle them.
"use strict";

{
  /** @param {GameState} state @returns {Side[]} */
  const sidesOf = ({ seats, mode, goal }) => {
    const key = (/** @type {Seat} */ seat) => (mode === "teams" ? seat.team : seat.name);
    return [...new Set(seats.map(key))].map((own) => {
      const members = seats.filter((seat) => key(seat) === own);
      const points = members.map((seat) => Number(seat.points));
      // A team that reached the goal is ahead of one that only has more points between its members.
      const bonus = Math.max(...points) >= Number(goal) ? 1000 : 0;
      const score = points.reduce((sum, one) => sum + one, bonus);
      return { label: members.map(({ name }) => name).join(" and "), members, score };
    });
  };

  /** Best first. Within each, only the players can tell the order. @param {GameState} state */
  const levels = (state) => {
    const sides = sidesOf(state);
    if (state.byHand || sides.some(({ score }) => Number.isNaN(score))) return [sides];
    const scores = [...new Set(sides.map(({ score }) => score))].sort((a, b) => b - a);
    return scores.map((score) => sides.filter((side) => side.score === score));
  };

  ti4.places = (state, group) => {
    /** @type {Placing} */
    const placing = { places: [], question: null };
    let ahead = 0;
    /** @param {Side[]} sharing */
    const place = (sharing) => {
      placing.places.push(...sharing.map((side) => ({ place: ahead + 1, side })));
      ahead += sharing.length;
    };
    for (const level of levels(state)) {
      const key = JSON.stringify([state.byHand, level.map(({ label, score }) => [label, score]).sort()]);
      let left = level;
      const canShare = () => ahead > 0 && group.sharedPlaces && state.mode !== "teams";
      for (const answer of state.answers[key] ?? []) {
        const next = answer === null ? left : left.filter(({ label }) => label === answer);
        if (next.length > 1 && !canShare()) break;
        place(next);
        left = left.filter((side) => !next.includes(side));
      }
      if (left.length > 1) {
        const isTie = left.every(({ score }) => score === left[0].score);
        return { ...placing, question: { key, place: ahead + 1, level, sides: left, canShare: canShare(), isTie } };
      }
      place(left);
    }
    return placing;
  };
}
