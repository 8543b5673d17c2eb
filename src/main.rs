fn main() -> std::process::ExitCode {
    knights_tour::cli::run(std::env::args_os().collect())
}
