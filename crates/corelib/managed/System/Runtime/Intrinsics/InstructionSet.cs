// The base of Sse2, AdvSimd and their kin. Programs test IsSupported, and fall back on portable code.
namespace System.Runtime.Intrinsics;

// The loader gives a class that derives from this any static method that a program names, so that the code behind such
// a test still loads. Calling one throws PlatformNotSupportedException.
public abstract class InstructionSet
{
    private protected InstructionSet() { }

    public static bool IsSupported => false;
}
