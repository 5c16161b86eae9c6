// What the forms know, ask and catch.
import assert from "node:assert/strict";
import { test } from "node:test";

import { randomLink, start } from "./drafts.js";
import { addPlayers, enterGame, fileText, score } from "./forms.js";
import { Site, accessibilityFaults, dice, league, numbered, open } from "./support.js";

const site = new Site({
  "content/site.yaml": "shared_places: true\nplayers: {Dario: {aliases: [Doc]}}\nfactions: [Void Born]",
  "content/games.txt": `2025-03-15 ffa 12\n1st Bruno 12 Winnu\n2nd Cleo 8 Nomad\n
2024-01-01 ffa 10\n1st Doc 10 Arborec\n2nd Alexandra 8 Yin`,
});
const url = await site.publish();
const isSavable = (page) => page.locator(".save").isVisible();
const answer = (page, name) => page.locator("#tie").getByRole("button", { name }).tap();

test("players and factions come latest first, and a double tap adds one player", async () => {
  const page = await open(`${url}add/game/`);
  const chips = page.locator("#known-players button");
  await chips.first().dblclick({ force: true });
  assert.deepEqual(await chips.allTextContents(), ["Bruno", "Cleo", "Dario", "Alexandra"]);
  assert.equal(await page.locator("#seats li").count(), 1);
  const factions = await page.getByLabel("Bruno’s faction").locator("option").allTextContents();
  assert.deepEqual(factions.slice(1, 5), ["Nomad", "Winnu", "Arborec", "Yin"]);
  assert.ok(["Void Born", "Custom", "Crimson"].every((name) => factions.includes(name)));
  assert.equal(await page.getByLabel("Points to win").inputValue(), "12");
  await addPlayers(page, ["Doc", "Dario"]);
  await page.getByText("Dario is in already").waitFor();
});

test("after midnight the date is still the evening's", async () => {
  const page = await open(url, { timezoneId: "Pacific/Auckland" });
  await page.clock.setFixedTime(new Date("2025-06-08T02:30+12:00"));
  await page.goto(`${url}add/game/`);
  await page.locator("#form").waitFor();
  assert.equal(await page.getByLabel("Date").inputValue(), "2025-06-07");
});

test("places follow the points, ties are asked about, and a reload loses nothing", async () => {
  const page = await open(`${url}add/game/`);
  await page.getByLabel("Date").fill("2025-04-01");
  await enterGame(page, [
    ["Cleo", 7, "Sol"],
    ["Bruno", 12, "Yin"],
    ["Dario", 7, "Saar"],
    ["Elin", 7, "Nobody remembers"],
  ]);
  assert.equal(await isSavable(page), false);
  assert.deepEqual(await accessibilityFaults(page), []);
  await answer(page, "Dario");
  await page.reload();
  await answer(page, "They share it");
  await page.getByText("Length, speaker").tap();
  await page.getByLabel("Hours").fill("7");
  await page.getByLabel("First speaker").selectOption("Elin");
  await page.reload();
  const rows = "1st Bruno 12 Yin Brotherhood\n2nd Dario 7 Clan of Saar\n3rd Cleo 7 Federation of Sol\n3rd Elin 7 ?";
  assert.equal(await fileText(page), `2025-04-01 free-for-all 12 7h\n${rows}\nspeaker: Elin\n`);
  assert.deepEqual([...(await accessibilityFaults(page)), ...page.problems], []);
});

test("the team that reached the goal is first", async () => {
  const page = await open(`${url}add/game/`);
  await page.getByLabel("Teams").tap();
  await enterGame(page, [
    ["Cleo", 11, "Sol", "A"],
    ["Dario", 11, "Saar", "A"],
    ["Bruno", 12, "Yin", "B"],
    ["Elin", 8, "Winnu", "B"],
  ]);
  assert.match(await fileText(page), / teams 12\n1st Bruno .*\n1st Elin .*\n2nd Cleo .*\n2nd Dario /);
});

test("a near-identical name and a likely mistake must be answered first", async () => {
  const page = await open(`${url}add/game/`);
  await enterGame(page, [
    ["Alexandar", 11, "Sol"],
    ["cleo", 5, "Sol"],
  ]);
  assert.deepEqual(await page.locator("#doubts .doubt > p:first-child").allTextContents(), [
    "“Alexandar” is nearly “Alexandra”, but would count as another player.",
    "“cleo” is nearly “Cleo”, but would count as another player.",
    "The winner has 11 points, below the goal of 12.",
    "Federation of Sol is in this game twice.",
  ]);
  await page.getByRole("button", { name: "Use Cleo" }).tap();
  await score(page, [["Cleo", 5, "Yin"]]);
  for (const tick of await page.getByLabel("It is right").all()) {
    assert.equal(await isSavable(page), false);
    await tick.tap();
  }
  assert.match(await fileText(page), /1st Alexandar 11 .*\n2nd Cleo 5 /);
});

test("a game that is already there is refused, and one that was sent from here is cleared", async () => {
  const page = await open(`${url}add/game/`);
  await page.getByLabel("Date").fill("2025-03-15");
  await enterGame(page, [
    ["Bruno", 12, "Winnu"],
    ["Cleo", 8, "Nomad"],
  ]);
  await page.getByText("This game is on the site already.").waitFor();
  await score(page, [["Cleo", 9]]);
  await page.getByText("“15 Mar 2025” has the same players").waitFor();

  const own = league(3, ["Ada", "Bruno"]);
  const ownUrl = await own.publish();
  await page.goto(`${ownUrl}add/game/`);
  await enterGame(page, [
    ["Ada", 10, "Sol"],
    ["Bruno", 3, "Yin"],
  ]);
  await page.getByRole("button", { name: "Copy" }).tap();
  own.write("content/games/sent.txt", await fileText(page));
  await own.run("build");
  await page.reload();
  await page.getByText("Add at least two players.").waitFor();
});

test("a draft that finished in a link fills the form in, map and all", async () => {
  const { url: draft } = await start("players: [Ada, Bruno, Cleo]\nseed: 1");
  const page = await open(draft);
  await page.goto(await randomLink(page, dice(1)));
  await page.locator("#final").waitFor();
  const [map, speaker] = [
    await page.textContent("#map-string"),
    await page.locator(".hands tbody th").first().innerText(),
  ];
  await page.getByRole("link", { name: "Enter the result" }).tap();
  await score(
    page,
    ["Ada", "Bruno", "Cleo"].map((name, index) => [name, 10 - index]),
  );
  assert.match(await fileText(page), new RegExp(`speaker: ${speaker}\\ndraft: d\\npicks: .+\\nmap: ${map}\\n$`));
});

test("a draft's form offers only what can be drawn, with a seed that lasts until it starts again", async () => {
  const page = await open(`${await league(30, numbered(130)).publish()}add/draft/`);
  await addPlayers(page, numbered(4));
  await page.getByLabel("Base game only").tap();
  assert.equal(await page.getByLabel("From the rulebook").isChecked(), true);
  assert.match(await fileText(page), /board: rulebook/);
  await page.getByLabel("Milty:").tap();
  assert.match(await fileText(page), /board: rulebook/);
  await page.getByLabel("Standard").tap();
  await page.getByText("borrow or print 12").waitFor();
  assert.match(await fileText(page), /\]\nmin_alpha: 2\nmin_beta: 2\nmin_legendary: 0\n$/);
  assert.equal(await page.getByLabel("Legendary planets").isVisible(), false);
  await page.getByText("More guarantees").tap();
  await page.getByLabel("Legendary planets").selectOption("1");
  await page.getByText("too few wormholes or legendary planets").waitFor();
  await addPlayers(page, ["Player 5", "Player 6"]);
  assert.equal(await page.getByLabel("Milty:").isDisabled(), true);
  await page.getByText("too few for this format").waitFor();
  assert.equal(await isSavable(page), false);
  await page.getByLabel("Competitive").tap();
  await page.getByLabel("Legendary planets").selectOption("0");
  assert.match(await fileText(page), /format: competitive[^]*paired_wormholes: true/);
  await addPlayers(page, ["Player 7"]);
  await page.getByText("These boxes are too few").waitFor();
  await page.getByLabel("With both").tap();
  const text = await fileText(page);
  assert.deepEqual(await accessibilityFaults(page), []);
  await page.reload();
  assert.equal(await fileText(page), text);
  page.once("dialog", (question) => question.accept());
  await page.getByRole("button", { name: "Start again" }).tap();
  await addPlayers(page, numbered(3));
  assert.notEqual((await fileText(page)).match(/seed: \d+/)[0], text.match(/seed: \d+/)[0]);
});

test("a draft's form takes from the games what `draft new` does", async () => {
  const club = Site.sample();
  const page = await open(`${await club.publish()}add/draft/`);
  const names = ["Ada", "Bruno", "Cleo", "Dario", "Elin", "Newcomer"];
  await addPlayers(page, names);
  await page.getByLabel("With both").tap();
  await page.getByLabel("Discordant Stars factions").tap();
  await page.getByLabel("Nucleus").tap();
  await page.getByLabel("Leave out the factions of").selectOption("2");
  await page.getByLabel("won with").tap();
  await page.getByLabel("weakest").tap();
  const text = await fileText(page);
  assert.match(text, /supernova_in_front: false[^]*min_alpha: 2\nmin_beta: 2\nmin_legendary: 1/);
  assert.deepEqual(await accessibilityFaults(page), []);
  club.write("content/drafts/form.yaml", text);
  const options = `--format nucleus --sets base,pok,te,ds --exclude-recent 2 --exclude-won --weakest-first`;
  await club.run("draft", "new", "typed", "--players", names.join(), ...options.split(" "));
  const excluded = (file) =>
    file
      .match(/exclude_factions: \[(.*)\]/)[1]
      .replaceAll('"', "")
      .split(", ")
      .sort();
  assert.deepEqual(excluded(text), excluded(club.read("content/drafts/typed.yaml")));
  assert.ok(excluded(text).length > 10);
  assert.deepEqual((await club.draft("form")).order, (await club.draft("typed")).order);
  await club.run("build");
  const reasons = async (name) => {
    await page.goto(new URL(`../../drafts/${name}/`, form).href);
    const notes = await page.locator("#by-skill, .draft-layout .left-out li").allInnerTexts();
    return notes.map((note) => note.split(/[:,.]\s*/).sort());
  };
  const form = page.url();
  assert.equal((await reasons("form")).length, 3);
  assert.deepEqual(await reasons("form"), await reasons("typed"));
  await page.goto(form);

  await page.getByLabel("With Prophecy").tap();
  await page.getByLabel("Discordant Stars factions").tap();
  await page.getByLabel("Leave out the factions of").selectOption("5");
  await page.getByText("Leave out fewer").waitFor();
  assert.equal(await isSavable(page), false);
});

test("a new tag or event that is nearly a known one is asked about", async () => {
  const page = await open(`${await Site.sample().publish()}add/game/`);
  await enterGame(page, [
    ["Ada", 10, "Winnu"],
    ["Bruno", 9, "Sol"],
  ]);
  await page.getByText("Event, tags and rating").tap();
  await page.locator("[name=event]").fill("Crown of 2062");
  await page.locator("[name=tags]").fill("onlin");
  await page.getByText("is nearly “Crown of 2026”").waitFor();
  await page.getByText("is nearly “online”").waitFor();
  assert.equal(await isSavable(page), false);
});

test("a game's seats, event, tags and rating", async () => {
  const earlier =
    "2025-03-15 ffa 10\ntags: online, PoK\n1st Ada 10 Sol\n2nd Bruno 8 Yin\n3rd Cleo 3 Saar\n4th Old 1 Nomad";
  const club = new Site({ "content/games.txt": earlier, "content/site.yaml": "players: {Old: {retired: true}}" });
  const preview = await club.watch("--edit");
  const page = await open(`${preview}add/game/`);
  await enterGame(page, [
    ["Ada", 10, "Winnu"],
    ["Bruno", 9, "Sol"],
    ["Cleo", 4, "Yin"],
  ]);
  assert.deepEqual(await page.locator("#known-players button").allInnerTexts(), ["Ada", "Bruno", "Cleo"]);
  await page.getByText("Length, speaker").tap();
  await page.getByLabel("First speaker").selectOption("Cleo");
  await page.getByLabel("2nd seat").selectOption("Bruno");
  await page.getByText("Event, tags").tap();
  await page.getByLabel("Stage").fill("Final");
  assert.match(await page.innerText("#missing"), /Name the event/);
  await page.getByLabel("Event").fill("Spring Cup");
  await page.getByLabel("Tags").fill("#pub");
  for (let tap = 0; tap < 2; tap++) await page.getByRole("button", { name: "PoK" }).tap({ force: true });
  await page.getByLabel("Unrated").check();
  await page.reload();
  const details = "event: Spring Cup\nstage: Final\ntags: pub, PoK\nrated: no\nseats: Cleo, Bruno, Ada\n";
  assert.ok((await fileText(page)).endsWith(details), await fileText(page));
  await page.getByRole("button", { name: "Save", exact: true }).tap();
  await page.getByRole("link", { name: "Spring Cup: Final" }).tap();
  assert.match(await page.innerText(".verdict"), /Ada/);

  for (const [query, tally] of [
    ["tag=PoK", "2 games match"],
    ["tag=online", "1 game matches"],
    ["event=spring cup&tag=online", "0 games match"],
  ]) {
    await page.goto(`${preview}games/?${query}`);
    await page.getByText(tally).waitFor();
  }
  await page.getByLabel("Tag").selectOption("pub");
  await page.getByText("1 game matches").waitFor();
});
