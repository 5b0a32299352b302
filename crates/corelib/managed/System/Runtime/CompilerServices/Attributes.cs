// What compilers ask of the runtime, how they mark methods and constants, and the marker types of signatures.
namespace System.Runtime.CompilerServices;

public static class RuntimeFeature
{
    public const string ByRefFields = nameof(ByRefFields);
    public const string ByRefLikeGenerics = nameof(ByRefLikeGenerics);
    public const string CovariantReturnsOfClasses = nameof(CovariantReturnsOfClasses);
    public const string DefaultImplementationsOfInterfaces = nameof(DefaultImplementationsOfInterfaces);
    public const string NumericIntPtr = nameof(NumericIntPtr);
    public const string PortablePdb = nameof(PortablePdb);
    public const string UnmanagedSignatureCallingConvention = nameof(UnmanagedSignatureCallingConvention);
    public const string VirtualStaticsInInterfaces = nameof(VirtualStaticsInInterfaces);

    public static bool IsDynamicCodeCompiled => true;
    public static bool IsDynamicCodeSupported => true;

    public static bool IsSupported(string feature) => feature is ByRefFields or ByRefLikeGenerics or CovariantReturnsOfClasses
        or DefaultImplementationsOfInterfaces or NumericIntPtr or PortablePdb or UnmanagedSignatureCallingConvention or VirtualStaticsInInterfaces;
}

[Flags]
public enum MethodImplOptions
{
    Unmanaged = 4, NoInlining = 8, ForwardRef = 16, Synchronized = 32, NoOptimization = 64, PreserveSig = 128,
    AggressiveInlining = 256, AggressiveOptimization = 512, InternalCall = 4096, Async = 8192,
}

public enum MethodCodeType { IL, Native, OPTIL, Runtime }

[AttributeUsage(AttributeTargets.Constructor | AttributeTargets.Method, Inherited = false)]
public sealed class MethodImplAttribute(MethodImplOptions methodImplOptions) : Attribute
{
    public MethodCodeType MethodCodeType;

    public MethodImplAttribute() : this(default(MethodImplOptions)) { }
    public MethodImplAttribute(short value) : this((MethodImplOptions)value) { }

    public MethodImplOptions Value => methodImplOptions;
}

[Flags]
public enum CompilationRelaxations { NoStringInterning = 8 }

[AttributeUsage(AttributeTargets.Assembly | AttributeTargets.Module | AttributeTargets.Class | AttributeTargets.Method)]
public class CompilationRelaxationsAttribute(int relaxations) : Attribute
{
    public CompilationRelaxationsAttribute(CompilationRelaxations relaxations) : this((int)relaxations) { }

    public int CompilationRelaxations => relaxations;
}

[AttributeUsage(AttributeTargets.Field | AttributeTargets.Parameter, Inherited = false)]
public abstract class CustomConstantAttribute : Attribute
{
    public abstract object Value { get; }
}

[AttributeUsage(AttributeTargets.Field | AttributeTargets.Parameter, Inherited = false)]
public sealed class DateTimeConstantAttribute(long ticks) : CustomConstantAttribute
{
    public override object Value => new DateTime(ticks);
}

[AttributeUsage(AttributeTargets.Field | AttributeTargets.Parameter, Inherited = false)]
public sealed class DecimalConstantAttribute(byte scale, byte sign, int hi, int mid, int low) : Attribute
{
    public DecimalConstantAttribute(byte scale, byte sign, uint hi, uint mid, uint low) : this(scale, sign, (int)hi, (int)mid, (int)low) { }

    public decimal Value => new(low, mid, hi, sign != 0, scale);
}

[AttributeUsage(AttributeTargets.Class | AttributeTargets.Struct | AttributeTargets.Property | AttributeTargets.Field
    | AttributeTargets.Event | AttributeTargets.Parameter | AttributeTargets.ReturnValue)]
public sealed class TupleElementNamesAttribute(string[] transformNames) : Attribute
{
    public Collections.Generic.IList<string> TransformNames => transformNames;
}

[AttributeUsage(AttributeTargets.Property)]
public sealed class IndexerNameAttribute(string indexerName) : Attribute;

public static class IsConst;
public static class IsExternalInit;
public static class IsVolatile;
public class CallConvCdecl;
public class CallConvFastcall;
public class CallConvMemberFunction;
public class CallConvStdcall;
public class CallConvSuppressGCTransition;
public class CallConvSwift;
public class CallConvThiscall;
