// The form that starts a draft. It offers only what can be drawn.
"use strict";

{
  const { draftFile, find, form } = ti4;

  /** @returns {DraftState} */
  const blank = () => ({
    seats: [],
    sets: "base, pok",
    hasDiscordantStars: false,
    hasOwnFactions: false,
    format: "competitive",
    banRound: false,
    repairs: false,
    board: "standard",
    title: "",
    date: "",
    started: form.today(),
    // Short enough to read out at the table.
    seed: crypto.getRandomValues(new Uint32Array(1))[0] % 1_000_000_000,
    accepted: [],
  });

  /** @param {string} name */
  const inputs = (name) => /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll(`[name=${name}]`)]);

  /** @param {string} name @param {boolean} isShown */
  const reveal = (name, isShown) => inputs(name)[0].parentElement?.toggleAttribute("hidden", !isShown);

  /**
   * What was chosen is never changed for the group. If it can no longer be drawn, the review says so.
   * @param {GroupData} group
   * @param {DraftState} state
   */
  const show = (group, state) => {
    if (!state.wasSent) state.started = form.today();
    let open = group.possibilities.filter(({ players }) => players === Math.max(state.seats.length, 3));
    for (const name of /** @type {const} */ (["sets", "format", "board"])) {
      for (const input of inputs(name)) input.disabled = !open.some((one) => one[name] === input.value);
      open = open.filter((one) => one[name] === state[name]);
    }
    reveal("hasOwnFactions", group.hasOwnFactions);
    reveal("banRound", state.format === "milty");
    reveal("repairs", state.format === "milty");

    const chosen = draftFile.possibility(state, group);
    const { hyperlanes = 0, borrowed = 0 } = chosen ?? {};
    const needs = hyperlanes > 0 ? `It needs ${hyperlanes} hyperlane tiles.` : "It needs no hyperlanes.";
    find("#boards").hidden = !chosen;
    find("#board-note").textContent = borrowed > 0 ? `${needs} You will have to borrow or print ${borrowed}.` : needs;
  };

  form.start(async (group) => {
    /** @type {FormPlan<DraftState>} */
    const plan = { blank, review: (state) => draftFile.review(state, group), show: (state) => show(group, state) };
    return plan;
  });
}
