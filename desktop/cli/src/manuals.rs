//! `outflank completions` and `outflank man-pages`: the help, in forms that other programs show.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Context;
use clap::{Arg, Command, ValueHint};
use clap_complete::Shell;

/// Prints a script that completes commands and flags in a shell
#[derive(clap::Args)]
pub struct CompletionsArgs {
    /// The shell to print it for
    shell: Shell,
}

/// Writes a man page for the program, and one for each command
#[derive(clap::Args)]
pub struct PagesArgs {
    /// The folder to write them in
    folder: PathBuf,
}

pub fn print_completions(args: &CompletionsArgs, program: Command) -> anyhow::Result<()> {
    let mut program = program.mut_subcommands(|command| command.mut_args(without_file_names));
    // Writing straight to a closed pipe would panic.
    let mut script = Vec::new();
    let name = program.get_name().to_owned();
    clap_complete::generate(args.shell, &mut program, name, &mut script);
    Ok(io::stdout().write_all(&script)?)
}

/// Given no hint, shells offer file names as the value of any flag.
fn without_file_names(arg: Arg) -> Arg {
    let has_value = !arg.is_positional() && arg.get_action().takes_values();
    let has_hint = arg.get_value_hint() != ValueHint::Unknown;
    if has_value && !has_hint { arg.value_hint(ValueHint::Other) } else { arg }
}

pub fn write_pages(args: &PagesArgs, program: Command) -> anyhow::Result<()> {
    fs::create_dir_all(&args.folder)
        .and_then(|()| clap_mangen::generate_to(program, &args.folder))
        .with_context(|| args.folder.display().to_string())
}
