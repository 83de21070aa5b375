"""Trains the network by self-play. Run it again with the same folder to go on."""

import argparse
import math
import subprocess
import time
from datetime import datetime
from pathlib import Path

import numpy as np
import torch

import weights
from breadth import LEAST_BREADTH, RECOVERED_BREADTH, breadth
from data import Window
from kernel import SparseBlock
from learner import Learner

USUAL_ROUNDS = 3091
BATCH_SIZE = 256
# The learning rate falls in a straight line to its least, from a new network's or a trained one's.
FIRST_RATE = 3.5e-3
FURTHER_RATE = 1.5e-3
LEAST_RATE = 1e-4
# A round's self-play and its learning are sized in cells, so that they take about as long as each
# other on any board.
CELLS_PLAYED = 1_350_000
CELLS_LEARNED = 1_350_000
LONGEST_WINDOW = 40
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
    # A third of the time goes to 11x11, a quarter to 13x13, and most of the rest to larger boards.
    1090: ["5", "6x7", "7", "8", "9", "9", "9", "10", "11x10", "16", "17", "18"]
    + 2 * ["12", "14", "15", "19"]
    + 32 * ["11"]
    + 13 * ["13"],
    # A fifth of the time goes to each of 11x11 and 13x13, and a third to 19x19.
    1811: ["5", "6x7", "7", "8", "9", "9", "10", "11x10", "12", "14", "16", "17", "18"]
    + 22 * ["11"]
    + 11 * ["13"]
    + 2 * ["15"]
    + 4 * ["19"],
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
    rng, cells, history = np.random.default_rng([options.seed, number]), 0, []
    while cells < CELLS_LEARNED:
        batch = window.batch(BATCH_SIZE, rng)
        history.append(learner.step(batch))
        cells += batch.policy.numel()
    policy, value = np.mean(history, 0)
    return f"window {len(window)}, policy loss {policy:.3f}, value loss {value:.3f}"


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder", type=Path, default=Path("target/training"))
    parser.add_argument(
        "--rounds", type=int, help=f"stop after this many in all ({USUAL_ROUNDS} without --until)"
    )
    parser.add_argument(
        "--until",
        type=datetime.fromisoformat,
        metavar="TIME",
        help="begin no round after this time, like 2030-01-31T07:00",
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--built", type=Path, required=True, help="the folder of the Rust parts")
    parser.add_argument(
        "--start-from",
        nargs=2,
        metavar=("WEIGHTS", "ROUND"),
        help="begin a new folder from a weights file, at that point of the schedule",
    )
    options = parser.parse_args()
    if options.rounds is None:
        options.rounds = math.inf if options.until else USUAL_ROUNDS
    options.until = options.until.timestamp() if options.until else math.inf
    return options


def prepare_learner(options: argparse.Namespace, checkpoint: Path) -> Learner:
    learner = Learner(options.seed, torch.device("cuda" if torch.cuda.is_available() else "cpu"))
    if checkpoint.exists():
        learner.load(checkpoint)
        # A run that had reached its end is being extended.
        if learner.rate <= LEAST_RATE:
            learner.rate = FURTHER_RATE
    elif options.start_from:
        learner.start_from(Path(options.start_from[0]).read_bytes(), int(options.start_from[1]))
        learner.rate = FURTHER_RATE
    else:
        learner.rate = FIRST_RATE
    return learner


def main() -> None:
    options = parse_options()
    # Self-play takes every core as well, so none is idle once a round's learning is done.
    torch.set_num_threads(max(1, torch.get_num_threads() // 2))
    torch.set_flush_denormal(True)
    SparseBlock.load(options.built)
    checkpoint, playing = options.folder / "checkpoint.pt", options.folder / "network.bin"
    learner, window = prepare_learner(options, checkpoint), Window(options.folder / "games")
    window.folder.mkdir(parents=True, exist_ok=True)
    playing.write_bytes(weights.to_bytes(learner.average))

    # Weights that start out collapsed are given time to recover.
    was_broad = False
    while learner.rounds < options.rounds and (start := time.time()) < options.until:
        with start_self_play(options, learner.rounds) as games:
            report = learn(learner, window, options)
            moves = breadth(learner.average, window)
            learned = time.time() - start
        if games.returncode:
            raise SystemExit("self-play failed")
        if was_broad and moves < LEAST_BREADTH:
            raise SystemExit(f"the policy has collapsed to {moves:.0f} moves: see docs/training.md")
        was_broad |= moves >= RECOVERED_BREADTH

        taken = time.time() - start
        # This round's share of what was left of the run, in rounds or in time.
        share = max(1 / (options.rounds - learner.rounds), taken / (options.until - start))
        learner.rate = LEAST_RATE + (learner.rate - LEAST_RATE) * max(0, 1 - share)
        learner.rounds += 1
        learner.save(checkpoint)
        playing.write_bytes(weights.to_bytes(learner.average))
        print(
            f"round {learner.rounds}: {report}, breadth {moves:.0f}, rate {learner.rate:.5f},",
            f"{taken:.0f} s ({learned:.0f} s learning)",
            flush=True,
        )


if __name__ == "__main__":
    main()
