//! What the x86-64 kernels share.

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

/// Implements an operator for a vector type with one instruction.
macro_rules! operator {
    ($vector:ty: $name:ident::$method:ident($other:ident: $type:ty) => $instruction:ident($operand:expr)) => {
        impl $name<$type> for $vector {
            type Output = Self;

            #[inline(always)]
            fn $method(self, $other: $type) -> Self {
                // SAFETY: see the top of the file that defines the vector.
                Self(unsafe { $instruction(self.0, $operand) })
            }
        }
    };
}
pub(super) use operator;
