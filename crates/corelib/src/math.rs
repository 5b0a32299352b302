//! The natives of `Math`, `MathF`, `BitOperations` and `Random`.

use cilvm_runtime::{ExceptionKind, Span};

#[cfg(all(target_os = "linux", target_env = "gnu"))]
use cilvm_runtime::c_math;
#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
use libm as c_math;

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

cilvm_runtime::natives! {
    "System.Math" {
        fn Cbrt(vm, x: f64) -> f64 { Ok(c_math::cbrt(x)) }
        fn Log2(vm, x: f64) -> f64 { Ok(x.log2()) }
        fn Log10(vm, x: f64) -> f64 { Ok(x.log10()) }
        fn Asin(vm, x: f64) -> f64 { Ok(x.asin()) }
        fn Acos(vm, x: f64) -> f64 { Ok(x.acos()) }
        fn Sinh(vm, x: f64) -> f64 { Ok(x.sinh()) }
        fn Cosh(vm, x: f64) -> f64 { Ok(x.cosh()) }
        fn Tanh(vm, x: f64) -> f64 { Ok(x.tanh()) }
        fn Asinh(vm, x: f64) -> f64 { Ok(c_math::asinh(x)) }
        fn Acosh(vm, x: f64) -> f64 { Ok(c_math::acosh(x)) }
        fn Atanh(vm, x: f64) -> f64 { Ok(c_math::atanh(x)) }
        fn FusedMultiplyAdd(vm, x: f64, y: f64, z: f64) -> f64 { Ok(x.mul_add(y, z)) }
        fn Hypot(vm, x: f64, y: f64) -> f64 { Ok(hypot(x, y)) }
        fn IEEERemainder(vm, x: f64, y: f64) -> f64 { Ok(libm::remainder(x, y)) }
        fn ScaleB(vm, x: f64, n: i32) -> f64 { Ok(libm::scalbn(x, n)) }
        fn ILogB(vm, x: f64) -> i32 { Ok(if x.is_nan() { i32::MAX } else { libm::ilogb(x) }) }
    }

    "System.MathF" {
        fn Cbrt(vm, x: f32) -> f32 { Ok(c_math::cbrtf(x)) }
        fn Log2(vm, x: f32) -> f32 { Ok(x.log2()) }
        fn Log10(vm, x: f32) -> f32 { Ok(x.log10()) }
        fn Asin(vm, x: f32) -> f32 { Ok(x.asin()) }
        fn Acos(vm, x: f32) -> f32 { Ok(x.acos()) }
        fn Sinh(vm, x: f32) -> f32 { Ok(x.sinh()) }
        fn Cosh(vm, x: f32) -> f32 { Ok(x.cosh()) }
        fn Tanh(vm, x: f32) -> f32 { Ok(x.tanh()) }
        fn Asinh(vm, x: f32) -> f32 { Ok(c_math::asinhf(x)) }
        fn Acosh(vm, x: f32) -> f32 { Ok(c_math::acoshf(x)) }
        fn Atanh(vm, x: f32) -> f32 { Ok(c_math::atanhf(x)) }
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
