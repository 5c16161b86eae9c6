// The form that records a game.
"use strict";

{
  const { catalogue, create, find, form, gameFile, names, taps } = ti4;
  const query = new URLSearchParams(location.search);

  /** From the site, or from the link of a draft whose last picks are not recorded. @param {GroupData} group */
  const draftedSeats = (group) => {
    const factions = query.getAll("faction");
    const linked = query.getAll("player").map((name, seat) => [names.read(name, group), factions[seat]]);
    const recorded = group.drafts.find(({ name }) => name === query.get("draft"))?.seats ?? [];
    /** @type {Seat[]} */
    const seats = [];
    for (const [name, faction] of recorded.length > 0 ? recorded : linked) {
      const isKnown = group.factions.some((known) => known.name === faction);
      const others = seats.map((seat) => seat.name);
      if (!names.problem(name, others, group))
        seats.push({
          name,
          faction: isKnown ? faction : "",
          points: "",
          team: "",
          turn: seats.length === 0 ? 1 : undefined,
        });
    }
    return seats;
  };

  /** @param {GroupData} group @returns {GameState} */
  const blank = (group) => {
    const seats = draftedSeats(group);
    const draft = group.drafts.find(({ name }) => name === query.get("draft"));
    return {
      date: gameFile.evening(),
      begun: gameFile.evening(),
      goal: String(group.goal),
      mode: "free-for-all",
      seats,
      byHand: false,
      answers: {},
      days: "",
      hours: "",
      minutes: "",
      rounds: "",
      isUnrated: false,
      tags: "",
      event: "",
      stage: "",
      title: draft?.title ?? "",
      notes: "",
      map: query.get("map") ?? "",
      draft: draft?.name ?? "",
      accepted: [],
    };
  };

  /** @param {GroupData} group */
  const factionOptions = ({ factions }) => {
    const labels = [...new Set(factions.map(({ group }) => group))];
    const order = ["Played", "Base", "Prophecy", "Thunder", "Twilight", "Discordant", "Homebrew"];
    /** @param {string} label */
    const rank = (label) => order.findIndex((start) => label.startsWith(start));
    const groups = labels
      .sort((a, b) => rank(a) - rank(b))
      .map((label) => {
        const members = factions.filter(({ group }) => group === label);
        return create("optgroup", { label }, ...members.map(({ name, short }) => new Option(short, name)));
      });
    return [...groups, new Option("Nobody remembers", "?")];
  };

  /** @param {GroupData} group @param {HTMLElement} row @param {Seat} seat @param {() => void} update */
  const fillSeat = (group, row, seat, update) => {
    for (const select of row.querySelectorAll("select")) {
      const part = /** @type {"faction" | "points" | "team"} */ (select.dataset.part);
      if (part === "faction") select.append(...factionOptions(group));
      select.setAttribute("aria-label", `${seat.name}’s ${part}`);
      select.value = seat[part];
      select.onchange = () => {
        seat[part] = select.value;
        update();
      };
    }
  };

  /** From a little over the goal down, since that is where most scores are. @param {GameState} state */
  const showPoints = ({ seats, goal }) =>
    document.querySelectorAll("#seats [data-part=points]").forEach((element, index) => {
      const select = /** @type {HTMLSelectElement} */ (element);
      const most = Math.min(Math.max((Math.trunc(Number(goal)) || 10) + 4, Number(seats[index].points) || 0), 99);
      if (select.options[1]?.value === String(most)) return;
      const numbers = Array.from({ length: most + 1 }, (_, below) => new Option(String(most - below)));
      select.replaceChildren(select.options[0], ...numbers, new Option("Unknown", "?"));
      select.value = seats[index].points;
    });

  /** @param {GameState} state @param {Question} question @param {() => void} update */
  const ask = (state, { key, place, level, sides, canShare, isTie }, update) => {
    /** @param {string | null} label */
    const answer = (label) => () => {
      state.answers[key] = [...(state.answers[key] ?? []), label];
      update();
      find(find("#tie").hidden ? "#by-hand" : "#tie p").focus({ preventScroll: true });
    };
    const tie = isTie ? "They have the same points, so initiative order decides. " : "";
    find("#tie p").textContent = `${tie}Who came ${gameFile.ordinal(place)}?`;
    // Those who have their place keep their button, so that a second tap finds nobody else's.
    /** @param {Side} side */
    const button = (side) =>
      Object.assign(taps.button(answer(side.label), side.label), { disabled: !sides.includes(side) });
    find("#tie .actions").replaceChildren(
      ...level.map(button),
      canShare ? taps.button(answer(null), "They share it") : "",
    );
  };

  /** @param {GroupData} group @param {GameState} state @param {() => void} update */
  const showPlaces = (group, state, update) => {
    const isScored = state.seats.every(({ points, team }) => points && (team || state.mode !== "teams"));
    find("#result").hidden = state.seats.length < 2 || !isScored;
    const { places, question } = ti4.places(state, group);
    const rows = places.map(({ place, side }) => {
      const points = side.members.map((seat) => seat.points).join(" + ");
      const badge = create("span", { className: `place p${place}` }, String(place));
      return create("li", {}, badge, create("span", {}, side.label), create("b", {}, points));
    });
    find("#places").replaceChildren(...rows);
    find("#tie").hidden = !question;
    if (question) ask(state, question, update);
    const isAnswered = state.byHand || Object.keys(state.answers).length > 0;
    find("#by-hand").textContent = isAnswered ? "Order them again" : "Put them in order by hand";
    find("#by-hand").onclick = () => {
      taps.pause();
      Object.assign(state, { byHand: !isAnswered, answers: {} });
      update();
    };
  };

  /** @param {GroupData} group */
  const offerDrafts = (group) => {
    const waiting = group.drafts.filter(({ seats, isPlayed }) => seats.length > 0 && !isPlayed).slice(-4);
    /** @param {GroupData["drafts"][number]} draft */
    const link = ({ name, title }) =>
      create("a", { className: "button", href: `?${new URLSearchParams({ draft: name })}` }, `From the draft ${title}`);
    find("#drafts").replaceChildren(...waiting.map(link));
    find("#drafts").hidden = waiting.length === 0 || query.has("draft");
  };

  form.start(async (group) => {
    const games = await catalogue.games();
    offerDrafts(group);
    /** @type {FormPlan<GameState>} */
    const plan = {
      subject: query.has("draft") ? JSON.stringify([query.get("draft"), draftedSeats(group)]) : "",
      blank: () => blank(group),
      review: (state) => gameFile.review(state, group, games),
      fillSeat: (row, seat, update) => fillSeat(group, row, seat, update),
      show(state, update) {
        find("#seats").classList.toggle("has-teams", state.mode === "teams");
        ti4.gameDetails.show(state, group, update);
        showPoints(state);
        showPlaces(group, state, update);
      },
    };
    return plan;
  });
}
