// Sorting, tooltips, filters and search, on a site opened straight from disk.
import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { Site, open } from "./support.js";

const site = Site.sample();
site.write("content/games/odd.txt", "2023-01-01 ffa 10\n1st <img src=x> 10 Custom\n2nd Ada ? ?");
await site.run("build");
const url = (path) => `${pathToFileURL(site.path("public"))}/${path}`;
const stats = JSON.parse(site.read("public/data/stats.json"));

test("tables sort by number and by name, both ways", async () => {
  const page = await open(url("players/index.html"));
  const names = () => page.locator("tbody th a").allTextContents();
  const byRating = stats.players.toSorted((a, b) => b.rating - a.rating).map(({ name }) => name);
  const rating = page.getByRole("button", { name: /^Rating/ });
  await rating.click();
  assert.deepEqual(await names(), byRating);
  await rating.press("Enter");
  assert.deepEqual(await names(), byRating.toReversed());
  await page.getByRole("button", { name: "Player" }).click();
  assert.deepEqual(
    await names(),
    byRating.toSorted((a, b) => a.localeCompare(b)),
  );
  assert.equal(await page.locator("[aria-sort]").textContent(), "Player");

  await page.getByRole("link", { name: "Ada" }).first().click();
  await page.getByRole("button", { name: "Change" }).click();
  const changes = (await page.locator(".history td:last-child").allTextContents()).map((text) =>
    Number(text.replace("−", "-")),
  );
  assert.deepEqual(
    changes,
    changes.toSorted((a, b) => b - a),
  );
  assert.deepEqual(page.problems, []);
});

test("a tap on a player's plot shows the nearest point", async () => {
  const page = await open(url("players/ada/index.html"));
  await page.locator(".chart[tabindex]").first().tap();
  assert.match(await page.locator(".tooltip:visible").textContent(), /^Skill \d+ .*· /);
});

test("filters live in the URL", async () => {
  const page = await open(url("games/index.html"));
  const matches = (count, on = page) => on.getByText(count === 1 ? "1 game matches" : `${count} games match`).waitFor();
  await page.selectOption("[name=player]", "cleo");
  await matches(stats.players.find(({ name }) => name === "Cleo").games);

  const rows = site
    .read("public/data/results.csv")
    .split("\n")
    .map((line) => line.split(","));
  const expected = rows.filter((row) => row[8] === "Cleo" && row[3] === "free-for-all" && row[1].startsWith("2025"));
  await page.selectOption("[name=season]", "2025");
  await page.selectOption("[name=mode]", "free-for-all");
  const shared = await open(page.url());
  await matches(expected.length, shared);
  assert.equal(await shared.locator(".game-card:visible").count(), expected.length);
  assert.equal(await shared.inputValue("[name=season]"), "2025");

  await page.goBack();
  await page.waitForFunction(() => document.querySelector("[name=mode]").value === "");
  await page.getByRole("button", { name: "Clear" }).click();
  await page.getByText("31 games, newest first").waitFor();
  await page.goto(url("games/index.html?size=2&faction=custom"));
  await matches(1);
  assert.match(await page.textContent("#matches .game-card"), /<img src=x>Custom10.*AdaUnknown–/s);
  await page.goto(url("games/index.html?player=ada&faction=custom"));
  await matches(0);
  assert.deepEqual([...page.problems, ...shared.problems], []);
});

test("search finds players, factions, drafts and games", async () => {
  const page = await open(url("search/index.html"));
  for (const [query, kind, heading] of [
    ["jorg", "Player", "Jörg"],
    ["vuilraith", "Faction", "Vuil'raith Cabal"],
    ["showdown", "Draft", "New Year showdown"],
    ["first contact", "Game", "First contact"],
    ["<img", "Player", "<img src=x>"],
  ]) {
    await page.getByRole("searchbox").fill(query);
    await page
      .locator("#search-results li:first-child", { hasText: heading + kind })
      .getByRole("link")
      .click();
    assert.equal(await page.textContent("h1"), heading);
    await page.goBack();
    assert.equal(await page.getByRole("searchbox").inputValue(), query);
  }
  assert.deepEqual(page.problems, []);
});

test("a filtered list shows the template's own cards, even when a theme redraws them", async () => {
  const games = Array.from({ length: 80 }, (_, n) => `${1900 + n}-01-01 ffa 10 5h\n1st Ada 10 Sol\n2nd P${n} 5 Yin`);
  const many = new Site({ "content/games.txt": games.join("\n\n") });
  const cardsOf = (page, list) =>
    page.locator(`${list} .cards > *`).evaluateAll((all) => all.map((card) => card.outerHTML));
  for (const card of ["", "{% component game_card(card) %}<div>Ours: {{ card.game.name }}</div>{% endcomponent %}"]) {
    many.write("themes/default/templates/ours.html", card);
    const page = await open(`${await many.publish()}games/?player=ada`);
    await page.getByText("80 games match").waitFor();
    assert.deepEqual(await cardsOf(page, "#matches"), await cardsOf(page, "#all-games"));
    await page.getByRole("button", { name: "Show more" }).tap();
    await page.locator("#matches .cards > :nth-child(72)").waitFor();
    await page.getByRole("button", { name: "Show more" }).tap();
    await page.locator("#matches .cards > :nth-child(80)", { hasText: "1 Jan 1900" }).waitFor();
    assert.equal(new Set(await cardsOf(page, "#matches")).size, 80);
    assert.deepEqual(page.problems, []);
  }
});
