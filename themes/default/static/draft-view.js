// Brings the draft's page, which was rendered with the recorded picks, up to a link's picks.
"use strict";

{
  const { find } = ti4;
  /** @param {string} selector */
  const all = (selector) => [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector))];

  /** @param {number} position */
  const positionName = (position) => ["Speaker", "2nd", "3rd"][position - 1] ?? `${position}th`;

  /** @param {DraftData} data @param {Move} pick */
  const action = (data, { kind, value, ban }) => {
    const taken = kind === "faction" ? data.factions[Number(value)].name : `${kind} ${value}`;
    return [kind && `took ${taken}`, ban !== null && `banned ${data.factions[ban].name}`].filter(Boolean).join(" and ");
  };

  /** @param {DraftData} data @param {Move[]} picks */
  const handsOf = (data, picks) => {
    /** @type {Hand[]} */
    const hands = data.players.map((player) => ({ player }));
    picks.forEach(({ kind, value }, turn) => kind && (hands[data.turns[turn]][kind] = Number(value)));
    return hands;
  };

  /** @param {DraftData} data @param {Move[]} picks @param {Hand[]} hands */
  const showOffers = (data, picks, hands) =>
    all(".offer").forEach((offer, faction) => {
      const taker = hands.find((hand) => hand.faction === faction)?.player;
      const banner = data.players[data.turns[picks.findIndex((pick) => pick.ban === faction)]];
      const group = data.groups.find((members) => members.includes(faction)) ?? [];
      const isClosed = hands.some((hand) => group.includes(hand.faction ?? -1));
      const state = (taker && "picked") || (banner && "banned") || (isClosed ? "closed" : "open");
      const by = taker ?? banner;
      offer.className = `offer ${state}`;
      find("small", offer).textContent = by ? `${state} by ${by.name}` : state.replace("open", "");
    });

  /** @param {DraftData} data @param {number} faction */
  const shortLink = (data, faction) => {
    const link = all(".offer > a")[faction].cloneNode(true);
    link.lastChild?.replaceWith(data.factions[faction].short);
    return link;
  };

  /** @param {DraftData} data @param {Hand[]} hands */
  const showHands = (data, hands) =>
    all(".hands tbody tr").forEach((row, player) => {
      const [, factionCell, sliceCell, positionCell] = row.children;
      const { faction, slice, position } = hands[player];
      factionCell.replaceChildren(faction === undefined ? "–" : shortLink(data, faction));
      sliceCell.textContent = String(slice ?? "–");
      positionCell.textContent = position ? positionName(position) : "–";
    });

  /** @param {DraftData} data @param {Hand[]} hands */
  const showTable = (data, hands) => {
    all("#table .seat").forEach((seat, index) => {
      const { player, faction, slice = 0 } = hands.find((hand) => hand.position === index + 1) ?? {};
      seat.setAttribute("class", `seat slice-${slice}`);
      seat.style.setProperty("--c", player?.colour ?? null);
      seat
        .querySelectorAll("use")
        .forEach((tile, part) => tile.setAttribute("href", `#t${data.slices[slice - 1]?.[part] ?? 0}`));
      const lines = [
        positionName(index + 1),
        player?.short,
        data.factions[faction ?? -1]?.short,
        slice && `slice ${slice}`,
        slice,
      ];
      seat.querySelectorAll("text").forEach((text, line) => (text.textContent = String(lines[line] || "")));
    });
    if (hands.some((hand) => hand.position)) find("#table").hidden = false;
  };

  ti4.view = {
    positionName,

    summary(data, picks) {
      const [last, next] = [picks.length - 1, picks.length].map((turn) => data.players[data.turns[turn]]);
      const sequel = next ? `${next.name} is next` : "the draft is finished";
      return `${last.name} ${action(data, picks[picks.length - 1])}; ${sequel}`;
    },

    yaml(data, picks) {
      const lines = picks.map(({ kind, value, ban }, turn) => {
        const fields = [`player: ${data.players[data.turns[turn]].yaml}`];
        if (kind) fields.push(`${kind}: ${kind === "faction" ? data.factions[Number(value)].yaml : value}`);
        if (ban !== null) fields.push(`ban: ${data.factions[ban].yaml}`);
        return `  - {${fields.join(", ")}}\n`;
      });
      return `picks:\n${lines.join("")}`;
    },

    show(data, picks) {
      const hands = handsOf(data, picks);
      showOffers(data, picks, hands);
      showHands(data, hands);
      showTable(data, hands);
      all(".slice .owner").forEach((owner, index) => {
        const hand = hands.find(({ slice }) => slice === index + 1);
        owner.textContent = hand ? `Taken by ${hand.player.name}` : "Free";
      });
      all(".turns span").forEach((text, turn) => {
        text.textContent = turn < picks.length ? action(data, picks[turn]) : "";
        text.classList.toggle("unrecorded", turn >= data.recorded.length && turn < picks.length);
      });
    },
  };
}
