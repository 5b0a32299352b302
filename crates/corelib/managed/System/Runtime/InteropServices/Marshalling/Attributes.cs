// What tells the source generator of [LibraryImport] how to pass a type.
namespace System.Runtime.InteropServices.Marshalling;

public enum MarshalMode
{
    Default, ManagedToUnmanagedIn, ManagedToUnmanagedRef, ManagedToUnmanagedOut, UnmanagedToManagedIn,
    UnmanagedToManagedRef, UnmanagedToManagedOut, ElementIn, ElementRef, ElementOut,
}

[AttributeUsage(AttributeTargets.Struct | AttributeTargets.Class)]
public sealed class ContiguousCollectionMarshallerAttribute : Attribute;

[AttributeUsage(AttributeTargets.Struct | AttributeTargets.Class, AllowMultiple = true)]
public sealed class CustomMarshallerAttribute(
    Type managedType, MarshalMode marshalMode, Type marshallerType) : Attribute
{
    public Type ManagedType => managedType;
    public MarshalMode MarshalMode => marshalMode;
    public Type MarshallerType => marshallerType;

    public struct GenericPlaceholder;
}

[AttributeUsage(AttributeTargets.Parameter | AttributeTargets.ReturnValue, AllowMultiple = true)]
public sealed class MarshalUsingAttribute(Type nativeType) : Attribute
{
    public const string ReturnsCountValue = "return-value";

    public MarshalUsingAttribute() : this(null) { }

    public Type NativeType => nativeType;
    public string CountElementName { get; set; } = "";
    public int ConstantElementCount { get; set; }
    public int ElementIndirectionDepth { get; set; }
}

[AttributeUsage(
    AttributeTargets.Struct | AttributeTargets.Class | AttributeTargets.Enum | AttributeTargets.Interface |
    AttributeTargets.Delegate)]
public sealed class NativeMarshallingAttribute(Type nativeType) : Attribute
{
    public Type NativeType => nativeType;
}
