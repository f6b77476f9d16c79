//! The order in which a game's story is told.

use coach::{Comparison, GoodMove, Moment, Story, Takeaway, TurningPoint};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scene<'a> {
    /// The turning point has a moment if a better move would have saved the game.
    Turning(&'a TurningPoint, Option<&'a Moment>),
    Slip(&'a Moment),
    Good(&'a GoodMove),
    /// The last scene weighs moves against luck, and has the takeaway if there is evidence for one.
    Moral(&'a Story, Option<&'a Takeaway>),
}

impl<'a> Scene<'a> {
    /// The order is the turning point, the other slips from the costliest down, the good move and the moral.
    pub fn all(story: &'a Story) -> Vec<Self> {
        let turned = story.turning_moment().map(|number| &story.moments[number]);
        let mut slips: Vec<_> = story.moments.iter().filter(|&moment| Some(moment) != turned).collect();
        slips.sort_by(|a, b| b.cost().total_cmp(&a.cost()));
        let turning = story.turning_point.iter().map(|point| Self::Turning(point, turned));
        let moral = Self::Moral(story, story.takeaway.as_ref().filter(|takeaway| takeaway.is_firm));
        turning
            .chain(slips.into_iter().map(Self::Slip))
            .chain(story.good_move.iter().map(Self::Good))
            .chain([moral])
            .collect()
    }

    /// The slip that the scene shows.
    pub fn moment(self) -> Option<&'a Moment> {
        match self {
            Self::Turning(_, moment) => moment,
            Self::Slip(moment) => Some(moment),
            Self::Good(_) => None,
            Self::Moral(_, takeaway) => takeaway?.example.as_ref(),
        }
    }

    /// The index of the move that the scene is about.
    pub fn index(self) -> Option<usize> {
        match self {
            Self::Turning(point, _) => Some(point.index),
            Self::Good(good) => Some(good.index),
            _ => self.moment().map(|moment| moment.index),
        }
    }

    pub fn comparison(self) -> Option<&'a Comparison> {
        match self {
            Self::Good(good) => Some(&good.comparison),
            _ => self.moment().map(|moment| &moment.comparison),
        }
    }
}
