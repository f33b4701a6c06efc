"""Q-learning on 10×10 with NumPy alone. It writes curve.svg and game.json in the current folder."""

from pathlib import Path

import gymnasium
import numpy as np
from numpy.typing import NDArray

from snake_engine import SnakeEnv

GAMES, ROUNDS, STEPS_A_ROUND = 1024, 40, 250
LEARNING_RATE, DISCOUNT = 0.02, 0.9
# The eleven features are bits, so together they number a row of the table.
PLACES = 1 << np.arange(11)

Table = NDArray[np.float64]


def learn() -> tuple[Table, list[float]]:
    """Returns the value of each action in each state, and each round's mean score."""
    envs = gymnasium.make_vec(
        "snake_engine:Snake-v0", num_envs=GAMES, width=10, height=10, observation="features"
    )
    random = np.random.default_rng(0)
    values = np.zeros((1 << len(PLACES), 4))
    states = envs.reset(seed=0)[0] @ PLACES
    ended = np.zeros(GAMES, np.bool_)
    curve = []
    for done in range(ROUNDS):
        exploring = 0.3 * 0.85**done
        scores: list[int] = []
        for _ in range(STEPS_A_ROUND):
            explores = random.random(GAMES) < exploring
            actions = np.where(explores, random.integers(0, 4, GAMES), values[states].argmax(1))
            features, rewards, terminated, truncated, info = envs.step(actions)
            next_states = features @ PLACES
            targets = rewards + DISCOUNT * values[next_states].max(1) * ~terminated
            # The step after an end only starts a new game, so there is nothing to learn from it.
            taken = states[~ended], actions[~ended]
            values[taken] += LEARNING_RATE * (targets[~ended] - values[taken])
            states, ended = next_states, terminated | truncated
            scores.extend(info["score"][ended])
        curve.append(float(np.mean(scores)))
        print(f"{curve[-1]:5.1f} {'#' * round(2 * curve[-1])}")
    return values, curve


def play(values: Table, seed: int) -> tuple[int, str]:
    """Returns the score and the record of one game without exploring."""
    env = SnakeEnv(width=10, height=10, observation="features")
    features, info = env.reset(seed=seed)
    terminated = truncated = False
    while not (terminated or truncated):
        features, _, terminated, truncated, info = env.step(values[features @ PLACES].argmax())
    return info["score"], env.record()


def draw(curve: list[float]) -> str:
    top = 5 * int(max(curve) / 5 + 1)

    def height(score: float) -> float:
        return 260 - 220 * score / top

    points = " ".join(f"{40 + 14 * x},{height(score):.0f}" for x, score in enumerate(curve))
    rules = "".join(
        f'<path d="M40 {height(score):.0f}H590" stroke="#ddd"/>'
        f'<text x="32" y="{height(score) + 5:.0f}" text-anchor="end">{score}</text>'
        for score in range(0, top + 1, 5)
    )
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" width="610" height="280" font-family="sans-serif">'
        '<rect width="100%" height="100%" fill="#fff"/>'
        f'<text x="40" y="24">Mean score, over {GAMES * ROUNDS * STEPS_A_ROUND:,} moves</text>'
        f'{rules}<polyline points="{points}" fill="none" stroke="#1b7a48" stroke-width="3"/></svg>\n'
    )


if __name__ == "__main__":
    table, means = learn()
    games = [play(table, seed) for seed in range(1_000_000, 1_000_200)]
    Path("curve.svg").write_text(draw(means))
    Path("game.json").write_text(max(games)[1])
    print("The curve is in curve.svg. Watch the best game with: snake-tui replay game.json")
    print(f"Mean score over {len(games)} new games: {np.mean([score for score, _ in games]):.1f}")
