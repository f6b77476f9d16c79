//! What the window's engines share: the small boards' tables, each solved when first needed, and one stage's solve.

use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use engine::exact::{self, Solvable, Table};
use engine::solver::{Solver, Solving};
use engine::{Engine, Resources};
use rules::{PerShape, Shape};
use store::Folders;
use support::Cancel;

use super::event::Event;
use super::job::Waker;
use super::notice::{Attempt, Notice};

/// Gives workers their [`Resources`]. Clones share the open tables.
#[derive(Clone)]
pub struct Tables(Arc<Shared>);

struct Shared {
    folders: Folders,
    /// These are locked while a table is opened or solved, so the UI thread leaves them alone.
    tables: PerShape<Mutex<OpenTable>>,
    /// The share that is done of each table that is being solved.
    progress: Mutex<PerShape<Option<f32>>>,
    /// Only the session's end stops a table's solve, so a hint that is dropped wastes nothing.
    closed: Cancel,
    solver: Mutex<Weak<Solver>>,
    events: Sender<Event>,
    waker: Waker,
}

#[derive(Default)]
struct OpenTable {
    table: Option<Arc<Table>>,
    is_failure_told: bool,
}

/// A hold on the solve of a hard stage, which may take a gibibyte. All holders go on from the same solve, and its
/// memory is freed when the last of them lets go.
pub struct HeldSolve {
    tables: Tables,
    solver: Arc<Solver>,
}

impl HeldSolve {
    /// Call this on a worker, since it may solve a whole board.
    pub fn resources(&self, shape: Shape) -> Resources {
        Resources { solving: Solving::With(Solver::clone(&self.solver)), ..self.tables.resources(shape) }
    }

    pub fn engine(&self, shape: Shape, cancel: &Cancel) -> Engine {
        Engine::new(self.resources(shape), cancel.clone())
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Tables {
    pub fn new(folders: Folders, waker: Waker, events: Sender<Event>) -> Self {
        let (tables, progress, closed, solver) = Default::default();
        Self(Arc::new(Shared { folders, tables, progress, closed, solver, events, waker }))
    }

    /// Call this on a worker, since it may solve a whole board.
    pub fn resources(&self, shape: Shape) -> Resources {
        Resources { table: Solvable::of(shape).and_then(|solvable| self.0.table(solvable)), ..Resources::default() }
    }

    pub fn hold_solve(&self) -> HeldSolve {
        let mut shared = lock(&self.0.solver);
        let solver = shared.upgrade().unwrap_or_default();
        *shared = Arc::downgrade(&solver);
        HeldSolve { tables: self.clone(), solver }
    }

    /// The boards whose tables are being solved, each with the share that is done.
    pub fn solving(&self) -> impl Iterator<Item = (Shape, f32)> + use<> {
        let progress = *lock(&self.0.progress);
        Shape::ALL.into_iter().filter_map(move |shape| Some((shape, progress[shape]?)))
    }

    /// Stops the tables' solves, and waits until they have removed their half-written files.
    pub fn close(&self) {
        self.0.closed.cancel();
        for (shape, _) in self.solving() {
            drop(lock(&self.0.tables[shape]));
        }
    }
}

impl Shared {
    /// Without a table the engine's answers are rough, so each call after a failure tries again.
    fn table(&self, solvable: Solvable) -> Option<Arc<Table>> {
        let shape = solvable.shape();
        let mut open = lock(&self.tables[shape]);
        if open.table.as_ref().is_none_or(|table| table.has_failed()) {
            // Windows can't replace a file that is open.
            open.table = None;
            let path = self.folders.exact_table(shape);
            let solved = exact::open_or_solve(solvable, &path, &self.closed, |share| self.show(shape, Some(share)));
            self.show(shape, None);
            let was_told = std::mem::replace(&mut open.is_failure_told, solved.is_err());
            match solved {
                Ok(table) => open.table = table.map(Arc::new),
                Err(_) if was_told => {}
                Err(cause) => _ = self.events.send(Event::Notice(Notice::Failed(Attempt::Solve(shape).failed(cause)))),
            }
        }
        open.table.clone()
    }

    /// A frame is drawn only for each whole percent.
    fn show(&self, shape: Shape, share: Option<f32>) {
        let share = share.map(|share| (share * 100.0).floor() / 100.0);
        if std::mem::replace(&mut lock(&self.progress)[shape], share) != share {
            self.waker.wake();
        }
    }
}

#[cfg(test)]
mod testing {
    impl super::Tables {
        pub fn has_solve(&self) -> bool {
            super::lock(&self.0.solver).upgrade().is_some_and(|solver| !solver.is_idle())
        }
    }
}
