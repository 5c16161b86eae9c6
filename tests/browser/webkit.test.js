// A short run in WebKit, which every browser on an iPhone is built on.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { Builder, By, until } from "selenium-webdriver";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

import { FILE } from "./drafts.js";
import { league } from "./support.js";

const PATIENCE = 30_000;

if (!process.env.DISPLAY) throw new Error("WebKit needs a display. Run the tests under xvfb-run.");
const port = await findFreePort();
const service = new DriverService("/usr/bin/WebKitWebDriver", { port, args: [`--port=${port}`], loopback: true });
const driver = await new Builder()
  .usingServer(await service.start())
  .withCapabilities({ browserName: "MiniBrowser" })
  .build();
after(async () => {
  await driver.quit();
  await service.kill();
});

const site = league(12, ["Ada", "Bruno", "Cleo", "Dario", "Elin", "Farid", "Greta", "Hiro"]);
site.write(FILE, "players: [Ada, Bruno, Cleo]\norder: [Ada, Bruno, Cleo]\ngroups: [[Winnu], [Yin], [Saar]]\nseed: 2");
const url = await site.publish();

/** The first element that matches and can be seen, once there is one. */
const shown = (locator) =>
  driver.wait(async () => {
    for (const element of await driver.findElements(locator)) if (await element.isDisplayed()) return element;
  }, PATIENCE);
const withText = (tag, text) => By.xpath(`//${tag}[contains(normalize-space(), "${text}")]`);
const texts = (selector) =>
  driver.executeScript("return [...document.querySelectorAll(arguments[0])].map((one) => one.textContent)", selector);

async function press(label) {
  const button = await shown(withText("button", label));
  // A page takes anything sooner for the second half of a double tap.
  await driver.sleep(600);
  await button.click();
}

async function choose(selector, label) {
  const list = await shown(By.css(selector));
  await (await list.findElement(By.xpath(`.//option[normalize-space() = "${label}"]`))).click();
}

test("a draft's turn is taken, and its link shows it", async () => {
  await driver.get(`${url}drafts/d/`);
  await driver.findElement(By.css(".kind > summary")).click();
  await press("Saar");
  await press("Ada takes Clan of Saar");
  await driver.wait(until.urlContains("#picks="), PATIENCE);
  const link = await driver.getCurrentUrl();
  await driver.get(url);
  await driver.get(link);
  await shown(withText("*[@id = 'turn']", "Bruno"));
  await site.run("draft", "pick", "d", "--link", link);
  assert.equal((await site.draft("d")).picks.length, 1);
});

test("the game form writes a file that builds", async () => {
  await driver.get(`${url}add/game/`);
  for (const [name, points, faction] of [
    ["Cleo", 7, "Sol"],
    ["Bruno", 10, "Yin"],
  ]) {
    await press(name);
    await choose(`[aria-label="${name}’s points"]`, points);
    await choose(`[aria-label="${name}’s faction"]`, faction);
  }
  const file = await (await shown(By.css(".save pre"))).getText();
  assert.match(file, /^\d{4}-\d\d-\d\d free-for-all 10\n1st Bruno 10 Yin Brotherhood\n2nd Cleo 7 Federation of Sol/);
  site.write("content/games/new.txt", file);
  await site.run("check", "--strict");
});

test("the games are filtered", async () => {
  await driver.get(`${url}games/`);
  await shown(By.css("[name=player] [value=hiro]"));
  await choose("[name=player]", "Hiro");
  await shown(By.css("#matches .game-card"));
  const cards = await texts("#matches .game-card");
  assert.equal(cards.length, site.read("content/games.txt").match(/Hiro/g).length);
  assert.ok(cards.every((card) => card.includes("Hiro")));
});

test("a table is sorted", async () => {
  await driver.get(`${url}players/`);
  const before = await texts(".standings tbody th a");
  await press("Player");
  await shown(By.css("th.text[aria-sort=ascending]"));
  assert.notDeepEqual(before, before.toSorted());
  assert.deepEqual(await texts(".standings tbody th a"), before.toSorted());
});
