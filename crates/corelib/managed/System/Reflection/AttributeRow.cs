// Finds custom attributes in metadata and builds them.
using System.Collections.Generic;

namespace System.Reflection;

internal sealed class AttributeRow(RuntimeType scope, int token, MethodBase constructor)
{
    private const byte NamedField = 0x53;

    private Type Type => constructor.DeclaringType;
    private AttributeUsageAttribute Usage => Type.GetCustomAttribute<AttributeUsageAttribute>() ?? new(AttributeTargets.All);

    public static List<AttributeRow> Of(RuntimeType scope, int parent, Type attributeType)
    {
        ArgumentNullException.ThrowIfNull(attributeType);
        var rows = new List<AttributeRow>();
        if (parent == 0) return rows;
        foreach (int token in Metadata.Children(scope.Id, parent, MetadataTable.CustomAttribute))
        {
            // An attribute that the library lacks is passed over, since compilers add many that no program asks for.
            nint id = Metadata.Resolve(scope.Id, token);
            if (id == Metadata.None) continue;
            var row = new AttributeRow(scope, token, MethodBase.FromId(id));
            if (attributeType.IsAssignableFrom(row.Type)) rows.Add(row);
        }
        return rows;
    }

    public static List<AttributeRow> Of(MemberInfo member, Type attributeType, bool inherit)
    {
        List<AttributeRow> rows = Of(member.Scope, member.MetadataToken, attributeType);
        while (inherit && (member = member.Parent) is not null)
        {
            // An attribute's own usage is always inherited; asking for it here would never end.
            rows.AddRange(Of(member.Scope, member.MetadataToken, attributeType).FindAll(row => row.Type == typeof(AttributeUsageAttribute)
                ? !rows.Exists(row.IsSameType)
                : row.Usage is { Inherited: true } usage && (usage.AllowMultiple || !rows.Exists(row.IsSameType))));
        }
        return rows;
    }

    public static object[] Create(List<AttributeRow> rows, Type attributeType)
    {
        var attributes = (object[])Array.CreateInstance(attributeType, rows.Count);
        for (int i = 0; i < attributes.Length; i++) attributes[i] = rows[i].Read().Create();
        return attributes;
    }

    private bool IsSameType(AttributeRow other) => Type == other.Type;

    public CustomAttributeData Read()
    {
        var reader = new BlobReader(scope, token);
        reader.ReadUInt16(); // The prolog.
        CustomAttributeTypedArgument[] positional = Array.ConvertAll(constructor.ParameterTypes, type => new CustomAttributeTypedArgument(type, reader.ReadValue(type)));
        var named = new List<CustomAttributeNamedArgument>();
        for (int left = reader.ReadUInt16(); left > 0; left--)
        {
            bool isField = reader.ReadByte() == NamedField;
            Type type = reader.ReadType();
            string name = reader.ReadString();
            var value = new CustomAttributeTypedArgument(type, reader.ReadValue(type));
            if ((isField ? Type.GetField(name) : (MemberInfo)Type.GetProperty(name)) is { } member) named.Add(new(member, value));
        }
        return new((ConstructorInfo)constructor, positional, named);
    }
}
