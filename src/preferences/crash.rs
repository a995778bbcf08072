//! Leaves a report when the game crashes, and finds it at the next start.

use std::{backtrace::Backtrace, env::consts, fs, panic, path::PathBuf, sync::Once};

use crate::files::{self, Home};

const BACKTRACE_LINES: usize = 80;

/// From now on, the first panic of any thread writes a report. Those that follow come of it.
pub(crate) fn report_crashes(home: Home) {
    let (usual, once) = (panic::take_hook(), Once::new());
    panic::set_hook(Box::new(move |panic| {
        once.call_once(|| _ = files::store_text(&home.unread_crash_report(), &report(panic)));
        usual(panic);
    }));
}

/// It is for the developers, and so in English.
fn report(panic: &panic::PanicHookInfo) -> String {
    let (version, now) = (env!("CARGO_PKG_VERSION"), jiff::Timestamp::now());
    let backtrace = Backtrace::force_capture().to_string();
    let backtrace = Vec::from_iter(backtrace.lines().take(BACKTRACE_LINES)).join("\n");
    format!(
        "Sightline {version} on {} {}, {now:.0}\n\n{panic}\n\n{backtrace}\n",
        consts::OS,
        consts::ARCH
    )
}

/// Where the report of a crash is, if the player has yet to be told of it.
pub(crate) fn take_crash_report(home: &Home) -> Option<PathBuf> {
    fs::rename(home.unread_crash_report(), home.crash_report()).ok().map(|()| home.crash_report())
}
