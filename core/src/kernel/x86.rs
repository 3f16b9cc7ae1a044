//! Which x86-64 kernels the CPU can run.

/// Whether the CPU has all these features. Without `std`, whether the build's target promises them.
macro_rules! cpu_has {
    ($($feature:tt),*) => {{
        #[cfg(any(feature = "std", test))]
        let present = $(std::is_x86_feature_detected!($feature))&&*;
        #[cfg(not(any(feature = "std", test)))]
        let present = cfg!(all($(target_feature = $feature),*));
        present
    }};
}
pub(super) use cpu_has;
