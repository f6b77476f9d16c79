//! The `twenty48` program.

fn main() -> std::process::ExitCode {
    twenty48::run()
}
