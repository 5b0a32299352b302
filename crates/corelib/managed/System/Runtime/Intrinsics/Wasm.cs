// The instruction sets of WebAssembly, none of which is supported, and the types of their operands.
namespace System.Runtime.Intrinsics.Wasm;

public abstract class PackedSimd : InstructionSet;
