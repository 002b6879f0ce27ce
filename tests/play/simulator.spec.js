// The browser and the native engine play the same game from one seed.

import { expect, forBothGames, test } from "../support/index.js";
import { simulate } from "../support/simulator.js";

const rerun = (save) => simulate("check", save, "--rerun");

forBothGames(({ kind, withBots }) => {
  test("the simulator repeats an exported game from its seed", async ({ game }) => {
    // The seed is past 32 bits, where wasm and a 64-bit machine would part.
    await game.start(kind, { seats: withBots, seed: "12345678901234567890", board: 31 });
    await game.finish();
    const save = await game.export();
    expect(rerun(save)).toMatchObject({ status: 0, stderr: "" });
    expect(rerun(JSON.stringify({ ...JSON.parse(save), seed: "1" })).status).toBe(1);
  });
});

test("the hard bot takes the same steps in the browser as in the simulator", async ({ game }) => {
  const seats = "wizard:hard,thief:hard,bard:hard,cleric:hard";
  await game.start("crawl", { seats, seed: 8, ambush: "on" });
  expect((await game.settled()).state).toBe("over");
  expect(rerun(await game.export())).toMatchObject({ status: 0, stderr: "" });
});
