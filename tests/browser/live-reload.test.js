import assert from "node:assert/strict";
import { test } from "node:test";

import { Site, open } from "./support.js";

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
