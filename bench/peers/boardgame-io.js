// Prints samples of boardgame.io's moves a second in a bare race: roll a die, and walk past rivals.
// It runs in the folder that the peer is installed in.

import { createRequire } from "node:module";
import { resolve } from "node:path";

const { Client } = createRequire(resolve("package.json"))("boardgame.io/client");

const EXIT = 100;

/** @typedef {{G: {spaces: number[]}, ctx: {currentPlayer: number}, random: {D6(): number}}} Turn */

const RACE = {
  disableUndo: true,
  setup: () => ({ spaces: [0, 0, 0, 0] }),
  turn: { maxMoves: 1 },
  moves: {
    roll: (/** @type {Turn} */ { G: { spaces }, ctx, random }) => {
      let space = spaces[ctx.currentPlayer];
      for (let pips = random.D6(); pips > 0; pips--) {
        do space++;
        while (spaces.includes(space));
      }
      spaces[ctx.currentPlayer] = space;
    },
  },
  endIf: (/** @type {Turn} */ { G }) => G.spaces.some((space) => space >= EXIT),
};

let seed = 0;

function sample() {
  const start = process.cpuUsage();
  const seconds = () => Object.values(process.cpuUsage(start)).reduce((a, b) => a + b) / 1e6;
  let moves = 0;
  while (seconds() < 1) {
    const client = Client({ game: { ...RACE, seed: ++seed }, numPlayers: 4, debug: false });
    client.start();
    while (!client.getState().ctx.gameover) {
      client.moves.roll();
      moves++;
    }
    client.stop();
  }
  return moves / seconds();
}

// The first two warm the compiler.
console.log(JSON.stringify(Array.from({ length: 7 }, sample).slice(2)));
