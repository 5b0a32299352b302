// The attributes and marker types that compilers read and write.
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

    public static bool IsDynamicCodeCompiled => false;
    public static bool IsDynamicCodeSupported => false;

    public static bool IsSupported(string feature) => feature is ByRefFields or ByRefLikeGenerics or CovariantReturnsOfClasses
        or DefaultImplementationsOfInterfaces or NumericIntPtr or PortablePdb or UnmanagedSignatureCallingConvention or VirtualStaticsInInterfaces;
}

[Flags]
public enum MethodImplOptions
{
    Unmanaged = 4, NoInlining = 8, ForwardRef = 16, Synchronized = 32, NoOptimization = 64, PreserveSig = 128,
    AggressiveInlining = 256, AggressiveOptimization = 512, InternalCall = 4096,
}

public enum MethodCodeType { IL, Native, OPTIL, Runtime }

public sealed class MethodImplAttribute(MethodImplOptions methodImplOptions) : Attribute
{
    public MethodCodeType MethodCodeType;

    public MethodImplAttribute() : this(default(MethodImplOptions)) { }
    public MethodImplAttribute(short value) : this((MethodImplOptions)value) { }

    public MethodImplOptions Value => methodImplOptions;
}

public sealed class AsyncMethodBuilderAttribute(Type builderType) : Attribute
{
    public Type BuilderType => builderType;
}

public sealed class CallerArgumentExpressionAttribute(string parameterName) : Attribute
{
    public string ParameterName => parameterName;
}

public sealed class CollectionBuilderAttribute(Type builderType, string methodName) : Attribute
{
    public Type BuilderType => builderType;
    public string MethodName => methodName;
}

public class CompilationRelaxationsAttribute(int relaxations) : Attribute
{
    public int CompilationRelaxations => relaxations;
}

[AttributeUsage(AttributeTargets.All, AllowMultiple = true, Inherited = false)]
public sealed class CompilerFeatureRequiredAttribute(string featureName) : Attribute
{
    public string FeatureName => featureName;
    public bool IsOptional { get; init; }
}

public sealed class DecimalConstantAttribute(byte scale, byte sign, int hi, int mid, int low) : Attribute
{
    public DecimalConstantAttribute(byte scale, byte sign, uint hi, uint mid, uint low) : this(scale, sign, (int)hi, (int)mid, (int)low) { }

    public decimal Value => new(low, mid, hi, sign != 0, scale);
}

public sealed class FixedBufferAttribute(Type elementType, int length) : Attribute
{
    public Type ElementType => elementType;
    public int Length => length;
}

public sealed class InlineArrayAttribute(int length) : Attribute
{
    public int Length => length;
}

[AttributeUsage(AttributeTargets.Assembly, AllowMultiple = true)]
public sealed class InternalsVisibleToAttribute(string assemblyName) : Attribute
{
    public string AssemblyName => assemblyName;
}

public sealed class InterpolatedStringHandlerArgumentAttribute(params string[] arguments) : Attribute
{
    public InterpolatedStringHandlerArgumentAttribute(string argument) : this(new[] { argument }) { }

    public string[] Arguments => arguments;
}

[AttributeUsage(AttributeTargets.All, Inherited = false)]
public sealed class NullableAttribute(byte[] value) : Attribute
{
    public readonly byte[] NullableFlags = value;

    public NullableAttribute(byte value) : this(new[] { value }) { }
}

[AttributeUsage(AttributeTargets.All, Inherited = false)]
public sealed class NullableContextAttribute(byte value) : Attribute
{
    public readonly byte Flag = value;
}

public sealed class OverloadResolutionPriorityAttribute(int priority) : Attribute
{
    public int Priority => priority;
}

public sealed class RefSafetyRulesAttribute(int version) : Attribute
{
    public int Version => version;
}

public sealed class RuntimeCompatibilityAttribute : Attribute
{
    public bool WrapNonExceptionThrows { get; set; }
}

public sealed class TupleElementNamesAttribute(string[] transformNames) : Attribute
{
    public Collections.Generic.IList<string> TransformNames => transformNames;
}

public class StateMachineAttribute(Type stateMachineType) : Attribute
{
    public Type StateMachineType => stateMachineType;
}

public sealed class AsyncIteratorStateMachineAttribute(Type stateMachineType) : StateMachineAttribute(stateMachineType);
public sealed class AsyncStateMachineAttribute(Type stateMachineType) : StateMachineAttribute(stateMachineType);
public sealed class IteratorStateMachineAttribute(Type stateMachineType) : StateMachineAttribute(stateMachineType);

public sealed class CallerFilePathAttribute : Attribute;
public sealed class CallerLineNumberAttribute : Attribute;
public sealed class CallerMemberNameAttribute : Attribute;
public sealed class CompilerGeneratedAttribute : Attribute;
public sealed class EnumeratorCancellationAttribute : Attribute;
public sealed class ExtensionAttribute : Attribute;
public sealed class ExtensionMarkerAttribute(string name) : Attribute { public string Name => name; }
public sealed class IndexerNameAttribute(string indexerName) : Attribute;
public sealed class InterpolatedStringHandlerAttribute : Attribute;
public sealed class IsByRefLikeAttribute : Attribute;
public sealed class IsReadOnlyAttribute : Attribute;
public sealed class IsUnmanagedAttribute : Attribute;
public sealed class ModuleInitializerAttribute : Attribute;
public sealed class ParamCollectionAttribute : Attribute;
public sealed class PreserveBaseOverridesAttribute : Attribute;
public sealed class RequiredMemberAttribute : Attribute;
public sealed class RequiresLocationAttribute : Attribute;
public sealed class ScopedRefAttribute : Attribute;
public sealed class SkipLocalsInitAttribute : Attribute;
public sealed class SpecialNameAttribute : Attribute;
public sealed class UnsafeValueTypeAttribute : Attribute;

public static class IsConst;
public static class IsExternalInit;
public static class IsVolatile;
public class CallConvCdecl;
public class CallConvStdcall;
