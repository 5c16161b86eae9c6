// The page's rules against the engine's, at every turn of random drafts.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

import { Site, dice, open, project } from "./support.js";

/** `TI4SITE_DRAFTS` asks for a longer run. */
const DRAFTS = Number(process.env.TI4SITE_DRAFTS ?? 60);
const FACTIONS = fs
  .readFileSync(`${project}/src/catalog/data/factions.tsv`, "utf8")
  .split("\n")
  .slice(1, 41)
  .map((row) => row.split("\t")[0])
  .filter((name) => !/Keleres|Mentak|Xxcha|Argent/.test(name));
const TILES = [
  [19, 50],
  [59, 80],
].flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, n) => first + n));

/** Everything is pinned, with groups of uneven sizes, so that bans run out at all sorts of moments. */
function settings(seed) {
  const below = dice(seed);
  const players = [..."ABCDEFGH"].slice(0, 3 + (seed % 6));
  const isMilty = below(2) === 1;
  const [factions, tiles] = [[...FACTIONS], [...TILES]];
  // In every other draft the Keleres and their three homes are on offer, with few factions beside them.
  const isTight = seed % 12 >= 6;
  const four = isTight ? ["Keleres", "Mentak", "Xxcha", "Argent"] : [];
  const group = () => [...four.splice(0, 1), ...factions.splice(0, 4)];
  const groups = players.map(() => group().slice(0, (isMilty ? 2 : 1) + below(isTight ? 2 : 4)));
  const slices = Array.from({ length: players.length + (isMilty ? below(3) : 0) }, () => tiles.splice(0, 5));
  const fields = {
    players,
    order: players,
    groups,
    slices,
    ...(isMilty && { format: "milty", milty: { ban_round: below(2) === 1 } }),
  };
  return Object.entries(fields)
    .map(([key, value]) => `${key}: ${JSON.stringify(value)}\n`)
    .join("");
}

/** Drawn, with each format, board and number of players that the form offers with every box. */
const drawnSettings = (possibilities) =>
  possibilities
    .filter(({ sets }) => sets === "base, pok, te")
    .map(({ players, format, board, hasMinors, hasMiltySettings }, seed) => {
      const milty = hasMiltySettings && !hasMinors && seed % 2 ? "milty: {ban_round: true}\n" : "";
      const options = `format: ${format}\nboard: ${board}\nminor_factions: ${hasMinors}\nsets: [base, pok, te]\n`;
      return `players: [${[..."ABCDEFGH"].slice(0, players)}]\nseed: ${seed}\n${options}${milty}`;
    });

/** Runs in the page. Gives, for each turn, the picks so far as YAML and what the script allows. */
function play([data, rolls]) {
  const [picks, turns] = [[], []];
  const any = (choices) => choices[rolls.pop() % choices.length];
  const names = (factions) => factions.map((faction) => data.factions[faction].name);
  for (let legal; (legal = ti4.rules.legal(data, picks));) {
    turns.push([
      ti4.view.yaml(data, picks),
      {
        number: picks.length + 1,
        player: data.players[legal.player].name,
        legal_factions: names(legal.faction),
        legal_slices: legal.slice,
        legal_positions: legal.position,
        ...(data.offers.seat && { legal_seats: legal.seat }),
        legal_bans: names(legal.bans),
      },
    ]);
    if (legal.isStuck) return turns;
    const kind = any(["faction", "slice", "position", "seat"].filter((one) => legal[one].length > 0)) ?? null;
    const pick = {
      kind,
      value: kind && any(legal[kind]),
      ban: ti4.rules.needsBan(legal, kind) ? any(legal.bans) : null,
    };
    if (!ti4.rules.allows(data, picks, pick)) throw new Error("the script refuses its own offer");
    picks.push(pick);
  }
  return [...turns, [ti4.view.yaml(data, picks), null]];
}

/** Gives how many turns it compared. */
async function compareAll(drafts) {
  const seeds = [...drafts.keys()];
  const site = new Site(Object.fromEntries(seeds.map((seed) => [`content/drafts/d${seed}.yaml`, drafts[seed]])));
  // Served, since a build would work out the repairs of every seating of them all.
  const url = await site.watch();
  const page = await open(`${url}drafts/d0/`);
  let compared = 0;
  const compare = async (referee) => {
    for (let seed; (seed = seeds.pop()) !== undefined;) {
      const html = await (await fetch(`${url}drafts/d${seed}/`)).text();
      const data = JSON.parse(html.match(/id="draft-data">(.*?)<\/script>/)[1]);
      const below = dice(seed);
      for (const [yaml, expected] of await page.evaluate(play, [
        data,
        Array.from({ length: 200 }, () => below(1 << 20)),
      ])) {
        referee.write("content/drafts/d.yaml", drafts[seed] + yaml);
        assert.deepEqual((await referee.draft("d")).turn, expected, drafts[seed]);
        compared++;
      }
    }
  };
  await Promise.all([new Site(), new Site(), new Site()].map(compare));
  return compared;
}

test(`the script and the engine agree at every turn of ${DRAFTS} drafts`, async () => {
  const compared = await compareAll(Array.from({ length: DRAFTS }, (_, seed) => settings(seed)));
  assert.ok(compared > DRAFTS * 17, `${compared} turns`);
});

test("they agree in every format, on every board", async () => {
  const page = await open(`${await new Site().publish()}add/draft/`);
  await page.locator("#form").waitFor();
  // Eight-player competitive draws are slow, and the test above has their rules.
  const isSlow = (text) => /,H\]/.test(text) && text.includes("competitive");
  const drafts = drawnSettings(await page.evaluate(() => window.ti4Forms.possibilities)).filter(
    (text) => !isSlow(text),
  );
  const compared = await compareAll(drafts);
  assert.ok(drafts.length > 40 && compared > drafts.length * 15, `${compared} turns of ${drafts.length}`);
});
