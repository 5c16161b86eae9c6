// From the form's state to a draft's file.
"use strict";

{
  const { form, names } = ti4;

  /** A JSON string is YAML too. Words such as `No` are quoted for other programs' sake. @param {string} text */
  const scalar = (text) => {
    const isPlain = /^\p{L}[\p{L}\d ]*$/u.test(text) && !/^(y|n|yes|no|on|off|true|false|null)$/i.test(text);
    return isPlain ? text : JSON.stringify(text);
  };

  /** In lower case, as Netlify makes every address. @param {DraftState} state @param {GroupData} group */
  const nameOf = (state, group) => {
    const words = state.title
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .slice(0, 40)
      .match(/[a-z\d]+/g);
    const stem = [...(words ?? ["draft"]), state.date || state.started].join("-");
    const taken = group.drafts.map(({ name }) => name.toLowerCase());
    let name = stem;
    for (let number = 2; taken.includes(name); number++) name = `${stem}-${number}`;
    return name;
  };

  /** @param {DraftState} state */
  const textOf = (state) => {
    const sets = [state.sets, state.hasDiscordantStars && "ds", state.hasOwnFactions && "site"].filter(Boolean);
    const milty = [state.banRound && "ban_round: true", state.repairs && "repairs: true"].filter(Boolean);
    const day = new Date(`${state.date || state.started}T12:00`);
    const dayText = day.toLocaleDateString("en-GB", { day: "numeric", month: "long", year: "numeric" });
    const lines = [
      `title: ${scalar(names.prose(state.title) || `Draft of ${dayText}`)}`,
      state.date && `date: ${state.date}`,
      `format: ${state.format}`,
      `players: [${state.seats.map(({ name }) => scalar(name)).join(", ")}]`,
      `seed: ${state.seed}`,
      `sets: [${sets.join(", ")}]`,
      // That box holds them too.
      state.sets === "base, te" && "include_factions: [Keleres]",
      state.format === "milty" && milty.length > 0 && `milty: {${milty.join(", ")}}`,
    ];
    return `${lines.filter(Boolean).join("\n")}\n`;
  };

  /** @param {DraftState} state @param {GroupData} group */
  const tooFewBoxes = ({ seats, sets }, group) =>
    group.possibilities.some((one) => one.players === seats.length && one.sets === sets)
      ? "These boxes are too few for this format with so many players. Choose another format, or more boxes."
      : "These boxes are too few for so many players.";

  ti4.draftFile = {
    possibility: ({ seats, format, sets, board }, group) =>
      group.possibilities.find(
        (one) => one.players === seats.length && one.format === format && one.sets === sets && one.board === board,
      ),

    review(state, group) {
      const players = state.seats.map(({ name }) => name);
      const isThere = group.drafts.some(({ seed }) => seed === state.seed);
      const missing = [
        players.length < 3 && "Add at least three players.",
        players.length >= 3 && !this.possibility(state, group) && tooFewBoxes(state, group),
        state.date && !form.isDate(state.date) && "Choose another day, or none.",
        [...names.prose(state.title)].length > group.limits.title &&
          `A title has at most ${group.limits.title} characters.`,
        isThere && "This draft is on the site already. For another, start again.",
      ].flatMap((problem) => (problem ? [problem] : []));
      const file =
        missing.length > 0 ? null : { path: `content/drafts/${nameOf(state, group)}.yaml`, text: textOf(state) };
      return { missing, doubts: names.doubts(players, group), file, isThere };
    },
  };
}
