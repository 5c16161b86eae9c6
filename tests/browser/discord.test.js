// The Pages workflow's own steps, between a published site and a stand-in for Discord.
import assert from "node:assert/strict";
import { once } from "node:events";
import http from "node:http";
import { text } from "node:stream/consumers";
import { after, test } from "node:test";

import { Site } from "./support.js";

const GAME = "2025-03-15 ffa 10\n1st Ada 10 Sol\n2nd Bruno 8 Yin\n\n";
const TOKEN = "very-secret-token";

/** It answers with each of `statuses` in turn, and then with 204. */
async function discord(...statuses) {
  const requests = [];
  const server = http.createServer(async (request, response) => {
    const { method, url, headers } = request;
    const status = statuses.shift() ?? 204;
    requests.push({ method, url, status, type: headers["content-type"], at: Date.now(), body: await text(request) });
    response.writeHead(status, status === 429 ? { "Retry-After": "2" } : {});
    response.end(status === 429 ? '{"retry_after": 1.6, "global": false}' : "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  after(() => server.close());
  return { requests, webhook: `http://127.0.0.1:${server.address().port}/api/webhooks/1/${TOKEN}` };
}

/** Gives what the steps printed. It rejects if one fails. */
async function deploy(site, baseUrl, webhook) {
  const step = async (name, variables) => {
    const rest = site.read(".github/workflows/pages.yml").split(`- name: ${name}\n`)[1];
    const script = rest.match(/run: \|\n((?: {10}.*\n)+)/)[1];
    const { stdout, stderr } = await site.shell(script, { RUNNER_TEMP: site.root, no_proxy: "*", ...variables });
    return stdout + stderr;
  };
  site.write("output", "");
  const found = await step("Find the new games", { BASE_URL: baseUrl, GITHUB_OUTPUT: "output" });
  const messages = site.read("output").replace("messages=", "").trim();
  return found + (messages && (await step("Post them on Discord", { MESSAGES: messages, DISCORD_WEBHOOK: webhook })));
}

async function withTwoNewGames() {
  const site = new Site({ "content/games/games.txt": GAME });
  await site.run("init");
  const url = await site.publish();
  const more = GAME.replace("03-15", "04-05").replace("Ada", "$(Zoë)\\") + GAME.replace("03-15", "05-03");
  site.write("content/games/more.txt", more);
  return { site, url: url.slice(0, -1) };
}

test("each new game is posted once, after the wait that a 429 asks for", async () => {
  const [{ site, url }, { requests, webhook }] = await Promise.all([withTwoNewGames(), discord(429)]);
  assert.equal(await deploy(site, url, webhook), "");
  const titles = requests.map(({ body }) => JSON.parse(body).embeds[0].title.split(" won")[0]);
  assert.deepEqual(titles, ["5 Apr 2025 · $(Zoë)\\\\", "5 Apr 2025 · $(Zoë)\\\\", "3 May 2025 · Ada"]);
  assert.ok(requests[1].at - requests[0].at >= 1600);
  assert.deepEqual([requests[2].method, requests[2].type], ["POST", "application/json"]);

  await site.run("build");
  await deploy(site, url, webhook);
  assert.equal(requests.length, 3);
});

test("nothing is posted on a first deploy, or if the old file is something else", async () => {
  const [{ site, url }, { requests, webhook }] = await Promise.all([withTwoNewGames(), discord()]);
  assert.match(await deploy(site, `${url}/elsewhere`, webhook), /nothing is posted/);
  site.write("public/data/results.csv", "<p>Sign in</p>");
  assert.match(await deploy(site, url, webhook), /nothing is posted/);
  assert.deepEqual(requests, []);
});

test("a refused post fails nothing, and shows no secret", async () => {
  const [{ site, url }, { requests, webhook }] = await Promise.all([withTwoNewGames(), discord(404)]);
  const said = (await deploy(site, url, webhook)) + (await deploy(site, url, `${webhook} with a space`));
  assert.match(said, /::warning::Discord did not take a post \(status 404\)/);
  assert.doesNotMatch(said, RegExp(TOKEN));
  assert.deepEqual(requests.map(({ status }) => status).slice(0, 2), [404, 204]);
});
