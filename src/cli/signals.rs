//! Keeps a signal from ending the program while a half-written file lies on the disk.

/// Runs `work`, and delays Ctrl-C or a request to terminate until it is done.
#[cfg(unix)]
pub fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    use std::sync::atomic::Ordering::SeqCst;
    use std::sync::atomic::{AtomicBool, AtomicUsize};
    use std::sync::{Arc, OnceLock};

    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};
    use signal_hook::{flag, low_level};

    #[derive(Default)]
    struct SignalFlags {
        /// While this is true, a signal ends the program at once, as usual.
        may_end: Arc<AtomicBool>,
        /// The number of the signal that has been delayed, or 0 if none has come.
        waiting_signal: Arc<AtomicUsize>,
    }

    static FLAGS: OnceLock<SignalFlags> = OnceLock::new();
    let flags = FLAGS.get_or_init(|| {
        let flags = SignalFlags::default();
        for signal in [SIGHUP, SIGINT, SIGTERM] {
            let _ =
                flag::register_usize(signal, Arc::clone(&flags.waiting_signal), signal as usize);
            let _ = flag::register_conditional_default(signal, Arc::clone(&flags.may_end));
        }
        // Catching this signal makes a write past the file-size limit fail, not kill the process.
        let _ = flag::register(SIGXFSZ, Arc::default());
        flags
    });
    flags.may_end.store(false, SeqCst);
    let result = work();
    flags.may_end.store(true, SeqCst);
    let signal = flags.waiting_signal.load(SeqCst);
    if signal != 0 {
        let _ = low_level::emulate_default_handler(signal as i32);
    }
    result
}

#[cfg(not(unix))]
pub fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    work()
}
