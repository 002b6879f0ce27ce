// Race positions, set up as saves.

/** Four levels with Exit on 93: chests on 2 and 10, slime on 8, a door 4–18, a pit 23–7. */
export const BOARD = "4-c2s8c10d18p23-pit3-open3";
export const EXIT = 93;
const NAMES = ["Mia", "Ben", "Ada", "Kit"];

export function raceSave({ tokens, prompt = "move-roll", board = BOARD, ...party }) {
  const players = tokens.map((_, token) => ({ name: NAMES[token], bot: null, token }));
  return JSON.stringify({
    format: 1,
    game: "race",
    id: "1",
    played_at: 0,
    seed: "1",
    party: { players, own_dice: true, speed: "instant", occasion: "casual", ...party },
    setup: { board, seats: tokens.length },
    position: { tokens, turn: 0, prompt, opening_seats: [], opening_rolls: [] },
    origin: null,
    handovers: [],
    unplayable: "",
    history: "",
  });
}

/** Opens a game between people with their own dice. `tokens` are their spaces; Mia is to move. */
export async function placeTokens(game, position) {
  if (!game.page.url().startsWith(game.base)) await game.open("#/credits");
  const id = (Object.keys(await game.saves()).length + 1).toString(16).padStart(16, "0");
  await game.store(id, raceSave(position));
  await game.open(`#/race/game/${id}`);
}
