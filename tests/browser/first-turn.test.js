// What a newcomer is told on a draft's page, and links that have been through a chat.
import assert from "node:assert/strict";
import { test } from "node:test";

import { FILE, confirmation, doubleTap, options, phone, randomLink, sharedLink, shownState, start } from "./drafts.js";
import { fileText, score } from "./forms.js";
import { PHONE, Site, dice, faultsInBothSchemes, open } from "./support.js";

const SIX = "players: [Ada, Bruno, Cleo, Dario, Elin, Farid]\nseed: 4\n";
const THREE = "players: [Ada, Bruno, Cleo]\norder: [Ada, Bruno, Cleo]\nseed: 2\nformat: milty\n";
const { url: small } = await start(THREE);
const tap = (page, name) => doubleTap(page, page.getByRole("button", { name }));

test("each format's first screen says to take one thing, and shows every kind", async () => {
  const formats = ["competitive", "milty", "milty-eq", "nucleus"];
  const site = new Site(
    Object.fromEntries(formats.map((one) => [`content/drafts/${one}.yaml`, `${SIX}format: ${one}`])),
  );
  const url = await site.publish();
  for (const format of formats) {
    const page = await phone(`${url}drafts/${format}/`);
    const kinds = ["A faction", "Or a slice", "Or a position", ...(format === "nucleus" ? ["Or a seat"] : [])];
    assert.deepEqual(await page.locator(".kind > summary b").allInnerTexts(), kinds);
    assert.match(await page.innerText("#picker"), /newest link[^]*Take one thing now\. .* one of each/);
    assert.equal(/closes its group/.test(await page.innerText("#picker")), format === "competitive");
    const { y, height } = await page.locator(".kind").last().boundingBox();
    assert.ok(y + height <= PHONE.height, `${format} ends at ${y + height}`);
    assert.equal(await options(page).locator("visible=true").count(), 0);
    await doubleTap(page, page.getByText("Or a slice"));
    await page.getByText("What do the figures and badges mean?").tap();
    assert.match(await page.innerText(".key"), /Value adds up[^]*Optimal is[^]*specialty/);
    assert.deepEqual(page.problems, []);
  }
  assert.deepEqual(await faultsInBothSchemes(await open(`${url}drafts/nucleus/`)), []);
});

test("with two turns running, Undo is on the first screen, and Speaker keeps its name", async () => {
  const page = await phone(small);
  const picks = [1, 2].map((value) => ({ kind: "slice", value, ban: null }));
  const data = JSON.parse(await page.textContent("#draft-data"));
  await page.goto(small + (await page.evaluate((both) => ti4.link.write(...both), [data, picks])));
  assert.equal(await page.locator("#plain-page").isVisible(), false);
  await doubleTap(page, page.getByText("Or a position"));
  await tap(page, "Speaker");
  await tap(page, "Cleo takes Speaker");
  assert.match(await page.innerText(".so-far"), /Cleo took Speaker\. Cleo has two turns running/);
  const undo = page.getByRole("button", { name: "Undo Cleo’s pick" });
  assert.ok((await undo.boundingBox()).y < PHONE.height - 50);
  await doubleTap(page, undo);
  await doubleTap(page, confirmation(page));
  assert.equal(await page.textContent("#turn-count"), "Turn 3 of 9");
});

test("Share sends one text with the link, which opens even with its # escaped", async () => {
  // The 404 page finds its script by the site's address.
  const page = await open(`${await new Site({ [FILE]: THREE }).publish({ knowsAddress: true })}drafts/d/`);
  await page.addInitScript(() => (navigator.share = async (shared) => (window.shared = shared)));
  const link = await randomLink(page, dice(1), 2);
  await page.goto("about:blank");
  await page.goto(link);
  await page.getByRole("button", { name: "Share link" }).tap();
  const shared = await page.evaluate(() => window.shared);
  assert.deepEqual([Object.keys(shared), shared.text.split("\n")[1]], [["text"], link]);
  for (const escaped of ["/?from=chat%23", "/%23", "/index.html%23", "/%2523"]) {
    await page.goto(link.replace("/#", escaped));
    await page.getByText("Turn 3 of 9").waitFor();
  }
});

const KELERES = `${THREE}groups: [[Keleres, Mentak, Sol]]\n`;

async function chooseXxcha(page) {
  await page.getByText("chooses a home for the Keleres").waitFor();
  assert.deepEqual(
    (await options(page).allInnerTexts()).map((text) => text.split(/\s/)[0]),
    ["Xxcha", "Argent"],
  );
  for (const home of ["Argent", "Xxcha"]) {
    await page.getByRole("button", { name: home }).tap();
    await confirmation(page).tap();
  }
  assert.match(await page.innerText("#share-text"), /took the Xxcha home for the Keleres; the draft is finished/);
  assert.match(await page.getAttribute("#enter-result", "href"), /picks=.*k1/);
  assert.equal(await page.innerText("#keleres-home b"), "Xxcha");
}

test("the Keleres choose their home in the link, before or after the picks are recorded", async () => {
  for (const isRecordedFirst of [false, true]) {
    const { site, url } = await start(KELERES);
    const page = await open(url);
    const picksAlone = await randomLink(page, dice(1));
    if (isRecordedFirst) {
      await site.run("draft", "pick", "d", "--link", picksAlone);
      await site.run("build");
    }
    await page.goto("about:blank");
    await page.goto(isRecordedFirst ? url : picksAlone);
    await chooseXxcha(page);
    const [link, file] = [await sharedLink(page), await page.textContent(".save pre")];
    await page.goto("about:blank");
    await page.goto(picksAlone);
    await page.getByText(/seen a later link, in which .* took the Xxcha home/).waitFor();
    const other = await open(link);
    await other.locator("#final").waitFor();
    const linked = await shownState(other);
    const saved = await new Site({ [FILE]: KELERES, "content/drafts/more.yaml": file }).draft("d");
    assert.deepEqual(saved.keleres_homes, ["Xxcha Kingdom"]);

    await site.run("draft", "pick", "d", "--link", link);
    await site.run("build");
    await other.reload();
    assert.deepEqual([await site.draft("d"), await shownState(other)], [saved, linked]);
    assert.equal(await other.locator("#picker, #link-notice:visible").count(), 0);
    await other.goto(
      link.replace(
        /#.*/,
        await other.evaluate(() => {
          const data = JSON.parse(document.querySelector("#draft-data").textContent);
          return ti4.link.write(
            data,
            data.recorded.map((pick) =>
              pick.kind === "faction" && pick.value === data.keleres ? { ...pick, home: 2 } : pick,
            ),
          );
        }),
      ),
    );
    await other.getByText("the Argent home, which is no longer open").waitFor();
    assert.deepEqual([...page.problems, ...other.problems], []);
  }
});

test("a result brings a home that was chosen after the picks were recorded", async () => {
  const { site, url } = await start(KELERES);
  const page = await open(url);
  await site.run("draft", "pick", "d", "--link", await randomLink(page, dice(1)));
  await site.run("build");
  await page.reload();
  await chooseXxcha(page);
  await page.getByRole("link", { name: "Enter the result" }).tap();
  await score(
    page,
    ["Ada", "Bruno", "Cleo"].map((name, index) => [name, 10 - index]),
  );
  site.write("content/games/one.txt", await fileText(page));
  assert.deepEqual((await site.draft("d")).keleres_homes, ["Xxcha Kingdom"]);
});
