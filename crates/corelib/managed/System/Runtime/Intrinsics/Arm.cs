// The instruction sets of Arm processors, none of which is supported, and the types of their operands.
namespace System.Runtime.Intrinsics.Arm;

public abstract class AdvSimd : InstructionSet
{
    public abstract class Arm64 : InstructionSet;
}

public abstract class Aes : InstructionSet
{
    public abstract class Arm64 : InstructionSet;
}

public abstract class ArmBase : InstructionSet
{
    public abstract class Arm64 : InstructionSet;
}

public abstract class Crc32 : InstructionSet
{
    public abstract class Arm64 : InstructionSet;
}

public abstract class Dp : InstructionSet
{
    public abstract class Arm64 : InstructionSet;
}

public abstract class Rdm : InstructionSet
{
    public abstract class Arm64 : InstructionSet;
}

public abstract class Sha1 : InstructionSet
{
    public abstract class Arm64 : InstructionSet;
}

public abstract class Sha256 : InstructionSet
{
    public abstract class Arm64 : InstructionSet;
}

public abstract class Sve : InstructionSet
{
    public abstract class Arm64 : InstructionSet;
}

public abstract class Sve2 : InstructionSet
{
    public abstract class Arm64 : InstructionSet;
}

public enum SveMaskPattern : byte
{
    LargestPowerOf2,
    VectorCount1,
    VectorCount2,
    VectorCount3,
    VectorCount4,
    VectorCount5,
    VectorCount6,
    VectorCount7,
    VectorCount8,
    VectorCount16,
    VectorCount32,
    VectorCount64,
    VectorCount128,
    VectorCount256,
    LargestMultipleOf4 = 29,
    LargestMultipleOf3,
    All,
}

public enum SvePrefetchType : byte
{
    LoadL1Temporal,
    LoadL1NonTemporal,
    LoadL2Temporal,
    LoadL2NonTemporal,
    LoadL3Temporal,
    LoadL3NonTemporal,
    StoreL1Temporal = 8,
    StoreL1NonTemporal,
    StoreL2Temporal,
    StoreL2NonTemporal,
    StoreL3Temporal,
    StoreL3NonTemporal,
}
