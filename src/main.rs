//! The `agent-contracts` command.

fn main() -> std::process::ExitCode {
    agent_contracts::run_cli()
}
