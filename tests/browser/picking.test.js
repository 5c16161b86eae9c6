// One turn of a draft: who sees what, slips of the thumb, Back, and links that cannot be used.
import assert from "node:assert/strict";
import { test } from "node:test";

import {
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
import { PHONE, Site, accessibilityFaults, dice, open } from "./support.js";

const FIXED =
  "players: [Ada, Bruno, Cleo]\norder: [Ada, Bruno, Cleo]\ngroups: [[Winnu, Sol], [Yin, Nomad], [Saar]]\nseed: 2\n";
const GAMES = "2025-01-01 ffa 10\n1st Ada 10 Sol\n2nd Cleo 5 Yin\n\n2025-02-01 ffa 10\n1st Ada 10 Yin\n2nd Cleo 5 Sol";
const { url } = await start(FIXED, { "content/games.txt": GAMES });

const tapper = (page) => async (name) => {
  await unfold(page);
  await doubleTap(page, page.getByRole("button", { name }));
};
const turnIs = (page, turn) => page.getByText(`Turn ${turn} of 9`).waitFor();
const topOf = (locator) => locator.evaluate((element) => element.getBoundingClientRect().top + scrollY);

test("only legal choices are offered, and a pick is confirmed by name", async () => {
  const page = await phone(url);
  const tap = tapper(page);
  await tap("Slice 3");
  assert.deepEqual(await options(page).allTextContents(), ["Winnu", "Sol", "Yin", "Nomad"]);
  await tap("Winnu");
  await tap("Cancel");
  await tap("Nomad");
  await tap("Ada takes slice 3 and bans Nomad");
  await page.getByText("Ada took slice 3 and banned Nomad; Bruno is next", { exact: true }).waitFor();
  assert.equal(await options(page).count(), 0);
  await tap("Bruno picks on this device");
  assert.doesNotMatch((await options(page).allTextContents()).join(), /Slice 3|Nomad/);
  assert.deepEqual(page.problems, []);
});

test("Back leaves the ban step and the question, and then takes the pick away", async () => {
  const page = await phone(url);
  const tap = tapper(page);
  await tap("Speaker");
  await page.goBack();
  await tap("Saar");
  await page.goBack();
  await page.locator("dialog").waitFor({ state: "hidden" });
  await tap("Slice 1");
  await tap("Choose something else");
  await tap("Saar");
  await tap("Ada takes Clan of Saar");
  await turnIs(page, 2);
  await page.goBack();
  await turnIs(page, 1);
  await page.getByText("This device has seen a later link").waitFor();
});

test("Undo says whose pick it is, and a double tap takes back one", async () => {
  const page = await phone(url);
  await page.goto(await randomLink(page, dice(1), 2));
  const tap = tapper(page);
  await tap("Undo Bruno’s pick");
  await page.getByText("Take back Bruno’s pick?").waitFor();
  await doubleTap(page, confirmation(page));
  await turnIs(page, 2);
  assert.equal(await page.locator("dialog, #link-notice").locator("visible=true").count(), 0);
  assert.equal(await page.textContent("#undo"), "Undo Ada’s pick");
  assert.match(await page.textContent("#share-message"), /^Bruno’s pick was taken back; Bruno is next\n/);
  await tap("Undo Ada’s pick");
  await doubleTap(page, confirmation(page));
  await page.getByRole("button", { name: "Copy link" }).waitFor();
  await turnIs(await open(await sharedLink(page)), 1);
});

test("the button that confirms never opens under the finger", async () => {
  const { url: milty } = await start("players: [A, B, C, D, E, F]\nseed: 6\nformat: milty");
  for (const height of [400, 667]) {
    const page = await phone(milty, { viewport: { width: 375, height } });
    await unfold(page);
    for (const index of [0, 2, 9, 12, 17]) {
      for (const block of ["start", "center", "end"]) {
        const option = options(page).nth(index);
        await option.evaluate((element, place) => element.scrollIntoView({ block: place }), block);
        const box = await option.boundingBox();
        const [x, y] = [box.x + box.width / 2, Math.min(box.y + box.height - 2, height - 2)];
        if (y < 60) continue;
        await page.touchscreen.tap(x, y);
        await page.clock.runFor(600);
        const button = await confirmation(page).boundingBox();
        assert.ok(x < button.x || x > button.x + button.width || y < button.y || y > button.y + button.height);
        await page.goBack();
      }
    }
  }
});

test("a faction shows its home and start, and what the group has done with it", async () => {
  const page = await phone(url);
  await tapper(page)("Sol played 1×");
  const text = await page.locator("dialog").innerText();
  assert.match(text, /Jord 4\/2 \(tile 1\)\s+Commodities\s+4[^]*Neural Motivator[^]*2 carriers/);
  assert.match(text, /1 win in 2 games\s+Ada: 1 win in 1 game\s+Cleo: 0 wins in 1 game\s+Ada has played it before/);
  await tapper(page)("Cancel");
  await tapper(page)("Saar");
  assert.match(await page.locator("dialog").innerText(), /Never played\s+Ada has not played it/);
});

test("with eight players, each thing is within two screens or one tap, and accessible", async () => {
  const site = Site.sample();
  site.write("content/drafts/d.yaml", "players: [A, B, C, D, E, F, G, H]\nseed: 1\nsets: [base, pok, te]");
  const base = `${await site.publish()}drafts/d/`;
  for (const colorScheme of ["dark", "light"]) {
    const page = await open(base, { colorScheme });
    const look = async (tab, selectors, screens = 2) => {
      if (tab) await page.getByRole("button", { name: tab, exact: true }).tap();
      for (const selector of selectors) {
        const top = await topOf(page.locator(selector).locator("visible=true").last());
        assert.ok(top < screens * PHONE.height, `${selector} is at ${top}`);
      }
      assert.deepEqual(await accessibilityFaults(page), []);
      await page.locator("details").evaluateAll((all) => all.forEach((details) => (details.open = false)));
    };
    await page.goto(await randomLink(page, dice(2), 1));
    await look(null, [".so-far", ".kind"], 1);
    await look("Slices", [".slices-compared tr"], 1);
    await look("Factions", []);
    await look("Audit", []);
    await look("Pick", []);
    await unfold(page);
    await options(page).first().tap();
    await look(null, []);
    await confirmation(page).tap();
    await look(null, ["#copy-link"], 1);
    await page.goto(await randomLink(page, dice(2)));
    await page.locator("#final").waitFor();
    await look(null, ["#table"], 1);
    await look(null, ["#save-picture", "#map-string"]);
    await look("Set up", ["#systems", "#rings h2"]);
    const sizes = await page.locator("#rings b").evaluateAll((all) => all.map((b) => getComputedStyle(b).fontSize));
    assert.ok(sizes.length === 54 && sizes.every((size) => parseFloat(size) >= 15));
    assert.deepEqual(page.problems, []);
  }
});

test("a link whose = was escaped is read", async () => {
  const page = await open(url);
  const link = await randomLink(page, dice(1), 4);
  await turnIs(await open(link.replace("=", "%3D")), 5);
});

test("a link that differs from the last one seen here says so, and leads to the other", async () => {
  const page = await open(url);
  const [first, second] = [await randomLink(page, dice(1), 3), await randomLink(page, dice(2), 2)];
  await page.goto(first);
  await page.goto(second);
  assert.match(
    await page.getByRole("alert").textContent(),
    /On turn 1 Ada took .* in this link, but .* newer in the chat/,
  );
  await page.getByRole("link", { name: "Open the other link" }).tap();
  await turnIs(page, 4);
  assert.equal(await sharedLink(page), first);
});

test("a link that cannot be used says why and what to do, and changes nothing", async () => {
  const { url: later } = await start(`${FIXED}picks: [{slice: 1, ban: Winnu}, {faction: Saar}]`);
  const page = await open(later);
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
    [(await link(good)).slice(0, -8), "cut short.*send it again"],
    [await link(good, "0badf00d"), "another draw.*newest link"],
    [await link([...good, ["faction", 1]]), "illegal pick on turn 4.*from before"],
    [await link([["slice", 2, 0]]), "at odds with the recorded picks on turn 1, when Ada took slice 1.*undo turn 1"],
    [await link(good.slice(0, 1)), "out of date.*newest link"],
  ]) {
    const fresh = await open(later + fragment);
    assert.match(await fresh.getByRole("alert").textContent(), new RegExp(reason));
    assert.deepEqual(await shownState(fresh), recorded);
  }
  await page.goto(later + (await link(good)));
  await turnIs(page, 4);
});
