"""Trains the network by self-play. Run it again with the same folder to go on."""

import argparse
import subprocess
import time
from pathlib import Path

import numpy as np
import torch

import weights
from convolution import Sparse
from data import Window
from learner import Learner

BATCH_SIZE = 256
# The learning rate falls in a straight line, and would reach zero at the last round.
FIRST_RATE = 3.5e-3
LEAST_RATE = 1e-4
# A round's self-play and its learning are sized in cells, so that they take about as long as each
# other on any board.
CELLS_PLAYED = 600_000
CELLS_LEARNED = 1_350_000
LONGEST_WINDOW = 60
# A trained network would overfit fewer rounds than this.
SHORTEST_LATE_WINDOW = 10

# The boards of each stage, by its first round. Small boards teach tactics quickly.
STAGES = {
    0: ["5"] + 5 * ["7"],
    16: ["6", "7", "8"] + 9 * ["9"],
    56: ["7", "9", "9", "9", "10"] + 11 * ["11"],
    150: ["5", "7", "8", "9", "9", "9", "9x8", "8x9", "10", "12"]
    + 30 * ["11"]
    + 7 * ["13"]
    + ["15"],
    300: ["5", "6x7", "7", "9", "9", "11x10", "15", "17", "19"] + 24 * ["11"] + 9 * ["13"],
    # A game on 19x19 costs as much as ten on 11x11.
    630: 2 * ["5", "6x7", "7", "9", "9", "11x10"] + ["15", "17", "19"] + 90 * ["11"] + 27 * ["13"],
}


def start_self_play(options: argparse.Namespace, number: int) -> subprocess.Popen[bytes]:
    boards = STAGES[max(first for first in STAGES if first <= number)]
    program = options.built / "hex-self-play"
    paths = [program, options.folder / "network.bin", options.folder / f"games/{number}"]
    flags = [f"--cells={CELLS_PLAYED}", f"--seed={options.seed * 1_000_000 + number}"]
    return subprocess.Popen([*paths, *boards, *flags])


def learn(learner: Learner, window: Window, options: argparse.Namespace) -> str:
    """Learns from the rounds before the one being played, and describes how that went."""
    number = learner.rounds
    window.move_to(range(max(0, number - min(LONGEST_WINDOW, 1 + number // 3)), number))
    if sum(map(bool, window.rounds.values())) < min(SHORTEST_LATE_WINDOW, 1 + number // 3):
        return "gathering games"
    rate = max(LEAST_RATE, FIRST_RATE * (1 - number / options.rounds))
    rng, cells, history = np.random.default_rng([options.seed, number]), 0, []
    while cells < CELLS_LEARNED:
        batch = window.batch(BATCH_SIZE, rng)
        history.append(learner.step(batch, rate))
        cells += batch.policy.numel()
    policy, value = np.mean(history, 0)
    return f"window {len(window)}, policy loss {policy:.3f}, value loss {value:.3f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder", type=Path, default=Path("target/training"))
    parser.add_argument("--rounds", type=int, default=1090, help="stop after this many in all")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--built", type=Path, required=True, help="the folder of the Rust parts")
    parser.add_argument(
        "--start-from",
        nargs=2,
        metavar=("WEIGHTS", "ROUND"),
        help="begin a new folder from a weights file, at that point of the schedule",
    )
    options = parser.parse_args()

    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    Sparse.load(options.built)
    learner, window = Learner(options.seed), Window(options.folder / "games")
    checkpoint, playing = options.folder / "checkpoint.pt", options.folder / "network.bin"
    window.folder.mkdir(parents=True, exist_ok=True)
    if checkpoint.exists():
        learner.load(checkpoint)
    elif options.start_from:
        learner.start_from(Path(options.start_from[0]).read_bytes(), int(options.start_from[1]))
    playing.write_bytes(weights.to_bytes(learner.average))

    while learner.rounds < options.rounds:
        start = time.monotonic()
        with start_self_play(options, learner.rounds) as games:
            report = learn(learner, window, options)
            learned = time.monotonic() - start
        if games.returncode:
            raise SystemExit("self-play failed")
        learner.rounds += 1
        learner.save(checkpoint)
        playing.write_bytes(weights.to_bytes(learner.average))
        times = f"{time.monotonic() - start:.0f} s ({learned:.0f} s learning)"
        print(f"round {learner.rounds}/{options.rounds}: {report}, {times}", flush=True)


if __name__ == "__main__":
    main()
