// The attribute by which a type names its converter to and from markup.
namespace System.Windows.Markup;

[AttributeUsage(AttributeTargets.Class | AttributeTargets.Struct | AttributeTargets.Enum | AttributeTargets.Method
    | AttributeTargets.Property | AttributeTargets.Interface, AllowMultiple = false, Inherited = true)]
public sealed class ValueSerializerAttribute : Attribute
{
    private readonly Type _type;
    private readonly string _typeName;

    public ValueSerializerAttribute(Type valueSerializerType) => _type = valueSerializerType;
    public ValueSerializerAttribute(string valueSerializerTypeName) => _typeName = valueSerializerTypeName;

    public Type ValueSerializerType => _type ?? (_typeName == null ? null : Type.GetType(_typeName));
    public string ValueSerializerTypeName => _type?.AssemblyQualifiedName ?? _typeName;
}
