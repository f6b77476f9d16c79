//! The game's sounds, made from sine waves: soft, short and all in one pentatonic key.

use std::f32::consts::TAU;

use rules::Tile;

use super::cascade::Cascade;
use crate::session::BoardEvent;

pub const SAMPLE_RATE: u32 = 48_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Slide,
    /// The tile that was made, and the steps of the cascade that led to it.
    Merge(Tile, u8),
    Blocked,
    FirstTile,
    Goal,
    GameOver,
}

/// A struck note, like a marimba's.
struct Note {
    hertz: f32,
    /// In seconds.
    start: f32,
    length: f32,
    loudness: f32,
}

/// The pentatonic scale from G3, so that any two merges sound well together.
fn pitch(degree: u8) -> f32 {
    let semitones = 12 * (degree / 5) + [0, 2, 4, 7, 9][usize::from(degree % 5)];
    196.0 * (f32::from(semitones) / 12.0).exp2()
}

impl Sound {
    pub fn of(event: &BoardEvent, cascade: Cascade) -> Option<Self> {
        Some(match event {
            BoardEvent::Moved(turn) => {
                let made = turn.merges().into_iter().map(|(_, tile)| tile).max();
                made.map_or(Self::Slide, |tile| Self::Merge(tile, cascade.steps))
            }
            BoardEvent::Blocked(_) => Self::Blocked,
            BoardEvent::GoalReached | BoardEvent::RaceWon | BoardEvent::Triumph => Self::Goal,
            BoardEvent::FirstTile(_) | BoardEvent::NewBest => Self::FirstTile,
            BoardEvent::GameOver => Self::GameOver,
            BoardEvent::Jumped => return None,
        })
    }

    fn notes(self) -> Vec<Note> {
        let tune = |degrees: &[u8], beat: f32| {
            let note = |(index, &degree): (usize, &u8)| Note {
                hertz: pitch(degree),
                start: beat * (index + 1) as f32,
                length: 0.7,
                loudness: 0.25,
            };
            degrees.iter().enumerate().map(note).collect()
        };
        match self {
            Self::Slide => vec![Note { hertz: pitch(0), start: 0.0, length: 0.07, loudness: 0.22 }],
            // Each step of a cascade adds a note to a quick rising run.
            Self::Merge(tile, steps) => {
                let note = |step: u8| Note {
                    hertz: pitch(tile.exponent().min(20) + 1 + step),
                    start: 0.045 * f32::from(step),
                    length: 0.28,
                    loudness: if step == 0 { 0.35 } else { 0.24 },
                };
                (0..=steps).map(note).collect()
            }
            Self::Blocked => {
                [0.0, 0.07].map(|start| Note { hertz: pitch(3) / 2.0, start, length: 0.08, loudness: 0.3 }).into()
            }
            Self::FirstTile => tune(&[8, 10], 0.09),
            Self::Goal => tune(&[5, 7, 8, 10, 12], 0.09),
            Self::GameOver => tune(&[7, 6, 4, 2], 0.16),
        }
    }

    /// Mono samples that start and end at silence, so nothing clicks.
    pub fn samples(self, gain: f32) -> Vec<f32> {
        const ATTACK: f32 = 0.004;
        let notes = self.notes();
        let seconds = notes.iter().map(|note| note.start + note.length).fold(0.0, f32::max);
        let level = |note: &Note, time: f32| {
            let progress = time / note.length;
            if !(0.0..1.0).contains(&progress) {
                return 0.0;
            }
            let envelope = (time / ATTACK).min(1.0) * (-4.0 * progress).exp() * (1.0 - progress);
            let phase = TAU * note.hertz * time;
            note.loudness
                * envelope
                * (phase.sin() + 0.25 * (2.0 * phase).sin() + 0.2 * (4.0 * phase).sin() * (-60.0 * time).exp())
        };
        let times = (0..(seconds * SAMPLE_RATE as f32) as u32).map(|index| index as f32 / SAMPLE_RATE as f32);
        times.map(|time| gain * notes.iter().map(|note| level(note, time - note.start)).sum::<f32>()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sounds_are_short_audible_and_free_of_clicks() {
        for sound in [
            Sound::Slide,
            Sound::Merge(Tile::FOUR, 0),
            Sound::Merge(Tile::FOUR, 5),
            Sound::Merge(Tile::from_exponent(37), 5),
            Sound::Blocked,
            Sound::FirstTile,
            Sound::Goal,
            Sound::GameOver,
        ] {
            let samples = sound.samples(1.0);
            let peak = samples.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
            assert!((0.1..0.8).contains(&peak), "{sound:?} peaks at {peak}");
            assert!(samples[0].abs() < 1e-3 && samples[samples.len() - 1].abs() < 1e-3, "{sound:?}");
            assert!(samples.len() < 3 * SAMPLE_RATE as usize / 2);
        }
    }

    #[test]
    fn a_larger_tile_merges_at_a_higher_pitch() {
        let crossings = |exponent| {
            let samples = Sound::Merge(Tile::from_exponent(exponent), 0).samples(1.0);
            samples.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count()
        };
        assert!((2..=17).map(crossings).collect::<Vec<_>>().windows(2).all(|pair| pair[0] < pair[1]));
    }
}
