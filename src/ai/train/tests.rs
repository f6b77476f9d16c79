//! Training learns, and resumes exactly.

use super::*;
use crate::rules::testing::board;

fn on_one_thread<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap().install(work)
}

fn checkpoint_of(trainer: &Trainer) -> Vec<u8> {
    let mut bytes = Vec::new();
    trainer.write_checkpoint(&mut bytes).unwrap();
    bytes
}

#[test]
fn training_improves_play() {
    let mut trainer = Trainer::new(Shape::Five).unwrap();
    let first = on_one_thread(|| trainer.play_round(2).mean_score);
    let last = on_one_thread(|| (0..6).map(|_| trainer.play_round(10).mean_score).last().unwrap());
    assert!(last > 2.0 * first, "from {first} to {last}");
}

#[test]
fn a_resumed_run_equals_an_unbroken_one() {
    on_one_thread(|| {
        let mut unbroken = Trainer::new(Shape::Three).unwrap();
        unbroken.play_round(200);
        let mut resumed = Trainer::read_checkpoint(&checkpoint_of(&unbroken)[..]).unwrap();
        unbroken.play_round(200);
        resumed.play_round(200);
        assert!(checkpoint_of(&resumed) == checkpoint_of(&unbroken));
    });
}

#[test]
fn a_finished_network_can_be_trained_further() {
    let value = |network: &Network| {
        let mut found = 0.0;
        network.evaluate(&[board("00000 00001 00012 01234 56789")], |value| found = value);
        found
    };
    let network = crate::ai::engine::embedded_network(Shape::Five);
    assert_eq!(
        value(&Network::from_file(&Trainer::from_network(network).unwrap().weights_file()).unwrap()),
        value(network)
    );
}

#[test]
fn the_version_1_samples_open_and_damage_is_refused() {
    let sample = include_bytes!("../../../tests/data/formats/v1/5x5.weights.checkpoint");
    let trainer = Trainer::read_checkpoint(&sample[..]).unwrap();
    assert_eq!((trainer.shape(), trainer.tally().games), (Shape::Five, 1));
    assert!(checkpoint_of(&trainer) == sample);
    // The sample network was written from this checkpoint.
    let network = Network::from_file(include_bytes!("../../../tests/data/formats/v1/5x5.weights")).unwrap();
    let learned = network.weights().enumerate().map(|(index, stored)| (trainer.learner.weight(index), stored));
    let errors: Vec<_> = learned
        .filter(|(weight, _)| weight.usage > 0.0)
        .map(|(weight, stored)| (weight.value - stored).abs())
        .collect();
    assert!(errors.len() > 1000 && errors.iter().all(|&error| error <= 0.25));

    let cause = |bytes: &[u8]| Trainer::read_checkpoint(bytes).err().unwrap().to_string();
    assert!(cause(&sample[..sample.len() / 2]).contains("cut short"));
    let mut damaged = sample.to_vec();
    damaged[15] ^= 1;
    assert!(cause(&damaged).contains("checksum"));
}
