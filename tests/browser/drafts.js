// Driving a draft's page as a thumb does, and reading what it shows.
import { Site, open } from "./support.js";

export const FILE = "content/drafts/d.yaml";

export async function start(settings, files = {}) {
  const site = new Site({ [FILE]: settings, ...files });
  return { site, url: `${await site.publish()}drafts/d/` };
}

/** A phone whose clock stands still, so that a second tap always comes as fast as a double tap's. */
export async function phone(url, options) {
  const page = await open(url, options);
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.reload();
  return page;
}

export async function doubleTap(page, target) {
  await target.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const { x, y, width, height } = await target.boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.clock.runFor(600);
}

/** Opens every kind of choice, as a tap on each would. */
export const unfold = (page) => page.locator(".kind").evaluateAll((all) => all.forEach((kind) => (kind.open = true)));

export const options = (page) => page.locator("#choices .options button");
export const confirmation = (page) => page.locator("dialog[open] .primary");
export const sharedLink = async (page) => (await page.textContent("#share-message")).split("\n")[1];

/** A link with random legal picks up to `turns`, made without touching the page. */
export const randomLink = (page, below, turns = 99) =>
  page.evaluate(
    ([rolls, most]) => {
      const data = JSON.parse(document.querySelector("#draft-data").textContent);
      const picks = [...data.recorded];
      const any = (choices) => choices[rolls.pop() % choices.length];
      for (let legal; picks.length < most && (legal = ti4.rules.legal(data, picks));) {
        const kind = any(["faction", "slice", "position", "seat"].filter((one) => legal[one].length > 0)) ?? null;
        const ban = ti4.rules.needsBan(legal, kind) ? any(legal.bans) : null;
        picks.push({ kind, value: kind && any(legal[kind]), ban });
      }
      return location.href.split("#")[0] + ti4.link.write(data, picks);
    },
    [Array.from({ length: 100 }, () => below(1 << 20)), turns],
  );

/** What the page says about the draft, whether it was rendered or filled in from a link. */
export const shownState = (page) =>
  page.evaluate(() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const shown = (selector) => all(selector).filter((node) => !node.hidden && node.style.display !== "none");
    const texts = (selector) => shown(selector).map((node) => node.textContent.replace(/\s+/g, " ").trim());
    const place = (use) => ["href", "x", "y"].map((name) => use.getAttribute(name)).join();
    return {
      turns: texts(".turns li"),
      offers: texts(".offer"),
      hands: texts(".hands tbody tr"),
      homes: texts("#table .seat text"),
      map: shown("#table use").map(place).sort(),
      cards: all(".slice use").map(place),
      slices: texts("[data-slice], .core"),
      setup: texts("#systems, .spots li, #map-string, #trades, #keleres-home, #spread, #lone-wormholes"),
      faults: texts("#faults:not([hidden]) li, #final-faults:not([hidden]) li").sort(),
    };
  });
