//! What each system offers for keeping a child process apart, within bounds, and for ending it.

use std::process::Command;

/// A compiler or a student's program may have this much memory, where the system can cap it.
#[cfg(target_os = "linux")]
const MAX_MEMORY_BYTES: u64 = 1 << 30;
#[cfg(target_os = "linux")]
const MAX_FILE_BYTES: u64 = 256 << 20;

/// The child gets no signal or key from our terminal, and can be killed with all that it starts.
#[cfg(unix)]
pub fn set_apart(command: &mut Command) {
    std::os::unix::process::CommandExt::process_group(command, 0);
}

#[cfg(windows)]
pub fn set_apart(command: &mut Command) {
    const CREATE_NO_WINDOW: u32 = 0x0800_0000;
    std::os::windows::process::CommandExt::creation_flags(command, CREATE_NO_WINDOW);
}

/// Kills a child and every process that it has started. They may all have ended already.
#[cfg(unix)]
pub fn kill_family(child: u32) {
    use rustix::process::{Pid, Signal, kill_process_group};

    // To the system, group 1 would mean every process that there is.
    if child > 1
        && let Some(group) = i32::try_from(child).ok().and_then(Pid::from_raw)
    {
        let _ = kill_process_group(group, Signal::KILL);
    }
}

#[cfg(windows)]
pub fn kill_family(child: u32) {
    let mut command = Command::new("taskkill");
    command.args(["/T", "/F", "/PID", &child.to_string()]);
    set_apart(&mut command);
    let _ = command.output();
}

#[cfg(target_os = "linux")]
pub fn cap_resources(child: &std::process::Child) {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};

    let caps = [
        (Resource::Data, MAX_MEMORY_BYTES),
        (Resource::Fsize, MAX_FILE_BYTES),
        (Resource::Core, 0),
    ];
    for (resource, most) in caps {
        // This fails only if the child has ended, or has a lower limit already.
        let limit = Rlimit { current: Some(most), maximum: Some(most) };
        let _ = prlimit(Some(Pid::from_child(child)), resource, limit);
    }
}

#[cfg(not(target_os = "linux"))]
pub fn cap_resources(_child: &std::process::Child) {}
