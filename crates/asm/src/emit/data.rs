//! Lays out `.data`, and ties fields to it.

use super::{Emitter, utf16};
use crate::syntax::ast::*;
use crate::{Code, MAX_DATA_BYTES, Span};
use cilvm_metadata::{FieldRvaRow, Put};
use rustc_hash::FxHashMap;

#[derive(Default)]
pub struct PendingData<'a> {
    pub declarations: Vec<(Span, &'a Data<'a>)>,
    /// Each field's row, and the label after its `at`.
    pub fields: Vec<(u32, Name<'a>)>,
}

impl Emitter<'_, '_> {
    pub(super) fn write_data(&mut self) {
        let PendingData { mut declarations, fields } = std::mem::take(&mut self.data);
        // One field may cover several declarations, so they keep the order of the text.
        declarations.sort_by_key(|(span, _)| span.start);
        let (mut out, mut labels) = (Vec::new(), FxHashMap::default());
        for (_, data) in declarations {
            if let Some(At { value: label, span }) = data.label {
                // Compilers put arrays of any element type in a `bytearray`, and spans over them must be aligned.
                if let [At { value: DataItem::Bytes(_), .. }] = data.items {
                    out.align(8);
                }
                if let Some((_, first)) = labels.insert(label, (out.len() as u32, span)) {
                    let error = Code::DuplicateLabel.at(span, format!("the data label `{label}` is defined twice"));
                    self.reporter.error(error.also(first, "the first definition"));
                }
            }
            data.items.iter().for_each(|item| self.write_data_item(item, &mut out));
        }
        for (field, At { value: label, span }) in fields {
            match labels.get(label) {
                Some(&(rva, _)) => _ = self.builder.add(FieldRvaRow { rva, field }),
                None => self.reporter.error_with(|| {
                    let error = Code::UndefinedLabel.at(span, format!("no `.data` has the label `{label}`"));
                    error.suggest(label, labels.keys().copied())
                }),
            }
        }
        // A label on nothing, at the very end, still needs an address inside the section.
        if !labels.is_empty() {
            out.extend([0; 8]);
        }
        *self.builder.data() = out;
    }

    fn write_data_item(&self, item: &At<DataItem>, out: &mut Vec<u8>) {
        match item.value {
            DataItem::Bytes(bytes) => out.extend(bytes),
            DataItem::Text(text) => out.extend(utf16(text).into_iter().chain([0, 0])),
            DataItem::Address(label) => {
                let message =
                    format!("the address of `{}` needs a native relocation, and is stored as zero", label.value);
                self.reporter.warn(Code::NativeOnly.at(item.span, message));
                out.put_u32(0);
            }
            DataItem::Repeated(primitive, value, count) => {
                let zero = item.map(|_| Literal::Integer(Integer { magnitude: 0, is_negative: false, is_hex: false }));
                let mut one = Vec::new();
                self.write_scalar(primitive, value.unwrap_or(zero), &mut one);
                let count = count
                    .map_or(1, |count| self.in_range(count.value, 1..=i32::MAX.into(), "a count", count.span))
                    as usize;
                if out.len().saturating_add(one.len().saturating_mul(count)) > MAX_DATA_BYTES {
                    return self
                        .reporter
                        .error(Code::Limit.at(item.span, format!("the data is over {} MiB", MAX_DATA_BYTES >> 20)));
                }
                out.extend(one.repeat(count));
            }
        }
    }
}
