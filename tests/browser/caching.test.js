// A site that is rebuilt behind a host which lets browsers keep every file for ten minutes.
import assert from "node:assert/strict";
import { test } from "node:test";

import { FILE, randomLink, shownState } from "./drafts.js";
import { Site, dice, league, numbered, open } from "./support.js";

const NAMES = ["Bruno", "Cleo", "Dario", "Elin", "Farid", "Greta", "Hiro", "Ines"];
/** An early game with a new player, which moves every game and every player to another number. */
const EARLY_GAME = "1989-05-01 ffa 10\n1 Aaron 10 Xxcha\n2 Hiro 8 Yin\n3 Ines 5 Yssaril";

async function hosted(site) {
  const url = await site.publish({ otherHeaders: { "Cache-Control": "max-age=600" } });
  const rebuild = (name, text) => {
    site.write(name, text);
    return site.run("build");
  };
  return { url, rebuild };
}

const cards = async (page) => {
  await page.locator("#matches .game-card").first().waitFor();
  return page.locator("#matches .game-card").allTextContents();
};

test("a new page never uses data that the browser kept", async () => {
  const { url, rebuild } = await hosted(league(40, NAMES));
  const page = await open(`${url}search/index.html?q=hiro`);
  await page.getByText("found.").waitFor();
  await page.goto(`${url}add/game/index.html`);
  await page.locator("#known-players").waitFor();
  await rebuild("content/games/early.txt", EARLY_GAME);

  const filtered = `${url}games/index.html?player=hiro`;
  await page.goto(filtered);
  assert.deepEqual(await cards(page), await cards(await open(filtered)));
  assert.ok((await cards(page)).every((card) => card.includes("Hiro")));
  await page.goto(`${url}search/index.html?q=aaron`);
  await page.getByText("2 found.").waitFor();
  await page.goto(`${url}add/game/index.html`);
  await page.locator("#known-players").waitFor();
  assert.ok(await page.evaluate(() => window.ti4Forms.players.includes("Aaron")));
  assert.deepEqual(page.problems, []);
});

test("an open page that meets new data renews itself, and keeps what was chosen", async () => {
  const { url, rebuild } = await hosted(league(40, NAMES));
  const list = await open(`${url}games/index.html`);
  await list.locator("[name=player] option[value=hiro]").waitFor({ state: "attached" });
  const plot = await open(`${url}index.html`);
  await plot.locator(".pick-out select").waitFor();
  const grey = await plot.locator(".line.faint title").first().textContent();
  await rebuild("content/games/early.txt", EARLY_GAME);

  await Promise.all([list.waitForEvent("load"), list.selectOption("[name=player]", "hiro")]);
  assert.deepEqual(await cards(list), await cards(await open(list.url())));

  await Promise.all([plot.waitForEvent("load"), plot.selectOption(".pick-out select", { label: grey })]);
  await plot.locator(".pick-out span", { hasText: grey }).waitFor();
  assert.match(await plot.textContent(".totals"), /41 games/);
  assert.deepEqual([...list.problems, ...plot.problems], []);
});

test("a build that is taken back does not leave its data behind", async () => {
  const { url, rebuild } = await hosted(league(40, NAMES));
  const page = await open(`${url}games/index.html`);
  await page.locator("[name=player] option[value=hiro]").waitFor({ state: "attached" });
  await rebuild("content/games/early.txt", EARLY_GAME);
  await Promise.all([page.waitForEvent("load"), page.selectOption("[name=player]", "hiro")]);
  await cards(page);
  await rebuild("content/games/early.txt", "");
  await page.reload();
  assert.deepEqual(await cards(page), await cards(await open(page.url())));
});

test("a sort takes every page of a table from one build", async () => {
  const { url, rebuild } = await hosted(league(60, numbered(130)));
  const page = await open(`${url}players/page_2.html`);
  await page.goto(`${url}players/index.html`);
  await rebuild(
    "content/games/late.txt",
    Array.from("123", (day) => EARLY_GAME.replace("1989-05-01", `1999-05-0${day}`)).join("\n\n"),
  );
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Player" }).tap()]);
  await page.locator(".pager").waitFor({ state: "hidden" });
  const names = await page.locator(".standings tbody th").allTextContents();
  assert.deepEqual([names.length, new Set(names).size, names[0]], [133, 133, "Aaron"]);
});

test("a draft's final map has the repairs of its present settings", async () => {
  const settings = `players: [${NAMES.slice(0, 6)}]\nseed: 3\n`;
  const { url, rebuild } = await hosted(new Site({ [FILE]: settings }));
  const finalMap = async (page) => {
    await page.goto(await randomLink(page, dice(1)));
    await page.getByText("Save picture").waitFor();
    return shownState(page);
  };
  const [seen, stale] = [await open(`${url}drafts/d/`), await open(`${url}drafts/d/`)];
  const before = await finalMap(seen);
  await rebuild(FILE, settings.replace("3", "4"));
  const fresh = await finalMap(await open(`${url}drafts/d/`));
  assert.notDeepEqual(fresh.map, before.map);

  await seen.goto(`${url}drafts/d/index.html`);
  assert.deepEqual(await finalMap(seen), fresh);
  await Promise.all([stale.waitForEvent("load"), stale.goto(await randomLink(stale, dice(1)))]);
  assert.equal(await stale.getByText("Save picture").isVisible(), false);
});

test("a new game leaves the pages that it does not concern as they were", async () => {
  const site = league(40, NAMES);
  const { rebuild } = await hosted(site);
  const pages = ["games/1990-01-05", "search", "add/game"].map((folder) => `public/${folder}/index.html`);
  const before = pages.map((page) => site.read(page));
  await rebuild("content/games/late.txt", EARLY_GAME.replace("1989", "1999"));
  assert.deepEqual(
    pages.map((page) => site.read(page)),
    before,
  );
});
