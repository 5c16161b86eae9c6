import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, PHONE, Site, accessibilityFaults, open } from "./support.js";

const game = (winner, faction = "Winnu") =>
  `2025-03-15 free-for-all 10\n1st ${winner} 10 ${faction}\n2nd Bruno 8 Nomad\n`;

test("a save reloads the page, a broken one shows its error over it, and a fix recovers", async () => {
  const site = new Site({ "content/games.txt": game("Ada") });
  const page = await open(await site.watch());
  const leader = (name) => page.locator(".crown", { hasText: name }).waitFor();
  await leader("Ada");
  site.write("content/games.txt", game("Cleo"));
  await leader("Cleo");

  site.write("content/games.txt", game("Dario", "Haccan"));
  await page.getByRole("alert").waitFor();
  assert.match(await page.getByRole("alert").textContent(), /games\.txt:2[^]*Emirates of Hacan/);
  await leader("Cleo");

  site.write("content/games.txt", game("Dario", "Hacan"));
  await leader("Dario");
  assert.equal(await page.getByRole("alert").count(), 0);

  site.write("themes/default/static/custom.css", "h1 { color: rgb(1, 2, 3) }");
  await page.waitForFunction(
    () => getComputedStyle(document.querySelector("h1") ?? document.documentElement).color === "rgb(1, 2, 3)",
  );
  assert.deepEqual(page.problems, []);
});

test("warnings are in a badge that opens, and stays open from save to save", async () => {
  const later = game("Brunno").replace("03-15", "03-16").replace("2nd Bruno", "2nd Ada");
  const site = new Site({ "content/games.txt": `${game("Ada")}\n${later}`, "content/log.xlsx": "" });
  const page = await open(await site.watch());
  const messages = page.locator("ti4site-problems pre");
  assert.equal(await messages.isVisible(), false);
  await page.getByText("2 warnings", { exact: true }).tap();
  assert.match(await messages.innerText(), /`Brunno`[^]*nearly the same[^]*log\.xlsx[^]*move it to content\/games/);

  site.write("content/games.txt", game("Ada"));
  await page.getByText("1 warning", { exact: true }).waitFor();
  await messages.waitFor();
  assert.deepEqual(page.problems, []);
});

test("the panel can be read in both schemes, and no theme changes it", async () => {
  const site = new Site({ "content/games.txt": game("Ada"), "content/log.xlsx": "" });
  const url = await site.watch();
  const look = async (options) => {
    const page = await open(url, options);
    await page.getByRole("alert").waitFor();
    await page.getByText("1 warning", { exact: true }).click();
    return page;
  };
  site.write("content/games.txt", game("Ada", "Haccan"));
  for (const colorScheme of ["light", "dark"]) {
    for (const viewport of [PHONE, DESKTOP]) {
      assert.deepEqual(await accessibilityFaults(await look({ colorScheme, viewport })), []);
    }
  }

  const rules = "color: #fff; background: #fff; font: 40px serif; letter-spacing: 1em; visibility: hidden; opacity: 0";
  const page = await look({});
  const picture = () => page.getByRole("alert").locator("pre").screenshot();
  const plain = await picture();
  await page.addStyleTag({ content: `body * { ${rules.replaceAll(";", " !important;")} } html { font-size: 30px }` });
  assert.ok(plain.equals(await picture()));

  const neverBuilt = await open(await new Site({ "content/games.txt": game("Ada", "Haccan") }).watch());
  assert.deepEqual(await accessibilityFaults(neverBuilt), []);
});
