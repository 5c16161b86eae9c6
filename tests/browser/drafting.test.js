// Whole drafts by links alone, against what the engine makes of the last link.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

import {
  FILE,
  confirmation,
  doubleTap,
  options,
  phone,
  randomLink,
  sharedLink,
  shownState,
  start,
  unfold,
} from "./drafts.js";
import { Site, dice, open, project } from "./support.js";

const NAMES = ["Ada", "Bruno", "'007'", '"O\'Neil, <b>"', "Christopher M", "Christopher W", "Greta", "Hiro"];
const players = (count) => `players: [${NAMES.slice(0, count).join(", ")}]\n`;
const finalMap = (page) => page.locator("#final").waitFor();

async function takeTurn(page, choose) {
  while (!(await confirmation(page).isVisible())) {
    await unfold(page);
    await choose(await options(page).count());
  }
}

const PLAYED = [
  ...[3, 4, 5, 6, 7, 8].flatMap((count) => [
    [count, "format: competitive"],
    [count, `format: milty\nmilty: {ban_round: ${count === 5}, repairs: ${count % 3 === 0}}`],
  ]),
  [5, "board: rulebook"],
  [4, "format: milty-eq\nminor_factions: true"],
  [6, "format: nucleus\nmilty: {repairs: true}"],
];

for (const [count, kind] of PLAYED) {
  test(`a draft for ${count} (${kind.split("\n")[0]}) is played by links and double taps to the engine's map`, async () => {
    const settings = `${players(count)}seed: ${count}\nsets: [base, pok, te]\n${kind}\n`;
    const { site, url } = await start(settings);
    const [page, below] = [await phone(url), dice(count)];
    const turns = count * (/ban_round: true|nucleus/.test(kind) ? 4 : 3);
    // Each turn is slow. Small drafts are played whole, and the others from their last turns.
    const skipped = count === 3 || /ban_round: true/.test(kind) ? 0 : turns - 5;
    let link = skipped > 0 ? await randomLink(page, below, skipped) : url;
    for (let turn = skipped + 1; turn <= turns; turn++) {
      await page.goto("about:blank");
      await page.goto(link);
      assert.equal(await page.textContent("#turn-count"), `Turn ${turn} of ${turns}`);
      await takeTurn(page, (choices) => doubleTap(page, options(page).nth(below(choices))));
      await doubleTap(page, confirmation(page));
      assert.equal(await page.locator("dialog").isVisible(), false);
      link = await sharedLink(page);
      assert.equal(link.split(".").at(-2).split("-").length, turn);
    }
    await finalMap(page);
    const [linked, string] = [await shownState(page), await page.textContent("#map-string")];
    const file = await page.textContent(".save pre");
    assert.deepEqual(page.problems, []);

    await site.run("draft", "pick", "d", "--link", link);
    await site.run("build");
    await page.reload();
    const state = await site.draft("d");
    assert.equal(string, state.map);
    assert.deepEqual(await shownState(page), linked);
    assert.deepEqual(await new Site({ [FILE]: settings, "content/drafts/more.yaml": file }).draft("d"), state);
    await page.context().close();
  });
}

test("pasted, unfair, Keleres and fixed-tile drafts end on the page as they do once recorded", async () => {
  const reported = fs.readFileSync(`${project}/tests/fixtures/reported/repair-wrecks-balance/${FILE}`, "utf8");
  const map = reported.match(/^map: "(.*)"/m)[1];
  const kinds = [
    `${players(6)}map: "${map}"`,
    `${players(6)}map: "{43} ${map}"\nformat: milty\nmilty: {repairs: true}`,
    `${players(3)}slices: 41,42,43,44,45|67,68,79,80,39|69,35,37,38,26`,
    `${players(4)}format: milty\ngroups: [[Keleres, Mentak, Creuss, Crimson]]`,
    `${players(4)}format: milty\ngroups: [[Keleres, Xxcha, Argent, Sol, Augurs]]\nkeleres_home: Argent`,
  ].flatMap((kind) => Array(5).fill(kind));
  for (const format of ["competitive", "milty", "milty-eq"]) {
    const counts = format === "milty-eq" ? [4, 5] : [3, 4, 5];
    kinds.push(...counts.map((count) => `${players(count)}format: ${format}\nboard: rulebook`));
  }
  kinds.push(
    `${players(6)}minor_factions: true`,
    `${players(7)}format: milty-eq\ntile_sets: [base, pok, ds]`,
    `${players(5)}format: milty-eq\nmilty: {repairs: true}\nsupernova_in_front: false`,
    `${players(6)}format: nucleus`,
    `${players(8)}format: nucleus`,
  );
  const names = kinds.map((_, index) => `d${index}`);
  const site = new Site();
  names.forEach((name, index) => site.write(`content/drafts/${name}.yaml`, `${kinds[index]}\nseed: ${index}\n`));
  const url = `${await site.publish()}drafts/`;
  const [page, linked] = [await open(url), []];
  for (const [index, name] of names.entries()) {
    await page.goto(`${url}${name}/`);
    const link = await randomLink(page, dice(index));
    await page.goto(link);
    await finalMap(page);
    linked.push(await shownState(page));
    await site.run("draft", "pick", name, "--link", link);
    const { problems, seats } = await site.draft(name);
    const result = new URL(await page.getAttribute("#enter-result", "href"), url).searchParams;
    assert.deepEqual(
      result.getAll("player"),
      seats.map(({ player }) => player),
      name,
    );
    assert.equal(await page.locator("#final-faults").isVisible(), problems.length > 0, name);
  }
  await site.run("build");
  for (const [index, name] of names.entries()) {
    await page.goto(`${url}${name}/`);
    assert.deepEqual(linked[index], await shownState(page), name);
  }
  assert.ok(linked.filter(({ setup }) => setup.join().includes("↔")).length >= 10);
  assert.deepEqual(page.problems, []);
});

test("the final map is saved as a picture, and one that cannot be loaded is not shown", async () => {
  const page = await open((await start(`${players(6)}seed: 1`)).url);
  await page.route("**/endings/**", (route) => route.abort(), { times: 1 });
  await page.goto(await randomLink(page, dice(1)));
  await page.getByText("could not be loaded").waitFor();
  assert.equal(await page.locator(".galaxy:visible").count(), 0);
  await page.getByRole("button", { name: "Try again" }).tap();
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Save picture").tap()]);
  const picture = fs.readFileSync(await download.path());
  assert.deepEqual([download.suggestedFilename(), picture.readUInt32BE(16)], ["d.png", 1600]);
  assert.ok(picture.length > 200_000, "a picture without its tiles or styles is far smaller");
});

test("a draft with too many seatings to publish says that its map needs recording", async () => {
  const { site, url } = await start(
    `${players(8)}seed: 1\nformat: milty\nmilty: {slices: 10, repairs: true}\nsets: [base, pok, te]`,
  );
  const page = await open(url);
  await page.goto(await randomLink(page, dice(1)));
  await page.getByText("the final map shows once this link is recorded").waitFor();
  assert.equal(await page.locator(".galaxy:visible").count(), 0);
  assert.equal(fs.existsSync(site.path("public/data/endings")), false);
});

test("a whole draft by keyboard alone", async () => {
  const { site, url } = await start(`${players(3)}seed: 2`);
  const page = await open(url, { hasTouch: false, permissions: ["clipboard-read", "clipboard-write"] });
  const isOn = (selector) => page.evaluate((wanted) => document.activeElement.matches(wanted), selector);
  const tabTo = async (selector) => {
    for (let presses = 0; !(await isOn(selector)); presses++) {
      assert.ok(presses < 20, `Tab does not reach ${selector}`);
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Enter");
  };
  for (let turn = 0; turn < 9; turn++) {
    while (!(await confirmation(page).isVisible())) {
      const isOpen = await options(page).first().isVisible();
      await tabTo(isOpen ? ".options button" : ".kind > summary, #choices > button");
    }
    await tabTo("dialog .primary");
  }
  await tabTo("#copy-link");
  await page.getByText("Copied").waitFor();
  await site.run("draft", "pick", "d", "--link", await page.evaluate(() => navigator.clipboard.readText()));
  assert.equal((await site.draft("d")).turn, null);
});

test("release 1's templates still pick, and reach the engine's map", async () => {
  const site = new Site({ [FILE]: `${players(3)}seed: 2`, "content/site.yaml": "theme: ours" });
  fs.cpSync(`${project}/tests/fixtures/release-1/site/themes`, site.path("themes"), { recursive: true });
  const page = await open(`${await site.publish()}drafts/d/`, {});
  await options(page).first().waitFor({ state: "attached" });
  await page.goto(await randomLink(page, dice(3), 8));
  await takeTurn(page, () => options(page).first().tap());
  await confirmation(page).tap();
  await site.run("draft", "pick", "d", "--link", await sharedLink(page));
  await page.locator("#map-string", { hasText: (await site.draft("d")).map }).waitFor();
  assert.deepEqual(page.problems, []);
});
