// The attributes that describe types to COM. They can be read, and have no effect.
namespace System.Runtime.InteropServices;

[AttributeUsage(
    AttributeTargets.Assembly | AttributeTargets.Class | AttributeTargets.Struct | AttributeTargets.Enum
    | AttributeTargets.Interface | AttributeTargets.Delegate | AttributeTargets.Method | AttributeTargets.Property
    | AttributeTargets.Field,
    Inherited = false)]
public sealed class ComVisibleAttribute(bool visibility) : Attribute
{
    public bool Value => visibility;
}

[AttributeUsage(
    AttributeTargets.Assembly | AttributeTargets.Class | AttributeTargets.Struct | AttributeTargets.Enum
    | AttributeTargets.Interface | AttributeTargets.Delegate,
    Inherited = false)]
public sealed class GuidAttribute(string guid) : Attribute
{
    public string Value => guid;
}

[AttributeUsage(AttributeTargets.Class | AttributeTargets.Interface, Inherited = false)]
public sealed class ComImportAttribute : Attribute;

[AttributeUsage(AttributeTargets.Assembly | AttributeTargets.Class, Inherited = false)]
public sealed class ClassInterfaceAttribute(ClassInterfaceType classInterfaceType) : Attribute
{
    public ClassInterfaceAttribute(short classInterfaceType) : this((ClassInterfaceType)classInterfaceType) { }

    public ClassInterfaceType Value => classInterfaceType;
}

[AttributeUsage(AttributeTargets.Interface, Inherited = false)]
public sealed class InterfaceTypeAttribute(ComInterfaceType interfaceType) : Attribute
{
    public InterfaceTypeAttribute(short interfaceType) : this((ComInterfaceType)interfaceType) { }

    public ComInterfaceType Value => interfaceType;
}

[AttributeUsage(AttributeTargets.Interface, Inherited = false)]
public sealed class CoClassAttribute(Type coClass) : Attribute
{
    public Type CoClass => coClass;
}

[AttributeUsage(AttributeTargets.Class, Inherited = false)]
public sealed class ComDefaultInterfaceAttribute(Type defaultInterface) : Attribute
{
    public Type Value => defaultInterface;
}

[AttributeUsage(AttributeTargets.Interface, Inherited = false)]
public sealed class ComEventInterfaceAttribute(Type SourceInterface, Type EventProvider) : Attribute
{
    public Type SourceInterface { get; } = SourceInterface;
    public Type EventProvider { get; } = EventProvider;
}

[AttributeUsage(AttributeTargets.Class)]
public sealed class ComSourceInterfacesAttribute(string sourceInterfaces) : Attribute
{
    public ComSourceInterfacesAttribute(Type sourceInterface) : this(Join(sourceInterface)) { }

    public ComSourceInterfacesAttribute(Type sourceInterface1, Type sourceInterface2)
        : this(Join(sourceInterface1, sourceInterface2)) { }

    public ComSourceInterfacesAttribute(Type sourceInterface1, Type sourceInterface2, Type sourceInterface3)
        : this(Join(sourceInterface1, sourceInterface2, sourceInterface3)) { }

    public ComSourceInterfacesAttribute(
        Type sourceInterface1, Type sourceInterface2, Type sourceInterface3, Type sourceInterface4)
        : this(Join(sourceInterface1, sourceInterface2, sourceInterface3, sourceInterface4)) { }

    public string Value => sourceInterfaces;

    private static string Join(params Type[] types) => string.Join('\0', Array.ConvertAll(types, type => type.FullName));
}

[AttributeUsage(
    AttributeTargets.Method | AttributeTargets.Property | AttributeTargets.Field | AttributeTargets.Event,
    Inherited = false)]
public sealed class DispIdAttribute(int dispId) : Attribute
{
    public int Value => dispId;
}

[AttributeUsage(AttributeTargets.Class, Inherited = false)]
public sealed class ProgIdAttribute(string progId) : Attribute
{
    public string Value => progId;
}

[AttributeUsage(
    AttributeTargets.Struct | AttributeTargets.Enum | AttributeTargets.Interface | AttributeTargets.Delegate,
    Inherited = false)]
public sealed class TypeIdentifierAttribute(string scope, string identifier) : Attribute
{
    public TypeIdentifierAttribute() : this(null, null) { }

    public string Scope => scope;
    public string Identifier => identifier;
}
