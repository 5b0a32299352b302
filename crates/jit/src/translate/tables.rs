//! Searches the context's tables of callees and casts, as [`cilvm_runtime::context::Table`] does.

use super::Translator;
use cilvm_runtime::context::table::{SCATTER_FACTOR, SCATTER_SHIFT, SUBJECT_SHIFT, TableLayout, scatter};
use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::I64;
use cranelift_codegen::ir::{Block, InstBuilder, Type, Value};

/// The bits of a key come first in its entry.
const VALUE_OFFSET: i32 = size_of::<u64>() as i32;

/// The two halves of a key, each as a word.
#[derive(Clone, Copy)]
pub struct Key {
    pub upper: Value,
    pub lower: Value,
}

impl Translator<'_> {
    pub(super) fn key_bits(&mut self, key: Key) -> Value {
        let upper = match self.known_integer(key.upper) {
            Some(upper) => self.word((upper as u64) << 32),
            None => self.ins().ishl_imm_u(key.upper, 32),
        };
        self.ins().bor(upper, key.lower)
    }

    /// The start of a key's value. If the table lacks it, control goes to `missing`.
    pub(super) fn look_up(&mut self, table: TableLayout, key: Key, ty: Type, missing: Block) -> Value {
        let bits = self.key_bits(key);
        let start = match self.known_integer(key.upper) {
            Some(upper) => self.word(scatter(upper as u32)),
            None => {
                let mixed = self.ins().imul_imm_u(key.upper, SCATTER_FACTOR as i64);
                self.ins().ushr_imm_u(mixed, i64::from(SCATTER_SHIFT))
            }
        };
        let spread = self.ins().ushr_imm_u(key.lower, i64::from(SUBJECT_SHIFT));
        let own = self.ins().iadd(key.lower, spread);
        let index = self.ins().iadd(own, start);

        // The first entry nearly always has the key, so the loop is kept off the hot path.
        let found = self.new_block();
        let found_entry = self.add_param(found, I64);
        let search = self.new_cold_block();
        let searched = self.add_param(search, I64);
        let (entry, first_bits) = self.entry_at(table, index);
        let is_first = self.ins().icmp(IntCC::Equal, first_bits, bits);
        self.ins().brif(is_first, found, &[entry.into()], search, &[index.into()]);

        self.switch_to(search);
        let (entry, other_bits) = self.entry_at(table, searched);
        let is_vacant = self.ins().icmp_imm_u(IntCC::Equal, other_bits, 0);
        self.branch_off(is_vacant, missing);
        let is_found = self.ins().icmp(IntCC::Equal, other_bits, bits);
        let next = self.add(searched, 1);
        self.ins().brif(is_found, found, &[entry.into()], search, &[next.into()]);

        self.switch_to(found);
        let flags = self.regions.host;
        self.ins().load(ty, flags, found_entry, VALUE_OFFSET)
    }

    /// The address of an entry, and the bits of its key.
    fn entry_at(&mut self, table: TableLayout, index: Value) -> (Value, Value) {
        let mask = self.load_context(I64, table.mask);
        let start = self.load_context(I64, table.start);
        let wrapped = self.ins().band(index, mask);
        let distance = self.scaled(wrapped, table.entry_size as u32);
        let entry = self.ins().iadd(start, distance);
        let flags = self.regions.host;
        (entry, self.ins().load(I64, flags, entry, 0))
    }
}
