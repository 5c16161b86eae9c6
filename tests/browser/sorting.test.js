// Tables sort by their data attributes, whatever their headings and cells say.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { DESKTOP, Site, open, project } from "./support.js";

const GAMES = `
2025-01-01 ffa 10
1st 10 10 Winnu
2nd 9 7 Arborec
3rd Ada 2 Nomad

2025-02-01 ffa 14
1st Ada 14 Winnu
2nd 10 ? ?
3rd 9 0 Nomad
4th Zed ? Arborec

2025-10-01 ffa 10
1st 9 10 Custom
2nd Ada 3 Custom
3rd 10 0 Arborec
`;

const visit = async (site, address) => open((await site.publish()) + address, { viewport: DESKTOP });

/** The text down a column after one tap on its heading, and after another. */
async function orders(table, column) {
  const tap = async () => {
    await table.locator("thead button").nth(column).click();
    await table.and(table.page().locator(":not([aria-busy])")).waitFor();
    const texts = await table.locator(`tbody tr > :nth-child(${column + 1})`).allInnerTexts();
    return texts.map((text) => text.replace(/\s[▲▼]\d+$/, ""));
  };
  return [await tap(), await tap()];
}

const bothWays = (order) => [order, order.toReversed()];

test("names that look like numbers sort as names, and a missing rank goes last", async () => {
  const site = new Site({ "content/games.txt": GAMES, "content/site.yaml": "provisional_games: 2" });
  const table = (await visit(site, "players/")).locator(".standings");
  assert.deepEqual(await orders(table, 1), bothWays(["9", "10", "Ada", "Zed"]));
  assert.deepEqual(await orders(table, 0), [
    ["1", "2", "3", "–"],
    ["3", "2", "1", "–"],
  ]);
});

test("games sort by date, losses below gains, and unknowns last", async () => {
  const table = (await visit(new Site({ "content/games.txt": GAMES }), "players/10/")).locator(".history");
  assert.deepEqual(await orders(table, 0), bothWays(["1 Jan 2025", "1 Feb 2025", "1 Oct 2025"]));
  assert.deepEqual(await orders(table, 1), [
    ["Arborec", "Winnu", "Unknown"],
    ["Winnu", "Arborec", "Unknown"],
  ]);
  assert.deepEqual(await orders(table, 3), [
    ["10/10", "0/10", "–/14"],
    ["0/10", "10/10", "–/14"],
  ]);
  const [falling, rising] = await orders(table, 5);
  // Sorted as text, the larger loss would come before the smaller.
  const [gain, smallLoss, largeLoss] = falling.map((text) => Number(text.replace("−", "-")));
  assert.ok(gain > 0 && smallLoss < 0 && largeLoss < smallLoss, falling.join(" "));
  assert.deepEqual(rising, falling.toReversed());
});

test("a theme that rewords every heading and figure sorts the same", async () => {
  const reworded = Site.sample();
  for (const name of ["roster.html", "components.html"]) {
    const template = fs.readFileSync(path.join(project, "themes/default/templates", name), "utf8");
    const changed = template
      .replace(/(<th [^>]*data-first[^>]*>).*<\/th>/g, "$1# of places</th>")
      .replace(/<th class="text"/g, "<th")
      .replace(/<\/td>/g, " or so</td>")
      .replace(/(<td [^>\n]*">)/g, "$1 7 or ");
    assert.match(changed, /# of places[^]*7 or /);
    reworded.write(`themes/default/templates/${name}`, changed);
  }
  /** The row headings after each of two taps on each column. */
  const everyOrder = async (table) => {
    await table.locator("thead button").first().waitFor();
    return table.evaluate(async (element) => {
      const seen = [];
      for (const button of [...element.querySelectorAll("thead button")].flatMap((one) => [one, one])) {
        button.click();
        await new Promise((resolve) => setTimeout(resolve));
        seen.push([...element.querySelectorAll("tbody th")].map((cell) => cell.innerText));
      }
      return seen;
    });
  };
  const pages = [await visit(Site.sample(), "players/"), await visit(reworded, "players/")];
  const onBoth = (selector) => Promise.all(pages.map((page) => everyOrder(page.locator(selector))));
  assert.deepEqual(...(await onBoth(".standings")));
  for (const page of pages) await page.goto(`${page.url()}ada/`);
  assert.deepEqual(...(await onBoth(".history")));
});

test("a site's own table without the attributes sorts by its text", async () => {
  const site = new Site({
    "themes/default/templates/method.html": `{% extends "base.html" %}{% block content %}
      <table class="sortable">
        <thead><tr><th class="text">Player</th><th>Place</th><th>Change</th></tr></thead>
        <tbody>
          <tr><th>Bruno</th><td>2</td><td>–</td></tr>
          <tr><th>Cleo</th><td>10</td><td>−12</td></tr>
          <tr><th>Ada</th><td>1</td><td>+3</td></tr>
        </tbody>
      </table>{% endblock %}`,
    "content/games.txt": GAMES,
  });
  const table = (await visit(site, "method/")).locator("table");
  assert.deepEqual(await orders(table, 0), bothWays(["Ada", "Bruno", "Cleo"]));
  assert.deepEqual(await orders(table, 1), bothWays(["1", "2", "10"]));
  assert.deepEqual(await orders(table, 2), [
    ["+3", "−12", "–"],
    ["−12", "+3", "–"],
  ]);
});

test("every cell of every built-in sortable table says how it sorts", async () => {
  const site = Site.sample();
  site.write("content/games/odd.txt", GAMES);
  const page = await visit(site, "");
  const documents = fs
    .readdirSync(site.path("public"), { recursive: true })
    .filter((name) => name.endsWith(".html"))
    .map((name) => site.read(`public/${name}`));
  const { labels, faults } = await page.evaluate((sources) => {
    const tables = sources.flatMap((source) => [
      ...new DOMParser().parseFromString(source, "text/html").querySelectorAll("table.sortable"),
    ]);
    const isSound = (cell, heading) => {
      if (cell === heading) return ["ascending", "descending"].includes(heading.dataset.first);
      const { sort } = cell.dataset;
      if (sort === undefined) return false;
      if (/^(–|Unknown)/.test(cell.textContent.trim())) return sort === "";
      const name = cell.textContent.replace(cell.querySelector("small, .badge")?.textContent ?? "", "").trim();
      return heading.dataset.type === "text" ? sort === name : /^-?\d+(\.\d{1,4})?$/.test(sort);
    };
    const unsound = (table) =>
      [...table.querySelectorAll("th, td")].filter((cell) => !isSound(cell, table.rows[0].cells[cell.cellIndex]));
    return {
      labels: [...new Set(tables.map((table) => table.parentElement.getAttribute("aria-label")))],
      faults: tables.flatMap(unsound).map((cell) => cell.outerHTML),
    };
  }, documents);
  assert.deepEqual(faults, []);
  assert.equal(
    labels.sort().join(", "),
    "Faction, Factions, First picks, Games, Objectives, Opponents, Partner, Picks and bans, Player, Players, " +
      "Season standings, Standings, Table",
  );
});
