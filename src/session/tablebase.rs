//! The 3×3 table as the window sees it: opened when first needed, and built or deleted on request.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use super::job::{Job, Waker};
use crate::ai::Knowledge;
use crate::ai::exact::{self, Table};
use crate::rules::Shape;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum TableStatus {
    #[default]
    Unchecked,
    Missing,
    Solving(f32),
    Ready,
    /// With what went wrong, as a sentence.
    Failed(String),
}

/// Gives workers their [`Knowledge`]. Clones share the open table.
#[derive(Clone)]
pub struct Brain {
    path: PathBuf,
    /// Held while the table is being opened, so never locked by the UI thread.
    table: Arc<Mutex<Option<Arc<Table>>>>,
    status: Arc<Mutex<TableStatus>>,
}

impl Brain {
    /// May read the whole table, so call it on a worker.
    pub fn knowledge(&self, size: Shape) -> Knowledge {
        if size != Shape::Three {
            return Knowledge::default();
        }
        let mut table = self.table.lock().unwrap_or_else(PoisonError::into_inner);
        if table.as_ref().is_none_or(|table| table.has_failed()) {
            let opened = Table::open(&self.path);
            self.set_status(match &opened {
                Ok(Some(_)) => TableStatus::Ready,
                Ok(None) => TableStatus::Missing,
                Err(cause) => TableStatus::Failed(format!("The 3×3 table is not used: {cause}.")),
            });
            *table = opened.ok().flatten().map(Arc::new);
        }
        Knowledge { network: None, table: table.clone() }
    }

    fn close(&self) {
        *self.table.lock().unwrap_or_else(PoisonError::into_inner) = None;
    }

    fn set_status(&self, status: TableStatus) {
        *self.status.lock().unwrap_or_else(PoisonError::into_inner) = status;
    }
}

pub struct Tablebase {
    brain: Brain,
    waker: Waker,
    /// A check or a deletion; it leaves its result in the brain.
    errand: Option<Job<()>>,
    solve: Option<(Job<f32>, f32)>,
}

impl Tablebase {
    pub fn new(path: PathBuf, waker: &Waker) -> Self {
        Self {
            brain: Brain { path, table: Arc::default(), status: Arc::default() },
            waker: waker.clone(),
            errand: None,
            solve: None,
        }
    }

    pub fn brain(&self) -> &Brain {
        &self.brain
    }

    pub fn status(&self) -> TableStatus {
        match self.solve {
            Some((_, share)) => TableStatus::Solving(share),
            None => self.brain.status.lock().unwrap_or_else(PoisonError::into_inner).clone(),
        }
    }

    pub fn check(&mut self) {
        let brain = self.brain.clone();
        self.errand = Some(Job::once(&self.waker, move || drop(brain.knowledge(Shape::Three))));
    }

    pub fn solve(&mut self) {
        let brain = self.brain.clone();
        let job = Job::streaming(&self.waker, 128, move |reporter| {
            let mut percent = 0;
            let built = exact::build(&brain.path, &reporter.cancel, |share| {
                if std::mem::replace(&mut percent, (share * 100.0) as u32) != percent {
                    reporter.send(share);
                }
            });
            brain.close();
            match built {
                Err(cause @ exact::BuildError::Io(_)) => {
                    brain.set_status(TableStatus::Failed(format!("Solving failed: {cause}.")))
                }
                _ => drop(brain.knowledge(Shape::Three)),
            }
        });
        self.solve = Some((job, 0.0));
    }

    pub fn cancel_solve(&mut self) {
        self.solve = None;
    }

    pub fn delete(&mut self) {
        let brain = self.brain.clone();
        self.errand = Some(Job::once(&self.waker, move || {
            brain.close();
            brain.set_status(match exact::remove(&brain.path) {
                Ok(()) => TableStatus::Missing,
                Err(cause) => TableStatus::Failed(format!("The 3×3 table can't be deleted: {cause}.")),
            });
        }));
    }

    pub fn poll(&mut self) {
        if let Some((job, share)) = &mut self.solve {
            while let Some(progress) = job.next_answer() {
                *share = progress;
            }
        }
        self.solve.take_if(|(job, _)| job.is_finished());
    }
}
