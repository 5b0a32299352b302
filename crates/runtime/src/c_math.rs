//! The functions of glibc's mathematics that Rust's standard library replaces with its own.
//!
//! .NET calls the C library's, whose last digit is often another, and programs print that digit. The names are those of
//! the `libm` crate, which serves on other platforms.

// SAFETY: these are C's signatures, and each function takes any value and touches no memory but `errno`.
unsafe extern "C" {
    /// The cube root. Rust's built-ins define `cbrt` too, so this is glibc's other name for it.
    #[link_name = "cbrtf64"]
    pub safe fn cbrt(x: f64) -> f64;
    /// The cube root, likewise.
    #[link_name = "cbrtf32"]
    pub safe fn cbrtf(x: f32) -> f32;
    /// The inverse hyperbolic sine.
    pub safe fn asinh(x: f64) -> f64;
    /// The inverse hyperbolic sine.
    pub safe fn asinhf(x: f32) -> f32;
    /// The inverse hyperbolic cosine.
    pub safe fn acosh(x: f64) -> f64;
    /// The inverse hyperbolic cosine.
    pub safe fn acoshf(x: f32) -> f32;
    /// The inverse hyperbolic tangent.
    pub safe fn atanh(x: f64) -> f64;
    /// The inverse hyperbolic tangent.
    pub safe fn atanhf(x: f32) -> f32;
}
