//! What may stand in for a board's built-in network.

use std::sync::Arc;

use rules::Shape;

use crate::Profile;
use crate::exact::Table;
use crate::network::{AnyNetwork, WeightsError};
use crate::solver::Solving;

/// What engines know beyond their built-in networks. Clones share it.
#[derive(Clone, Default)]
pub struct Resources {
    /// Replaces the built-in network of its shape.
    pub network: Option<Arc<AnyNetwork>>,
    pub table: Option<Arc<Table>>,
    pub solving: Solving,
    /// Whether an answer waits until its solve has settled, and not only until it is no longer rough.
    pub is_patient: bool,
}

impl Resources {
    pub fn network(&self, shape: Shape) -> &AnyNetwork {
        self.own_network(shape).unwrap_or_else(|| Profile::of(shape).network.get())
    }

    fn own_network(&self, shape: Shape) -> Option<&AnyNetwork> {
        self.network.as_deref().filter(|network| network.shape() == shape)
    }

    /// Loads what this shape needs now, instead of during its first move.
    pub fn prepare(&self, shape: Shape) -> Result<(), &'static WeightsError> {
        let is_solved = self.table.as_ref().is_some_and(|table| table.shape() == shape);
        if is_solved || self.own_network(shape).is_some() {
            Ok(())
        } else {
            Profile::of(shape).network.load().map(drop)
        }
    }
}
