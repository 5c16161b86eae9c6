// Rules that a script repeats, against what the Rust tests wrote into vectors/.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

import { Site, open } from "./support.js";

function vectors(name) {
  const [, body] = fs.readFileSync(new URL(`vectors/${name}.snap`, import.meta.url), "utf8").split("\n---\n");
  const lines = body.trim().split("\n");
  assert.ok(lines.length > 10, name);
  return lines.map((line) => JSON.parse(line));
}

const url = await new Site().publish();

async function form(name) {
  const page = await open(`${url}add/${name}/`);
  await page.locator("#form").waitFor();
  return page;
}

test("the game form knows the same game as `check` and `import` do", async () => {
  const page = await form("game");
  const rows = (all) =>
    all.map(([place, points, faction]) => ({ place, points: String(points || "?"), faction: String(faction || "?") }));
  for (const { date, typed, known, answers } of vectors("same-game")) {
    for (const [otherDate, expected] of answers) {
      const games = [
        { date, rows: rows(typed) },
        { date: otherDate, rows: rows(known) },
      ];
      const found = await page.evaluate((pair) => ti4.gameAlike.likeness(...pair), games);
      assert.equal(found, expected, JSON.stringify(games));
    }
  }
});

test("the game form knows the tiles that a games file does", async () => {
  const page = await form("game");
  for (const [word, isKnown] of vectors("tiles")) {
    assert.equal(
      await page.evaluate((entry) => ti4.gameChecks.isKnownTile(entry, window.ti4Forms), word),
      isKnown,
      word,
    );
  }
});

test("the draft form orders level players as `draft new` does", async () => {
  const page = await form("draft");
  for (const { seed, order } of vectors("level-players")) {
    const seats = order.map((_, index) => ({ name: String(index) }));
    const found = await page.evaluate((state) => ti4.draftSettings.bySkill(state, window.ti4Forms), { seed, seats });
    assert.deepEqual(
      found.map(({ name }) => Number(name)),
      order,
    );
  }
});

test("the game form orders teams as a spreadsheet's points do", async () => {
  const page = await form("game");
  for (const { goal, points, places } of vectors("team-places")) {
    const seats = points.map((own, index) => ({ name: `P${index}`, points: String(own), team: "AABBCC"[index] }));
    const state = { seats, goal: String(goal), mode: "teams", answers: {} };
    const found = await page.evaluate((typed) => ti4.places(typed, window.ti4Forms).places, state);
    const placeOf = ({ name }) => found.find(({ side }) => side.members.some((one) => one.name === name)).place;
    assert.deepEqual(seats.map(placeOf), places, String(points));
  }
});
