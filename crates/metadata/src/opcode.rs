//! The instruction set: one list, from which the lexer, encoder, decoder, disassembler and specification derive.

/// What follows an opcode in the instruction stream.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum OperandKind {
    None,
    Int8,
    UInt8,
    Int32,
    Int64,
    Float32,
    Float64,
    ShortArgument,
    Argument,
    ShortLocal,
    Local,
    ShortBranch,
    Branch,
    Switch,
    Method,
    Field,
    Type,
    /// A type, method or field.
    Token,
    String,
    /// A stand-alone method signature.
    Signature,
}

/// Where control goes after an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Flow {
    Next,
    Call,
    Branch,
    ConditionalBranch,
    /// Out of the method, or out of a handler or filter.
    Return,
    Throw,
    /// To the next instruction, which it modifies.
    Prefix,
}

impl Flow {
    /// Whether the next instruction can run straight after this one.
    pub fn falls_through(self) -> bool {
        !matches!(self, Flow::Branch | Flow::Return | Flow::Throw)
    }
}

macro_rules! opcodes {
    ($($name:ident $mnemonic:literal $code:literal $operand:ident $flow:ident $stack:literal $meaning:literal)*) => {
        /// A CIL opcode (ECMA-335, Partition III).
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Opcode {
            $(#[doc = $meaning] $name,)*
        }

        impl Opcode {
            /// Every opcode, in order of encoding.
            pub const ALL: &[Opcode] = &[$(Opcode::$name),*];

            pub fn from_mnemonic(mnemonic: &str) -> Option<Opcode> {
                match mnemonic { $($mnemonic => Some(Opcode::$name),)* _ => None }
            }

            #[inline]
            pub fn from_encoding(encoding: u16) -> Option<Opcode> {
                match encoding { $($code => Some(Opcode::$name),)* _ => None }
            }

            pub const fn mnemonic(self) -> &'static str {
                match self { $(Opcode::$name => $mnemonic),* }
            }

            /// One byte, or `0xFE` and a second byte.
            #[inline]
            pub const fn encoding(self) -> u16 {
                match self { $(Opcode::$name => $code),* }
            }

            #[inline]
            pub const fn operand_kind(self) -> OperandKind {
                match self { $(Opcode::$name => OperandKind::$operand),* }
            }

            #[inline]
            pub const fn flow(self) -> Flow {
                match self { $(Opcode::$name => Flow::$flow),* }
            }

            /// What it pops and pushes, the top of the stack last: `a, b -> result`.
            pub const fn stack_transition(self) -> &'static str {
                match self { $(Opcode::$name => $stack),* }
            }

            /// A line of semantics.
            pub const fn description(self) -> &'static str {
                match self { $(Opcode::$name => $meaning),* }
            }
        }
    };
}

impl Opcode {
    /// The form of a short opcode that takes a full-size operand; any other opcode is its own long form.
    #[inline]
    pub const fn long_form(self) -> Opcode {
        use Opcode::*;
        match self {
            LdargS => Ldarg,
            LdargaS => Ldarga,
            StargS => Starg,
            LdlocS => Ldloc,
            LdlocaS => Ldloca,
            StlocS => Stloc,
            LdcI4S => LdcI4,
            BrS => Br,
            BrfalseS => Brfalse,
            BrtrueS => Brtrue,
            BeqS => Beq,
            BgeS => Bge,
            BgtS => Bgt,
            BleS => Ble,
            BltS => Blt,
            BneUnS => BneUn,
            BgeUnS => BgeUn,
            BgtUnS => BgtUn,
            BleUnS => BleUn,
            BltUnS => BltUn,
            LeaveS => Leave,
            other => other,
        }
    }
}

impl std::fmt::Display for Opcode {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.mnemonic())
    }
}

// Name, mnemonic, encoding, operand, flow, stack transition, meaning.
opcodes! {
    Nop "nop" 0x00 None Next "->" "Does nothing."
    Break "break" 0x01 None Next "->" "Marks a debugger breakpoint."
    Ldarg0 "ldarg.0" 0x02 None Next "-> value" "Pushes argument 0."
    Ldarg1 "ldarg.1" 0x03 None Next "-> value" "Pushes argument 1."
    Ldarg2 "ldarg.2" 0x04 None Next "-> value" "Pushes argument 2."
    Ldarg3 "ldarg.3" 0x05 None Next "-> value" "Pushes argument 3."
    Ldloc0 "ldloc.0" 0x06 None Next "-> value" "Pushes local 0."
    Ldloc1 "ldloc.1" 0x07 None Next "-> value" "Pushes local 1."
    Ldloc2 "ldloc.2" 0x08 None Next "-> value" "Pushes local 2."
    Ldloc3 "ldloc.3" 0x09 None Next "-> value" "Pushes local 3."
    Stloc0 "stloc.0" 0x0A None Next "value ->" "Pops into local 0."
    Stloc1 "stloc.1" 0x0B None Next "value ->" "Pops into local 1."
    Stloc2 "stloc.2" 0x0C None Next "value ->" "Pops into local 2."
    Stloc3 "stloc.3" 0x0D None Next "value ->" "Pops into local 3."
    LdargS "ldarg.s" 0x0E ShortArgument Next "-> value" "Pushes an argument (index up to 255)."
    LdargaS "ldarga.s" 0x0F ShortArgument Next "-> address" "Pushes an argument's address (index up to 255)."
    StargS "starg.s" 0x10 ShortArgument Next "value ->" "Pops into an argument (index up to 255)."
    LdlocS "ldloc.s" 0x11 ShortLocal Next "-> value" "Pushes a local (index up to 255)."
    LdlocaS "ldloca.s" 0x12 ShortLocal Next "-> address" "Pushes a local's address (index up to 255)."
    StlocS "stloc.s" 0x13 ShortLocal Next "value ->" "Pops into a local (index up to 255)."
    Ldnull "ldnull" 0x14 None Next "-> null" "Pushes the null reference."
    LdcI4M1 "ldc.i4.m1" 0x15 None Next "-> int32" "Pushes -1."
    LdcI40 "ldc.i4.0" 0x16 None Next "-> int32" "Pushes 0."
    LdcI41 "ldc.i4.1" 0x17 None Next "-> int32" "Pushes 1."
    LdcI42 "ldc.i4.2" 0x18 None Next "-> int32" "Pushes 2."
    LdcI43 "ldc.i4.3" 0x19 None Next "-> int32" "Pushes 3."
    LdcI44 "ldc.i4.4" 0x1A None Next "-> int32" "Pushes 4."
    LdcI45 "ldc.i4.5" 0x1B None Next "-> int32" "Pushes 5."
    LdcI46 "ldc.i4.6" 0x1C None Next "-> int32" "Pushes 6."
    LdcI47 "ldc.i4.7" 0x1D None Next "-> int32" "Pushes 7."
    LdcI48 "ldc.i4.8" 0x1E None Next "-> int32" "Pushes 8."
    LdcI4S "ldc.i4.s" 0x1F Int8 Next "-> int32" "Pushes a constant from -128 to 127."
    LdcI4 "ldc.i4" 0x20 Int32 Next "-> int32" "Pushes an int32 constant."
    LdcI8 "ldc.i8" 0x21 Int64 Next "-> int64" "Pushes an int64 constant."
    LdcR4 "ldc.r4" 0x22 Float32 Next "-> float32" "Pushes a float32 constant."
    LdcR8 "ldc.r8" 0x23 Float64 Next "-> float64" "Pushes a float64 constant."
    Dup "dup" 0x25 None Next "value -> value, value" "Copies the top value."
    Pop "pop" 0x26 None Next "value ->" "Discards the top value."
    Jmp "jmp" 0x27 Method Return "->" "Leaves for a method, passing on the current arguments."
    Call "call" 0x28 Method Call "arguments -> result" "Calls a method."
    Calli "calli" 0x29 Signature Call "arguments, pointer -> result" "Calls through a function pointer."
    Ret "ret" 0x2A None Return "result ->" "Returns to the caller."
    BrS "br.s" 0x2B ShortBranch Branch "->" "Branches (short form)."
    BrfalseS "brfalse.s" 0x2C ShortBranch ConditionalBranch "value ->" "Branches if the value is zero or null (short form)."
    BrtrueS "brtrue.s" 0x2D ShortBranch ConditionalBranch "value ->" "Branches unless the value is zero or null (short form)."
    BeqS "beq.s" 0x2E ShortBranch ConditionalBranch "a, b ->" "Branches if a == b (short form)."
    BgeS "bge.s" 0x2F ShortBranch ConditionalBranch "a, b ->" "Branches if a >= b (short form)."
    BgtS "bgt.s" 0x30 ShortBranch ConditionalBranch "a, b ->" "Branches if a > b (short form)."
    BleS "ble.s" 0x31 ShortBranch ConditionalBranch "a, b ->" "Branches if a <= b (short form)."
    BltS "blt.s" 0x32 ShortBranch ConditionalBranch "a, b ->" "Branches if a < b (short form)."
    BneUnS "bne.un.s" 0x33 ShortBranch ConditionalBranch "a, b ->" "Branches if a != b, or unordered (short form)."
    BgeUnS "bge.un.s" 0x34 ShortBranch ConditionalBranch "a, b ->" "Branches if a >= b, unsigned or unordered (short form)."
    BgtUnS "bgt.un.s" 0x35 ShortBranch ConditionalBranch "a, b ->" "Branches if a > b, unsigned or unordered (short form)."
    BleUnS "ble.un.s" 0x36 ShortBranch ConditionalBranch "a, b ->" "Branches if a <= b, unsigned or unordered (short form)."
    BltUnS "blt.un.s" 0x37 ShortBranch ConditionalBranch "a, b ->" "Branches if a < b, unsigned or unordered (short form)."
    Br "br" 0x38 Branch Branch "->" "Branches."
    Brfalse "brfalse" 0x39 Branch ConditionalBranch "value ->" "Branches if the value is zero or null."
    Brtrue "brtrue" 0x3A Branch ConditionalBranch "value ->" "Branches unless the value is zero or null."
    Beq "beq" 0x3B Branch ConditionalBranch "a, b ->" "Branches if a == b."
    Bge "bge" 0x3C Branch ConditionalBranch "a, b ->" "Branches if a >= b."
    Bgt "bgt" 0x3D Branch ConditionalBranch "a, b ->" "Branches if a > b."
    Ble "ble" 0x3E Branch ConditionalBranch "a, b ->" "Branches if a <= b."
    Blt "blt" 0x3F Branch ConditionalBranch "a, b ->" "Branches if a < b."
    BneUn "bne.un" 0x40 Branch ConditionalBranch "a, b ->" "Branches if a != b, or unordered."
    BgeUn "bge.un" 0x41 Branch ConditionalBranch "a, b ->" "Branches if a >= b, unsigned or unordered."
    BgtUn "bgt.un" 0x42 Branch ConditionalBranch "a, b ->" "Branches if a > b, unsigned or unordered."
    BleUn "ble.un" 0x43 Branch ConditionalBranch "a, b ->" "Branches if a <= b, unsigned or unordered."
    BltUn "blt.un" 0x44 Branch ConditionalBranch "a, b ->" "Branches if a < b, unsigned or unordered."
    Switch "switch" 0x45 Switch ConditionalBranch "index ->" "Branches to the target at the index, if there is one."
    LdindI1 "ldind.i1" 0x46 None Next "address -> value" "Loads an int8."
    LdindU1 "ldind.u1" 0x47 None Next "address -> value" "Loads a uint8."
    LdindI2 "ldind.i2" 0x48 None Next "address -> value" "Loads an int16."
    LdindU2 "ldind.u2" 0x49 None Next "address -> value" "Loads a uint16."
    LdindI4 "ldind.i4" 0x4A None Next "address -> value" "Loads an int32."
    LdindU4 "ldind.u4" 0x4B None Next "address -> value" "Loads a uint32."
    LdindI8 "ldind.i8" 0x4C None Next "address -> value" "Loads an int64."
    LdindI "ldind.i" 0x4D None Next "address -> value" "Loads a native int."
    LdindR4 "ldind.r4" 0x4E None Next "address -> value" "Loads a float32."
    LdindR8 "ldind.r8" 0x4F None Next "address -> value" "Loads a float64."
    LdindRef "ldind.ref" 0x50 None Next "address -> value" "Loads an object reference."
    StindRef "stind.ref" 0x51 None Next "address, value ->" "Stores an object reference."
    StindI1 "stind.i1" 0x52 None Next "address, value ->" "Stores an int8."
    StindI2 "stind.i2" 0x53 None Next "address, value ->" "Stores an int16."
    StindI4 "stind.i4" 0x54 None Next "address, value ->" "Stores an int32."
    StindI8 "stind.i8" 0x55 None Next "address, value ->" "Stores an int64."
    StindR4 "stind.r4" 0x56 None Next "address, value ->" "Stores a float32."
    StindR8 "stind.r8" 0x57 None Next "address, value ->" "Stores a float64."
    Add "add" 0x58 None Next "a, b -> result" "Computes a + b, wrapping."
    Sub "sub" 0x59 None Next "a, b -> result" "Computes a - b, wrapping."
    Mul "mul" 0x5A None Next "a, b -> result" "Computes a * b, wrapping."
    Div "div" 0x5B None Next "a, b -> result" "Computes a / b, integers rounding towards zero."
    DivUn "div.un" 0x5C None Next "a, b -> result" "Computes a / b, unsigned."
    Rem "rem" 0x5D None Next "a, b -> result" "Computes the remainder of a / b, with the sign of a."
    RemUn "rem.un" 0x5E None Next "a, b -> result" "Computes the remainder of a / b, unsigned."
    And "and" 0x5F None Next "a, b -> result" "Computes the bitwise and."
    Or "or" 0x60 None Next "a, b -> result" "Computes the bitwise or."
    Xor "xor" 0x61 None Next "a, b -> result" "Computes the bitwise exclusive or."
    Shl "shl" 0x62 None Next "a, b -> result" "Computes a shifted left by b."
    Shr "shr" 0x63 None Next "a, b -> result" "Computes a shifted right by b, keeping the sign."
    ShrUn "shr.un" 0x64 None Next "a, b -> result" "Computes a shifted right by b, filling with zeros."
    Neg "neg" 0x65 None Next "value -> result" "Negates."
    Not "not" 0x66 None Next "value -> result" "Inverts every bit."
    ConvI1 "conv.i1" 0x67 None Next "value -> result" "Converts to int8."
    ConvI2 "conv.i2" 0x68 None Next "value -> result" "Converts to int16."
    ConvI4 "conv.i4" 0x69 None Next "value -> result" "Converts to int32."
    ConvI8 "conv.i8" 0x6A None Next "value -> result" "Converts to int64."
    ConvR4 "conv.r4" 0x6B None Next "value -> result" "Converts to float32."
    ConvR8 "conv.r8" 0x6C None Next "value -> result" "Converts to float64."
    ConvU4 "conv.u4" 0x6D None Next "value -> result" "Converts to uint32."
    ConvU8 "conv.u8" 0x6E None Next "value -> result" "Converts to uint64."
    Callvirt "callvirt" 0x6F Method Call "object, arguments -> result" "Calls the method that the object's type selects."
    Cpobj "cpobj" 0x70 Type Next "to, from ->" "Copies a value between addresses."
    Ldobj "ldobj" 0x71 Type Next "address -> value" "Loads a value of the type."
    Ldstr "ldstr" 0x72 String Next "-> string" "Pushes a string literal."
    Newobj "newobj" 0x73 Method Call "arguments -> object" "Creates an object or value and calls its constructor."
    Castclass "castclass" 0x74 Type Next "object -> object" "Casts to the type, or throws."
    Isinst "isinst" 0x75 Type Next "object -> object" "Casts to the type, or gives null."
    ConvRUn "conv.r.un" 0x76 None Next "value -> result" "Converts an unsigned integer to a float."
    Unbox "unbox" 0x79 Type Next "object -> address" "Pushes the address of a boxed value."
    Throw "throw" 0x7A None Throw "object ->" "Throws an exception."
    Ldfld "ldfld" 0x7B Field Next "object -> value" "Loads an instance field."
    Ldflda "ldflda" 0x7C Field Next "object -> address" "Pushes an instance field's address."
    Stfld "stfld" 0x7D Field Next "object, value ->" "Stores an instance field."
    Ldsfld "ldsfld" 0x7E Field Next "-> value" "Loads a static field."
    Ldsflda "ldsflda" 0x7F Field Next "-> address" "Pushes a static field's address."
    Stsfld "stsfld" 0x80 Field Next "value ->" "Stores a static field."
    Stobj "stobj" 0x81 Type Next "address, value ->" "Stores a value of the type."
    ConvOvfI1Un "conv.ovf.i1.un" 0x82 None Next "value -> result" "Converts an unsigned value to int8; throws on overflow."
    ConvOvfI2Un "conv.ovf.i2.un" 0x83 None Next "value -> result" "Converts an unsigned value to int16; throws on overflow."
    ConvOvfI4Un "conv.ovf.i4.un" 0x84 None Next "value -> result" "Converts an unsigned value to int32; throws on overflow."
    ConvOvfI8Un "conv.ovf.i8.un" 0x85 None Next "value -> result" "Converts an unsigned value to int64; throws on overflow."
    ConvOvfU1Un "conv.ovf.u1.un" 0x86 None Next "value -> result" "Converts an unsigned value to uint8; throws on overflow."
    ConvOvfU2Un "conv.ovf.u2.un" 0x87 None Next "value -> result" "Converts an unsigned value to uint16; throws on overflow."
    ConvOvfU4Un "conv.ovf.u4.un" 0x88 None Next "value -> result" "Converts an unsigned value to uint32; throws on overflow."
    ConvOvfU8Un "conv.ovf.u8.un" 0x89 None Next "value -> result" "Converts an unsigned value to uint64; throws on overflow."
    ConvOvfIUn "conv.ovf.i.un" 0x8A None Next "value -> result" "Converts an unsigned value to native int; throws on overflow."
    ConvOvfUUn "conv.ovf.u.un" 0x8B None Next "value -> result" "Converts an unsigned value to native uint; throws on overflow."
    Box "box" 0x8C Type Next "value -> object" "Copies a value into a new object."
    Newarr "newarr" 0x8D Type Next "length -> array" "Creates a zeroed array."
    Ldlen "ldlen" 0x8E None Next "array -> length" "Pushes an array's length."
    Ldelema "ldelema" 0x8F Type Next "array, index -> address" "Pushes an element's address."
    LdelemI1 "ldelem.i1" 0x90 None Next "array, index -> value" "Loads an int8 element."
    LdelemU1 "ldelem.u1" 0x91 None Next "array, index -> value" "Loads a uint8 element."
    LdelemI2 "ldelem.i2" 0x92 None Next "array, index -> value" "Loads an int16 element."
    LdelemU2 "ldelem.u2" 0x93 None Next "array, index -> value" "Loads a uint16 element."
    LdelemI4 "ldelem.i4" 0x94 None Next "array, index -> value" "Loads an int32 element."
    LdelemU4 "ldelem.u4" 0x95 None Next "array, index -> value" "Loads a uint32 element."
    LdelemI8 "ldelem.i8" 0x96 None Next "array, index -> value" "Loads an int64 element."
    LdelemI "ldelem.i" 0x97 None Next "array, index -> value" "Loads a native int element."
    LdelemR4 "ldelem.r4" 0x98 None Next "array, index -> value" "Loads a float32 element."
    LdelemR8 "ldelem.r8" 0x99 None Next "array, index -> value" "Loads a float64 element."
    LdelemRef "ldelem.ref" 0x9A None Next "array, index -> value" "Loads an object reference element."
    StelemI "stelem.i" 0x9B None Next "array, index, value ->" "Stores a native int element."
    StelemI1 "stelem.i1" 0x9C None Next "array, index, value ->" "Stores an int8 element."
    StelemI2 "stelem.i2" 0x9D None Next "array, index, value ->" "Stores an int16 element."
    StelemI4 "stelem.i4" 0x9E None Next "array, index, value ->" "Stores an int32 element."
    StelemI8 "stelem.i8" 0x9F None Next "array, index, value ->" "Stores an int64 element."
    StelemR4 "stelem.r4" 0xA0 None Next "array, index, value ->" "Stores a float32 element."
    StelemR8 "stelem.r8" 0xA1 None Next "array, index, value ->" "Stores a float64 element."
    StelemRef "stelem.ref" 0xA2 None Next "array, index, value ->" "Stores an object reference element."
    Ldelem "ldelem" 0xA3 Type Next "array, index -> value" "Loads an element of the type."
    Stelem "stelem" 0xA4 Type Next "array, index, value ->" "Stores an element of the type."
    UnboxAny "unbox.any" 0xA5 Type Next "object -> value" "Unboxes a value type, or casts a reference."
    ConvOvfI1 "conv.ovf.i1" 0xB3 None Next "value -> result" "Converts to int8; throws on overflow."
    ConvOvfU1 "conv.ovf.u1" 0xB4 None Next "value -> result" "Converts to uint8; throws on overflow."
    ConvOvfI2 "conv.ovf.i2" 0xB5 None Next "value -> result" "Converts to int16; throws on overflow."
    ConvOvfU2 "conv.ovf.u2" 0xB6 None Next "value -> result" "Converts to uint16; throws on overflow."
    ConvOvfI4 "conv.ovf.i4" 0xB7 None Next "value -> result" "Converts to int32; throws on overflow."
    ConvOvfU4 "conv.ovf.u4" 0xB8 None Next "value -> result" "Converts to uint32; throws on overflow."
    ConvOvfI8 "conv.ovf.i8" 0xB9 None Next "value -> result" "Converts to int64; throws on overflow."
    ConvOvfU8 "conv.ovf.u8" 0xBA None Next "value -> result" "Converts to uint64; throws on overflow."
    Refanyval "refanyval" 0xC2 Type Next "typedref -> address" "Pushes the address in a typed reference."
    Ckfinite "ckfinite" 0xC3 None Next "value -> value" "Throws on NaN or an infinity."
    Mkrefany "mkrefany" 0xC6 Type Next "address -> typedref" "Makes a typed reference."
    Ldtoken "ldtoken" 0xD0 Token Next "-> handle" "Pushes the handle of a type, method or field."
    ConvU2 "conv.u2" 0xD1 None Next "value -> result" "Converts to uint16."
    ConvU1 "conv.u1" 0xD2 None Next "value -> result" "Converts to uint8."
    ConvI "conv.i" 0xD3 None Next "value -> result" "Converts to native int."
    ConvOvfI "conv.ovf.i" 0xD4 None Next "value -> result" "Converts to native int; throws on overflow."
    ConvOvfU "conv.ovf.u" 0xD5 None Next "value -> result" "Converts to native uint; throws on overflow."
    AddOvf "add.ovf" 0xD6 None Next "a, b -> result" "Computes a + b; throws on overflow."
    AddOvfUn "add.ovf.un" 0xD7 None Next "a, b -> result" "Computes a + b, unsigned; throws on overflow."
    MulOvf "mul.ovf" 0xD8 None Next "a, b -> result" "Computes a * b; throws on overflow."
    MulOvfUn "mul.ovf.un" 0xD9 None Next "a, b -> result" "Computes a * b, unsigned; throws on overflow."
    SubOvf "sub.ovf" 0xDA None Next "a, b -> result" "Computes a - b; throws on overflow."
    SubOvfUn "sub.ovf.un" 0xDB None Next "a, b -> result" "Computes a - b, unsigned; throws on overflow."
    Endfinally "endfinally" 0xDC None Return "->" "Ends a finally or fault handler."
    Leave "leave" 0xDD Branch Branch "->" "Empties the stack, runs finally handlers and branches."
    LeaveS "leave.s" 0xDE ShortBranch Branch "->" "Empties the stack, runs finally handlers and branches (short form)."
    StindI "stind.i" 0xDF None Next "address, value ->" "Stores a native int."
    ConvU "conv.u" 0xE0 None Next "value -> result" "Converts to native uint."
    Arglist "arglist" 0xFE00 None Next "-> handle" "Pushes the handle of the variable arguments."
    Ceq "ceq" 0xFE01 None Next "a, b -> int32" "Pushes 1 if a == b, else 0."
    Cgt "cgt" 0xFE02 None Next "a, b -> int32" "Pushes 1 if a > b, else 0."
    CgtUn "cgt.un" 0xFE03 None Next "a, b -> int32" "Pushes 1 if a > b, unsigned or unordered, else 0."
    Clt "clt" 0xFE04 None Next "a, b -> int32" "Pushes 1 if a < b, else 0."
    CltUn "clt.un" 0xFE05 None Next "a, b -> int32" "Pushes 1 if a < b, unsigned or unordered, else 0."
    Ldftn "ldftn" 0xFE06 Method Next "-> pointer" "Pushes a pointer to a method."
    Ldvirtftn "ldvirtftn" 0xFE07 Method Next "object -> pointer" "Pushes a pointer to the method that the object's type selects."
    Ldarg "ldarg" 0xFE09 Argument Next "-> value" "Pushes an argument."
    Ldarga "ldarga" 0xFE0A Argument Next "-> address" "Pushes an argument's address."
    Starg "starg" 0xFE0B Argument Next "value ->" "Pops into an argument."
    Ldloc "ldloc" 0xFE0C Local Next "-> value" "Pushes a local."
    Ldloca "ldloca" 0xFE0D Local Next "-> address" "Pushes a local's address."
    Stloc "stloc" 0xFE0E Local Next "value ->" "Pops into a local."
    Localloc "localloc" 0xFE0F None Next "size -> address" "Allocates bytes that live until the method returns."
    Endfilter "endfilter" 0xFE11 None Return "int32 ->" "Ends a filter; 1 accepts the exception."
    Unaligned "unaligned." 0xFE12 UInt8 Prefix "->" "The next access may be aligned only to the operand."
    Volatile "volatile." 0xFE13 None Prefix "->" "The next access is volatile."
    Tail "tail." 0xFE14 None Prefix "->" "The next call replaces the current frame."
    Initobj "initobj" 0xFE15 Type Next "address ->" "Zeroes a value of the type."
    Constrained "constrained." 0xFE16 Type Prefix "->" "The next call is made on the type, through an address."
    Cpblk "cpblk" 0xFE17 None Next "to, from, size ->" "Copies bytes."
    Initblk "initblk" 0xFE18 None Next "address, value, size ->" "Fills bytes."
    No "no." 0xFE19 UInt8 Prefix "->" "The next instruction may skip the checks in the operand."
    Rethrow "rethrow" 0xFE1A None Throw "->" "Throws the exception being handled again."
    Sizeof "sizeof" 0xFE1C Type Next "-> size" "Pushes the type's size in bytes."
    Refanytype "refanytype" 0xFE1D None Next "typedref -> handle" "Pushes the type in a typed reference."
    Readonly "readonly." 0xFE1E None Prefix "->" "The next element address is only read, so its type goes unchecked."
}
