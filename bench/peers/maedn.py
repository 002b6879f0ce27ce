"""Prints samples of OpenSpiel's steps a second in four-player maedn, for two ways of playing.

In both, the games are played in C++. Time is the process's own, which favours the peer on a busy
machine.
"""

import json
import time
from collections.abc import Callable
from itertools import count

import pyspiel

GAME = pyspiel.load_game("maedn(players=4)")
BOTS = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(4)]
ROLLOUTS = 100
seeds = count()


def samples(play: Callable[[], float]) -> list[float]:
    rates = []
    for _ in range(5):
        steps, start = 0.0, time.process_time()
        while time.process_time() - start < 1:
            steps += play()
        rates.append(steps / (time.process_time() - start))
    return rates


# A search returns at once from a forced move, so play starts at the first real choice.
opening = GAME.new_initial_state()
while opening.is_chance_node() or len(opening.legal_actions()) == 1:
    opening.apply_action(opening.legal_actions()[-1])


def by_bots() -> float:
    state = opening.clone()
    pyspiel.evaluate_bots(state, BOTS, next(seeds))
    return state.move_number() - opening.move_number()


mean_length = sum(by_bots() for _ in range(1000)) / 1000
searcher = pyspiel.MCTSBot(
    GAME,
    pyspiel.RandomRolloutEvaluator(n_rollouts=ROLLOUTS, seed=0),
    uct_c=2,
    max_simulations=1,
    max_memory_mb=100,
    solve=False,
    seed=0,
    verbose=False,
)


def by_rollouts() -> float:
    """The evaluator does not count its steps, so each rollout counts as a game of mean length."""
    return searcher.mcts_search(opening).explore_count * ROLLOUTS * mean_length


print(json.dumps([samples(by_bots), samples(by_rollouts)]))
