// Every kind of page, dark and light: accessible, quiet, narrow and self-contained.
import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, PHONE, Site, dice, faultsInBothSchemes, league, numbered, open } from "./support.js";

async function inspect(base, paths, options) {
  const page = await open(base, options);
  for (const path of paths) {
    await page.goto(base + path, { waitUntil: "networkidle" });
    const found = await faultsInBothSchemes(page);
    page.problems.push(...found.map((problem) => `${path}: ${problem}`));
  }
  assert.deepEqual(page.problems, []);
}

const sample = Site.sample();
sample.write(
  "content/pages/reports/first.md",
  "---\ndate: 2024-03-02\n---\n#### Deep\n\n- [x] done\n\n> quoted\n\n`code`",
);
sample.write(
  "content/drafts/eight.yaml",
  "players: [A, B, C, D, E, F, G, H]\nseed: 1\nformat: milty\nmilty: {ban_round: true}",
);
sample.write(
  "content/drafts/unfair.yaml",
  "players: [A, B, C]\nseed: 1\nslices: 69,35,37,38,39|40,41,42,43,44|45,46,47,48,49",
);
sample.write("content/drafts/nucleus.yaml", "players: [A, B, C, D, E, F]\nseed: 1\nformat: nucleus");
sample.write("content/drafts/rulebook.yaml", "players: [A, B, C, D, E]\nseed: 1\nboard: rulebook");
sample.write(
  "content/games/twice.txt",
  "2020-05-01 ffa 10\n1st A 10 Sol\n2nd B 7 Yin\n\n2020-05-01 ffa 10\n1st B 10 Sol\n2nd A 7 Yin",
);
const sampleUrl = await sample.publish({ knowsAddress: true });
const KINDS = [
  "",
  "players/",
  "players/ada/",
  "players/a/",
  "factions/",
  "factions/winnu/",
  "games/",
  "games/?player=ada",
  "games/2026-10-17/",
  "games/2026-12-05/",
  "games/2020-05-01/",
  "players/ada/season-2026.html",
  "events/",
  "events/crown-of-2026/",
  "tags/",
  "tags/online/",
  "scoring/",
  "drafts/",
  "drafts/autumn-war/",
  "drafts/midsummer-milty/",
  "drafts/new-year/",
  "drafts/eight/",
  "drafts/nucleus/",
  "drafts/rulebook/",
  "drafts/unfair/#picks=cut",
  "seasons/",
  "seasons/2025/",
  "records/",
  "head-to-head/",
  "draft-stats/",
  "method/",
  "search/?q=ada",
  "add/game/?draft=autumn-war",
  "add/draft/",
  "add/plan/",
  "pages/",
  "pages/house-rules/",
  "pages/reports/first/",
  "404.html",
];

test("every kind of page on a phone", () => inspect(sampleUrl, KINDS, { viewport: PHONE }));

test("the busiest pages on a desktop", () =>
  inspect(sampleUrl, ["", "players/", "players/ada/", "games/2026-10-17/", "drafts/new-year/"], {
    viewport: DESKTOP,
  }));

test("an empty site", async () =>
  inspect(await new Site().publish(), ["", "players/", "games/", "drafts/", "method/"]));

test("a large league with the longest names", async () => {
  const below = dice(1);
  const name = (number) => (number < 2 ? "W".repeat(79) + number : `Player ${number}`);
  const games = Array.from({ length: 150 }, (_, game) => {
    const [mode, places] = game % 2 ? ["teams", [1, 1, 2, 2]] : ["ffa", [1, 2, 3, 4]];
    const rows = [0, 1, 2 + game, 200 + below(20)].map((player, seat) => `${places[seat]} ${name(player)} 10 Custom`);
    return [
      `${1900 + Math.floor(game / 10)}-01-${10 + (game % 10)} ${mode} 10 9h`,
      `title: ${"T".repeat(200)}`,
      `tags: ${"G".repeat(80)}`,
      `event: ${"E".repeat(80)}`,
      `stage: ${"F".repeat(80)}`,
      `scores: ${name(0)}: 1 5 10`,
      `objectives: ${name(1)}: Raise a Fleet, ${"O".repeat(80)} +1, secret x8`,
      `cards: ${name(0)}: 1+2 3+4`,
      ...rows,
    ].join("\n");
  });
  const site = new Site({
    "content/games.txt": games.join("\n\n"),
    "content/site.yaml": `title: ${"S".repeat(200)}`,
    "content/drafts/d.yaml": `players: [${name(0)}, ${name(1)}, C]\nseed: 1\ntitle: ${"D".repeat(200)}`,
  });
  const url = await site.publish();
  const { players, events, tags } = JSON.parse(site.read("public/data/stats.json"));
  const player = players[0].url;
  await inspect(url, [
    "",
    "players/page_2.html",
    player,
    `${player}page_2.html`,
    `${player}season-1900.html`,
    events[0].url,
    tags[0].url,
    "events/",
    "scoring/",
    "games/page_2.html",
    "games/1900-01-11/",
    "records/",
    "head-to-head/",
    "seasons/",
    "seasons/1900/",
    "drafts/",
    "drafts/d/",
    "search/?q=www",
  ]);
});

for (const [games, players] of [
  [3, 4],
  [3000, 130],
]) {
  test(`${games} games among ${players} players`, async () => {
    const url = await league(games, numbered(players)).publish();
    const paths = ["", "players/", "players/player-1/", "factions/", "games/?player=player-1&with=player-2"];
    paths.push("games/1990-01-03/", "records/", "head-to-head/", "seasons/1990/", "search/?q=player");
    await inspect(url, paths);
  });
}

test("the sample's home page is under 100 KB in all", async () => {
  const page = await open(sampleUrl);
  const sizes = await page.evaluate(() => performance.getEntries().map((entry) => entry.decodedBodySize ?? 0));
  const total = sizes.reduce((sum, size) => sum + size);
  console.log(`the home page loads ${total} bytes`);
  assert.ok(total > 20_000 && total < 100_000, `${total} bytes`);
});

test("pages read without JavaScript", async () => {
  const page = await open(`${sampleUrl}drafts/new-year/`, { javaScriptEnabled: false });
  assert.equal(await page.textContent("#turn"), "Greta is next");
  assert.equal(await page.locator("button:visible").count(), 0);
  assert.equal(await page.locator(".slices-compared, .turns, .groups").locator("visible=true").count(), 3);
  await page.goto(`${sampleUrl}games/`);
  assert.equal(await page.locator(".game-card:visible").count(), 32);
});

test("a result is copied for the chat", async () => {
  const page = await open(`${sampleUrl}games/2025-09-20/`, { permissions: ["clipboard-read", "clipboard-write"] });
  await page.getByRole("button", { name: "Copy for chat" }).tap();
  await page.getByRole("button", { name: "Copied" }).waitFor();
  const lines = [
    "20 Sep 2025: Dario and Ada won.",
    "🥇 Dario (Yssaril) 14",
    "🥇 Ada (Naaz-Rokha) 13",
    "🥈 Bruno (Sol) 13",
    "🥈 Elin (Nomad) 13",
    await page.getAttribute("[rel=canonical]", "href"),
  ];
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), lines.join("\n"));
});
