//! The `sightline` program.

fn main() -> std::process::ExitCode {
    sightline::run()
}
