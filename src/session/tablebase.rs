//! What the window's engines share: the small boards' tables, each solved when first needed, and one stage's solve.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use engine::Resources;
use engine::exact::{self, Solvable, Table};
use engine::solver::{Solver, Solving};
use rules::{PerShape, Shape};
use store::Folders;
use support::Cancel;

use super::event::Events;
use super::job::{Job, Waker};
use super::{Attempt, Notice, Task, Work};

/// Gives workers their [`Resources`]. Clones share the open tables.
#[derive(Clone)]
pub struct SolvedTables(Arc<Shared>);

struct Shared {
    folders: Folders,
    /// Held while a table is being opened or solved, so never locked by the UI thread.
    tables: PerShape<Mutex<OpenTable>>,
    /// The share that is done of each table that is being solved.
    progress: Mutex<PerShape<Option<f32>>>,
    /// Only the session's end stops a table's solve, so a hint that is dropped wastes nothing.
    closed: Cancel,
    solver: Solver,
    events: Events,
    waker: Waker,
}

#[derive(Default)]
struct OpenTable {
    table: Option<Arc<Table>>,
    is_failure_told: bool,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl SolvedTables {
    /// May solve a whole board, so call it on a worker.
    pub fn resources(&self, shape: Shape) -> Resources {
        Resources { table: Solvable::of(shape).and_then(|solvable| self.0.table(solvable)), ..Resources::default() }
    }

    /// The same, and the one solve that hints, the live coach, autoplay, puzzles and the analysis board go on from.
    pub fn solving_resources(&self, shape: Shape) -> Resources {
        Resources { solving: Solving::With(self.0.solver.clone()), ..self.resources(shape) }
    }
}

impl Shared {
    /// Without it the engine's answers are rough. Each call tries again.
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
                Err(cause) => self.events.notice(Notice::Failed(Attempt::Solve(shape).failed(cause))),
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

pub struct Tablebase {
    tables: SolvedTables,
    /// Giving back a stage's solve waits for whoever is at work on it.
    release: Option<Job<()>>,
}

impl Tablebase {
    pub fn new(folders: &Folders, waker: &Waker, events: Events) -> Self {
        let shared = Shared {
            folders: folders.clone(),
            tables: PerShape::default(),
            progress: Mutex::default(),
            closed: Cancel::default(),
            solver: Solver::default(),
            events,
            waker: waker.clone(),
        };
        Self { tables: SolvedTables(Arc::new(shared)), release: None }
    }

    pub fn tables(&self) -> &SolvedTables {
        &self.tables
    }

    /// The tables that are being solved.
    pub fn work(&self) -> impl Iterator<Item = Work> + use<> {
        let progress = *lock(&self.tables.0.progress);
        let work = move |shape| Some(Work { task: Task::Solve(shape), share: Some(progress[shape]?) });
        Shape::ALL.into_iter().filter_map(work)
    }

    /// Gives back the memory of the shared solve, unless it `is_wanted`.
    pub fn poll(&mut self, is_wanted: bool) {
        self.release.take_if(|job| job.next_answer().is_some() || job.is_finished());
        if !is_wanted && self.release.is_none() && !self.is_solver_idle() {
            let solver = self.tables.0.solver.clone();
            self.release = Some(Job::once(&self.tables.0.waker, move || solver.release()));
        }
    }

    pub fn is_solver_idle(&self) -> bool {
        self.tables.0.solver.is_idle()
    }
}

impl Drop for Tablebase {
    fn drop(&mut self) {
        self.tables.0.closed.cancel();
        // A solve removes its half-written file before it lets go of its table.
        let progress = *lock(&self.tables.0.progress);
        let solving = Shape::ALL.into_iter().filter(|&shape| progress[shape].is_some());
        solving.for_each(|shape| drop(lock(&self.tables.0.tables[shape])));
    }
}
