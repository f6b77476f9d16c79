//! Ctrl+C, `timeout` or a lost terminal during games: they stop, and the finished ones are still reported.

use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use support::Cancel;
use support::signals::{self, Signal};

use super::Failure;

/// Within this time a signal is an echo of the first: `timeout` sends each twice, and a held key repeats.
const ECHO_TIME: Duration = Duration::from_secs(1);

pub struct Interrupt {
    pub cancel: Cancel,
    first: Arc<OnceLock<(Signal, Instant)>>,
}

impl Interrupt {
    pub fn listen() -> Result<Self, Failure> {
        let interrupt = Self { cancel: Cancel::default(), first: Arc::default() };
        let (cancel, first) = (interrupt.cancel.clone(), interrupt.first.clone());
        let hear = move |signal| {
            let (_, since) = first.get_or_init(|| (signal, Instant::now()));
            if signal == Signal::CTRL_C && since.elapsed() > ECHO_TIME {
                signal.end_program();
            }
            cancel.cancel();
        };
        signals::listen(hear).map_err(|cause| Failure::input(format!("can't listen for Ctrl+C: {cause}")))?;
        Ok(interrupt)
    }

    pub fn check(&self) -> Result<(), Failure> {
        self.first.get().map_or(Ok(()), |&(signal, _)| Err(Failure::Interrupted(signal)))
    }
}
