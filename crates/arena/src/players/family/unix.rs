//! A bot and all that it starts, as a process group.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{ChildStdin, Command, Stdio};

use process_wrap::std::{ChildWrapper, CommandWrap, ProcessGroup};

/// A pipe to a shell that kills the group once the pipe closes, as it does however we end.
pub type Lifeline = ChildStdin;

/// Lets them be ended together, and keeps the terminal's signals from them.
pub fn set_apart(command: &mut CommandWrap) -> io::Result<()> {
    command.wrap(ProcessGroup::leader());
    Ok(())
}

/// No destructor runs when we are killed. There is none if the group has ended already, or the
/// system has no shell.
pub fn lifeline(leader: &dyn ChildWrapper) -> Option<Lifeline> {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", "read line; kill -s KILL 0"]).process_group(leader.id().try_into().ok()?);
    // Killing the group also waits for the shell.
    shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok()?.stdin
}
