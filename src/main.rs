//! The `blackmamba` program.

fn main() -> std::process::ExitCode {
    blackmamba::internal::main()
}
