//! Fields, statics, and loads and stores through pointers.

use crate::LazyStatic;
use crate::Lowered;
use crate::builder::Builder;
use crate::calls::Manner;
use crate::method::MethodLowering;
use cilvm_ir::lowered::{Access, Op};
use cilvm_ir::ops::UnaryOp;
use cilvm_ir::{HEADER, Kind, MAX_FIELD_OFFSET, NumType, SLOT, static_address};
use cilvm_loader::{FieldId, LoadError, Scalar, Storage, TypeId};
use cilvm_metadata::{FieldAttributes, Opcode};
use cilvm_verify::StackType;

pub(super) const WORD: Storage = Storage::Scalar(Scalar::I64);
pub(super) const LENGTH: Op = Op::Load(Storage::Scalar(Scalar::I32), Access::Length);

impl Builder<'_> {
    /// Runs a type's static constructor, if it has one that has not run.
    pub fn guard_type(&mut self, ty: TypeId) -> Lowered {
        if self.initialized != Some(ty) && self.loader.type_initializer(ty).is_some() {
            let flag = self.linkage.lazy_offset(LazyStatic::Initializer(ty))?;
            self.emit(Op::Guard(flag));
        }
        Ok(())
    }

    /// Pushes a static field's address.
    pub fn static_field_address(&mut self, field: FieldId) -> Lowered {
        let offset = self.static_field(field)?;
        if !self.linkage.has_thread_cell(field) {
            self.long(static_address(offset));
            return Ok(());
        }
        self.emit(Op::Load(Storage::Scalar(Scalar::Ref), Access::Static(offset)));
        self.long(field.number().into());
        self.call_method(self.linkage.runtime_method("ThreadCell")?, Manner::default())
    }

    /// Gives the offset of a static field's slot, after the guards that its use needs.
    fn static_field(&mut self, field: FieldId) -> Lowered<u32> {
        let loader = self.loader;
        let info = self.loader.field(field);
        if info.flags.contains(FieldAttributes::LITERAL) {
            let name = loader.field_name(field).to_owned();
            let description = format!("{}.{name}", loader.type_name(info.owner));
            return Err(LoadError::MissingField {
                owner: info.owner,
                name,
                description,
                in_library: false,
                advice: None,
            }
            .into());
        }
        let (offset, data_flag) = self.linkage.static_offset(field)?;
        data_flag.into_iter().for_each(|flag| self.emit(Op::Guard(flag)));
        self.guard_type(info.owner)?;
        Ok(offset)
    }

    /// Replaces the struct on top of the stack with the address of it, or of a copy, for reading a field.
    pub fn address_of_value(&mut self, kind: Kind) {
        let is_same_place =
            self.optimises && self.body.code.last().is_some_and(|last| last.site.inlined == self.site.inlined);
        let site = self.body.code.last().map_or(self.site, |last| last.site);
        let in_place = match self.last(0).filter(|_| is_same_place) {
            Some(&Op::LoadVar(var)) => Op::VarAddress(var),
            Some(&Op::Load(_, Access::Static(offset))) => Op::Const(NumType::I64, static_address(offset)),
            Some(&Op::Load(storage, access)) => Op::Address(storage.size(), access),
            _ => {
                let copy = self.set_aside(kind);
                return self.emit(Op::VarAddress(copy));
            }
        };
        let own_site = std::mem::replace(&mut self.site, site);
        let is_member = self.body.code.pop().is_some_and(|load| load.is_member);
        self.emit_access(in_place, is_member);
        self.site = own_site;
    }

    /// Makes a struct of the top `words` of the stack, which become its first 8-byte fields.
    pub fn pack(&mut self, ty: TypeId, words: u32) -> Lowered {
        let storage = self.loader.storage(ty)?;
        let parts = self.set_all_aside(&vec![Kind::I64; words as usize]);
        let whole = self.variable(storage);
        for (offset, part) in (0..).step_by(SLOT as usize).zip(parts) {
            self.replace(0, [Op::VarAddress(whole), Op::LoadVar(part), Op::Store(WORD, Access::Field(offset))]);
        }
        self.emit(Op::LoadVar(whole));
        Ok(())
    }

    /// The access to an offset from the address that lies beneath the values of the kinds `above`.
    pub fn field_access(&mut self, offset: u32, above: &[Kind]) -> Lowered<Access> {
        if offset < MAX_FIELD_OFFSET {
            return Ok(Access::Field(offset));
        }
        self.beneath(above, |builder| {
            builder.replace(0, [Op::Dup, Op::NullCheck]);
            builder.add_to_address(offset);
            Ok(())
        })?;
        Ok(Access::Field(0))
    }
}

impl MethodLowering<'_> {
    pub fn field_instruction(&mut self, opcode: Opcode, field: FieldId) -> Lowered {
        let loader = self.loader;
        let info = self.loader.field(field);
        let storage = loader.storage(loader.field_type(field)?)?;
        let is_store = matches!(opcode, Opcode::Stfld | Opcode::Stsfld);
        let is_address = matches!(opcode, Opcode::Ldflda | Opcode::Ldsflda);
        let value = is_store.then_some(Kind::of(storage));
        let access = if info.is_static() {
            if matches!(opcode, Opcode::Ldfld | Opcode::Ldflda | Opcode::Stfld) {
                self.beneath(value.as_slice(), |builder| {
                    builder.emit(Op::Pop);
                    Ok(())
                })?;
            }
            if self.linkage.has_thread_cell(field) {
                self.beneath(value.as_slice(), |builder| builder.static_field_address(field))?;
                Access::Field(0)
            } else {
                Access::Static(self.static_field(field)?)
            }
        } else {
            let owner = loader.ty(info.owner);
            let is_value = match self.operand_type(is_store.into()) {
                StackType::Value(_) | StackType::Float32 | StackType::Float64 => true,
                StackType::Int32 | StackType::Int64 => owner.is_value_type() && loader.scalar(info.owner).is_some(),
                _ => false,
            };
            match (is_value, value) {
                (true, None) => {
                    let kind = self.operand_kind(0)?;
                    self.address_of_value(kind);
                }
                // A store into a value on the stack changes nothing that can be seen.
                (true, Some(_)) => {
                    self.replace(0, [Op::Pop, Op::Pop]);
                    return Ok(());
                }
                (false, _) => {}
            }
            let header = if owner.is_value_type() { 0 } else { HEADER };
            self.field_access(header + loader.field_offset(field)?, value.as_slice())?
        };
        let is_member = matches!(access, Access::Field(HEADER..)) && !loader.ty(info.owner).is_value_type();
        match access {
            _ if is_store => self.emit_access(Op::Store(storage, access), is_member),
            Access::Static(offset) if is_address => self.long(static_address(offset)),
            _ if is_address => self.emit_access(Op::Address(storage.size(), access), is_member),
            _ => {
                self.emit_access(Op::Load(storage, access), is_member);
                self.note_pushed(storage);
            }
        }
        Ok(())
    }

    pub fn load(&mut self, storage: Storage, access: Access) {
        self.emit(Op::Load(storage, access));
        self.note_pushed(storage);
    }

    /// The loads and stores whose opcode names their type. False for any other instruction.
    pub fn memory_instruction(&mut self, opcode: Opcode) -> Lowered<bool> {
        use Opcode::*;
        let storage = Storage::Scalar(match opcode {
            LdindI1 | StindI1 | LdelemI1 | StelemI1 => Scalar::I8,
            LdindU1 | LdelemU1 => Scalar::U8,
            LdindI2 | StindI2 | LdelemI2 | StelemI2 => Scalar::I16,
            LdindU2 | LdelemU2 => Scalar::U16,
            LdindI4 | LdindU4 | StindI4 | LdelemI4 | LdelemU4 | StelemI4 => Scalar::I32,
            LdindI8 | LdindI | StindI8 | StindI | LdelemI8 | LdelemI | StelemI8 | StelemI => Scalar::I64,
            LdindR4 | StindR4 | LdelemR4 | StelemR4 => Scalar::F32,
            LdindR8 | StindR8 | LdelemR8 | StelemR8 => Scalar::F64,
            LdindRef | StindRef | LdelemRef | StelemRef => Scalar::Ref,
            Ldlen => {
                self.replace(0, [LENGTH, Op::Unary(UnaryOp::SignExtend)]);
                return Ok(true);
            }
            _ => return Ok(false),
        });
        match &opcode.mnemonic()[..3] {
            "ldi" => self.load(storage, Access::Field(0)),
            "sti" => self.emit(Op::Store(storage, Access::Field(0))),
            "lde" => self.load_element(storage)?,
            _ => self.store_element(storage)?,
        }
        Ok(true)
    }
}
