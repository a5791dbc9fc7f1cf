//! `completions`: a script for a shell.

use std::io::Write;

use clap::{Arg, Command, CommandFactory};
use clap_complete::Shell;

use super::Failure;
use crate::{lessons::course, math::Convention, text::Language, tr, ui::Tab, verify::Starter};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(ignore_case = true, help = tr!("usage-shell"))]
    shell: Shell,
}

pub fn run(arguments: Arguments, out: &mut impl Write) -> Result<(), Failure> {
    // The library panics if it cannot write, as into a closed pipe.
    let mut script = Vec::new();
    let mut command = with_choices(super::Arguments::command());
    clap_complete::generate(arguments.shell, &mut command, env!("CARGO_PKG_NAME"), &mut script);
    // Its bash script spells the hyphen in our name in two ways, and so would complete no subcommand's options.
    let script = String::from_utf8_lossy(&script).replace("transform__subcmd__lab", "transform__lab");
    Ok(out.write_all(script.as_bytes())?)
}

/// These options take more spellings than are worth offering, so their own parsers list none.
fn with_choices(command: Command) -> Command {
    let with_values = |argument: Arg| {
        let values: Vec<&'static str> = match argument.get_long() {
            Some("workspace") => Tab::ALL.map(Tab::name).into(),
            Some("as" | "from" | "to") => Convention::ALL.map(Convention::name).into(),
            Some("lang") => Language::ALL.map(Language::tag).into(),
            Some("starter") => Starter::ALL.map(|starter| starter.language).into(),
            Some("lesson") => course().iter().map(|lesson| lesson.id.as_str()).collect(),
            _ => return argument,
        };
        argument.value_parser(values)
    };
    command.mut_args(with_values).mut_subcommands(with_choices)
}
