// Old links, followed in a browser.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Site, open } from "./support.js";

const game = (winner, loser) => `2025-03-15 ffa 10\n1st ${winner} 10 Sol\n2nd ${loser} 7 Yin\n\n`;
const url = await new Site({
  "content/games.txt": game("Ada", "Bo") + game("Cy", "Addy"),
  "content/site.yaml": "players: {Ada: {aliases: [Addy]}}",
}).publish({ knowsAddress: true });

test("a second game's old address leads to the games of its day", async () => {
  const page = await open(`${url}games/2025-03-15-2/`);
  await page.waitForURL(`${url}games/2025-03-15/index.html`);
  assert.equal(await page.locator(".game-card").count(), 2);
  assert.deepEqual(page.problems, []);
});

test("a merged player's old address leads to them", async () => {
  const page = await open(`${url}players/addy/`);
  await page.waitForURL(`${url}players/ada/index.html`);
  assert.match(await page.textContent("h1"), /Ada/);
});

test("a corrected game's old address offers its day", async () => {
  const page = await open(`${url}games/2025-03-15--abcdef/`);
  await page.tap("#same-day a");
  await page.waitForURL(`${url}games/2025-03-15/index.html`);
  assert.equal(await page.locator(".game-card").count(), 2);
});
