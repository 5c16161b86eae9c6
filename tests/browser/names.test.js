// Search and filters know every name that a games file knows.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Site, open } from "./support.js";

const site = new Site({
  "content/site.yaml":
    "players:\n  Dario: {aliases: [The Doc]}\nfactions:\n  Emirates of Hacan: {aliases: [Space Lions]}",
  "content/games.txt": `2025-03-15 ffa 10
1st Łukasz 10 NRA
2nd Søren 8 Jol-Nar
3rd Dario 7 Arborec
4th Solveig 6 Sol

2025-11-03 ffa 10
title: Dario's revenge
1st Dario 10 Hacan
2nd Adam 9 Sol
3rd Ada 8 Winnu

2026-03-05 ffa 10
1st Adam 10 Winnu
2nd Ada 9 Nomad`,
});
const url = await site.publish();

test("search puts the exact match first", async () => {
  const page = await open(`${url}search/`);
  for (const [query, first] of Object.entries({
    NRA: "Naaz-Rokha Alliance",
    jolnar: "Universities of Jol-Nar",
    "The Arborec": "Arborec",
    "space lions": "Emirates of Hacan",
    sol: "Federation of Sol",
    "Sol-Föderation": "Federation of Sol",
    "федерация сол": "Federation of Sol",
    "the doc": "Dario",
    dario: "Dario",
    ada: "Ada",
    lukasz: "Łukasz",
    soren: "Søren",
    "2025-03-15": "15 Mar 2025",
    "15 march 2025": "15 Mar 2025",
    "15.3.2025": "15 Mar 2025",
    "November 3rd, 2025": "Dario's revenge",
    "march 2026": "5 Mar 2026",
    records: "Records",
    "head to head": "Head to head",
    leaderboard: "Players",
  })) {
    await page.getByRole("searchbox").fill(query);
    await page.getByText(/\d found/).waitFor();
    assert.equal(await page.locator("#search-results a").first().textContent(), first, query);
    await page.getByRole("searchbox").fill("");
  }
  await page.getByRole("searchbox").fill("muaat");
  await page.getByText("not played here yet").waitFor();
  await page.getByRole("searchbox").fill("zzz");
  await page.getByText("Nothing matches “zzz”.").waitFor();
  assert.deepEqual(page.problems, []);
});

test("a filter takes a name in any spelling, and names one that it does not know", async () => {
  const page = await open(url);
  for (const [query, answer] of Object.entries({
    "player=Dario": "2 games match",
    "player=the+doc": "2 games match",
    "player=lukasz": "1 game matches",
    "faction=sol": "2 games match",
    "faction=federacion+de+sol": "2 games match",
    "faction=NRA": "1 game matches",
    "faction=muaat": "0 games match",
    "player=Ada&with=ADAM&season=2026&mode=FFA": "1 game matches",
    "player=Zed": "“Zed” is no player that this site knows.",
    "faction=<b>&size=9": "“<b>” is no faction that this site knows. “9” is no number of players that this site knows.",
  })) {
    await page.goto(`${url}games/?${query}`);
    await page.locator("#matches").getByText(answer).waitFor();
  }
  await page.goto(`${url}games/?faction=sol`);
  await page.locator("#matches").waitFor();
  assert.equal(await page.locator("[name=faction] option:checked").textContent(), "Federation of Sol");
  assert.deepEqual(page.problems, []);
});

test("search finds a letter that is spelt out, a stage and a note", async () => {
  const games = [
    "2025-03-01 ffa 10\n1 Søren 10 Sol\n2 Juergen 8 Yin\nevent: Cup\nstage: Semi-final",
    "2025-03-02 ffa 10\n1 Björn 10 Sol\n2 Ada 8 Yin\nnotes: The *pizza* came late to the Straße.",
  ];
  const ownUrl = await new Site({ "content/games.txt": games.join("\n\n") }).publish();
  const page = await open(ownUrl);
  for (const [query, first] of [
    ["soeren", "Søren"],
    ["soren", "Søren"],
    ["bjoern", "Björn"],
    ["jürgen", "Juergen"],
    ["semi final", "1 Mar 2025"],
    ["strasse", "2 Mar 2025"],
    ["late pizza", "2 Mar 2025"],
  ]) {
    await page.goto(`${ownUrl}search/?q=${query}`);
    assert.equal(await page.locator("#search-results a").first().textContent(), first, query);
  }
  await page.goto(`${ownUrl}games/?player=soeren`);
  await page.getByText("1 game matches").waitFor();
});
