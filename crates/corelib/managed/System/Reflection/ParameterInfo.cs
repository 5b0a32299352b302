// Parameters, as reflection sees them.
namespace System.Reflection;

public class ParameterInfo : ICustomAttributeProvider
{
    internal ParameterInfo(MethodBase method, int position, Type type)
    {
        Member = method;
        Position = position;
        ParameterType = type;
        nint scope = method.Scope.Id;
        MetadataToken = Array.Find(Metadata.Children(scope, method.MetadataToken, MetadataTable.Param), row => Metadata.Sequence(scope, row) == position + 1);
    }

    public MemberInfo Member { get; }
    public int Position { get; }
    public Type ParameterType { get; }

    // Zero for a parameter that has no row.
    public int MetadataToken { get; }
    public string Name => MetadataToken == 0 ? null : Metadata.Name(Member.Scope.Id, MetadataToken);
    public ParameterAttributes Attributes => MetadataToken == 0 ? 0 : (ParameterAttributes)Metadata.Flags(Member.Scope.Id, MetadataToken);
    public bool IsIn => (Attributes & ParameterAttributes.In) != 0;
    public bool IsOut => (Attributes & ParameterAttributes.Out) != 0;
    public bool IsOptional => (Attributes & ParameterAttributes.Optional) != 0;
    public bool HasDefaultValue => (Attributes & ParameterAttributes.HasDefault) != 0;
    public object RawDefaultValue => HasDefaultValue ? BlobReader.Constant(Member.Scope, MetadataToken) : IsOptional ? Missing.Value : DBNull.Value;
    public object DefaultValue => HasDefaultValue && ParameterType.IsEnum ? Enum.ToObject(ParameterType, RawDefaultValue) : RawDefaultValue;

    public object[] GetCustomAttributes(bool inherit) => GetCustomAttributes(typeof(object), inherit);
    public object[] GetCustomAttributes(Type attributeType, bool inherit) => AttributeRow.Create(AttributeRow.Of(Member.Scope, MetadataToken, attributeType), attributeType);
    public bool IsDefined(Type attributeType, bool inherit) => AttributeRow.Of(Member.Scope, MetadataToken, attributeType).Count > 0;

    public override string ToString() => MemberInfo.Brief(ParameterType) + " " + Name;
}
