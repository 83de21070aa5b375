//! The kernel against a naive block, on one board.

use std::array;

use fastrand::Rng;
use wide::f32x16;

use crate::layer::{CHANNELS, Channels, TAPS, Weights, number};
use crate::{Boards, backward, forward};

const ROWS: usize = 3;
const COLUMNS: usize = 5;
const CELLS: usize = ROWS * COLUMNS;
const CHAINS: [u8; CELLS] = [1, 1, 0, 0, 2, 0, 1, 0, 2, 2, 0, 0, 0, 3, 3];
const STEPS: [(isize, isize); TAPS] = [(-1, 0), (-1, 1), (0, -1), (0, 0), (0, 1), (1, -1), (1, 0)];

type Board = [Channels; CELLS];
type Numbers = [[f32; CHANNELS]; CELLS];

fn random<const COUNT: usize>(rng: &mut Rng) -> [Channels; COUNT] {
    let mut vector = || f32x16::from_array(array::from_fn(|_| rng.f32() - 0.5));
    array::from_fn(|_| array::from_fn(|_| vector()))
}

fn numbers<const COUNT: usize>(cells: [Channels; COUNT]) -> [[f32; CHANNELS]; COUNT] {
    cells.map(|cell| array::from_fn(|channel| number(&cell, channel)))
}

/// Reports each product of a convolution: the cell that its input comes from, its input channel,
/// its tap, and the cell and channel of its output.
fn each_product(
    input: &Numbers,
    chains: &[u8; CELLS],
    mut report: impl FnMut(usize, usize, usize, usize, usize),
) {
    for (cell, (tap, (down, right))) in
        (0..CELLS).flat_map(|cell| STEPS.into_iter().enumerate().map(move |step| (cell, step)))
    {
        let row = (cell / COLUMNS).wrapping_add_signed(down);
        let column = (cell % COLUMNS).wrapping_add_signed(right);
        for channel in (0..CHANNELS).filter(|_| row < ROWS && column < COLUMNS) {
            let seen = row * COLUMNS + column;
            let shares = chains[seen] > 0 && channel < 8;
            let sources = (0..CELLS)
                .filter(|&other| other == seen || shares && chains[other] == chains[seen]);
            let source =
                sources.max_by(|&a, &b| input[a][channel].total_cmp(&input[b][channel])).unwrap();
            if input[source][channel] > 0.0 {
                (0..CHANNELS).for_each(|output| report(source, channel, tap, cell, output));
            }
        }
    }
}

fn naive_sums(
    input: &Numbers,
    chains: &[u8; CELLS],
    weights: &Weights,
    biases: Channels,
) -> Numbers {
    let mut sums = numbers([biases; CELLS]);
    each_product(input, chains, |source, channel, tap, cell, out| {
        sums[cell][out] += input[source][channel] * number(&weights[channel][tap], out);
    });
    sums
}

/// Adds to the gradient of a layer's input, and checks those that were found for its weights and biases.
fn check_slopes(
    (input, chains, weights): (&Numbers, &[u8; CELLS], &Weights),
    by_output: &Numbers,
    by_input: &mut Numbers,
    (by_weights, by_biases): (&Weights, Channels),
) {
    let mut expected = [[[0.0; CHANNELS]; TAPS]; CHANNELS];
    each_product(input, chains, |source, channel, tap, cell, out| {
        by_input[source][channel] += number(&weights[channel][tap], out) * by_output[cell][out];
        expected[channel][tap][out] += input[source][channel] * by_output[cell][out];
    });
    assert_close(by_weights.as_flattened(), expected.as_flattened());
    assert_close(&[by_biases], &[array::from_fn(|out| by_output.iter().map(|it| it[out]).sum())]);
}

fn assert_close(found: &[Channels], expected: &[[f32; CHANNELS]]) {
    for (row, (found, expected)) in found.iter().zip(expected).enumerate() {
        for (channel, expected) in expected.iter().enumerate() {
            assert!((number(found, channel) - expected).abs() < 1e-4, "{row}, {channel}");
        }
    }
}

#[test]
fn the_sums_and_every_gradient_are_the_naive_ones() {
    let mut rng = Rng::with_seed(1);
    let [input, by_inner, by_outer]: [Board; 3] = array::from_fn(|_| random(&mut rng));
    let weights: [Weights; 2] = array::from_fn(|_| array::from_fn(|_| random(&mut rng)));
    let biases = random(&mut rng);

    let boards = Boards {
        count: 1,
        rows: ROWS,
        columns: COLUMNS,
        threads: 1,
        input: input.as_ptr(),
        chains: CHAINS.as_ptr(),
    };
    let [mut inner, mut outer, mut by_input] = [Board::default(); 3];
    let (mut by_biases, mut by_weights) = <([Channels; 2], [Weights; 2])>::default();
    // SAFETY: every array is of one board.
    unsafe {
        forward(&boards, &weights, &biases, inner.as_mut_ptr(), outer.as_mut_ptr());
        let [inner, by_inner, by_outer] = [&inner, &by_inner, &by_outer].map(|it| it.as_ptr());
        let by_input = by_input.as_mut_ptr();
        backward(
            &boards,
            &weights,
            inner,
            by_inner,
            by_outer,
            by_input,
            &mut by_biases,
            &mut by_weights,
        );
    }

    let [input, mut by_middle, by_outer] = [input, by_inner, by_outer].map(numbers);
    let middle = naive_sums(&input, &[0; CELLS], &weights[0], biases[0]);
    let mut sums = naive_sums(&middle, &CHAINS, &weights[1], biases[1]);
    let mut slopes = Numbers::default();
    for (cell, channel) in (0..CELLS).flat_map(|cell| (0..CHANNELS).map(move |it| (cell, it))) {
        if input[cell][channel] > 0.0 {
            sums[cell][channel] += input[cell][channel];
            slopes[cell][channel] = by_outer[cell][channel];
        }
    }
    assert_close(&inner, &middle);
    assert_close(&outer, &sums);
    let found = |layer: usize| (&by_weights[layer], by_biases[layer]);
    check_slopes((&middle, &CHAINS, &weights[1]), &by_outer, &mut by_middle, found(1));
    check_slopes((&input, &[0; CELLS], &weights[0]), &by_middle, &mut slopes, found(0));
    assert_close(&by_input, &slopes);
}
