// What both forms do: keep their state through a reload, choose players, and show what is left to do.
"use strict";

{
  const { catalogue, create, find, names, taps } = ti4;
  const PLAYERS_SHOWN = 12;
  const form = find("#form");
  const fields = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("[name]")]);

  /** A browser may refuse storage. The form then works until it is closed. */
  const storage = {
    key: `ti4site-form-${location.pathname.replace(/index\.html$/, "")}`,
    read() {
      try {
        return JSON.parse(localStorage.getItem(this.key) ?? "{}");
      } catch {
        return {};
      }
    },
    /** @param {object} state */
    write(state) {
      try {
        localStorage.setItem(this.key, JSON.stringify(state));
      } catch {
        find("#form-status").textContent = "This browser will not keep the form if the page is reloaded.";
      }
    },
  };

  /** @param {string} id */
  const copyOf = (id) => {
    const { content } = /** @type {HTMLTemplateElement} */ (find(`#${id}`));
    return /** @type {HTMLElement} */ (content.firstElementChild?.cloneNode(true));
  };

  /** @template {FormState} State @param {FormPlan<State>} plan @param {GroupData} group */
  const run = (plan, group) => {
    storage.key += plan.subject ?? "";
    let state = plan.blank();
    /** A form that nobody has touched is not stored, so that its date stays today's. */
    let isLoading = false;
    const input = /** @type {HTMLInputElement} */ (find("#new-player"));
    const values = () => /** @type {Record<string, string | boolean>} */ (/** @type {unknown} */ (state));
    const chosen = () => state.seats.map(({ name }) => name);

    const reviewed = () => {
      const [review, typed] = [plan.review(state), names.prose(input.value)];
      if (typed) review.missing.push(`Tap Add to add “${typed}”, or empty the box that it is in.`);
      return review;
    };

    /** @param {FormWarning} warning */
    const warningCard = ({ text, rename }) => {
      const card = copyOf("doubt");
      find("p", card).textContent = text;
      const onchange = () => {
        const others = state.accepted.filter((other) => other !== text);
        state.accepted = others.length < state.accepted.length ? others : [...others, text];
        showFile(reviewed());
      };
      Object.assign(find("input", card), { checked: state.accepted.includes(text), onchange });
      const useUsual = () => {
        for (const seat of state.seats) if (seat.name === rename?.from) seat.name = rename.to;
        redraw();
      };
      if (rename) find("button", card).replaceWith(taps.button(useUsual, `Use ${rename.to}`));
      return card;
    };

    /** @param {Review} review */
    const showFile = ({ missing, warnings, file }) => {
      if (!isLoading) storage.write(state);
      const isReady = missing.length === 0 && warnings.every(({ text }) => state.accepted.includes(text));
      const onSent = () => storage.write(Object.assign(state, { wasSent: true }));
      ti4.save.show(find(".save"), isReady ? file : null, { onSent, onWritten: () => storage.write({}) });
    };

    const update = () => {
      plan.show(state, update);
      const shown = { ...values(), ...plan.shownValues?.(state) };
      for (const field of fields) {
        const value = shown[field.name];
        if (field.type === "checkbox") field.checked = Boolean(value);
        else if (field.type === "radio") field.checked = field.value === value;
        else if (field !== document.activeElement) field.value = String(value);
      }
      for (const chip of chips) chip.setAttribute("aria-disabled", String(chosen().includes(chip.textContent ?? "")));
      const review = reviewed();
      find("#missing").replaceChildren(...review.missing.map((text) => create("li", {}, text)));
      find("#doubts").replaceChildren(...review.warnings.map(warningCard));
      showFile(review);
    };

    /**
     * The row keeps its room, so that a second tap finds no other player's button.
     * @param {Seat} seat
     * @param {HTMLElement} row
     */
    const removeSeat = (seat, row) => {
      const putBack = () => {
        const restored = seatRow(seat);
        row.replaceWith(restored);
        state.seats.splice([...form.querySelectorAll("#seats > :not(.removed)")].indexOf(restored), 0, seat);
        update();
      };
      const button = taps.button(putBack, `Put ${seat.name} back`);
      row.style.minHeight = `${row.offsetHeight}px`;
      row.classList.add("removed");
      row.replaceChildren(button);
      button.focus({ preventScroll: true });
      state.seats = state.seats.filter((other) => other !== seat);
      update();
    };

    /** @param {Seat} seat */
    const seatRow = (seat) => {
      const row = copyOf("seat");
      find("b", row).textContent = seat.name;
      const remove = find(".remove", row);
      remove.setAttribute("aria-label", `Remove ${seat.name}`);
      remove.onclick = () => removeSeat(seat, row);
      plan.fillSeat?.(row, seat, update);
      return row;
    };

    const chips = group.players.slice(0, Math.min(PLAYERS_SHOWN, group.players.length - group.retired)).map((name) => {
      return create("button", { type: "button", onclick: () => chosen().includes(name) || add(name) }, name);
    });

    const redraw = () => {
      find("#seats").replaceChildren(...state.seats.map(seatRow));
      update();
    };

    /** Whether it was added. @param {string} typed */
    const add = (typed) => {
      const name = names.read(typed, group);
      const problem = names.problem(name, chosen(), group);
      find("#player-problem").textContent = problem;
      if (problem) return false;
      state.seats.push({ name, faction: "", points: "", team: "" });
      redraw();
      return true;
    };

    const load = () => {
      state = { ...plan.blank(), ...storage.read() };
      // What was sent last time is on the site now.
      if (state.wasSent && plan.review(state).isThere) state = plan.blank();
      isLoading = true;
      redraw();
      isLoading = false;
    };

    const addTyped = () => {
      if (add(input.value)) input.value = "";
      update();
    };
    input.oninput = update;
    find("#add-player").onclick = () => (input.value ? addTyped() : input.focus());
    input.onkeydown = (event) => (event.key === "Enter" && !event.isComposing ? addTyped() : undefined);
    find("#known-players").replaceChildren(...chips);
    find("#all-players").replaceChildren(...group.players.map((name) => new Option(name)));
    for (const field of fields) {
      field.oninput = () => {
        // A browser gives nothing for a number that it cannot read, which would pass for an empty field.
        const text = field.validity.badInput && field.type === "number" ? "?" : field.value;
        values()[field.name] = field.type === "checkbox" ? field.checked : text;
        update();
      };
    }
    form.onsubmit = (event) => event.preventDefault();
    find("#start-again").onclick = () => {
      if (!confirm("Empty the form?")) return;
      input.value = "";
      storage.write({});
      load();
      scrollTo(0, 0);
    };
    // The form is open in another tab too.
    addEventListener("storage", ({ key }) => key === storage.key && load());
    form.hidden = false;
    load();
  };

  ti4.form = {
    today(hoursBack = 0) {
      const now = new Date(Date.now() - hoursBack * 3_600_000);
      return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
    },

    isDate: (text) => /^(19|2\d)\d\d-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true,

    async start(makePlan) {
      try {
        await catalogue.load("forms");
        run(await makePlan(window.ti4Forms), window.ti4Forms);
      } catch (error) {
        find("#form-status").textContent = /** @type {Error} */ (error).message;
      }
    },
  };
}
