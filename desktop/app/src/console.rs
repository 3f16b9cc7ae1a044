//! Printing from a program that Windows starts without a console.

use std::io::{self, Write};

/// Joins the console that the program was started from, and says whether errors now lead
/// anywhere. This is only for last words, since closing a console ends every program in it.
#[cfg(windows)]
#[expect(unsafe_code)]
pub fn join() -> bool {
    use std::os::windows::io::AsRawHandle;

    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};

    // SAFETY: it takes no pointer, and leaves any stream that was redirected as it is.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
    !io::stderr().as_raw_handle().is_null()
}

/// Other systems hand every program its streams.
#[cfg(not(windows))]
pub fn join() -> bool {
    true
}

/// Says why the program cannot go on, in a box if it was started by a click.
pub fn complain(message: &str) {
    let is_heard = join();
    drop(writeln!(io::stderr(), "{message}"));
    if !is_heard {
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
        dialog.set_title("Outflank").set_description(message).show();
    }
}
