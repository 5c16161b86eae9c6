// A member with a phone and a keeper who saves what is sent, with a host between them that lets browsers keep files.
import fs from "node:fs";

import { open } from "./support.js";

export async function hosted(site) {
  const url = await site.publish({ otherHeaders: { "Cache-Control": "max-age=600" } });
  const page = await open(url, { permissions: ["clipboard-read", "clipboard-write"] });

  /** As the guide tells the keeper to. A warning fails. */
  const keep = (message) => {
    site.write(message.match(/^# (.*)/)[1], message);
    return site.run("build", "--strict");
  };

  const copy = async () => {
    await press(page, "Copy");
    await page.getByText("Copied.").waitFor();
    return page.evaluate(() => navigator.clipboard.readText());
  };

  /** Saves each photo that the form hands over, and gives its bytes. */
  const keepPhotos = async () => {
    const photos = [];
    for (const link of await page.getByRole("link", { name: "Download photo" }).all()) {
      const [download] = await Promise.all([page.waitForEvent("download"), link.tap()]);
      photos.push(fs.readFileSync(await download.path()));
      site.write(`content/photos/${download.suggestedFilename()}`, photos.at(-1));
    }
    return photos;
  };

  return { url, page, keep, copy, keepPhotos };
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).tap();

export async function tickAll(page) {
  for (const tick of await page.getByLabel("It is right").all()) await tick.check();
}

/** Oldest first: each game's header, and its results as `1st Ada 10`. */
export async function listed(site) {
  const games = (await site.run("check", "--strict", "--list"))
    .split("\n\n")
    .filter((game) => /^\S+ .* to /.test(game));
  const results = (game) => [...game.matchAll(/^ +(\d\w\w) +(\S+) +(\S+)/gm)].map((row) => row.slice(1).join(" "));
  return games.map((game) => [game.split("  ")[0], ...results(game)].join(", "));
}

export const addresses = (site) => fs.readdirSync(site.path("public/games")).filter((name) => name.includes("--"));
