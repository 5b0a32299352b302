//! IEEE 754 binary16, to and from `f64` with one rounding.

const SIGN: u16 = 0x8000;
const INFINITY: u16 = 0x7C00;
const NAN: u16 = 0x7E00;
const FRACTION_BITS: i32 = 10;
const MIN_EXPONENT: i32 = -14;

pub fn to_f64(bits: u16) -> f64 {
    let magnitude = match bits & !SIGN {
        INFINITY => f64::INFINITY,
        above if above > INFINITY => f64::NAN,
        finite => {
            let binade = (i32::from(finite >> FRACTION_BITS) - 1).max(0);
            let steps = i32::from(finite) - (binade << FRACTION_BITS);
            libm::scalbn(steps.into(), binade + MIN_EXPONENT - FRACTION_BITS)
        }
    };
    if bits & SIGN == 0 { magnitude } else { -magnitude }
}

pub fn from_f64(value: f64) -> u16 {
    let sign = if value.is_sign_negative() { SIGN } else { 0 };
    if value.is_nan() {
        return sign | NAN;
    }
    let magnitude = value.abs().min(65536.0);
    let exponent = libm::ilogb(magnitude).max(MIN_EXPONENT);
    // Rounding up carries into the exponent, and from the largest one into infinity.
    let steps = libm::scalbn(magnitude, FRACTION_BITS - exponent).round_ties_even() as i32;
    sign | (((exponent - MIN_EXPONENT) << FRACTION_BITS) + steps) as u16
}
