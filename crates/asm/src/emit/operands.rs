//! Encodes one instruction.

use super::code::{Body, Branch};
use super::{Emitter, utf16};
use crate::syntax::ast::*;
use crate::{Code, Span};
use cilvm_metadata::{Opcode, OperandKind, Primitive, Put, StandAloneSigRow};

impl<'a> Emitter<'a, '_> {
    pub(super) fn instruction(&mut self, body: &mut Body<'a>, opcode: Opcode, operand: At<Operand<'a>>) {
        let (kind, span) = (opcode.operand_kind(), operand.span);
        match opcode.encoding().to_be_bytes() {
            [0, only] => body.code.push(only),
            both => body.code.extend(both),
        }
        let start = body.code.len();
        let is_float = matches!(kind, OperandKind::Float32 | OperandKind::Float64);
        match operand.value {
            Operand::None => {}
            Operand::Place(place) if matches!(kind, OperandKind::Branch | OperandKind::ShortBranch) => {
                let base = start + if kind == OperandKind::Branch { 4 } else { 1 };
                body.code.resize(base, 0);
                body.branches.push(Branch { opcode, target: At { value: place, span }, operand: start, base });
            }
            Operand::Switch(targets) => {
                let base = start + 4 + 4 * targets.len();
                body.code.put_u32(targets.len() as u32);
                body.code.resize(base, 0);
                let operands = (start + 4..).step_by(4);
                body.branches.extend(targets.iter().zip(operands).map(|(&target, operand)| Branch {
                    opcode,
                    target,
                    operand,
                    base,
                }));
            }
            Operand::Place(place) => self.variable(body, opcode, place, span),
            Operand::Integer(integer) if is_float => put_float(&mut body.code, kind, integer.value() as f64),
            Operand::Integer(integer) => self.integer(&mut body.code, opcode, integer, span),
            Operand::Float(value) => put_float(&mut body.code, kind, value),
            Operand::Bytes(bytes) if is_float => self.float_bytes(&mut body.code, kind, bytes, span),
            Operand::Value(value) => {
                let mut bytes = Vec::new();
                if !matches!(self.write_constant(value, span, &mut bytes), Primitive::R4 | Primitive::R8) {
                    bytes.clear();
                }
                self.float_bytes(&mut body.code, kind, &bytes, span);
            }
            Operand::Text(text) => self.string(&mut body.code, utf16(text), span),
            Operand::Bytes(bytes) => self.string(&mut body.code, bytes.to_vec(), span),
            Operand::Entity(Entity::Method(method)) => {
                let needs_this = matches!(opcode, Opcode::Newobj | Opcode::Callvirt);
                body.code.put_u32(self.method_token(method, span, needs_this).raw());
            }
            Operand::Entity(entity) => body.code.put_u32(self.entity_token(entity, span).raw()),
            Operand::Signature(&Signature { conventions, result, params }) => {
                let signature = self.method_signature(self.convention(conventions), 0, result, params);
                body.code.put_u32(self.builder.intern(StandAloneSigRow { signature: &signature }).raw());
            }
        }
    }

    fn string(&mut self, code: &mut Vec<u8>, mut utf16: Vec<u8>, span: Span) {
        utf16.align(2);
        match self.builder.user_string(&utf16) {
            Ok(operand) => code.put_u32(operand),
            Err(error) => self.reporter.fatal(Code::Limit.at(span, error.to_string())),
        }
    }

    fn integer(&self, code: &mut Vec<u8>, opcode: Opcode, integer: Integer, span: Span) {
        let (size, lowest, highest): (usize, i128, i128) = match opcode.operand_kind() {
            OperandKind::Int8 => (1, -128, 127),
            OperandKind::UInt8 => (1, 0, 255),
            OperandKind::Int32 => (4, i32::MIN.into(), u32::MAX.into()),
            _ => (8, i64::MIN.into(), u64::MAX.into()),
        };
        let value = integer.value();
        // Disassemblers print a negative byte as its bits, in 8 or in 32 of them.
        let is_bit_pattern = integer.is_hex && size == 1 && matches!(value, 0x80..=0xFF | 0xFFFF_FF80..=0xFFFF_FFFF);
        if !(lowest..=highest).contains(&value) && !is_bit_pattern {
            let error = Code::OutOfRange.at(span, format!("`{opcode}` takes {lowest} to {highest}, not {value}"));
            self.reporter.tolerable(match opcode {
                Opcode::LdcI4S if i32::try_from(value).is_ok() => error.help(format!("use `ldc.i4 {value}`")),
                Opcode::LdcI4S | Opcode::LdcI4 => error.help(format!("use `ldc.i8 {value}`")),
                _ => error,
            });
        }
        code.extend_from_slice(&integer.bits().to_le_bytes()[..size]);
    }

    /// Bits of the right size are kept exactly, since converting could change a NaN.
    fn float_bytes(&self, code: &mut Vec<u8>, kind: OperandKind, bytes: &[u8], span: Span) {
        match (bytes, kind) {
            ([_, _, _, _], OperandKind::Float32) | ([_, _, _, _, _, _, _, _], OperandKind::Float64) => {
                code.extend(bytes)
            }
            _ if let Ok(single) = bytes.try_into() => put_float(code, kind, f32::from_le_bytes(single).into()),
            _ if let Ok(double) = bytes.try_into() => put_float(code, kind, f64::from_le_bytes(double)),
            _ => self.reporter.error(Code::BadValue.at(span, "expected a float, or its 4 or 8 bytes")),
        }
    }

    fn variable(&self, body: &mut Body<'a>, opcode: Opcode, place: Place<'a>, span: Span) {
        let is_argument = opcode.long_form().operand_kind() == OperandKind::Argument;
        let index = match place {
            Place::Numbered(index) => index,
            Place::Named(name) => {
                let found =
                    if is_argument { argument(body, name) } else { body.local_names.get(name).map(|local| local.0) };
                found.unwrap_or_else(|| self.undefined_variable(body, name, is_argument, span)) as i64
            }
        };
        let (size, highest) = if opcode.long_form() == opcode { (2, 0xFFFF) } else { (1, 0xFF) };
        if !(0..=highest).contains(&index) {
            let error =
                Code::OutOfRange.at(span, format!("`{opcode}` takes an index from 0 to {highest}, not {index}"));
            let fits_long = (0..=0xFFFF).contains(&index);
            self.reporter.tolerable(if fits_long {
                error.help(format!("use `{}`", opcode.long_form()))
            } else {
                error
            });
        }
        body.code.extend_from_slice(&index.to_le_bytes()[..size]);
    }

    fn undefined_variable(&self, body: &mut Body<'a>, name: &str, is_argument: bool, span: Span) -> usize {
        self.reporter.error_with(|| {
            let kind = if is_argument { "argument" } else { "local" };
            let error = Code::UndefinedVariable.at(span, format!("no {kind} `{name}` is in scope"));
            match is_argument {
                true if body.local_names.contains_key(name) => {
                    error.help("it is a local: use `ldloc`, `stloc` or `ldloca`")
                }
                true => error.suggest(name, body.argument_names.keys().copied()),
                false if argument(body, name).is_some() => {
                    error.help("it is an argument: use `ldarg`, `starg` or `ldarga`")
                }
                false => error
                    .help("declare it with `.locals init (TYPE NAME)`")
                    .suggest(name, body.local_names.keys().copied()),
            }
        });
        0
    }
}

fn argument(body: &mut Body, name: &str) -> Option<usize> {
    if body.argument_names.is_empty() {
        let named = body.params.iter().enumerate().filter_map(|(index, param)| Some((param.name?.value, index)));
        body.argument_names = named.rev().collect();
    }
    body.argument_names.get(name).map(|index| index + usize::from(body.has_hidden_this))
}

fn put_float(code: &mut Vec<u8>, kind: OperandKind, value: f64) {
    if kind == OperandKind::Float32 {
        code.extend((value as f32).to_le_bytes())
    } else {
        code.extend(value.to_le_bytes())
    }
}
