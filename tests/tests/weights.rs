//! Files of weights.

use outflank_core::{Level, Plan, Weights, WeightsError};
use outflank_engine::{Engine, Goal, Settings};
use outflank_tests::*;

#[test]
fn version_1_gives_the_values_that_it_always_did() {
    let mut settings = Settings::new(Plan::strong(Level::MIN));
    settings.weights = Weights::new(include_bytes!("../samples/weights-1.bin")).unwrap();
    let middle_game = position("f5d6c3d3c4f4f6f3e6e7d7g6f8f7g5h6h4g4h3h5");
    let report = Engine::new(settings).unwrap().think(middle_game, Goal::Analysis);
    let values: Vec<_> = report.moves.iter().filter_map(|entry| entry.value).collect();
    assert_eq!(
        values,
        [-8.25, -15.625, -16.375, -17.875, -17.875, -18.0, -19.0, -21.0, -27.875, -30.875]
    );
}

#[test]
fn damaged_weights_are_refused() {
    let bytes = include_bytes!("../../core/weights/handheld.bin");
    let with = |at: usize, byte| [&bytes[..at], &[byte], &bytes[at + 1..]].concat();
    assert!(bytes.len() <= 1_000_000 && Weights::new(bytes).is_ok());
    assert_eq!(Weights::new(&bytes[..bytes.len() - 1]), Err(WeightsError::Length));
    assert_eq!(Weights::new(&with(0, 0)), Err(WeightsError::NotWeights));
    assert_eq!(Weights::new(&with(7, 2)), Err(WeightsError::Version(2)));
    assert_eq!(Weights::new(&with(20, 9)), Err(WeightsError::Length));
}
