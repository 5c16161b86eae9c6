// Picking a player out of a plot, by list, tap, mouse and keyboard.
import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, Site, accessibilityFaults, league, numbered, open } from "./support.js";

const sample = Site.sample();
const sampleUrl = await sample.publish();
const playersOf = (site) => JSON.parse(site.read("public/data/stats.json")).players;
const pickedOut = (page, name) => page.locator(".pick-out a").first().getByText(name, { exact: true }).waitFor();

/** Each drawn line's name, and the corner of it that is farthest from every other line. */
const clearSpots = (page) =>
  page.locator(".chart").evaluate((chart) => {
    chart.scrollIntoView({ block: "center" });
    const lines = [...chart.querySelectorAll(".line > path")].map((path) => ({
      name: path.textContent,
      isGrey: path.parentElement.classList.contains("faint"),
      spots: Array.from({ length: 300 }, (_, step) => {
        const { x, y } = path
          .getPointAtLength((path.getTotalLength() * step) / 299)
          .matrixTransform(path.getScreenCTM());
        return { x, y };
      }),
    }));
    return lines.map((line) => {
      const others = lines.flatMap((other) => (other === line ? [] : other.spots));
      const room = (spot) => Math.min(...others.map(({ x, y }) => Math.hypot(x - spot.x, y - spot.y)));
      const [best] = line.spots.map((spot) => ({ ...spot, room: room(spot) })).sort((a, b) => b.room - a.room);
      return { name: line.name, isGrey: line.isGrey, ...best };
    });
  });

test("a tap on any line, grey ones too, picks out its own player", async () => {
  const page = await open(sampleUrl);
  await page.getByLabel("Pick out").waitFor();
  const spots = await clearSpots(page);
  assert.ok(spots.filter(({ isGrey }) => isGrey).length >= 3);
  for (const { name, x, y } of spots) {
    await page.getByLabel("Pick out").evaluate((list) => {
      list.value = "";
      list.dispatchEvent(new Event("change"));
    });
    await page.touchscreen.tap(x, y);
    await pickedOut(page, name);
    await page.locator(".tooltip", { hasText: new RegExp(`^${name} \\d+ · `) }).waitFor();
    assert.equal(await page.locator(".picked > path").first().isVisible(), true);
  }
  assert.deepEqual(page.problems, []);
});

test("a picked line keeps every tap near it", async () => {
  const page = await open(sampleUrl);
  const { name } = playersOf(sample)[3];
  await page.getByLabel("Pick out").selectOption({ label: name });
  await pickedOut(page, name);
  const spots = await page.locator(".line.picked > path").evaluate((path) => {
    path.scrollIntoView({ block: "center" });
    return Array.from({ length: 20 }, (_, step) => {
      const { x, y } = path.getPointAtLength((path.getTotalLength() * step) / 20).matrixTransform(path.getScreenCTM());
      return { x, y: y + (step % 2 ? 8 : -8) };
    });
  });
  for (const { x, y } of spots) {
    await page.touchscreen.tap(x, y);
    await page.locator(".tooltip", { hasText: name }).waitFor();
    assert.equal(await page.locator(".pick-out a").textContent(), name);
  }
});

test("the mouse names the line that it is on", async () => {
  const page = await open(sampleUrl, { viewport: DESKTOP, hasTouch: false });
  await page.getByLabel("Pick out").waitFor();
  for (const { name, x, y } of await clearSpots(page)) {
    await page.mouse.move(x, y);
    await page.locator(".tooltip", { hasText: new RegExp(`^${name} \\d+ · `) }).waitFor();
  }
  assert.deepEqual(page.problems, []);
});

test("the last of 130 players is picked out by keyboard, in a colour of their own, and is still there after Back", async () => {
  const site = league(400, numbered(130));
  const page = await open(await site.publish(), { viewport: DESKTOP });
  const last = playersOf(site).at(-1);
  const list = page.getByLabel("Pick out");
  assert.equal(await list.locator("option").last().textContent(), "Player 130");
  await list.focus();
  await list.selectOption({ label: last.name });
  await pickedOut(page, last.name);
  await page.keyboard.press("Shift+Tab");
  await page.locator(".chart").press("ArrowLeft");
  const latest = await page.textContent(".tooltip");
  assert.match(latest, new RegExp(`^${last.name} \\d+ · `));
  await page.keyboard.press("ArrowLeft");
  assert.notEqual(await page.textContent(".tooltip"), latest);

  const { colours, isInside } = await page.locator(".chart").evaluate((chart) => {
    const [line, frame] = [".picked > path", "svg"].map((part) => chart.querySelector(part).getBoundingClientRect());
    const paths = [...chart.querySelectorAll(".line:not(.faint) > path")];
    return {
      colours: paths.map((path) => getComputedStyle(path).stroke),
      isInside: line.top >= frame.top - 2 && line.bottom <= frame.bottom + 2 && line.width > 100,
    };
  });
  assert.deepEqual([new Set(colours).size, isInside], [6, true]);
  assert.deepEqual(await accessibilityFaults(page), []);

  await page.locator(".pick-out a").click();
  assert.equal(await page.textContent("h1"), last.name);
  await page.goBack();
  await pickedOut(page, last.name);
  assert.deepEqual(page.problems, []);
});

test("players who chose one colour get different lines, and the legend follows", async () => {
  const names = ["Ada", "Bruno", "Cleo", "Dario", "Elin", "Farid"];
  const site = league(12, names);
  site.write("content/site.yaml", `players:\n${names.map((name) => `  ${name}: {colour: red}`).join("\n")}`);
  const page = await open(await site.publish());
  await page.getByLabel("Pick out").selectOption({ label: playersOf(site).at(-1).name });
  await page.locator(".has-pick").waitFor();
  const colours = (selector) =>
    page.locator(selector).evaluateAll((all) => {
      return Object.fromEntries(all.map((one) => [one.textContent, getComputedStyle(one).getPropertyValue("--c")]));
    });
  const lines = await colours(".line > path");
  assert.equal(new Set(Object.values(lines)).size, 6);
  assert.deepEqual(await colours(".legend a, .pick-out a"), lines);
});
