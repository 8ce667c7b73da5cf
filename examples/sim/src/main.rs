//! The `vitals` command.

fn main() -> std::process::ExitCode {
    qud_vitals_sim::main()
}
