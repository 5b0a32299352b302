// The attributes that control layout, parameter passing and imports.
namespace System.Runtime.InteropServices;

[AttributeUsage(AttributeTargets.Class | AttributeTargets.Struct, Inherited = false)]
public sealed class StructLayoutAttribute(LayoutKind layoutKind) : Attribute
{
    public CharSet CharSet;
    public int Pack;
    public int Size;

    public StructLayoutAttribute(short layoutKind) : this((LayoutKind)layoutKind) { }

    public LayoutKind Value => layoutKind;
}

[AttributeUsage(AttributeTargets.Field, Inherited = false)]
public sealed class FieldOffsetAttribute(int offset) : Attribute
{
    public int Value => offset;
}

[AttributeUsage(AttributeTargets.Field | AttributeTargets.Parameter | AttributeTargets.ReturnValue, Inherited = false)]
public sealed class MarshalAsAttribute(UnmanagedType unmanagedType) : Attribute
{
    public UnmanagedType ArraySubType;
    public int IidParameterIndex;
    public string MarshalCookie;
    public string MarshalType;
    public Type MarshalTypeRef;
    public VarEnum SafeArraySubType;
    public Type SafeArrayUserDefinedSubType;
    public int SizeConst;
    public short SizeParamIndex;

    public MarshalAsAttribute(short unmanagedType) : this((UnmanagedType)unmanagedType) { }

    public UnmanagedType Value => unmanagedType;
}

[AttributeUsage(AttributeTargets.Parameter, Inherited = false)]
public sealed class InAttribute : Attribute;

[AttributeUsage(AttributeTargets.Parameter, Inherited = false)]
public sealed class OutAttribute : Attribute;

[AttributeUsage(AttributeTargets.Parameter, Inherited = false)]
public sealed class OptionalAttribute : Attribute;

[AttributeUsage(AttributeTargets.Parameter)]
public sealed class DefaultParameterValueAttribute(object value) : Attribute
{
    public object Value => value;
}

[AttributeUsage(AttributeTargets.Method, Inherited = false)]
public sealed class DllImportAttribute(string dllName) : Attribute
{
    public string EntryPoint;
    public CharSet CharSet;
    public bool SetLastError;
    public bool ExactSpelling;
    public CallingConvention CallingConvention;
    public bool BestFitMapping;
    public bool PreserveSig;
    public bool ThrowOnUnmappableChar;

    public string Value => dllName;
}

[AttributeUsage(AttributeTargets.Method, Inherited = false)]
public sealed class LibraryImportAttribute(string libraryName) : Attribute
{
    public string LibraryName => libraryName;
    public string EntryPoint { get; set; }
    public bool SetLastError { get; set; }
    public StringMarshalling StringMarshalling { get; set; }
    public Type StringMarshallingCustomType { get; set; }
}

[AttributeUsage(AttributeTargets.Module, Inherited = false)]
public sealed class DefaultCharSetAttribute(CharSet charSet) : Attribute
{
    public CharSet CharSet => charSet;
}

[AttributeUsage(AttributeTargets.Assembly | AttributeTargets.Method)]
public sealed class DefaultDllImportSearchPathsAttribute(DllImportSearchPath paths) : Attribute
{
    public DllImportSearchPath Paths => paths;
}

[AttributeUsage(
    AttributeTargets.Assembly | AttributeTargets.Class | AttributeTargets.Struct | AttributeTargets.Interface,
    Inherited = false)]
public sealed class BestFitMappingAttribute(bool BestFitMapping) : Attribute
{
    public bool ThrowOnUnmappableChar;

    public bool BestFitMapping { get; } = BestFitMapping;
}

[AttributeUsage(AttributeTargets.Method, Inherited = false)]
public sealed class LCIDConversionAttribute(int lcid) : Attribute
{
    public int Value => lcid;
}

[AttributeUsage(AttributeTargets.Method, Inherited = false)]
public sealed class PreserveSigAttribute : Attribute;

[AttributeUsage(AttributeTargets.Method, Inherited = false)]
public sealed class SuppressGCTransitionAttribute : Attribute;

[AttributeUsage(AttributeTargets.Method, Inherited = false)]
public sealed class WasmImportLinkageAttribute : Attribute;

[AttributeUsage(AttributeTargets.Method, Inherited = false)]
public sealed class AllowReversePInvokeCallsAttribute : Attribute;

[AttributeUsage(AttributeTargets.Method, Inherited = false)]
public sealed class UnmanagedCallConvAttribute : Attribute
{
    public Type[] CallConvs;
}

[AttributeUsage(AttributeTargets.Method, Inherited = false)]
public sealed class UnmanagedCallersOnlyAttribute : Attribute
{
    public Type[] CallConvs;
    public string EntryPoint;
}

[AttributeUsage(AttributeTargets.Delegate, Inherited = false)]
public sealed class UnmanagedFunctionPointerAttribute(CallingConvention callingConvention) : Attribute
{
    public bool BestFitMapping;
    public CharSet CharSet;
    public bool SetLastError;
    public bool ThrowOnUnmappableChar;

    public UnmanagedFunctionPointerAttribute() : this(CallingConvention.Winapi) { }

    public CallingConvention CallingConvention => callingConvention;
}
