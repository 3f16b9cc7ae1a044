//! A bot and all that it starts, as a job object.

use std::io::{self, IsTerminal};
use std::os::windows::io::AsRawHandle;

use process_wrap::std::{ChildWrapper, CommandWrap, CreationFlags, JobObject};
use win32job::{ExtendedLimitInfo, Job};
use windows::Win32::System::Threading::{CREATE_NEW_PROCESS_GROUP, CREATE_NO_WINDOW};

/// A job whose processes end once its handle closes, as it does however we end.
pub type Lifeline = Job;

/// Lets them be ended together, and keeps Ctrl-C from them. Unless there is a console to show its
/// log in, a bot would open one of its own.
pub fn set_apart(command: &mut CommandWrap) {
    let window = if io::stderr().is_terminal() { Default::default() } else { CREATE_NO_WINDOW };
    command.wrap(CreationFlags(CREATE_NEW_PROCESS_GROUP | window)).wrap(JobObject);
}

/// No destructor runs when we are killed. There is none if the bot has ended already.
pub fn lifeline(bot: &dyn ChildWrapper) -> Option<Lifeline> {
    let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close());
    let handle = bot.process_handle()?.as_raw_handle() as isize;
    job.ok().filter(|job| job.assign_process(handle).is_ok())
}
