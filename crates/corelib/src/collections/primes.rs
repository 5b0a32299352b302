//! The sizes of hash tables. They are .NET's, since programs see them as capacities and in `Hashtable`'s order.

/// Each is about a fifth larger than the last.
const STEPS: [u32; 72] = [
    3, 7, 11, 17, 23, 29, 37, 47, 59, 71, 89, 107, 131, 163, 197, 239, 293, 353, 431, 521, 631, 761, 919, 1103, 1327,
    1597, 1931, 2333, 2801, 3371, 4049, 4861, 5839, 7013, 8419, 10103, 12143, 14591, 17519, 21023, 25229, 30293, 36353,
    43627, 52361, 62851, 75431, 90523, 108631, 130363, 156437, 187751, 225307, 270371, 324449, 389357, 467237, 560689,
    672827, 807403, 968897, 1162687, 1395263, 1674319, 2009191, 2411033, 2893249, 3471899, 4166287, 4999559, 5999471,
    7199369,
];

/// `Hashtable` multiplies hashes by this to get a probe step, so it must not divide the number of steps.
const STEP_MULTIPLIER: u32 = 101;

fn table_size(count: u32) -> u32 {
    let suits = |&size: &u32| size % STEP_MULTIPLIER != 1 && (2..=size.isqrt()).all(|divisor| size % divisor != 0);
    STEPS.into_iter().find(|&size| size >= count).or_else(|| (count..=i32::MAX as u32).find(suits)).unwrap_or(count)
}

cilvm_runtime::natives! {
    "System.Collections.Generic.Primes" {
        fn AtLeast(vm, count: i32) -> i32 {
            let count = count.max(0) as u32;
            vm.afford(count.isqrt().into())?;
            Ok(table_size(count) as i32)
        }
    }
}
