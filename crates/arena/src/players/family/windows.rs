//! A bot and all that it starts, as a job object.

use std::convert::Infallible;
use std::io::{self, IsTerminal};
use std::os::windows::io::AsRawHandle;
use std::process::{Child, Command};

use process_wrap::std::{ChildWrapper, CommandWrap, CommandWrapper, CreationFlags, JobObject};
use win32job::{ExtendedLimitInfo, Job};
use windows::Win32::System::Threading::{CREATE_NEW_PROCESS_GROUP, CREATE_NO_WINDOW};

/// The command itself holds what ends them with us.
pub type Lifeline = Infallible;

/// A job whose processes end once its handle closes, as it does however we end.
#[derive(Debug)]
struct EndWithUs(Job);

impl CommandWrapper for EndWithUs {
    /// The bot is still suspended, so it has started nothing that could escape.
    fn post_spawn(&mut self, _: &mut Command, bot: &mut Child, _: &CommandWrap) -> io::Result<()> {
        let joined = self.0.assign_process(bot.as_raw_handle() as isize);
        joined.or_else(|error| bot.kill().and(Err(error.into())))
    }
}

/// Lets them be ended together, and keeps Ctrl-C from them. Unless there is a console to show its
/// log in, a bot would open one of its own.
pub fn set_apart(command: &mut CommandWrap) -> io::Result<()> {
    let window = if io::stderr().is_terminal() { Default::default() } else { CREATE_NO_WINDOW };
    let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
    command.wrap(CreationFlags(CREATE_NEW_PROCESS_GROUP | window));
    command.wrap(EndWithUs(job)).wrap(JobObject);
    Ok(())
}

pub fn lifeline(_bot: &dyn ChildWrapper) -> Option<Lifeline> {
    None
}
