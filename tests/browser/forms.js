// Filling the forms in as a thumb does.

export async function addPlayers(page, names) {
  for (const name of names) {
    await page.getByLabel("Somebody else").fill(name);
    await page.getByRole("button", { name: "Add", exact: true }).tap();
  }
}

/** Each row is a name, points, and perhaps a faction and a team. */
export async function score(page, rows) {
  for (const [name, points, faction, team] of rows) {
    await page.getByLabel(`${name}’s points`).selectOption(String(points));
    if (faction) await page.getByLabel(`${name}’s faction`).selectOption({ label: faction });
    if (team) await page.getByLabel(`${name}’s team`).selectOption(team);
  }
}

export async function enterGame(page, rows) {
  await addPlayers(
    page,
    rows.map(([name]) => name),
  );
  await score(page, rows);
}

export const wholeText = (page) => page.locator(".save pre").innerText();

/** Without the line that the clock decides. */
export const fileText = async (page) => (await wholeText(page)).replace(/^entered: .*\n/m, "");
