// The pages of an event that the site runs.
import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, PHONE, Site, faultsInBothSchemes, numbered, open } from "./support.js";

const FACTIONS = ["Sol", "Yin", "Saar", "Hacan", "Winnu", "Muaat"];

async function seated(players, options, rules = "") {
  const site = new Site({ "content/site.yaml": `allow: [similar-names]\nevents:\n  Cup: {${rules}}` });
  await site.run("event", "new", "Cup", "--players", players.join(), "--seed", "1", ...options.split(" "));
  const { rounds } = JSON.parse(await site.run("event", "show", "Cup", "--json"));
  return { site, rounds };
}

test("a player finds their next seat and their standing, and is remembered", async () => {
  const rules = "points: [3, 1.5], advance: 4, adjustments: {player: Player 1, points: 0.5, reason: Hosted}";
  const names = [...numbered(11), "W".repeat(80)];
  const { site, rounds } = await seated(names, "--rounds 3 --dates 2099-01-10 --every 7 --time 10:00", rules);
  const result = ({ table, players }) => {
    const rows = players.map((name, seat) => `${seat + 1} "${name}" ${10 - seat} ${FACTIONS[seat]}`);
    return ["2025-01-01 ffa 10", "event: Cup", "stage: round 1", `table: ${table}`, ...rows].join("\n");
  };
  site.write("content/games/results.txt", rounds[0].tables.map(result).join("\n\n"));
  const url = await site.publish();
  const page = await open(`${url}events/cup/`);

  const winner = rounds[0].tables[1].players[0];
  const placeIn = (round) => {
    const { table, players } = rounds[round - 1].tables.find((one) => one.players.includes(winner));
    return `Round ${round}, table ${table}, seat ${players.indexOf(winner) + 1}`;
  };
  await page.getByLabel("Who are you?").selectOption({ label: winner });
  assert.match(await page.innerText("#finder p"), RegExp(`^${placeIn(2)}\\s+Sat 17 Jan 2099 · 10:00[^]*above the cut`));
  await page.clock.setFixedTime("2099-01-20T12:00");
  await page.reload();
  assert.match(await page.innerText("#finder p"), RegExp(`^${placeIn(3)}`));

  const plan = `plans/${rounds[2].tables[0].plan}/`;
  for (const viewport of [PHONE, DESKTOP]) {
    const reader = await open(url, { viewport });
    for (const path of ["", "events/cup/", "events/cup/round-1/", "events/cup/round-2/", plan, "players/player-1/"]) {
      await reader.goto(url + path);
      assert.deepEqual(await faultsInBothSchemes(reader), [], path);
    }
    assert.deepEqual(reader.problems, []);
  }
});

for (const [count, size] of [
  [36, 6],
  [90, 6],
  [200, 6],
  [198, 3],
]) {
  test(`a round of ${count} players at tables of ${size} prints on one sheet`, async () => {
    const players = numbered(count).map((name) => `${name} of Mecatol`);
    const { site } = await seated(players, `--rounds 1 --table-size ${size} --dates 2099-01-10 --where Hall`);
    const page = await open(`${await site.publish()}events/cup/round-1/`);
    for (const format of ["A4", "Letter"]) {
      const margin = { top: "1cm", right: "1cm", bottom: "1cm", left: "1cm" };
      const pdf = await page.pdf({ format, margin });
      assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 1, format);
    }
    await page.emulateMedia({ media: "print" });
    assert.equal(await page.locator(".seat-list li:visible").count(), count);
  });
}
