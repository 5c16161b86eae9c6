// Planning a game, moving it, and going on to its draft and its result.
import assert from "node:assert/strict";
import { test } from "node:test";

import { addPlayers, fileText, score } from "./forms.js";
import { hosted, listed, press, tickAll } from "./members.js";
import { Site, faultsInBothSchemes, open } from "./support.js";

const GAME = "2025-03-15 ffa 10\n1st Ada 10 Sol\n2nd Bruno 8 Yin\n3rd Cleo 6 Saar\n\n";
const follow = (page, name) =>
  Promise.all([page.waitForEvent("load"), page.getByRole("link", { name, exact: true }).first().tap()]);
const calendarLine = (site, name) => site.read("public/calendar.ics").match(`\n${name}:(.*)\r`)[1];

test("a game is planned, moved and cancelled from a phone", async () => {
  const site = new Site({ "content/games.txt": GAME });
  const { url, page, keep, copy } = await hosted(site);
  await follow(page, "Add a game");
  await follow(page, "Plan a game");
  await page.getByLabel("Date").fill("2099-01-10");
  await page.getByLabel("Time").fill("10:00");
  await page.getByLabel("Where").fill("Room #2, <upstairs>");
  await addPlayers(page, ["Ada", "Zoe and Co"]);
  assert.deepEqual(await faultsInBothSchemes(page), []);
  await tickAll(page);
  await keep(await copy());
  const reader = await open(url);
  assert.match(await reader.innerText(".next-game"), /10 Jan 2099\s+10:00 · Room #2, <upstairs>\s+Ada\s+Zoe and Co/);
  const id = calendarLine(site, "UID");

  // The member's browser keeps this page, and its button must lead to the plan as it is by then.
  const address = await reader.locator(".next-game .big a").evaluate((link) => link.href);
  await page.goto(address);
  await follow(page, "Move, change or cancel");
  await page.getByText("Change something").waitFor();
  await page.getByLabel("Date").fill("2099-01-17");
  await keep(await copy());
  assert.deepEqual([calendarLine(site, "UID"), calendarLine(site, "DTSTART")], [id, "20990117T100000"]);

  await page.goto(address);
  await follow(page, "Move, change or cancel");
  await press(page, "Cancel this game");
  await keep(await copy());
  assert.deepEqual([calendarLine(site, "UID"), calendarLine(site, "STATUS")], [id, "CANCELLED"]);
  assert.equal(await (await open(url)).locator(".next-game").count(), 0);
  assert.deepEqual(page.problems, []);
});

test("a table's plan fills in its draft, and its result with a substitute", async () => {
  const plan = "undated planned\nevent: Cup\nstage: round 1\ntable: 2\ntime: 10:00\nplayers: Cleo, Ada, Bruno";
  const site = new Site({ "content/games.txt": GAME + plan });
  const { url, page, keep, copy } = await hosted(site);
  await follow(page, "Cup, round 1, table 2");
  const address = page.url();
  await follow(page, "Enter the result");
  await page.getByText("This result takes the place of").waitFor();
  await page.getByRole("button", { name: "Remove Ada" }).tap();
  await addPlayers(page, ["Zoe"]);
  await score(page, [
    ["Zoe", 10, "Arborec"],
    ["Cleo", 8, "Winnu"],
    ["Bruno", 6, "Nekro"],
  ]);
  await page.getByText("Zoe is a substitute, and scores for Ada in Cup.").waitFor();
  await tickAll(page);
  const result = await copy();

  await page.goto(address);
  await follow(page, "Start a draft");
  await page.locator(".save pre").waitFor();
  assert.match(await fileText(page), /order: \["?Cleo"?, "?Ada"?, "?Bruno"?\]/);
  await keep(await copy());
  const table = async () => JSON.parse(await site.run("event", "show", "Cup", "--json")).rounds[0].tables[0];
  assert.match((await table()).draft, /cup-round-1-table-2/);

  await keep(result);
  assert.match((await listed(site)).at(-1), /1st Zoe 10, 2nd Cleo 8, 3rd Bruno 6/);
  assert.deepEqual((await table()).substitutes, [{ player: "Zoe", for: "Ada" }]);
  assert.equal(await (await open(url)).locator(".next-game").count(), 0);
  assert.deepEqual(page.problems, []);
});

test("an old build knows which plans have passed", async () => {
  const plans = "2099-01-10 planned\ntitle: First\nplayers: Ada\n\n2099-02-07 planned\ntitle: Second";
  const url = await new Site({ "content/games.txt": GAME + plans }).publish();
  const page = await open(url, { timezoneId: "Pacific/Auckland" });
  const shownOn = async (moment, path = "") => {
    await page.clock.setFixedTime(`${moment}+13:00`);
    await page.goto(url + path);
    const texts = await page
      .locator(".next-game :is(h2, .big), .coming li a")
      .filter({ visible: true })
      .allTextContents();
    return texts.join(", ");
  };
  assert.equal(await shownOn("2099-01-09T00:30"), "Next game · tomorrow, First, First, Second");
  assert.equal(await shownOn("2099-01-10T23:30"), "Next game · today, First, First, Second");
  assert.equal(await shownOn("2099-01-11T00:30"), "Next game · in 27 days, Second, Second");
  assert.equal(await shownOn("2099-01-11T00:30", "players/ada/"), "");
  assert.equal(await shownOn("2099-02-08T12:00"), "");
  assert.doesNotMatch(await page.innerText("main"), /Coming up/);
});
