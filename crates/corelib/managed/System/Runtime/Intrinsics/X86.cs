// The instruction sets of x86 processors, none of which is supported, and the types of their operands.
namespace System.Runtime.Intrinsics.X86;

public abstract class Aes : InstructionSet
{
    public abstract class X64 : InstructionSet;
}

public abstract class Avx : InstructionSet
{
    public abstract class X64 : InstructionSet;
}

public abstract class Avx10v1 : InstructionSet
{
    public abstract class X64 : InstructionSet;
    public abstract class V512 : InstructionSet
    {
        public abstract class X64 : InstructionSet;
    }
}

public abstract class Avx10v2 : InstructionSet
{
    public abstract class X64 : InstructionSet;
    public abstract class V512 : InstructionSet
    {
        public abstract class X64 : InstructionSet;
    }
}

public abstract class Avx2 : InstructionSet
{
    public abstract class X64 : InstructionSet;
}

public abstract class Avx512BW : InstructionSet
{
    public abstract class VL : InstructionSet;
    public abstract class X64 : InstructionSet;
}

public abstract class Avx512CD : InstructionSet
{
    public abstract class VL : InstructionSet;
    public abstract class X64 : InstructionSet;
}

public abstract class Avx512DQ : InstructionSet
{
    public abstract class VL : InstructionSet;
    public abstract class X64 : InstructionSet;
}

public abstract class Avx512F : InstructionSet
{
    public abstract class VL : InstructionSet;
    public abstract class X64 : InstructionSet;
}

public abstract class Avx512Vbmi : InstructionSet
{
    public abstract class VL : InstructionSet;
    public abstract class X64 : InstructionSet;
}

public abstract class Avx512Vbmi2 : InstructionSet
{
    public abstract class VL : InstructionSet;
    public abstract class X64 : InstructionSet;
}

public abstract class AvxVnni : InstructionSet
{
    public abstract class X64 : InstructionSet;
}

public abstract class AvxVnniInt16 : InstructionSet
{
    public abstract class X64 : InstructionSet;
    public abstract class V512 : InstructionSet;
}

public abstract class AvxVnniInt8 : InstructionSet
{
    public abstract class X64 : InstructionSet;
    public abstract class V512 : InstructionSet;
}

public abstract class Bmi1 : InstructionSet
{
    public abstract class X64 : InstructionSet;
}

public abstract class Bmi2 : InstructionSet
{
    public abstract class X64 : InstructionSet;
}

public abstract class Fma : InstructionSet
{
    public abstract class X64 : InstructionSet;
}

public abstract class Gfni : InstructionSet
{
    public abstract class X64 : InstructionSet;
    public abstract class V256 : InstructionSet;
    public abstract class V512 : InstructionSet;
}

public abstract class Lzcnt : InstructionSet
{
    public abstract class X64 : InstructionSet;
}

public abstract class Pclmulqdq : InstructionSet
{
    public abstract class X64 : InstructionSet;
    public abstract class V256 : InstructionSet;
    public abstract class V512 : InstructionSet;
}

public abstract class Popcnt : InstructionSet
{
    public abstract class X64 : InstructionSet;
}

public abstract class Sse : InstructionSet
{
    public abstract class X64 : InstructionSet;
}

public abstract class Sse2 : InstructionSet
{
    public abstract class X64 : InstructionSet;
}

public abstract class Sse3 : InstructionSet
{
    public abstract class X64 : InstructionSet;
}

public abstract class Sse41 : InstructionSet
{
    public abstract class X64 : InstructionSet;
}

public abstract class Sse42 : InstructionSet
{
    public abstract class X64 : InstructionSet;
}

public abstract class Ssse3 : InstructionSet
{
    public abstract class X64 : InstructionSet;
}

public abstract class X86Base : InstructionSet
{
    public abstract class X64 : InstructionSet;
}

public abstract class X86Serialize : InstructionSet
{
    public abstract class X64 : InstructionSet;
}

public enum FloatComparisonMode : byte
{
    OrderedEqualNonSignaling,
    OrderedLessThanSignaling,
    OrderedLessThanOrEqualSignaling,
    UnorderedNonSignaling,
    UnorderedNotEqualNonSignaling,
    UnorderedNotLessThanSignaling,
    UnorderedNotLessThanOrEqualSignaling,
    OrderedNonSignaling,
    UnorderedEqualNonSignaling,
    UnorderedNotGreaterThanOrEqualSignaling,
    UnorderedNotGreaterThanSignaling,
    OrderedFalseNonSignaling,
    OrderedNotEqualNonSignaling,
    OrderedGreaterThanOrEqualSignaling,
    OrderedGreaterThanSignaling,
    UnorderedTrueNonSignaling,
    OrderedEqualSignaling,
    OrderedLessThanNonSignaling,
    OrderedLessThanOrEqualNonSignaling,
    UnorderedSignaling,
    UnorderedNotEqualSignaling,
    UnorderedNotLessThanNonSignaling,
    UnorderedNotLessThanOrEqualNonSignaling,
    OrderedSignaling,
    UnorderedEqualSignaling,
    UnorderedNotGreaterThanOrEqualNonSignaling,
    UnorderedNotGreaterThanNonSignaling,
    OrderedFalseSignaling,
    OrderedNotEqualSignaling,
    OrderedGreaterThanOrEqualNonSignaling,
    OrderedGreaterThanNonSignaling,
    UnorderedTrueSignaling,
}

public enum FloatRoundingMode : byte
{
    ToEven = 8,
    ToNegativeInfinity,
    ToPositiveInfinity,
    ToZero,
}
