//! The statistics of some estimates, beside better judgements of the same positions.

use hex_engine::confidence::scaled;

use super::cases::Case;

/// A reference names a leader only if its chances are this far from even.
const CLEAR: f32 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Fit {
    /// How often, out of 100, the search names the same leader as a reference that is clear.
    pub(super) right: usize,
    /// The slope, from 0.05 to 2, under which the references are likeliest.
    pub(super) slope: f32,
}

impl Fit {
    /// `None` if no reference is clear. The cases in which the mover leads weigh as much in all as
    /// the rest, or always calling the mover ahead would score well on a table of refutations.
    pub(super) fn of(cases: &[&Case]) -> Option<Self> {
        let clear: Vec<_> =
            cases.iter().copied().filter(|case| (case.truth - 0.5).abs() >= CLEAR).collect();
        if clear.is_empty() {
            return None;
        }
        let agreed = |case: &Case| f32::from((case.truth > 0.5) == (case.searched > 0.5));
        let right = (100.0 * balanced_mean(&clear, agreed)).round() as usize;
        let surprise = |slope: f32| {
            balanced_mean(cases, |case| {
                let chances = scaled(case.searched, slope);
                -case.truth * chances.ln() - (1.0 - case.truth) * (1.0 - chances).ln()
            })
        };
        let slopes = (5..=200u8).map(|hundredths| f32::from(hundredths) / 100.0);
        let slope = slopes.min_by(|&a, &b| surprise(a).total_cmp(&surprise(b)))?;
        // Estimates that all stay near even are no ground for making a larger lead look surer.
        let has_leads = cases.iter().any(|it| (scaled(it.searched, slope) - 0.5).abs() >= CLEAR);
        Some(Self { right, slope: if has_leads { slope } else { slope.min(1.0) } })
    }
}

/// The mean of two means: of the cases in which the mover leads, and of the rest, if there are both.
fn balanced_mean(cases: &[&Case], measure: impl Fn(&Case) -> f32) -> f32 {
    let (leading, trailing): (Vec<&Case>, Vec<&Case>) =
        cases.iter().partition(|case| case.truth > 0.5);
    let groups: Vec<_> = [leading, trailing].into_iter().filter(|it| !it.is_empty()).collect();
    let mean = |group: &Vec<&Case>| {
        group.iter().map(|case| measure(case)).sum::<f32>() / group.len() as f32
    };
    groups.iter().map(mean).sum::<f32>() / groups.len() as f32
}

/// For each band of ten points in the leader's chances as they are shown: its cases, their mean
/// chances, and how often those came true, both out of 100.
pub(super) fn reliability(cases: &[&Case]) -> impl Iterator<Item = (usize, f32, f32)> {
    let mut bands = [(0, 0.0, 0.0); 5];
    for (shown, truth) in cases.iter().filter_map(|case| Some((case.shown?, case.truth))) {
        let (shown, truth) = if shown < 0.5 { (1.0 - shown, 1.0 - truth) } else { (shown, truth) };
        let band = &mut bands[((shown * 10.0) as usize - 5).min(4)];
        *band = (band.0 + 1, band.1 + 100.0 * shown, band.2 + 100.0 * truth);
    }
    let used = bands.into_iter().filter(|band| band.0 > 0);
    used.map(|(count, shown, truth)| (count, shown / count as f32, truth / count as f32))
}

#[cfg(test)]
mod tests {
    use super::super::cases::Reference;
    use super::*;

    fn case((searched, truth): (f32, f32)) -> Case {
        Case { place: (0, 0), searched, shown: Some(searched), truth, reference: Reference::Result }
    }

    #[test]
    fn nine_to_one_that_comes_true_three_times_in_four_needs_half_the_slope() {
        let won = [0.9, 0.9, 0.9, 0.1].map(|searched| case((searched, 1.0)));
        let lost = [0.1, 0.1, 0.1, 0.9].map(|searched| case((searched, 0.0)));
        let cases: Vec<_> = won.iter().chain(&lost).collect();
        assert_eq!(Fit::of(&cases), Some(Fit { right: 75, slope: 0.5 }));
        assert_eq!(reliability(&cases).collect::<Vec<_>>(), [(8, 90.0, 75.0)]);
        assert_eq!(Fit::of(&[&case((0.9, 0.6))]), None);
    }

    #[test]
    fn only_clear_leads_earn_a_slope_above_one() {
        let fit = |lead: f32| {
            let cases = [(0.5 + lead, 1.0), (0.5 - lead, 0.0)].map(case);
            Fit::of(&cases.each_ref()).unwrap().slope
        };
        assert_eq!([fit(0.05), fit(0.25)], [1.0, 2.0]);
    }

    #[test]
    fn always_calling_the_mover_ahead_earns_nothing() {
        let cases = [1.0, 1.0, 1.0, 1.0, 0.0].map(|truth| case((0.6, truth)));
        assert_eq!(Fit::of(&cases.each_ref()), Some(Fit { right: 50, slope: 0.05 }));
    }
}
