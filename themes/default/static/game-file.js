// From the form's state to a games file, with what `ti4site check` would say about it.
"use strict";

{
  const { form, names } = ti4;
  const LONGEST_NOTES = 2000;
  const DAY = 86_400_000;
  /** A game that ends before this hour belongs to the evening before. */
  const MORNING = 6;
  /** It is dropped when the file is read, and until then keeps a mark from meaning anything. */
  const JOINER = "\u2060";

  const evening = () => form.today(MORNING);
  /** @param {number} place */
  const ordinal = (place) => ["1st", "2nd", "3rd"][place - 1] ?? `${place}th`;
  /** @param {string} text @param {number} least @param {number} most */
  const isWhole = (text, least, most) => /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most;

  /** As a result's line has it. @param {string} name */
  const quoted = (name) => {
    const isPlain = /^\p{L}[\p{L}'.]*([ -]\p{L}[\p{L}'.]*)*$/u.test(name) && !/^place\b/i.test(name);
    return isPlain ? name : `"${name.replace(/(["»]) /g, `$1${JOINER} `)}"`;
  };

  /** As a `key:` line has it, where quotes around it and ` # ` would mean something. @param {string} text */
  const guarded = (text) => text.replace(/^["“„«]/, `${JOINER}$&`).replace(/(?:^| )#(?= )/g, `$&${JOINER}`);

  /** As a games file reads them. @param {string} text */
  const tagsIn = (text) =>
    names
      .plain(text)
      .split(/[,;]| #/)
      .map((tag) => tag.replace(/^[ #"[\]]+|[ #"[\]]+$/g, ""))
      .filter(Boolean);

  /** From the speaker on, for as far as it is known. @param {Seat[]} seats */
  const speakerOrder = (seats) => {
    const order = seats.map((_, index) => seats.find(({ turn }) => turn === index + 1)?.name ?? "");
    return order.includes("") ? order.slice(0, order.indexOf("")) : order;
  };

  /** @param {string} text */
  const mapEntries = (text) => {
    const query = new URLSearchParams(text.replace(/^[^?#]*[?#]/, ""));
    const list = /[=/]/.test(text) ? (query.get("tiles") ?? query.get("map") ?? "") : text;
    return list.split(/[ ,;[\](){}"']+/).filter(Boolean);
  };

  /** @param {string} entry @param {GroupData} group */
  const isKnownTile = (entry, { tiles }) => {
    const number = Number(/^(\d+)(?:[ab]?[-:]|[ab]|$)(?:[0-5]|60|120|180|240|300)?$/i.exec(entry)?.[1]);
    return tiles.some(([first, last]) => number >= first && number <= last) || /^(-1|[0x_]|[hp][0-8])$/i.test(entry);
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
    ].filter((problem) => typeof problem === "string" && problem !== "");
  };

  /** @param {GameState} state @param {GroupData} group @param {Row[]} rows */
  const likelyMistakes = (state, group, rows) => {
    const [goal, points] = [Number(state.goal), rows.map((row) => Number(row.points))];
    const isAlone = state.mode !== "teams";
    const repeated = group.factions.filter(
      ({ name, isCustom }) => !isCustom && rows.filter(({ faction }) => faction === name).length > 1,
    );
    const unknown = mapEntries(names.prose(state.map)).filter((entry) => !isKnownTile(entry, group));
    /** @param {string} name @param {string[]} known @param {string} noun */
    const nearly = (name, known, noun) => {
      const usual = names.nearly(name, known);
      return usual !== undefined && `“${name}” is nearly “${usual}”, but would count as another ${noun}.`;
    };
    return [
      nearly(names.prose(state.event), group.events, "event"),
      ...tagsIn(state.tags).map((tag) => nearly(tag, group.tags, "tag")),
      state.date > form.today() && "The date is in the future.",
      state.date === state.begun &&
        state.date < evening() &&
        `This form was begun on ${state.date}, and still has that date.`,
      /!\[|\]\((?!https?:|mailto:)/.test(state.notes) && "The notes have a picture or a link that may lead to nothing.",
      isAlone && points[0] < goal && `The winner has ${points[0]} points, below the goal of ${goal}.`,
      points.some((one) => one > goal + group.mostOverGoal) && `Somebody has far more points than the goal of ${goal}.`,
      isAlone &&
        points.some((one, index) => one > points[index - 1]) &&
        "Somebody is behind a player with fewer points.",
      ...repeated.map(({ name }) => `${name} is in this game twice.`),
      unknown.length > 0 && `The map has entries that may be drawn plain: ${unknown.slice(0, 5).join(", ")}.`,
    ].filter((text) => typeof text === "string");
  };

  /** 0 if `other` is a month that holds the day. @param {string} day @param {string} other */
  const daysApart = (day, other) => {
    const [start, end] = [new Date(other), new Date(other)];
    if (other.length < day.length) end.setUTCMonth(end.getUTCMonth() + 1, 0);
    return Math.max(Number(start) - Date.parse(day), Date.parse(day) - Number(end), 0) / DAY;
  };

  /**
   * For two games with the same players, as src/league/same_game.rs has it.
   * @param {Outline & { date: string }} typed
   * @param {Outline} known with its rows in the same order
   */
  const likeness = (typed, known) => {
    const pairs = typed.rows.map((row, index) => [row, known.rows[index]]);
    /** @param {"points" | "faction"} part */
    const hasSame = (part) => pairs.every(([a, b]) => a[part] !== "?" && a[part] === b[part]);
    const isEqual = pairs.every(([a, b]) => a.place === b.place && a.points === b.points && a.faction === b.faction);
    if (!known.date) return isEqual ? "redated" : null;
    if (isEqual && typed.date === known.date) return "copy";

    const [apart, isDay] = [daysApart(typed.date, known.date), typed.date.length === known.date.length];
    const changed = pairs.filter(([a, b]) => a.faction !== "?" && b.faction !== "?" && a.faction !== b.faction);
    /** @param {Outline} game */
    const lineup = ({ rows }) =>
      String([...new Set(rows.map(({ faction, place }) => [faction, place === 1].join()))].sort());
    const factions = new Set(typed.rows.map(({ faction, place }) => faction !== "?" && `${faction} ${place === 1}`));
    const hasSameLineup = !factions.has(false) && factions.size === pairs.length && lineup(typed) === lineup(known);
    const isRematch = 2 * changed.length > pairs.length && !hasSameLineup;
    if (apart === 1 && isDay && isEqual && hasSame("faction") && hasSame("points")) return "redated";
    if (apart === 0 && !isRematch && (isDay || hasSame("faction") || hasSame("points"))) return "retold";

    const hasSameWinner = pairs.every(([a, b]) => (a.place === 1) === (b.place === 1));
    if (apart <= 1 && (hasSameLineup || (!isRematch && hasSame("points") && hasSameWinner))) return "nearby";
    return isEqual ? "repeated" : null;
  };

  /**
   * Games on the site with the same players, that may be this one.
   * @param {string} date
   * @param {Row[]} rows
   * @param {Game[]} games
   */
  const gamesAlike = (date, rows, games) =>
    games.flatMap((game) => {
      const seats = rows.flatMap((row) => game.seats.filter(({ player }) => player.name === row.name));
      if (game.seats.length !== rows.length || seats.length !== rows.length) return [];
      const known = {
        date: /^\d{4}-\d\d(-\d\d)?(?=--)/.exec(game.id)?.[0] ?? null,
        rows: seats.map(({ place, points, faction }) => ({
          place,
          points: String(points ?? "?"),
          faction: faction?.name ?? "?",
        })),
      };
      const found = likeness({ date, rows }, known);
      return found ? { game, isSame: found === "copy" } : [];
    });

  /** Only where `check` would join them without a word. @param {GameState} state @param {GroupData} group */
  const draftOf = ({ draft, seats, date }, group) =>
    group.drafts.find(({ name, isPlayed, players, date: planned }) => {
      const daysEarly = planned ? (Date.parse(planned) - Date.parse(date)) / DAY : 0;
      const hasItsPlayers = players.length === seats.length && seats.every((seat) => players.includes(seat.name));
      return name === draft && !isPlayed && hasItsPlayers && daysEarly <= group.mostDaysEarly;
    });

  /** @param {GameState} state @param {GroupData} group @param {Row[]} rows */
  const textOf = (state, group, rows) => {
    const [days, hours, minutes] = [state.days, state.hours, state.minutes].map(Number);
    const length = (days ? `${days}d` : "") + (hours ? `${hours}h` : "") + (minutes ? `${minutes}m` : "");
    const order = speakerOrder(state.seats);
    const details = [
      ["event", names.prose(state.event)],
      ["stage", names.prose(state.stage)],
      ["tags", tagsIn(state.tags).join(", ")],
      ["rated", state.isUnrated ? "no" : ""],
      ["rounds", state.rounds && String(Number(state.rounds))],
      order.length > 1 ? ["seats", order.map(quoted).join(", ")] : ["speaker", order[0]],
      ["draft", draftOf(state, group)?.name ?? ""],
      ["map", names.prose(state.map)],
      ...state.notes.split("\n").map((line) => ["notes", names.prose(line)]),
    ];
    /** @param {string[]} detail */
    const line = ([key, value]) => (value ? `${key}: ${guarded(value)}` : []);
    const lines = [
      `${state.date} ${state.mode} ${Number(state.goal)} ${length}`.trim(),
      line(["title", names.prose(state.title)]),
      ...rows.map(({ place, name, points, faction }) => `${ordinal(place)} ${quoted(name)} ${points} ${faction}`),
      ...details.map(line),
    ];
    return `${lines.flat().join("\n")}\n`;
  };

  /**
   * Two members who enter one game get one name, which GitHub lets only the first have.
   * The count keeps a day's games in order, and the factions and winner tell a rematch apart.
   * @param {GameState} state
   * @param {Row[]} rows
   * @param {Game[]} games
   */
  const pathOf = ({ date }, rows, games) => {
    const count = games.filter(({ id }) => id.startsWith(`${date}--`)).length;
    const players = rows.map(({ name, faction, place }) => `${name} ${faction} ${place === 1}`).sort();
    return `content/games/played-${date}-${count + 1}-${ti4.catalogue.checksum(players.join("\n"))}.txt`;
  };

  ti4.gameFile = {
    evening,
    ordinal,
    tagsIn,
    isKnownTile,
    likeness,

    review(state, group, games) {
      const missing = /** @type {string[]} */ (missingFacts(state, group));
      const warnings = names.warnings(
        state.seats.map(({ name }) => name),
        group,
      );
      const { places, question } = ti4.places(state, group);
      if (missing.length === 0 && question) missing.push(`Say who came ${ordinal(question.place)}, under Places.`);
      if (missing.length > 0) return { missing, warnings, file: null };

      const rows = places.flatMap(({ place, side }) => side.members.map((seat) => ({ ...seat, place })));
      const others = gamesAlike(state.date, rows, games);
      if (others.some(({ isSame }) => isSame)) {
        return { missing: ["This game is on the site already."], warnings: [], file: null, isThere: true };
      }
      const alike = others.map(({ game }) => `“${game.name}” has the same players. Is this another game?`);
      warnings.push(...[...alike, ...likelyMistakes(state, group, rows)].map((text) => ({ text })));
      return { missing, warnings, file: { path: pathOf(state, rows, games), text: textOf(state, group, rows) } };
    },
  };
}
