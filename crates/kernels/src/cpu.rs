//! What the searches ask of the processor: wide vectors and prefetching. Each has a portable fallback.
#![allow(unsafe_code)]

/// The vector instructions to use. Only [`Vectors::detect`] gives more than the portable ones.
#[derive(Clone, Copy, Debug, Default)]
pub struct Vectors(Width);

#[derive(Clone, Copy, Debug, Default)]
enum Width {
    #[default]
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
}

impl Vectors {
    pub fn detect() -> Vectors {
        #[cfg(target_arch = "x86_64")]
        {
            use std::is_x86_feature_detected as has;
            if has!("avx2") && has!("bmi1") && has!("bmi2") && has!("popcnt") {
                let wide = has!("avx512bw") && has!("avx512dq") && has!("avx512vl");
                return Vectors(if wide { Width::Avx512 } else { Width::Avx2 });
            }
        }
        Vectors::default()
    }

    /// Every kind that this machine can run.
    pub fn all() -> Vec<Vectors> {
        #[cfg(target_arch = "x86_64")]
        if let Width::Avx512 = Vectors::detect().0 {
            return vec![Vectors::default(), Vectors(Width::Avx2), Vectors::detect()];
        }
        vec![Vectors::default(), Vectors::detect()]
    }

    /// Runs a copy of `work` compiled for these instructions. That reaches only as far as
    /// inlining does, so `work` and what it calls are marked `#[inline(always)]`.
    #[inline(always)]
    pub fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[inline(never)]
        fn portable<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        #[cfg(target_arch = "x86_64")]
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn avx2<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        #[cfg(target_arch = "x86_64")]
        #[target_feature(enable = "avx512bw,avx512dq,avx512vl,bmi1,bmi2,popcnt")]
        fn avx512<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        match self.0 {
            Width::Portable => portable(work),
            // SAFETY: `detect` saw these features.
            #[cfg(target_arch = "x86_64")]
            Width::Avx2 => unsafe { avx2(work) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Width::Avx512 => unsafe { avx512(work) },
        }
    }
}

/// Starts to bring `item` into the cache.
#[inline(always)]
pub fn prefetch<T>(item: &T) {
    let address = std::ptr::from_ref(item);
    // SAFETY: a prefetch changes nothing that a program can see.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(address.cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = address;
}
