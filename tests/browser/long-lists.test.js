// A group of 130: sorting across pages, any two players' record, and Back.
import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { league, numbered, open } from "./support.js";

const site = league(300, numbered(130));
// With one game and one win, the best win rate is provisional, and so on the last page.
const losers = numbered(5).map((name, index) => `${index + 2} "${name}" 5 Custom`);
site.write("content/games/late.txt", ["1991-01-01 ffa 10", "1 Zed 10 Sol", ...losers].join("\n"));
site.write("content/site.yaml", "provisional_games: 3");
const published = await site.publish();
const { players } = JSON.parse(site.read("public/data/stats.json"));
const bases = { "from a host": published, "from disk": `${pathToFileURL(site.path("public"))}/` };

const names = (page) => page.locator(".standings tbody th a").allTextContents();
const sortedWhole = (page) => page.locator(`.standings tbody tr:nth-child(${players.length})`).waitFor();
const scrolledTo = (page, y) => page.waitForFunction((place) => Math.abs(scrollY - place) < 2, y);

for (const [where, base] of Object.entries(bases)) {
  test(`sorting covers every page ${where}, and Back keeps the sort and the place`, async () => {
    const page = await open(`${base}players/index.html`);
    assert.equal((await names(page)).includes("Zed"), false);
    await page.getByRole("button", { name: "Win rate" }).tap();
    await sortedWhole(page);
    const order = await names(page);
    const rates = order.map((name) => players.find((player) => player.name === name).win_rate.toFixed(4));
    assert.deepEqual([order[0], new Set(order).size], ["Zed", 131]);
    assert.deepEqual(rates, rates.toSorted().toReversed());
    assert.equal(await page.locator(".pager").isVisible(), false);

    const link = page.locator(".standings tbody th a").nth(120);
    await link.scrollIntoViewIfNeeded();
    const place = await page.evaluate(() => scrollY);
    await link.tap();
    await page.locator("h1", { hasText: order[120] }).waitFor();
    await page.goBack();
    await sortedWhole(page);
    assert.deepEqual(await names(page), order);
    await scrolledTo(page, place);
    assert.deepEqual(page.problems, []);
  });
}

test("a sort that cannot load the other pages says so, and works at the next tap", async () => {
  const page = await open(`${published}players/`);
  await page.route("**/page_2.html", (route) => route.abort(), { times: 1 });
  await page.getByRole("button", { name: "Wins" }).tap();
  await page.getByText("only this one is sorted").waitFor();
  await page.getByText("Tap to try again").tap();
  await sortedWhole(page);
  assert.equal(await page.getAttribute("[aria-sort]", "aria-sort"), "descending");
  assert.equal(await page.getByText("only this one is sorted").isVisible(), false);
});

test("a heading shows that it sorts before it is tapped", async () => {
  const page = await open(`${published}players/`);
  const mark = page.getByRole("button", { name: "Games" });
  assert.ok(await mark.evaluate((button) => parseFloat(getComputedStyle(button, "::after").width) > 5));
});

test("the game filter gives any two players' record", async () => {
  const together = site
    .read("content/games.txt")
    .split("\n\n")
    .map((game) => ['"Player 129"', '"Player 130"'].map((name) => game.indexOf(name)))
    .filter((places) => !places.includes(-1));
  const ahead = together.filter(([one, other]) => one < other).length;
  assert.ok(together.length > 0);
  const page = await open(`${published}games/`);
  await page.getByLabel("Second player").selectOption({ label: "Player 130" });
  await page.selectOption("[name=player]", { label: "Player 129" });
  const record = `Player 129 finished ahead in ${ahead}, and Player 130 in ${together.length - ahead}.`;
  await page.getByText(record).waitFor();
  assert.equal(await page.locator(".game-card:visible").count(), together.length);
  await page.goto(`${published}games/?player=Player+129&player=Player+130`);
  await page.getByText(record).waitFor();
});

test("Back returns to the place in a filtered list that was extended", async () => {
  const page = await open(`${published}games/?size=6`);
  await page.getByRole("button", { name: "Show more" }).tap();
  const link = page.locator("#matches .game-card").nth(60).getByRole("link").first();
  await link.scrollIntoViewIfNeeded();
  const place = await page.evaluate(() => scrollY);
  await link.tap();
  await page.locator(".result").waitFor();
  await page.goBack();
  await page.locator("#matches .game-card").nth(71).waitFor();
  await scrolledTo(page, place);
  assert.deepEqual(page.problems, []);
});
