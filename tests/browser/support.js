// A site in a temporary folder, the real binary, a real browser, and a host like Netlify.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

import { chromium } from "playwright-core";

export const project = fileURLToPath(new URL("../..", import.meta.url));
export const PHONE = { width: 375, height: 740 };
export const DESKTOP = { width: 1280, height: 800 };

const binary = process.env.TI4SITE ?? path.resolve(project, process.env.CARGO_TARGET_DIR ?? "target", "debug/ti4site");
// These tests may themselves run on a host that names a repository.
const env = { ...process.env, GITHUB_REPOSITORY: "", REPOSITORY_URL: "", GITHUB_ACTIONS: "" };
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml" };

function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const candidates = process.env.PATH.split(path.delimiter).flatMap((folder) =>
    names.map((name) => path.join(folder, name)),
  );
  const found = process.env.CHROMIUM ?? candidates.find((candidate) => fs.existsSync(candidate));
  if (!found) throw new Error("Install Chromium, or set CHROMIUM to its path.");
  return found;
}

let launching;
const browser = () =>
  (launching ??= chromium.launch({ executablePath: findChromium(), args: ["--disable-background-networking"] }));
const cleanups = [];
after(async () => {
  await (await launching)?.close();
  for (const cleanup of cleanups.reverse()) cleanup();
});

/** A page in a fresh profile. `page.problems` collects errors and requests that leave the site. */
export async function open(url, options = {}) {
  const context = await (await browser()).newContext({ viewport: PHONE, hasTouch: true, ...options });
  const page = await context.newPage();
  const isOwn = (address) => new URL(address).origin === new URL(url).origin;
  page.problems = [];
  page.on("pageerror", (error) => page.problems.push(error.message));
  page.on("console", (message) => message.type() === "error" && page.problems.push(message.text()));
  page.on("request", (request) => isOwn(request.url()) || page.problems.push(`outside request: ${request.url()}`));
  await page.goto(url);
  return page;
}

const AXE = fs.readFileSync(fileURLToPath(import.meta.resolve("axe-core/axe.min.js")), "utf8");
/** The only rules whose outcome a colour scheme can change. */
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

const axeFaults = (page, rules) =>
  page.evaluate(async (runOnly) => {
    const { violations } = await window.axe.run({ preload: false, resultTypes: ["violations"], runOnly });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  }, rules);

/** What axe-core finds, and whether the page scrolls sideways. */
export async function accessibilityFaults(page) {
  await page.evaluate(AXE);
  const { scrollWidth, clientWidth } = await page.evaluate(() => {
    for (const details of document.querySelectorAll("details")) details.open = true;
    return { scrollWidth: document.documentElement.scrollWidth, clientWidth: document.documentElement.clientWidth };
  });
  const faults = await axeFaults(page);
  return scrollWidth > clientWidth ? [...faults, `scrolls sideways to ${scrollWidth}`] : faults;
}

export async function faultsInBothSchemes(page) {
  await page.emulateMedia({ colorScheme: "dark", reducedMotion: "reduce" });
  const dark = await accessibilityFaults(page);
  await page.emulateMedia({ colorScheme: "light" });
  return [...dark, ...(await axeFaults(page, COLOUR_RULES)).map((fault) => `${fault} (light)`)];
}

export class Site {
  root = fs.mkdtempSync(path.join(os.tmpdir(), "ti4site-"));

  constructor(files = {}) {
    cleanups.push(() => fs.rmSync(this.root, { recursive: true }));
    for (const [name, text] of Object.entries(files)) this.write(name, text);
  }

  static sample() {
    const site = new Site();
    fs.cpSync(path.join(project, "content"), site.path("content"), { recursive: true });
    return site;
  }

  path(name) {
    return path.join(this.root, name);
  }

  read(name) {
    return fs.readFileSync(this.path(name), "utf8");
  }

  write(name, text) {
    fs.mkdirSync(path.dirname(this.path(name)), { recursive: true });
    fs.writeFileSync(this.path(name), text);
  }

  /** With `stdout` and `stderr`. It rejects unless the command succeeds. */
  execute(...args) {
    return promisify(execFile)(binary, args, { cwd: this.root, env, maxBuffer: 1 << 26 });
  }

  /** As a workflow runs a step, with ti4site installed. */
  shell(script, variables) {
    const PATH = [path.dirname(binary), env.PATH].join(path.delimiter);
    return promisify(execFile)("bash", ["-ec", script], { cwd: this.root, env: { ...env, PATH, ...variables } });
  }

  async run(...args) {
    return (await this.execute(...args)).stdout;
  }

  async draft(name) {
    return JSON.parse(await this.run("draft", "show", name, "--json"));
  }

  /**
   * Builds the site and hosts it under /repo/ with the headers of netlify.toml, and any others.
   * A site that knows its address draws link previews, which is slow, so few tests tell it.
   */
  async publish({ otherHeaders = {}, knowsAddress = false } = {}) {
    const settings = fs.readFileSync(path.join(project, "netlify.toml"), "utf8");
    const headers = Object.fromEntries(
      [...settings.matchAll(/^([A-Z][\w-]+(?:Policy|Options)) = "(.*)"$/gm)].map((match) => match.slice(1)),
    );
    if (!headers["Content-Security-Policy"]) throw new Error("netlify.toml has no content security policy");
    Object.assign(headers, otherHeaders);
    const server = http.createServer((request, response) => {
      const { pathname } = new URL(request.url, "http://localhost");
      const file = this.path(pathname.replace(/^\/repo/, "public").replace(/\/$/, "/index.html"));
      const exists = pathname.startsWith("/repo/") && fs.existsSync(file);
      const sent = exists ? file : this.path("public/404.html");
      response.writeHead(exists ? 200 : 404, { ...headers, "Content-Type": TYPES[path.extname(sent)] ?? "text/plain" });
      response.end(fs.readFileSync(sent));
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    cleanups.push(() => server.close());
    const url = `http://127.0.0.1:${server.address().port}/repo/`;
    await this.run("build", ...(knowsAddress ? ["--base-url", url] : []));
    return url;
  }

  async watch(flag = "--watch") {
    const server = spawn(binary, ["serve", flag, "--port", "0"], {
      cwd: this.root,
      env,
      stdio: ["ignore", "pipe", "ignore"],
    });
    cleanups.push(() => server.kill());
    const [line] = await once(server.stdout, "data");
    return String(line).match(/http\S+/)[0];
  }
}

/** `below(n)`, the same on every run. */
export function dice(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

const FACTIONS = "Arborec Letnev Saar Muaat Hacan Sol Creuss L1Z1X Mentak Naalu Nekro Sardakk Jol-Nar Winnu".split(" ");

/** An invented league with a game a day from 1990. Each player is in one of the first games. */
export function league(gameCount, names) {
  const below = dice(gameCount);
  const size = Math.min(names.length, 6);
  const games = Array.from({ length: gameCount }, (_, game) => {
    const players = new Set(names.slice(game * size, (game + 1) * size));
    while (players.size < size) players.add(names[below(names.length)]);
    const first = below(FACTIONS.length);
    const rows = [...players].map((name, seat) => {
      return `${seat + 1} "${name}" ${seat ? 9 - seat : 10} ${FACTIONS[(first + seat) % FACTIONS.length]}`;
    });
    const day = new Date(Date.UTC(1990, 0, 1 + game)).toISOString().slice(0, 10);
    return [`${day} ffa 10 ${5 + below(5)}h`, ...rows].join("\n");
  });
  return new Site({ "content/games.txt": games.join("\n\n") });
}

export const numbered = (count) => Array.from({ length: count }, (_, index) => `Player ${index + 1}`);
