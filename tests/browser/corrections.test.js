// Correcting, withdrawing and adding photos to a game, from its page.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

import { addPlayers, enterGame, score, wholeText } from "./forms.js";
import { addresses, hosted, listed, press, tickAll } from "./members.js";
import { Site, faultsInBothSchemes, open } from "./support.js";

const GAME = `2026-04-04 ffa 10 6h
title: Easter
notes: A long night.
seats: Cleo, Ada, Bruno, Dario
scores: Dario: 1 2 3
1st Ada 10 Sol
2nd Bruno 6 Yin
3rd Cleo 6 Saar
4th Dario 3 Winnu`;

async function correct(page, address) {
  await page.goto(address);
  await page.getByRole("link", { name: "Correct this game" }).tap();
  await page.locator("#correcting").waitFor();
}

test("a score is corrected twice, and then the game is withdrawn", async () => {
  const site = new Site({ "content/games.txt": GAME });
  const { url, page, keep, copy } = await hosted(site);
  const first = `${url}games/${addresses(site)[0]}/index.html`;
  await correct(page, first);
  await page.getByText("Change what is wrong").waitFor();
  await score(page, [["Dario", 7]]);
  await page.getByText("may not add up to the new points").waitFor();
  assert.deepEqual(await faultsInBothSchemes(page), []);
  await tickAll(page);
  await keep(await copy());
  assert.deepEqual(await listed(site), [
    "2026-04-04 free-for-all to 10, 6h: Easter, 1st Ada 10, 2nd Dario 7, 3rd Bruno 6, 4th Cleo 6",
  ]);

  // The browser still has the old page, whose button must lead to the game as it is now.
  await correct(page, first);
  assert.equal(await page.getByLabel("Dario’s points").inputValue(), "7");
  await page.getByLabel("Date").fill("2026-04-03");
  await score(page, [
    ["Bruno", 10],
    ["Ada", 9],
  ]);
  await page.getByText("This makes Bruno the winner, in place of Ada.").waitFor();
  await page.getByText("Length, speaker").tap();
  await page.getByLabel("Title").fill("");
  await page.getByLabel("Hours").fill("");
  await tickAll(page);
  await keep(await copy());
  assert.deepEqual(await listed(site), [
    "2026-04-03 free-for-all to 10, 1st Bruno 10, 2nd Ada 9, 3rd Dario 7, 4th Cleo 6",
  ]);
  const reader = await open(first);
  await reader.getByText("Bruno won as").first().waitFor();
  assert.match(await reader.innerText("main"), /Cleo\s+Speaker[^]*How it was won[^]*A long night/);

  await correct(page, first);
  await press(page, "Withdraw this game");
  await keep(await copy());
  assert.deepEqual(await listed(site), []);
  assert.equal(await (await open(first)).innerText("h1"), "This game was withdrawn");
  await page.goto(`${url}add/game/index.html?replaces=${first.split("/").at(-2)}`);
  await page.getByText("This game was withdrawn").waitFor();
  assert.deepEqual(page.problems, []);
});

test("a name is corrected in a spreadsheet's undated game, whose shared place stays", async () => {
  const sheet = "game,player,vp,faction\n1,Ada,10,Sol\n1,Bruno,7,Yin\n1,Cleo,7,Saar\n1,Zed,2,Winnu\n";
  const site = new Site({ "content/games.csv": `${sheet}2,Bruno,10,Sol\n2,Ada,4,Yin\n` });
  const { url, page, keep, copy } = await hosted(site);
  await correct(page, `${url}games/undated-1/`);
  await page.getByText("It stays without a date").waitFor();
  await page.getByLabel("Remove Zed").tap();
  await addPlayers(page, ["Dario"]);
  await score(page, [["Dario", 2, "Winnu"]]);
  await keep(await copy());
  assert.deepEqual(await listed(site), [
    "undated free-for-all to 10, 1st Ada 10, 2nd Bruno 7, 2nd Cleo 7, 4th Dario 2",
    "undated free-for-all to 10, 1st Bruno 10, 2nd Ada 4",
  ]);
});

test("only what is touched moves, and a correction that is on its way is not forgotten", async () => {
  const game = "2026-04-04 ffa 10\nallow: points-out-of-order\nseats: Zed, Ada, Bruno, Cleo";
  const rows = "1st Ada 10 Sol\n2nd Bruno 6 Yin\n3rd Cleo 8 Saar\n4th Zed 2 Winnu";
  const site = new Site({ "content/games.txt": `${game}\n${rows}` });
  const { url, page, keep, copy } = await hosted(site);
  await correct(page, `${url}games/2026-04-04/`);
  await page.getByLabel("Remove Zed").tap();
  await addPlayers(page, ["Dario"]);
  await copy();
  await page.reload();
  await press(page, "Change it");
  await score(page, [["Ada", 11]]);
  await keep(await copy());
  assert.match((await listed(site)).join(), /1st Ada 11, 2nd Bruno 6, 3rd Cleo 8, 4th Dario 2$/);
  assert.match(await site.run("check", "--list"), /seats: Dario, Ada, Bruno, Cleo/);
});

test("a game that is nearly one on the site becomes its correction, and goes to GitHub", async () => {
  const site = new Site({ "content/games.txt": GAME, "content/site.yaml": "repository: us/site" });
  const { url, page } = await hosted(site);
  await page.goto(`${url}add/game/`);
  await page.getByLabel("Date").fill("2026-04-04");
  await enterGame(page, [
    ["Ada", 10, "Sol"],
    ["Bruno", 8, "Yin"],
    ["Cleo", 6, "Saar"],
    ["Dario", 3, "Winnu"],
  ]);
  await press(page, "Correct that game");
  await page.getByRole("heading", { name: "Correct a game" }).waitFor();
  await tickAll(page);
  const { searchParams } = new URL(await page.getByRole("link", { name: "Save on GitHub" }).getAttribute("href"));
  site.write(searchParams.get("filename"), searchParams.get("value"));
  assert.deepEqual(await listed(site), [
    "2026-04-04 free-for-all to 10, 6h: Easter, 1st Ada 10, 2nd Bruno 8, 3rd Cleo 6, 4th Dario 3",
  ]);
  assert.match(await site.run("check", "--list"), /seats: Cleo, Ada, Bruno, Dario/);
});

/** A camera's JPEG of 2400 by 1200 pixels, whose notes say that it is on its side, and where it was taken. */
async function cameraPhoto(page, colour) {
  const picture = await page.evaluate((fillStyle) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 2400, height: 1200 });
    Object.assign(canvas.getContext("2d"), { fillStyle }).fillRect(0, 0, 2400, 1200);
    return canvas.toDataURL("image/jpeg").split(",")[1];
  }, colour);
  const onItsSide = Buffer.from("4d4d002a00000008000101120003000000010006000000000000", "hex");
  const exif = Buffer.concat([Buffer.from("Exif\0\0"), onItsSide, Buffer.from("GPS 52.52 N")]);
  const start = Buffer.from([0xff, 0xd8, 0xff, 0xe1, 0, exif.length + 2]);
  const buffer = Buffer.concat([start, exif, Buffer.from(picture, "base64").subarray(2)]);
  return { name: "IMG_1.JPG", mimeType: "image/jpeg", buffer };
}

async function addPhoto(page, colour) {
  const count = await page.locator(".chosen-photos img").count();
  await page.getByLabel("Add photos").setInputFiles(await cameraPhoto(page, colour));
  await page.getByAltText(`Photo ${count + 1}`).waitFor();
}

async function shownPhotos(page) {
  await page.locator(".photos img").first().waitFor();
  return page.locator(".photos img").evaluateAll(async (images) => {
    await Promise.all(images.map((image) => Object.assign(image, { loading: "eager" }).decode()));
    return images.map(({ naturalWidth, naturalHeight }) => `${naturalWidth}x${naturalHeight}`);
  });
}

const DUEL = [
  ["Ada", 10, "Sol"],
  ["Bruno", 7, "Yin"],
];

test("photos are handed over for GitHub and for sharing, small and without their notes", async () => {
  const site = new Site({ "content/site.yaml": "repository: us/site" });
  const { url, page, keep, copy, keepPhotos } = await hosted(site);
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ text, files }) => (window.shared = [text, ...files.map(({ name }) => name)]);
  });
  await page.goto(`${url}add/game/`);
  await enterGame(page, DUEL);
  await page
    .getByLabel("Add photos")
    .setInputFiles({ name: "a.heic", mimeType: "image/heic", buffer: Buffer.from("?") });
  await page.getByText("cannot read “a.heic”").waitFor();
  await addPhoto(page, "teal");
  await page.reload();
  await page.getByAltText("Photo 1").waitFor();
  assert.deepEqual(await faultsInBothSchemes(page), []);
  const upload = await page.getByRole("link", { name: "Upload on GitHub" }).getAttribute("href");
  assert.equal(upload, "https://github.com/us/site/upload/main/content/photos");
  const [photo] = await keepPhotos();
  assert.equal(await page.locator("#sent").isVisible(), false);
  const message = await copy();
  assert.ok(!photo.includes("GPS") && !photo.includes("Exif"));
  await keep(message);
  assert.doesNotMatch(message, /^photo:/m);
  await press(page, "Share");
  const names = fs.readdirSync(site.path("content/photos"));
  assert.deepEqual(await (await page.waitForFunction(() => window.shared)).jsonValue(), [message, ...names]);

  // A photo alone needs no correction.
  const address = `${url}games/${message.match(/\d{4}-\d\d-\d\d/)[0]}/`;
  await page.goto(address);
  await page.getByRole("link", { name: "Add a photo" }).tap();
  await page.locator("#correcting").waitFor();
  await addPhoto(page, "gold");
  assert.equal(await page.locator(".save pre").isVisible(), false);
  await keepPhotos();
  await site.run("build", "--strict");
  assert.deepEqual(await shownPhotos(await open(address)), ["800x1600", "800x1600"]);
  assert.deepEqual(page.problems, []);
});

test("Save writes a game with its photo, a correction with another, and a withdrawal", async () => {
  const site = new Site({ "content/site.yaml": "title: Ours" });
  const page = await open(`${await site.watch("--edit")}add/game/`);
  const save = async () => {
    await press(page, "Save");
    await page.waitForURL(/games\/.*--/);
    // The watcher reloads the page once more, when it has seen the file.
    await page.waitForTimeout(1500);
  };
  await enterGame(page, DUEL);
  await addPhoto(page, "teal");
  await save();
  await correct(page, page.url());
  await score(page, [["Bruno", 8]]);
  await addPhoto(page, "gold");
  await save();
  assert.equal((await shownPhotos(page)).length, 2);
  assert.match((await listed(site)).join(), /1st Ada 10, 2nd Bruno 8$/);
  await correct(page, page.url());
  await press(page, "Withdraw this game");
  assert.match(await wholeText(page), /^withdrawn: yes$/m);
  await save();
  assert.equal(await page.innerText("h1"), "This game was withdrawn");
  assert.deepEqual(await listed(site), []);
});
