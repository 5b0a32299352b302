//! Products, quotients and decimal digits of numbers so long that one operation has to be stoppable.
//!
//! `num-bigint` cannot be stopped, so it gets only operands with which it is done in a few milliseconds. Longer ones
//! are halved until they are such. All costs are paid here, that of short operands included.

use cilvm_runtime::{Meter, Stop};
use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::{One, Zero};

/// In fuel, the most that a product may cost that is not split.
const LARGEST_PRODUCT: u64 = if cfg!(test) { 1 << 4 } else { 1 << 20 };
/// Division and the conversion of digits take about this many times as long as a product.
const DIVISION_FACTOR: u64 = 4;
/// More digits than this are converted by halves. One digit after another would take quadratic time.
const MOST_DIGITS_PARSED: usize = 1 << 12;
const MOST_DIGITS_PRINTED: usize = if cfg!(test) { 1 << 6 } else { 1 << 16 };
/// With so many bits of a divisor beyond the length of the quotient, the rest can change that by at most one.
const GUARD_BITS: u64 = 64;

/// Roughly the word multiplications that a product takes.
fn product_cost(left_bits: u64, right_bits: u64) -> u64 {
    (left_bits.max(right_bits) / 64).saturating_mul((left_bits.min(right_bits) / 64).isqrt())
}

/// The bits of `number` from `at` up, and those below.
fn split(number: &BigUint, at: u64) -> (BigUint, BigUint) {
    (number >> at, number & ((BigUint::one() << at) - 1u8))
}

pub fn multiply(meter: &Meter, left: &BigUint, right: &BigUint) -> Result<BigUint, Stop> {
    let cost = product_cost(left.bits(), right.bits());
    if cost <= LARGEST_PRODUCT {
        meter.afford(cost)?;
        return Ok(left * right);
    }
    let (long, short) = if left.bits() < right.bits() { (right, left) } else { (left, right) };
    let half = long.bits() / 2;
    let (long_high, long_low) = split(long, half);
    if short.bits() <= half {
        return Ok((multiply(meter, &long_high, short)? << half) + multiply(meter, &long_low, short)?);
    }
    // Karatsuba's three products.
    let (short_high, short_low) = split(short, half);
    let high = multiply(meter, &long_high, &short_high)?;
    let low = multiply(meter, &long_low, &short_low)?;
    let middle = multiply(meter, &(long_high + long_low), &(short_high + short_low))? - &high - &low;
    Ok((((high << half) + middle) << half) + low)
}

/// The quotient and the remainder. `divisor` is not zero.
pub fn divide(meter: &Meter, dividend: &BigUint, divisor: &BigUint) -> Result<(BigUint, BigUint), Stop> {
    let quotient_bits = dividend.bits().saturating_sub(divisor.bits());
    let cost = DIVISION_FACTOR * product_cost(quotient_bits, divisor.bits());
    if cost <= LARGEST_PRODUCT {
        meter.afford(cost)?;
        return Ok(dividend.div_rem(divisor));
    }
    if divisor.bits() <= quotient_bits + GUARD_BITS {
        let half = quotient_bits / 2;
        let (high, low) = split(dividend, half);
        let (high_quotient, carried) = divide(meter, &high, divisor)?;
        let (low_quotient, remainder) = divide(meter, &((carried << half) | low), divisor)?;
        return Ok(((high_quotient << half) + low_quotient, remainder));
    }
    let ignored = divisor.bits() - quotient_bits - GUARD_BITS;
    let (estimate, _) = divide(meter, &(dividend >> ignored), &(divisor >> ignored))?;
    let product = multiply(meter, &estimate, divisor)?;
    Ok(if product <= *dividend {
        (estimate, dividend - product)
    } else {
        (estimate - 1u8, dividend + divisor - product)
    })
}

pub fn power_of_ten(meter: &Meter, exponent: usize) -> Result<BigUint, Stop> {
    if exponent <= MOST_DIGITS_PARSED {
        meter.afford(exponent as u64 / 4)?;
        return Ok(BigUint::from(10u8).pow(exponent as u32));
    }
    let root = power_of_ten(meter, exponent / 2)?;
    Ok(multiply(meter, &root, &root)? * if exponent % 2 == 1 { 10u8 } else { 1 })
}

/// From ASCII decimal digits.
pub fn parse(meter: &Meter, digits: &[u8]) -> Result<BigUint, Stop> {
    if digits.len() <= MOST_DIGITS_PARSED {
        meter.afford(DIVISION_FACTOR * digits.len() as u64)?;
        return Ok(BigUint::parse_bytes(digits, 10).unwrap_or_default());
    }
    let (high, low) = digits.split_at(digits.len() / 2);
    Ok(multiply(meter, &parse(meter, high)?, &power_of_ten(meter, low.len())?)? + parse(meter, low)?)
}

/// Appends the decimal digits of a number, after as many zeros as make `width` of them. Zero itself has none.
pub fn print(meter: &Meter, number: &BigUint, width: usize, text: &mut String) -> Result<(), Stop> {
    let least_digits = number.bits() as usize * 3 / 10;
    if least_digits <= MOST_DIGITS_PRINTED {
        meter.afford(DIVISION_FACTOR * product_cost(number.bits(), number.bits()))?;
        let digits = if number.is_zero() { String::new() } else { number.to_string() };
        text.extend(std::iter::repeat_n('0', width.saturating_sub(digits.len())));
        text.push_str(&digits);
        return Ok(());
    }
    let low_width = least_digits / 2;
    let (high, low) = divide(meter, number, &power_of_ten(meter, low_width)?)?;
    print(meter, &high, width.saturating_sub(low_width), text)?;
    print(meter, &low, low_width, text)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Numbers of many lengths: dense, with a long stretch of zeros, and all ones.
    fn samples() -> Vec<BigUint> {
        let dense = |exponent| BigUint::from(0xFFFF_FFFBu32).pow(exponent);
        let shapes =
            |words: u32| [dense(words), (dense(words) << (8 * words)) + 7u8, (BigUint::one() << (32 * words)) - 1u8];
        [1, 3, 40, 130, 257, 500].into_iter().flat_map(shapes).collect()
    }

    #[test]
    fn halving_gives_what_the_plain_operations_do() {
        let meter = Meter::default();
        for left in samples() {
            let mut text = String::new();
            print(&meter, &left, 0, &mut text).unwrap();
            assert_eq!(text, left.to_string());
            assert_eq!(parse(&meter, text.as_bytes()).unwrap(), left);
            for right in samples() {
                let product = &left * &right;
                assert_eq!(multiply(&meter, &left, &right).unwrap(), product);
                for dividend in [&product - 1u8, product, left.clone()] {
                    assert_eq!(divide(&meter, &dividend, &right).unwrap(), dividend.div_rem(&right));
                }
            }
        }
    }
}
