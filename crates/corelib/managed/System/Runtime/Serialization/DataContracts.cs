// The attributes of data contracts, which many serializers besides the framework's read.
namespace System.Runtime.Serialization;

[AttributeUsage(AttributeTargets.Class | AttributeTargets.Struct | AttributeTargets.Enum, Inherited = false)]
public sealed class DataContractAttribute : Attribute
{
    private Optional<string> name;
    private Optional<string> @namespace;
    private Optional<bool> isReference;

    public string Name { get => name.Value; set => name = new(value); }
    public bool IsNameSetExplicitly => name.IsSet;
    public string Namespace { get => @namespace.Value; set => @namespace = new(value); }
    public bool IsNamespaceSetExplicitly => @namespace.IsSet;
    public bool IsReference { get => isReference.Value; set => isReference = new(value); }
    public bool IsReferenceSetExplicitly => isReference.IsSet;
}

[AttributeUsage(AttributeTargets.Class | AttributeTargets.Struct, Inherited = false)]
public sealed class CollectionDataContractAttribute : Attribute
{
    private Optional<string> name;
    private Optional<string> @namespace;
    private Optional<string> itemName;
    private Optional<string> keyName;
    private Optional<string> valueName;
    private Optional<bool> isReference;

    public string Name { get => name.Value; set => name = new(value); }
    public bool IsNameSetExplicitly => name.IsSet;
    public string Namespace { get => @namespace.Value; set => @namespace = new(value); }
    public bool IsNamespaceSetExplicitly => @namespace.IsSet;
    public string ItemName { get => itemName.Value; set => itemName = new(value); }
    public bool IsItemNameSetExplicitly => itemName.IsSet;
    public string KeyName { get => keyName.Value; set => keyName = new(value); }
    public bool IsKeyNameSetExplicitly => keyName.IsSet;
    public string ValueName { get => valueName.Value; set => valueName = new(value); }
    public bool IsValueNameSetExplicitly => valueName.IsSet;
    public bool IsReference { get => isReference.Value; set => isReference = new(value); }
    public bool IsReferenceSetExplicitly => isReference.IsSet;
}

[AttributeUsage(AttributeTargets.Field | AttributeTargets.Property, Inherited = false)]
public sealed class DataMemberAttribute : Attribute
{
    private Optional<string> name;

    public string Name { get => name.Value; set => name = new(value); }
    public bool IsNameSetExplicitly => name.IsSet;
    public bool IsRequired { get; set; }
    public bool EmitDefaultValue { get; set; } = true;

    public int Order
    {
        get;
        set => field = value >= 0 ? value : throw new InvalidDataContractException(
            "Property 'Order' in DataMemberAttribute attribute cannot be a negative number.");
    } = -1;
}

[AttributeUsage(AttributeTargets.Field, Inherited = false)]
public sealed class EnumMemberAttribute : Attribute
{
    private Optional<string> text;

    public string Value { get => text.Value; set => text = new(value); }
    public bool IsValueSetExplicitly => text.IsSet;
}

[AttributeUsage(AttributeTargets.Field | AttributeTargets.Property, Inherited = false)]
public sealed class IgnoreDataMemberAttribute : Attribute;

[AttributeUsage(AttributeTargets.Class | AttributeTargets.Struct, AllowMultiple = true)]
public sealed class KnownTypeAttribute : Attribute
{
    public KnownTypeAttribute(Type type) => Type = type;
    public KnownTypeAttribute(string methodName) => MethodName = methodName;

    public Type Type { get; }
    public string MethodName { get; }
}

[Serializable]
public class InvalidDataContractException : Exception
{
    public InvalidDataContractException() { }
    public InvalidDataContractException(string message) : base(message) { }
    public InvalidDataContractException(string message, Exception innerException) : base(message, innerException) { }
    protected InvalidDataContractException(SerializationInfo info, StreamingContext context) : base(info, context) { }
}

// A setting that remembers whether it was ever given.
internal readonly struct Optional<T>(T value)
{
    public T Value => value;
    public bool IsSet { get; } = true;
}
