// Picking on the draft's page. The URL's fragment is the only state, so Back and links just work.
"use strict";

{
  const { create, find, link, rules, view } = ti4;
  /** @type {DraftData} */
  const data = JSON.parse(find("#draft-data").textContent ?? "");
  let picks = data.recorded;

  /** @param {string} selector @param {number} index */
  const copyOf = (selector, index) =>
    /** @type {Element} */ (document.querySelectorAll(selector)[index].cloneNode(true));

  /** @param {Move[]} next */
  const go = (next) => (location.hash = link.write(data, next));

  /** @param {() => void} onclick @param {(Node | string)[]} label */
  const button = (onclick, ...label) => create("button", { type: "button", onclick }, ...label);

  /** @param {string} legend @param {string} kind @param {HTMLElement[][]} rows */
  const fieldset = (legend, kind, rows) => {
    const filled = rows
      .filter((row) => row.length > 0)
      .map((row) => create("div", { className: `options ${kind}` }, ...row));
    return filled.length > 0 ? create("fieldset", {}, create("legend", {}, legend), ...filled) : "";
  };

  /**
   * A row for each group, or one for all where groups are single factions.
   * @param {number[]} offered
   * @param {(faction: number) => void} choose
   */
  const factionRows = (offered, choose) => {
    const groups = data.groups.some((group) => group.length > 1) ? data.groups : [data.groups.flat()];
    /** @param {number} faction */
    const option = (faction) =>
      button(() => choose(faction), copyOf(".offer img", faction), data.factions[faction].name);
    return groups.map((group) => group.filter((faction) => offered.includes(faction)).map(option));
  };

  /** @param {Legal} legal @param {PickKind | null} kind @param {number | null} value */
  const askForBan = (legal, kind, value) => {
    const name = data.players[legal.player].name;
    find("#turn").textContent = kind ? `${name} takes ${kind} ${value}, with a ban` : `${name} is next`;
    const cancel = button(() => {
      askForPick(legal);
      find("#turn").focus();
    }, "Choose something else");
    const rows = factionRows(legal.bans, (ban) => go([...picks, { kind, value, ban }]));
    find("#choices").replaceChildren(fieldset("Ban a faction", "bans", rows), kind ? cancel : "");
  };

  /** @param {Legal} legal */
  const askForPick = (legal) => {
    /** @param {PickKind} kind @param {number} value */
    const take = (kind, value) => {
      if (rules.needsBan(legal, kind)) {
        askForBan(legal, kind, value);
        find("#turn").focus();
      } else {
        go([...picks, { kind, value, ban: null }]);
      }
    };
    const slices = legal.slice.map((slice) => {
      const picture = copyOf(".slice .map", slice - 1);
      picture.setAttribute("aria-hidden", "true");
      const worth = create("small", {}, copyOf(".slice .worth", slice - 1).textContent ?? "");
      return button(() => take("slice", slice), picture, create("span", {}, `Slice ${slice} `, worth));
    });
    const positions = legal.position.map((position) =>
      button(() => take("position", position), view.positionName(position)),
    );
    /** @param {PickKind} kind */
    const legend = (kind) => `Take a ${kind}${rules.needsBan(legal, kind) ? ", and ban a faction" : ""}`;
    find("#turn").textContent = `${data.players[legal.player].name} is next`;
    find("#choices").replaceChildren(
      fieldset(legend("slice"), "slices", [slices]),
      fieldset(legend("position"), "positions", [positions]),
      fieldset(
        legend("faction"),
        "factions",
        factionRows(legal.faction, (faction) => take("faction", faction)),
      ),
    );
  };

  const showHandover = () => {
    const hasNews = picks.length > data.recorded.length;
    find("#handover").hidden = !hasNews;
    if (!hasNews) return;
    const [text, url] = [view.summary(data, picks), new URL(link.write(data, picks), location.href).href];
    const name = /^[\w-]+$/.test(data.name) ? data.name : `'${data.name.replaceAll("'", "'\\''")}'`;
    find("#share-text").textContent = text;
    find("#share-message").textContent = `${text}\n${url}`;
    find("#record-command").textContent = `ti4site draft pick ${name} --link "${link.write(data, picks)}"`;
    find("#record-yaml").textContent = view.yaml(data, picks);
    find("#undo").onclick = () => go(picks.slice(0, -1));
    const canShare = "share" in navigator;
    find("#copy-link").classList.toggle("primary", !canShare);
    // Closing the share sheet rejects, and is no error.
    Object.assign(find("#share"), { hidden: !canShare, onclick: () => navigator.share({ text, url }).catch(() => {}) });
  };

  const show = () => {
    const state = link.read(data, location.hash);
    picks = state.picks;
    Object.assign(find("#link-notice"), { hidden: !state.notice, textContent: state.notice });
    // A finished draft's page has its repairs already, and nothing left to pick.
    if (data.recorded.length === data.turns.length) return;
    view.show(data, picks);
    showHandover();
    const legal = rules.legal(data, picks);
    find("#turn-count").textContent = legal ? `Turn ${picks.length + 1} of ${data.turns.length}` : "Not yet recorded";
    if (!legal) {
      find("#turn").textContent = "The draft is finished";
      const next = "Record this link to get the final map. Any repairs are computed then.";
      find("#choices").replaceChildren(create("p", {}, next));
    } else if (data.takes[picks.length].length === 0) {
      askForBan(legal, null, null);
    } else {
      askForPick(legal);
    }
  };

  // Following the skip link would drop the picks from the address.
  document.querySelector(".skip")?.addEventListener("click", (event) => {
    event.preventDefault();
    Object.assign(find("main"), { tabIndex: -1 }).focus();
  });

  addEventListener("hashchange", () => {
    show();
    const picker = document.querySelector("#picker");
    if (!picker) return;
    find(find("#handover").hidden ? "#turn" : "#share-text").focus({ preventScroll: true });
    (find("#link-notice").hidden ? picker : find("#link-notice")).scrollIntoView();
  });
  show();
}
