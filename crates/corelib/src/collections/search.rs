//! Searching, comparing and reversing spans whose elements are equal exactly when their bytes are.

use cilvm_runtime::Span;

fn elements<const SIZE: usize>(bytes: &[u8]) -> &[[u8; SIZE]] {
    bytes.as_chunks().0
}

fn find<T>(
    mut items: impl DoubleEndedIterator<Item = T> + ExactSizeIterator,
    from_end: bool,
    is_wanted: impl FnMut(T) -> bool,
) -> i32 {
    let found = if from_end { items.rposition(is_wanted) } else { items.position(is_wanted) };
    found.map_or(-1, |index| index as i32)
}

fn find_run<T: PartialEq>(items: &[T], run: &[T], from_end: bool) -> i32 {
    match run.first() {
        None if from_end => items.len() as i32,
        None => 0,
        Some(first) => find(items.windows(run.len()), from_end, |window| window[0] == *first && window == run),
    }
}

/// The fuel for comparing each byte of one span with each of another, many at a time.
fn product_cost(left: Span<u8>, right: Span<u8>) -> u64 {
    left.len() as u64 * right.len() as u64 / 64
}

cilvm_runtime::natives! {
    "System.SpanSearch" {
        fn FindValue(vm, span: Span<u8>, size: i32, value: i64, from_end: bool) -> i32 {
            let (bytes, value) = (vm.slice(span)?, value.to_le_bytes());
            with_element_size!(size, SIZE => {
                let wanted = elements::<SIZE>(&value)[0];
                find(elements(bytes).iter(), from_end, |item| *item == wanted)
            })
        }

        fn FindBytes(vm, span: Span<u8>, size: i32, run: Span<u8>, from_end: bool) -> i32 {
            vm.afford(product_cost(span, run))?;
            let (bytes, run) = (vm.slice(span)?, vm.slice(run)?);
            with_element_size!(size, SIZE => find_run(elements::<SIZE>(bytes), elements(run), from_end))
        }

        fn FindAmong(vm, span: Span<u8>, size: i32, values: Span<u8>, among: bool, from_end: bool) -> i32 {
            vm.afford(product_cost(span, values))?;
            let (bytes, values) = (vm.slice(span)?, vm.slice(values)?);
            with_element_size!(size, SIZE => {
                find(elements::<SIZE>(bytes).iter(), from_end, |item| elements(values).contains(item) == among)
            })
        }

        fn CommonBytes(vm, left: Span<u8>, right: Span<u8>) -> i32 {
            let (left, right) = (vm.slice(left)?, vm.slice(right)?);
            let words = elements::<8>(left).iter().zip(elements(right)).take_while(|(x, y)| x == y).count();
            let rest = left[8 * words..].iter().zip(&right[8 * words..]).take_while(|(x, y)| x == y).count();
            Ok((8 * words + rest) as i32)
        }
    }

    "System.MemoryExtensions" {
        fn ReverseElements(vm, span: Span<u8>, size: i32) -> () {
            let bytes = vm.slice_mut(span)?;
            with_element_size!(size, SIZE => bytes.as_chunks_mut::<SIZE>().0.reverse())
        }
    }
}
