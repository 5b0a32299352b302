//! The natives of `Math`, `MathF`, `BitOperations` and `Random`.

use cilvm_runtime::{ExceptionKind, Span};
use num_traits::{Float, FloatConst};

/// From here on, adding 1 to the square of a number does not change it.
const ONE_IS_NEGLIGIBLE: f32 = (1 << 28) as f32;

const CRC32C_POLYNOMIAL: u32 = 0x82F6_3B78;

/// The length of the table of Knuth's subtractive generator.
const LAG: usize = 55;

/// The generator's table, indexed from 1. Its arithmetic wraps as .NET's does, which matters for large seeds.
fn seeded_table(seed: i32) -> [i32; LAG + 1] {
    let reduce = |value: i32| if value < 0 { value.wrapping_add(i32::MAX) } else { value };
    let mut table = [0; LAG + 1];
    let (mut previous, mut current) = (161_803_398 - seed.saturating_abs(), 1);
    table[LAG] = previous;
    for step in 1..LAG {
        table[step * 21 % LAG] = current;
        (previous, current) = (current, reduce(previous.wrapping_sub(current)));
    }
    for index in (1..=LAG).cycle().take(4 * LAG) {
        table[index] = reduce(table[index].wrapping_sub(table[1 + (index + 30) % LAG]));
    }
    table
}

/// .NET does not use the C library's: it rounds the exact sum of the squares, and takes the root of that.
fn hypot(x: f64, y: f64) -> f64 {
    let (large, small) = if x.abs() < y.abs() { (y, x) } else { (x, y) };
    let (large_square, small_square) = (large * large, small * small);
    let sum = large_square + small_square;
    let lost =
        (large_square - sum) + small_square + large.mul_add(large, -large_square) + small.mul_add(small, -small_square);
    if sum.is_normal() { (sum + lost).sqrt() } else { x.hypot(y) }
}

/// The usual formulas for `asinh` and `acosh`. Over the C library's logarithms they round as its own versions do,
/// which .NET calls and Rust does not offer.
fn asinh<F: Float + FloatConst + From<f32>>(x: F) -> F {
    let (one, two, large): (F, F, F) = (1.0.into(), 2.0.into(), ONE_IS_NEGLIGIBLE.into());
    let (size, square) = (x.abs(), x * x);
    let magnitude = if size > large {
        size.ln() + F::LN_2()
    } else if size > two {
        (two * size + one / ((square + one).sqrt() + size)).ln()
    } else if size >= one / large {
        (size + square / (one + (one + square).sqrt())).ln_1p()
    } else {
        size
    };
    magnitude.copysign(x)
}

fn acosh<F: Float + FloatConst + From<f32>>(x: F) -> F {
    let (one, two, large): (F, F, F) = (1.0.into(), 2.0.into(), ONE_IS_NEGLIGIBLE.into());
    let excess = x - one;
    if x >= large {
        x.ln() + F::LN_2()
    } else if x > two {
        (two * x - one / (x + (x * x - one).sqrt())).ln()
    } else if x >= one {
        (excess + (two * excess + excess * excess).sqrt()).ln_1p()
    } else {
        -F::nan()
    }
}

/// A polynomial near the cube root between 1/2 and 1, from the highest power down.
const CUBE_ROOT_ESTIMATE: [f64; 7] = [
    -0.145_263_899_385_486_37,
    0.784_932_344_976_639_2,
    -1.834_692_774_836_130_8,
    2.446_931_225_635_344_4,
    -2.114_994_941_673_713,
    1.508_191_937_815_849,
    0.354_895_765_043_919_84,
];

/// .NET on Linux gives glibc's cube root, which is often a digit off the true one that Rust gives. These are the same
/// estimate and the same single step of Halley's method, so that programs print what they do there.
fn cbrt(x: f64) -> f64 {
    const ROOT_OF_2: f64 = 1.259_921_049_894_873_2;
    const ROOT_OF_4: f64 = 1.587_401_051_968_199_6;
    if x == 0.0 || !x.is_finite() {
        return x;
    }
    let (fraction, exponent) = libm::frexp(x.abs());
    let estimate = CUBE_ROOT_ESTIMATE.iter().fold(0.0, |sum, coefficient| sum * fraction + coefficient);
    let cube = estimate * estimate * estimate;
    let root = estimate * (cube + 2.0 * fraction) / (2.0 * cube + fraction);
    let rest = [1.0 / ROOT_OF_4, 1.0 / ROOT_OF_2, 1.0, ROOT_OF_2, ROOT_OF_4][(exponent % 3 + 2) as usize];
    libm::scalbn(root * rest, exponent / 3).copysign(x)
}

cilvm_runtime::natives! {
    "System.Math" {
        fn Cbrt(vm, x: f64) -> f64 { Ok(cbrt(x)) }
        fn Exp(vm, x: f64) -> f64 { Ok(x.exp()) }
        fn Log(vm, x: f64) -> f64 { Ok(x.ln()) }
        fn Log2(vm, x: f64) -> f64 { Ok(x.log2()) }
        fn Log10(vm, x: f64) -> f64 { Ok(x.log10()) }
        fn Sin(vm, x: f64) -> f64 { Ok(x.sin()) }
        fn Cos(vm, x: f64) -> f64 { Ok(x.cos()) }
        fn Tan(vm, x: f64) -> f64 { Ok(x.tan()) }
        fn Asin(vm, x: f64) -> f64 { Ok(x.asin()) }
        fn Acos(vm, x: f64) -> f64 { Ok(x.acos()) }
        fn Atan(vm, x: f64) -> f64 { Ok(x.atan()) }
        fn Sinh(vm, x: f64) -> f64 { Ok(x.sinh()) }
        fn Cosh(vm, x: f64) -> f64 { Ok(x.cosh()) }
        fn Tanh(vm, x: f64) -> f64 { Ok(x.tanh()) }
        fn Asinh(vm, x: f64) -> f64 { Ok(asinh(x)) }
        fn Acosh(vm, x: f64) -> f64 { Ok(acosh(x)) }
        fn Atanh(vm, x: f64) -> f64 { Ok(libm::atanh(x)) }
        fn Atan2(vm, y: f64, x: f64) -> f64 { Ok(y.atan2(x)) }
        fn Pow(vm, x: f64, y: f64) -> f64 { Ok(x.powf(y)) }
        fn FusedMultiplyAdd(vm, x: f64, y: f64, z: f64) -> f64 { Ok(x.mul_add(y, z)) }
        fn Hypot(vm, x: f64, y: f64) -> f64 { Ok(hypot(x, y)) }
        fn IEEERemainder(vm, x: f64, y: f64) -> f64 { Ok(libm::remainder(x, y)) }
        fn ScaleB(vm, x: f64, n: i32) -> f64 { Ok(libm::scalbn(x, n)) }
        fn ILogB(vm, x: f64) -> i32 { Ok(if x.is_nan() { i32::MAX } else { libm::ilogb(x) }) }
    }

    "System.MathF" {
        fn Cbrt(vm, x: f32) -> f32 { Ok(x.cbrt()) }
        fn Exp(vm, x: f32) -> f32 { Ok(x.exp()) }
        fn Log(vm, x: f32) -> f32 { Ok(x.ln()) }
        fn Log2(vm, x: f32) -> f32 { Ok(x.log2()) }
        fn Log10(vm, x: f32) -> f32 { Ok(x.log10()) }
        fn Sin(vm, x: f32) -> f32 { Ok(x.sin()) }
        fn Cos(vm, x: f32) -> f32 { Ok(x.cos()) }
        fn Tan(vm, x: f32) -> f32 { Ok(x.tan()) }
        fn Asin(vm, x: f32) -> f32 { Ok(x.asin()) }
        fn Acos(vm, x: f32) -> f32 { Ok(x.acos()) }
        fn Atan(vm, x: f32) -> f32 { Ok(x.atan()) }
        fn Sinh(vm, x: f32) -> f32 { Ok(x.sinh()) }
        fn Cosh(vm, x: f32) -> f32 { Ok(x.cosh()) }
        fn Tanh(vm, x: f32) -> f32 { Ok(x.tanh()) }
        fn Asinh(vm, x: f32) -> f32 { Ok(asinh(x)) }
        fn Acosh(vm, x: f32) -> f32 { Ok(acosh(x)) }
        fn Atanh(vm, x: f32) -> f32 { Ok(libm::atanhf(x)) }
        fn Atan2(vm, y: f32, x: f32) -> f32 { Ok(y.atan2(x)) }
        fn Pow(vm, x: f32, y: f32) -> f32 { Ok(x.powf(y)) }
        fn FusedMultiplyAdd(vm, x: f32, y: f32, z: f32) -> f32 { Ok(x.mul_add(y, z)) }
    }

    "System.Numerics.BitOperations" {
        fn Crc32C(vm, crc: u32, data: u64, bits: i32) -> u32 {
            let step = |crc: u32, bit| (crc >> 1) ^ (((crc ^ (data >> bit) as u32) & 1) * CRC32C_POLYNOMIAL);
            Ok((0..bits.min(64)).fold(crc, step))
        }
    }

    "System.Random" {
        fn HostSeed(vm) -> i32 { Ok(vm.platform().random_seed() as i32) }

        fn Fill(vm, state: Span<i32>, seed: i32) {
            let state: &mut [i32; LAG + 1] = vm.slice_mut(state)?.try_into().map_err(|_| ExceptionKind::Argument)?;
            *state = seeded_table(seed);
            Ok(())
        }
    }
}
