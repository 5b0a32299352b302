// Attributes that tell editors, designers and serializers how to treat a type or a member.
namespace System.ComponentModel;

public enum EditorBrowsableState { Always, Never, Advanced }

[AttributeUsage(AttributeTargets.Class | AttributeTargets.Struct | AttributeTargets.Enum | AttributeTargets.Constructor
    | AttributeTargets.Method | AttributeTargets.Property | AttributeTargets.Field | AttributeTargets.Event
    | AttributeTargets.Delegate | AttributeTargets.Interface)]
public sealed class EditorBrowsableAttribute(EditorBrowsableState state) : Attribute
{
    public EditorBrowsableAttribute() : this(EditorBrowsableState.Always) { }

    public EditorBrowsableState State => state;
}

[AttributeUsage(AttributeTargets.All)]
public sealed class TypeConverterAttribute(string typeName) : Attribute
{
    public static readonly TypeConverterAttribute Default = new();

    public TypeConverterAttribute() : this("") { }
    public TypeConverterAttribute(Type type) : this(Throw.IfNull(type).AssemblyQualifiedName) { }

    public string ConverterTypeName { get; } = Throw.IfNull(typeName);
}

[AttributeUsage(AttributeTargets.Class, Inherited = true)]
public sealed class TypeDescriptionProviderAttribute(string typeName) : Attribute
{
    public TypeDescriptionProviderAttribute(Type type) : this(Throw.IfNull(type).AssemblyQualifiedName) { }

    public string TypeName { get; } = Throw.IfNull(typeName);
}
