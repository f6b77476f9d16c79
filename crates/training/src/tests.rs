//! Training learns, and resumes exactly.

use engine::network::{Header, Layout, Network, Pattern, Predicts, Radix};
use engine::position::{Packed, Position};
use rules::testing::board;

use crate::*;

fn on_one_thread<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap().install(work)
}

fn trainer(shape: Shape) -> Trainer {
    Trainer::new(Recipe::of_engine(shape)).unwrap()
}

/// With tuples far smaller than the recipe's, which a checkpoint must therefore record.
fn small_risk_trainer() -> Trainer {
    let patterns = ["0123", "4567", "0145", "1256"].map(|squares| Pattern::of(Radix::Sixteen, squares));
    let layout = Layout::new(Shape::Four, patterns.to_vec()).unwrap();
    Trainer::untrained(Header { layout, predicts: Predicts::Risk, experience: Experience::default() }).unwrap()
}

fn hidden_trainer() -> Box<dyn Training> {
    begin(Judge::Engine, Shape::Four).unwrap().unwrap()
}

fn hidden_log_odds(file: &[u8], texts: &[&str]) -> Vec<f32> {
    let Ok(AnyNetwork::Hidden(network)) = AnyNetwork::from_file(file) else { panic!("it has no hidden layer") };
    let (boards, mut log_odds): (Vec<_>, _) =
        (texts.iter().map(|text| Packed::from_board(&board(text))).collect(), vec![]);
    network.evaluate(&boards, None, |value| log_odds.push(value));
    log_odds
}

fn checkpoint_of(trainer: &dyn Training) -> Vec<u8> {
    let mut bytes = Vec::new();
    trainer.write_checkpoint(&mut bytes).unwrap();
    bytes
}

#[test]
fn training_improves_play() {
    let mut trainer = trainer(Shape::Five);
    let skills: Vec<_> =
        on_one_thread(|| [2, 10, 10, 10, 10, 10, 10].map(|games| trainer.play_round(games).skill).into());
    assert!(
        matches!(skills[..], [Skill::MeanScore(first), .., Skill::MeanScore(last)] if last > 2.0 * first),
        "{skills:?}"
    );
}

#[test]
fn practising_stages_teaches_the_risk_of_a_crowded_board() {
    let mut trainer = small_risk_trainer();
    on_one_thread(|| [(); 4].map(|()| trainer.play_round(4096)));
    let (network, mut log_odds) = (Network::from_file(&trainer.weights_file().unwrap()).unwrap(), Vec::new());
    network.evaluate(&[board("0000 0001 0023 4567"), board("0514 3672 5163 2741")], |value| log_odds.push(value));
    assert!(log_odds[0] + 1.0 < log_odds[1], "{log_odds:?}");
}

#[test]
fn the_hidden_layer_learns_the_risk_of_a_crowded_board_alike_on_any_threads() {
    let [one, three] = [1, 3].map(|threads| {
        let mut trainer = hidden_trainer();
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| trainer.play_round(6000));
        trainer.weights_file().unwrap()
    });
    let log_odds = hidden_log_odds(&one, &["0000 0001 0023 0abc", "0514 3672 5163 2abc"]);
    assert!(one == three && log_odds[0] + 1.0 < log_odds[1], "{log_odds:?}");
}

#[test]
fn the_version_3_samples_open_and_a_network_with_a_hidden_layer_resumes_as_it_was() {
    let sample = include_bytes!("../../../tests/data/formats/v3/4x4.weights.checkpoint");
    let network = include_bytes!("../../../tests/data/formats/v3/4x4.weights");
    let trainer = read_checkpoint(&sample[..]).unwrap();
    assert!(checkpoint_of(&*trainer) == sample && trainer.weights_file().unwrap() == network);

    let built_in = include_bytes!("../../../assets/networks/4x4.weights");
    let resumed = resume(&AnyNetwork::from_file(built_in).unwrap()).unwrap();
    assert_eq!(resumed.experience().games, resumed.planned_games());
    let boards = ["0000 0001 0023 4567", "0110 2446 79ab 8cde"];
    assert_eq!(hidden_log_odds(&resumed.weights_file().unwrap(), &boards), hidden_log_odds(built_in, &boards));
}

#[test]
fn a_resumed_run_equals_an_unbroken_one() {
    for mut unbroken in [boxed(trainer(Shape::Three)), boxed(small_risk_trainer()), hidden_trainer()] {
        on_one_thread(|| {
            unbroken.play_round(500);
            let mut resumed = read_checkpoint(&checkpoint_of(&*unbroken)[..]).unwrap();
            unbroken.play_round(200);
            resumed.play_round(200);
            assert!(checkpoint_of(&*resumed) == checkpoint_of(&*unbroken));
        });
    }
}

#[test]
fn a_network_resumes_at_its_place_in_the_schedule() {
    let resumed = |file: &[u8]| Trainer::from_network(&Network::from_file(file).unwrap()).unwrap();
    let mut trainer = small_risk_trainer();
    trainer.play_round(30);
    assert_eq!(resumed(&trainer.weights_file().unwrap()).experience(), trainer.experience());
    let finished = resumed(include_bytes!("../../../tests/data/formats/v1/5x5.weights"));
    assert_eq!(finished.experience().games, finished.planned_games());
}

#[test]
fn the_version_2_samples_open() {
    let sample = include_bytes!("../../../tests/data/formats/v2/5x5.weights.checkpoint");
    let trainer = read_checkpoint(&sample[..]).unwrap();
    assert!(checkpoint_of(&*trainer) == sample);
    let network = Network::from_file(include_bytes!("../../../tests/data/formats/v2/5x5.weights")).unwrap();
    assert!(network.weights().eq(Network::from_file(&trainer.weights_file().unwrap()).unwrap().weights()));
}

#[test]
fn a_finished_network_can_be_trained_further() {
    let value = |network: &Network| {
        let mut found = 0.0;
        network.evaluate(&[board("00000 00001 00012 01234 56789")], |value| found = value);
        found
    };
    let network = engine::Profile::of(Shape::Five).network.get().tuples().unwrap();
    assert_eq!(
        value(&Network::from_file(&Trainer::from_network(network).unwrap().weights_file().unwrap()).unwrap()),
        value(network)
    );
}

#[test]
fn the_version_1_samples_open_and_damage_is_refused() {
    let sample = include_bytes!("../../../tests/data/formats/v1/5x5.weights.checkpoint");
    let trainer = read_checkpoint(&sample[..]).unwrap();
    assert_eq!((trainer.shape(), trainer.experience().games), (Shape::Five, 1));
    // The sample network was written from this checkpoint.
    let network = Network::from_file(include_bytes!("../../../tests/data/formats/v1/5x5.weights")).unwrap();
    let learner = Trainer::read_state(&mut checkpoint::Summed::new(&sample[12..]), 1).unwrap().learner;
    let learned = network.weights().enumerate().map(|(index, stored)| (learner.weight(index), stored));
    let errors: Vec<_> = learned
        .filter(|(weight, _)| weight.usage > 0.0)
        .map(|(weight, stored)| (weight.value - stored).abs())
        .collect();
    assert!(errors.len() > 1000 && errors.iter().all(|&error| error <= 0.25));

    let cause = |bytes: &[u8]| read_checkpoint(bytes).err().unwrap().to_string();
    assert!(cause(&sample[..sample.len() / 2]).contains("cut short"));
    let mut damaged = sample.to_vec();
    damaged[15] ^= 1;
    assert!(cause(&damaged).contains("checksum"));
}
