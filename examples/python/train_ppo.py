"""Train PPO on a 10 x 10 board, compare it with two pilots, and plot its learning curve."""

import argparse
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
import torch
from gymnasium import spaces
from stable_baselines3 import PPO
from stable_baselines3.common.callbacks import BaseCallback
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor
from stable_baselines3.common.vec_env import VecMonitor

from souiller import snake
from souiller.sb3 import BatchVecEnv

RULES = snake.Rules(10, 10)
WINDOW = 15


class FoodAndObstacles(BaseFeaturesExtractor):
    """A cell's code is a name, not an amount, so the network gets two yes-or-no maps."""

    def __init__(self, space: spaces.Box) -> None:
        super().__init__(space, features_dim=128)
        self.layer = torch.nn.Linear(2 * WINDOW * WINDOW, self.features_dim)

    def forward(self, codes: torch.Tensor) -> torch.Tensor:
        food = codes == snake.Content.FOOD
        obstacles = (codes != snake.Content.EMPTY) & ~food
        return torch.relu(self.layer(torch.cat([food, obstacles], dim=1).flatten(1).float()))


class Curve(BaseCallback):
    """After each rollout, notes the mean score of the latest games."""

    def __init__(self) -> None:
        super().__init__()
        self.points: list[tuple[float, float]] = []

    def _on_step(self) -> bool:
        return True

    def _on_rollout_end(self) -> None:
        if latest := self.model.ep_info_buffer:
            score = float(np.mean([game["score"] for game in latest]))
            self.points.append((self.num_timesteps / 1e6, score))


def train(steps: int, curve: Curve) -> PPO:
    games = BatchVecEnv(
        "souiller/Snake-v0",
        num_envs=256,
        rules=RULES,
        observation="window",
        window=WINDOW,
        rewards={"death": -1},
        max_episode_steps=1000,
    )
    model = PPO(
        "MlpPolicy",
        VecMonitor(games, info_keywords=("score",)),
        n_steps=32,
        batch_size=512,
        n_epochs=3,
        learning_rate=lambda share_left: 2e-3 * share_left,
        gamma=0.97,
        gae_lambda=0.9,
        ent_coef=0.01,
        policy_kwargs={"features_extractor_class": FoodAndObstacles, "net_arch": [64]},
        device="cpu",
        seed=0,
    )
    return model.learn(steps, curve)


def plot(curve: Curve, yardsticks: dict[str, float], file: Path) -> None:
    figure, axes = plt.subplots(figsize=(7, 4), layout="constrained")
    axes.plot(*zip(*curve.points, strict=True), label="PPO, its last 100 training games")
    for (name, score), dashes in zip(yardsticks.items(), ("--", ":"), strict=True):
        axes.axhline(score, color="grey", linestyle=dashes, label=f"the {name} pilot")
    axes.set(xlabel="Million steps", ylabel="Mean score", ylim=(0, None))
    axes.legend()
    figure.savefig(file)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=5_000_000, help="how long to train")
    parser.add_argument("--games", type=int, default=200, help="how many to play afterwards")
    parser.add_argument("--plot", type=Path, default=Path("ppo.png"), help="where the curve goes")
    flags = parser.parse_args()

    torch.set_num_threads(1)  # The network is small, and threads stall on a busy machine.
    curve = Curve()
    model = train(flags.steps, curve)

    def ppo(position: snake.Position) -> int:
        action, _ = model.predict(snake.observe(position, "window", WINDOW), deterministic=True)
        return int(action)

    result = snake.evaluate(RULES, ppo, games=flags.games)
    yardsticks = {
        name: snake.evaluate(RULES, name, games=flags.games).mean_score
        for name in ("greedy", "random")
    }
    print(result)
    for name, score in yardsticks.items():
        print(f"That is {result.mean_score / score:.1f} times the {name} pilot's {score:.2f}")
    plot(curve, yardsticks, flags.plot)


if __name__ == "__main__":
    main()
