//! The two things that the searches ask of the processor beyond portable code.
#![allow(unsafe_code)]

/// Starts fetching an item that will be read soon.
#[inline(always)]
pub(crate) fn prefetch<T>(items: &[T], index: usize) {
    let address = items.as_ptr().wrapping_add(index);
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch never faults or changes memory, whatever the address, and all of x86-64 has SSE.
    unsafe {
        core::arch::x86_64::_mm_prefetch::<{ core::arch::x86_64::_MM_HINT_T0 }>(address.cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = address;
}

/// Runs `work`, compiled with the bit-counting instructions if this processor has them.
/// That only reaches code which is inlined into `work`.
#[inline(always)]
pub(crate) fn with_bit_instructions<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    {
        cpufeatures::new!(bit_instructions, "popcnt", "bmi1", "bmi2", "avx2");

        #[target_feature(enable = "popcnt,bmi1,bmi2,avx2")]
        fn accelerated<T>(work: impl FnOnce() -> T) -> T {
            work()
        }

        if bit_instructions::get() {
            // SAFETY: the processor has just reported every feature that the function enables.
            return unsafe { accelerated(work) };
        }
    }
    work()
}
