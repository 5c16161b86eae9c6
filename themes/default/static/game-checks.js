// What `ti4site check` would say about the game in the form.
"use strict";

{
  const { form, gameFile, names } = ti4;
  const { evening, speakerOrder, tagsIn } = gameFile;
  const LONGEST_NOTES = 2000;

  /** @param {string} text @param {number} least @param {number} most */
  const isWhole = (text, least, most) => /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most;

  /** @param {string} text */
  const mapEntries = (text) => {
    const query = new URLSearchParams(text.replace(/^[^?#]*[?#]/, ""));
    const list = /[=/]/.test(text) ? (query.get("tiles") ?? query.get("map") ?? "") : text;
    return list.split(/[ ,;[\](){}"']+/).filter(Boolean);
  };

  /** @param {string} entry @param {GroupData} group */
  const isKnownTile = (entry, { tiles }) => {
    const number = Number(/^(\d+)(?:[ab]?[-:]|[ab]|$)(?:[0-5]|60|120|180|240|300)?$/i.exec(entry)?.[1]);
    const isNamed = /^(-1|[0x_]|[hp][0-8]|d1[01]\d|d12[0-3])$/i.test(entry);
    return isNamed || tiles.some(([first, last]) => number >= first && number <= last);
  };

  /** @param {GameState} state @param {GroupData} group */
  const missingFacts = (state, group) => {
    const { seats, mode } = state;
    const without = (/** @type {"faction" | "points" | "team"} */ part) => {
      const lacking = seats.filter((seat) => !seat[part]).map(({ name }) => name);
      return lacking.length > 0 && `Choose the ${part} for ${lacking.join(", ")}.`;
    };
    const entries = mapEntries(names.prose(state.map));
    const [seated, tags] = [speakerOrder(seats).length, tagsIn(state.tags)];
    const { fewest, most, mostWithGap, gap } = group.mapEntries;
    const hasGap = entries.slice(gap - 1, most).every((entry) => entry === "-1");
    const isMap =
      entries.length >= fewest &&
      entries.length <= (hasGap ? mostWithGap : most) &&
      entries.every((entry) => /^[\w:-]{1,32}$/.test(entry)) &&
      2 * entries.filter((entry) => isKnownTile(entry, group)).length >= entries.length &&
      state.map.length <= LONGEST_NOTES;
    return [
      !form.isDate(state.date) && "Choose the date.",
      !isWhole(state.goal, 1, 99) && "The points to win are a whole number from 1 to 99.",
      seats.length < 2 && "Add at least two players.",
      without("faction"),
      without("points"),
      mode === "teams" && without("team"),
      mode === "teams" &&
        seats.length > 1 &&
        seats.every(({ team }) => team && team === seats[0].team) &&
        "Make two teams.",
      state.days && !isWhole(state.days, 0, 600) && "The days are a whole number from 0 to 600.",
      state.hours && !isWhole(state.hours, 0, 999) && "The hours are a whole number from 0 to 999.",
      state.minutes && !isWhole(state.minutes, 0, 59) && "The minutes are a whole number from 0 to 59.",
      state.rounds && !isWhole(state.rounds, 1, 99) && "The rounds are a whole number from 1 to 99.",
      [...names.prose(state.title)].length > group.limits.title &&
        `A title has at most ${group.limits.title} characters.`,
      seated > 1 && seated < seats.length && "Choose who had each seat, or record only the first speaker.",
      tags.length > group.limits.tags && `A game has at most ${group.limits.tags} tags.`,
      [state.event, state.stage, ...tags].some((name) => [...names.prose(name)].length > group.limits.name) &&
        `An event, a stage or a tag has at most ${group.limits.name} characters.`,
      names.prose(state.stage) && !names.prose(state.event) && "Name the event that this is a stage of.",
      state.notes.length > LONGEST_NOTES && `The notes have at most ${LONGEST_NOTES} characters.`,
      names.prose(state.map) && !isMap && "The map is no map string, or is not whole. Paste it again, or leave it out.",
    ].flatMap((problem) => (problem ? [problem] : []));
  };

  /** @param {GameState} state @param {GroupData} group @param {Row[]} rows */
  const likelyMistakes = (state, group, rows) => {
    const [goal, points] = [Number(state.goal), rows.map((row) => Number(row.points))];
    const isAlone = state.mode !== "teams";
    const repeated = group.factions.filter(
      ({ name, isCustom }) => !isCustom && rows.filter(({ faction }) => faction === name).length > 1,
    );
    const unknown = mapEntries(names.prose(state.map)).filter((entry) => !isKnownTile(entry, group));
    /** @param {unknown} isSo @param {string} allow @param {string} text */
    const doubt = (isSo, allow, text) => (isSo ? [{ text, allow: allow ? [allow] : [] }] : []);
    /** @param {string} name @param {string[]} known @param {string} noun */
    const nearly = (name, known, noun) => {
      const usual = names.nearly(name, known);
      return doubt(usual, "similar-names", `“${name}” is nearly “${usual}”, but would count as another ${noun}.`);
    };
    const isPassed = (/** @type {Row} */ row) =>
      rows.some((other) => other.place < row.place && Number(other.points) < Number(row.points));
    const isOld = state.date === state.begun && state.date < evening();
    const hasLink = /!\[|\]\((?!https?:|mailto:)/.test(state.notes);
    const isFarOver = points.some((one) => one > goal + group.mostOverGoal);
    const drafted =
      gameFile.draftOf(state, group)?.players ??
      (state.original?.hasDraft && state.original.rows.map(({ name }) => name));
    const hasOthers = drafted && String([...drafted].sort()) !== String(rows.map(({ name }) => name).sort());
    const plain = unknown.slice(0, 5).join(", ");
    return [
      nearly(names.prose(state.event), group.events, "event"),
      ...tagsIn(state.tags).map((tag) => nearly(tag, group.tags, "tag")),
      doubt(state.date > form.today(), "future-date", "The date is in the future."),
      doubt(isOld, "", `This form was begun on ${state.date}, and still has that date.`),
      doubt(hasLink, "broken-link", "The notes have a picture or a link that may lead to nothing."),
      doubt(
        isAlone && points[0] < goal,
        "below-goal",
        `The winner has ${points[0]} points, below the goal of ${goal}.`,
      ),
      doubt(isFarOver, "over-goal", `Somebody has far more points than the goal of ${goal}.`),
      doubt(isAlone && rows.some(isPassed), "points-out-of-order", "Somebody is behind a player with fewer points."),
      ...repeated.map(({ name }) => doubt(true, "faction-twice", `${name} is in this game twice.`)),
      doubt(hasOthers, "other-draft-players", "These are not the players of its draft."),
      doubt(plain, "unknown-tile", `The map has entries that may be drawn plain: ${plain}.`),
    ].flat();
  };

  ti4.gameChecks = { isKnownTile, missingFacts, likelyMistakes };
}
