//! `twenty48 teach`: a tool for whoever changes the 4×4 network or the solver, and no part of the contract.

use std::path::PathBuf;

use support::atomic;

use super::{Failure, thread_pool, threads_parser};

#[derive(clap::Args)]
pub struct Arguments {
    /// Write the corrections here
    #[arg(long, value_name = "FILE")]
    out: PathBuf,

    /// Take this share of the usual work and room
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u8).range(1..=100))]
    percent: u8,

    #[arg(long, value_name = "N", value_parser = threads_parser())]
    threads: Option<u16>,
}

pub fn run(Arguments { out, percent, threads }: &Arguments) -> Result<(), Failure> {
    let file = thread_pool(*threads)?.install(|| training::teach(usize::from(*percent)));
    atomic::write(out, &file).map_err(|cause| Failure::on("can't write", out, cause))
}
