// Entering one game after another: few taps, the order of play, and nothing left over.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

import { FILE, options, randomLink } from "./drafts.js";
import { addPlayers, enterGame, fileText, score } from "./forms.js";
import { addresses, hosted, listed, press, tickAll } from "./members.js";
import { Site, dice, faultsInBothSchemes, league, numbered, open, project } from "./support.js";

const SIX = [
  ["Player 26", 10, "Sol"],
  ["Player 1", 9, "Yin"],
  ["Player 14", 7, "Saar"],
  ["Player 20", 5, "Hacan"],
  ["Player 2", 4, "Xxcha"],
  ["Player 9", 0, "Nekro"],
];

test("six of 26 players take 20 taps, and the same six again 15", async () => {
  const site = league(30, numbered(26));
  const { page, keep, copy } = await hosted(site);
  await page.addInitScript(() => addEventListener("click", () => (window.taps = (window.taps ?? 0) + 1), true));
  const fillIn = async (rows) => {
    for (const label of rows.flatMap((row) => row.slice(1))) await press(page.locator(".pad"), String(label));
  };
  await page.getByRole("link", { name: "Add a game" }).tap();
  for (const [name] of SIX) await press(page, name);
  assert.deepEqual(await faultsInBothSchemes(page), []);
  await fillIn(SIX);
  await keep(await copy());
  assert.equal(1 + (await page.evaluate(() => window.taps)), 20);
  assert.match(await site.run("check", "--list"), /1st +Player 26 +10 +Federation of Sol[^]*6th +Player 9 +0 +Nekro/);

  await page.reload();
  await press(page, "The same players as last time");
  await fillIn(SIX.map((row, index) => [row[0], 10 - index, SIX.at(index - 1)[2]]));
  await keep(await copy());
  assert.equal(1 + (await page.evaluate(() => window.taps)), 15);
});

test("a sent game is done with, and a rematch follows it without changing its link", async () => {
  const site = new Site({ "content/games/results.txt": "2026-04-04 ffa 10\n1st Cleo 10 Saar\n2nd Ada 5 Winnu" });
  const { url, page, keep, copy } = await hosted(site);
  const enter = async (points) => {
    await page.getByLabel("Date").fill("2026-04-04");
    await enterGame(page, [
      ["Ada", 10, "Sol"],
      ["Bruno", points, "Yin"],
    ]);
  };
  await page.clock.setFixedTime(new Date("2026-04-04T15:00:00Z"));
  await page.goto(`${url}add/game/`);
  await enter(9);
  await page.getByText("Length, speaker").tap();
  await page.getByLabel("Title").fill("First");
  await page.getByLabel("Notes").fill("Close");
  await page.getByLabel("Hours").fill("5");
  await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name: "Download" }).tap()]);
  await page.getByText("Send what you downloaded").waitFor();
  assert.equal(await page.getByLabel("Date").isVisible(), false);
  assert.deepEqual(await faultsInBothSchemes(page), []);
  const first = await copy();
  assert.match(first, /^entered: 2026-04-04T15:00:00Z$/m);

  await page.reload();
  await page.getByText("is not on the site yet").waitFor();
  await press(page, "Open it again");
  await press(page, "Add the next game");
  await enter(3);
  await page.getByText("that you sent has the same players").waitFor();
  await tickAll(page);
  const second = await copy();
  assert.doesNotMatch(second, /First|Close|5h/);

  await keep(first);
  const links = addresses(site).filter((one) => site.read(`public/games/${one}/index.html`).includes("<h1>First"));
  await keep(second);
  assert.deepEqual(await listed(site), [
    "2026-04-04 free-for-all to 10, 1st Cleo 10, 2nd Ada 5",
    "2026-04-04 free-for-all to 10, 5h: First, 1st Ada 10, 2nd Bruno 9",
    "2026-04-04 free-for-all to 10, 1st Ada 10, 2nd Bruno 3",
  ]);
  assert.equal(await (await open(`${url}games/${links[0]}/`)).innerText("h1"), "First");
});

test("whatever is ticked as right leaves no warning", async () => {
  const earlier = "2026-01-01 ffa 10\ntags: online\n1st Alexandra 10 Saar\n2nd Cleo 5 Winnu";
  const site = new Site({ "content/games.txt": earlier });
  const { url, page, keep, copy } = await hosted(site);
  await page.goto(`${url}add/game/`);
  await page.getByLabel("Date").fill("2099-01-01");
  await enterGame(page, [
    ["Alexandar", 8, "Sol"],
    ["Bruno", 14, "Sol"],
    ["Dario", 3, "Yin"],
  ]);
  await press(page, "Put them in order by hand");
  for (const name of ["Alexandar", "Dario"]) await press(page.locator("#tie"), name);
  await page.getByText("Length, speaker").tap();
  await page.getByLabel("Notes").fill("See [the rules](rules.md)");
  await page.getByLabel("Map string").fill(`${Array.from({ length: 35 }, (_, index) => 19 + index).join(" ")} 9999`);
  await page.getByText("Event, tags").tap();
  await page.getByLabel("Tags").fill("onlin");
  await tickAll(page);
  const message = await copy();
  assert.equal(message.match(/^allow: (.*)/m)[1].split(", ").length, 8, message);
  await keep(message);
});

test("names in a list, one unknown score and a shared place", async () => {
  const site = new Site();
  const { url, page, keep, copy } = await hosted(site);
  await page.goto(`${url}add/game/`);
  await addPlayers(page, ["Hiro, Ivy, Kai", "Lea, Max and Noor"]);
  const points = { Hiro: 10, Ivy: 7, Kai: 7, Lea: 7, Max: "?", Noor: 2 };
  await score(
    page,
    Object.entries(points).map((row) => [...row, "Custom"]),
  );
  for (const answer of ["Lea", "Ivy", "Ahead of Noor"]) await press(page.locator("#tie"), answer);
  await press(page, "Share 2nd");
  await keep(await copy());
  assert.match((await listed(site))[0], /1st Hiro 10, 2nd Ivy 7, 2nd Lea 7, 4th Kai 7, 5th Max \?, 6th Noor 2$/);
});

test("a result brings its draft's picks, and a played draft offers no more", async () => {
  const site = new Site({ [FILE]: "players: [Ada, Bruno, Cleo]\nseed: 1" });
  const { url, page, keep, copy } = await hosted(site);
  await page.goto(`${url}drafts/d/`);
  await page.goto(await randomLink(page, dice(1)));
  await page.locator("#final").waitFor();
  const map = await page.textContent("#map-string");
  await page.getByRole("link", { name: "Enter the result" }).tap();
  await page.getByLabel("Remove Cleo").tap();
  await addPlayers(page, ["Dario"]);
  await score(
    page,
    ["Ada", "Bruno", "Dario"].map((name, index) => [name, 10 - index]),
  );
  await page.getByText("not the players of its draft").waitFor();
  await tickAll(page);
  const message = await copy();
  await keep(message);
  assert.equal((await site.draft("d")).picks.length, 9);
  assert.equal(await (await open(`${url}drafts/d/`)).textContent("#map-string"), map);
  assert.ok(fs.existsSync(site.path("public/draft-stats/index.html")));

  await keep(message.replace(/^picks: .*\n/m, ""));
  const reader = await open(`${url}drafts/d/`);
  await reader.getByText("There are no more picks to make").waitFor();
  assert.equal(await options(reader).count(), 0);
  for (const path of ["", "drafts/"]) {
    await reader.goto(url + path);
    assert.doesNotMatch(await reader.innerText("main"), /next|Under way/i, path);
  }
});

test("a refused Save starts with its error, and without a clipboard the text is selected", async () => {
  const site = new Site({ "content/games.txt": "2026-01-01 ffa 10\n1st Cleo 8 Saar\n2nd Dario 5 Winnu" });
  const page = await open(`${await site.watch("--edit")}add/game/`);
  await enterGame(page, [
    ["Ada", 10, "Sol"],
    ["Bruno", 7, "Yin"],
  ]);
  await page.route("**/save", (route) =>
    route.continue({ postData: route.request().postData().replace("Yin B", "Zzz Q") }),
  );
  await press(page, "Save");
  await page.locator(".refused").waitFor();
  assert.match(await page.innerText(".refused"), /^Not saved: [^\n]*Zzz[^\n]*line 3\)\nHint: [^|]*$/);
  await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error("refused"))));
  await press(page, "Copy");
  await page.getByText("The text below is selected").waitFor();
  assert.match(await page.evaluate(() => String(getSelection())), /1st Ada 10/);
});

test("the templates of release 2 still enter and correct a game", async () => {
  const site = new Site({
    "content/site.yaml": "theme: ours",
    "content/games.txt": "2026-01-01 ffa 10\n1 A 10 Sol\n2 B 5 Yin",
  });
  fs.cpSync(`${project}/tests/fixtures/release-2/site/themes`, site.path("themes"), { recursive: true });
  const page = await open(`${await site.publish()}add/game/?replaces=${addresses(site)[0]}`);
  await score(page, [["B", 6]]);
  assert.match(await fileText(page), /^replaces: [^]*2nd B 6/m);
  assert.deepEqual(page.problems, []);
});
