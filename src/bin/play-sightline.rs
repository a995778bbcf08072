//! Opens the game on Windows with no console.
//!
//! A Windows program either always has a console or never has one. `sightline` needs one for its
//! commands, so this is what a person double-clicks.

#![windows_subsystem = "windows"]

use std::{
    env,
    process::{Command, Stdio},
};

fn main() -> std::io::Result<()> {
    let name = format!("sightline{}", env::consts::EXE_SUFFIX);
    let mut game = Command::new(env::current_exe()?.with_file_name(name));
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(&mut game, CREATE_NO_WINDOW);
    }
    game.args(env::args_os().skip(1)).stdin(Stdio::null()).spawn().map(drop)
}
