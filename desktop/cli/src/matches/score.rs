//! What a run of results says about strength.

/// A's share of the points, and the range that holds the true share 19 times in 20.
pub struct Score {
    pub share: f64,
    pub low: f64,
    pub high: f64,
}

impl Score {
    /// From A's margins, in which each two games share an opening.
    ///
    /// This is Wilson's interval, which stays sound near 0% and 100%. The two games of a pair are
    /// not independent, so the number of games is replaced by the number that would vary as much.
    pub fn of(margins: &[i32]) -> Self {
        const Z: f64 = 1.96;
        /// Keeps a short run of split pairs from passing for certainty.
        const MOST_GAMES_PER_PAIR: f64 = 4.0;
        let points =
            |pair: &[i32]| pair.iter().map(|margin| f64::from(margin.signum() + 1) / 4.0).sum();
        let pairs: Vec<f64> = margins.chunks(2).map(points).collect();
        let count = pairs.len() as f64;
        let share = pairs.iter().sum::<f64>() / count;
        let variance = pairs.iter().map(|pair| (pair - share).powi(2)).sum::<f64>() / count;
        // Pairs that all end alike say nothing of the spread, so each counts as a single game.
        let games_per_pair = if variance > 0.0 {
            (share * (1.0 - share) / variance).min(MOST_GAMES_PER_PAIR)
        } else {
            1.0
        };
        let weight = Z * Z / (count * games_per_pair);
        let centre = (share + weight / 2.0) / (1.0 + weight);
        let reach =
            (weight * share * (1.0 - share) + weight * weight / 4.0).sqrt() / (1.0 + weight);
        let (low, high) = (centre - reach, centre + reach);
        Self {
            share,
            low: if share == 0.0 { 0.0 } else { low },
            high: if share == 1.0 { 1.0 } else { high },
        }
    }
}

/// The difference in rating that a share of the points stands for: infinite at 0 and 1.
pub fn elo(share: f64) -> f64 {
    400.0 * (share / (1.0 - share)).log10()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn independent_games_get_wilson_s_interval() {
        let score = Score::of(&[2, 2, 2, -2, -2, 2, -2, -2].repeat(25));
        assert_eq!(
            format!("{:.3} {:.3} {:.3}", score.low, score.share, score.high),
            "0.431 0.500 0.569"
        );
    }

    #[test]
    fn a_clean_sweep_still_leaves_doubt() {
        let score = Score::of(&[10; 20]);
        assert_eq!((format!("{:.2}", score.low), score.high), ("0.72".into(), 1.0));
    }

    #[test]
    fn three_points_in_four_are_191_elo() {
        assert_eq!(elo(Score::of(&[4, 0]).share).round(), 191.0);
    }
}
