// Picking by link, as a group does from their phones.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Site, dice, open } from "./support.js";

const FILE = "content/drafts/d.yaml";

async function start(settings) {
  const site = new Site({ [FILE]: settings });
  return { site, url: `${await site.publish()}drafts/d/` };
}

const options = (page) => page.locator("#choices .options button");
const sharedLink = async (page) => (await page.textContent("#share-message")).split("\n")[1];

/** Takes one turn by `choose(count)`, which acts on one of the options. */
async function takeTurn(page, choose) {
  const [before, turn] = [page.url(), await page.textContent("#turn-count")];
  await choose(await options(page).count());
  if ((await page.evaluate(() => location.href)) === before) await choose(await options(page).count());
  await page.locator("#turn-count", { hasNotText: turn }).waitFor();
}

/** What the page says about the draft, whether it was rendered or filled in from a link. */
const shownState = (page) =>
  page.evaluate(() => {
    const texts = (selector) => [...document.querySelectorAll(selector)].map((node) => node.textContent.trim());
    return {
      turns: texts(".turns li"),
      offers: texts(".offer"),
      hands: texts(".hands tbody tr").sort(),
      homes: texts("#table .seat text"),
    };
  });

const tiles = (page) =>
  page.locator("#table .seat use").evaluateAll((uses) => uses.map((use) => use.getAttribute("href")));

for (const [format, settings, turns] of [
  ["competitive", "players: [Ada, Bruno, Cleo, Dario, '007', \"O'Neil, <b>\"]\nseed: 4\n", 18],
  ["Milty", "players: [Ada, Bruno, Cleo, Dario, Elin]\nseed: 4\nformat: milty\nmilty: {ban_round: true}\n", 20],
]) {
  test(`a whole ${format} draft passes from phone to phone and is recorded`, async () => {
    const { site, url } = await start(settings);
    const below = dice(turns);
    let [link, page] = [url, null];
    for (let turn = 1; turn <= turns; turn++) {
      await page?.context().close();
      page = await open(link);
      assert.equal(await page.textContent("#turn-count"), `Turn ${turn} of ${turns}`);
      await takeTurn(page, (count) => options(page).nth(below(count)).tap());
      assert.deepEqual(page.problems, []);
      link = await sharedLink(page);
      // The site is rebuilt half way, and the links go on working.
      if (turn === 7) {
        await site.run("draft", "pick", "d", "--link", link);
        await site.run("build");
      }
    }
    assert.match(await page.textContent("#picker"), /the draft is finished[^]*repairs are computed then/);
    const [linked, seated, yaml] = [await shownState(page), await tiles(page), await page.textContent("#record-yaml")];

    await site.run("draft", "pick", "d", "--link", link);
    await site.run("build");
    const [recorded, state] = [await open(link), await site.draft("d")];
    assert.deepEqual(await shownState(recorded), linked);
    assert.deepEqual(
      seated,
      state.seats.flatMap(({ slice }) => state.slices[slice - 1].tiles.map((tile) => `#t${tile}`)),
    );
    assert.equal(await recorded.textContent("#map-string"), state.map);
    assert.deepEqual(await new Site({ [FILE]: settings + yaml }).draft("d"), state);
  });
}

test("a whole draft by keyboard alone", async () => {
  const { site, url } = await start("players: [Ada, Bruno, Cleo]\nseed: 2\n");
  const page = await open(url, { hasTouch: false, permissions: ["clipboard-read", "clipboard-write"] });
  const tabTo = async (selector) => {
    for (
      let presses = 0;
      !(await page.evaluate((wanted) => document.activeElement.matches(wanted), selector));
      presses++
    ) {
      assert.ok(presses < 15, `Tab does not reach ${selector}`);
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Enter");
  };
  for (let turn = 0; turn < 9; turn++) await takeTurn(page, () => tabTo(".options button"));
  await tabTo("#copy-link");
  await page.getByText("Copied").waitFor();
  await site.run("draft", "pick", "d", "--link", await page.evaluate(() => navigator.clipboard.readText()));
  assert.equal((await site.draft("d")).turn, null);
});

const FIXED =
  "players: [Ada, Bruno, Cleo]\norder: [Ada, Bruno, Cleo]\ngroups: [[Winnu, Sol], [Yin, Nomad], [Saar]]\nseed: 2\n";

test("only legal choices are offered, and Undo and Back take a pick away", async () => {
  const page = await open((await start(FIXED)).url);
  const tap = (name) => page.locator("#picker").getByRole("button", { name }).tap();
  await tap("Slice 2");
  assert.deepEqual(await options(page).allTextContents(), ["Winnu", "Federation of Sol", "Yin Brotherhood", "Nomad"]);
  await tap("Choose something else");
  await tap("Slice 3");
  await tap("Winnu");
  await page.getByText("Ada took slice 3 and banned Winnu; Bruno is next", { exact: true }).waitFor();
  assert.doesNotMatch((await options(page).allTextContents()).join(), /Slice 3|Winnu/);
  await tap("Nomad");
  await page.getByText("Turn 3 of 9").waitFor();
  await page.goBack();
  await page.getByText("Turn 2 of 9").waitFor();
  await tap("Undo");
  await page.getByText("Turn 1 of 9").waitFor();
  assert.equal(await page.locator("#handover").isVisible(), false);
});

test("a link that cannot be used says why and changes nothing", async () => {
  const { url } = await start(`${FIXED}picks: [{slice: 1, ban: Winnu}, {faction: Saar}]`);
  const page = await open(url);
  const recorded = await shownState(page);
  const link = (picks, draw) =>
    page.evaluate(
      ([moves, other]) => {
        const data = JSON.parse(document.querySelector("#draft-data").textContent);
        return ti4.link.write(
          { ...data, draw: other ?? data.draw },
          moves.map(([kind, value, ban = null]) => ({ kind, value, ban })),
        );
      },
      [picks, draw],
    );
  const good = [
    ["slice", 1, 0],
    ["faction", 4],
    ["faction", 2],
  ];
  for (const [fragment, reason] of [
    [(await link(good)).slice(0, -8), "cut short"],
    [await link(good, "0badf00d"), "another draw"],
    [await link([...good, ["faction", 1]]), "illegal pick on turn 4"],
    [await link([["slice", 2, 0]]), "at odds with the recorded picks on turn 1"],
    [await link(good.slice(0, 1)), "out of date"],
  ]) {
    const fresh = await open(url + fragment);
    assert.match(await fresh.getByRole("alert").textContent(), new RegExp(reason));
    assert.deepEqual(await shownState(fresh), recorded);
  }
});
