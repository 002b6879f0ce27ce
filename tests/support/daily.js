// Results of the daily, as friends send them.

/** Plays today's daily at random under a name, and gives the message that shares its result. */
export async function sharedResult(game, kind, name, seed = 1) {
  await game.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open("#/");
  await game.page.evaluate((name) => {
    localStorage.setItem("dungeon-race:speed", "instant");
    localStorage.setItem("dungeon-race:names", name);
  }, name);
  await game.open(`#/${kind}/daily`);
  await game.page.getByLabel("Someone else’s name").fill(name);
  await game.start();
  await game.finish(seed);
  await game.button("Copy result").click();
  await game.page.getByText("Copied.").waitFor();
  return game.page.evaluate(() => navigator.clipboard.readText());
}

export const linkIn = (message) => message.split(" ").at(-1);

/** Leaves this browser with nothing but a friend's result, which it has just opened. */
export async function openFriendsResult(game, kind) {
  const link = linkIn(await sharedResult(game, kind, "Alejandra"));
  await game.page.evaluate(() => {
    for (const key of Object.keys(localStorage)) {
      if (!/speed|language/.test(key)) localStorage.removeItem(key);
    }
  });
  await game.follow(link);
}
