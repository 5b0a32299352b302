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
        for (int i = 0; i < attributes.Length; i++) attributes[i] = rows[i].Create();
        return attributes;
    }

    private bool IsSameType(AttributeRow other) => Type == other.Type;

    private object Create()
    {
        var reader = new BlobReader(scope, token);
        reader.ReadUInt16(); // The prolog.
        var arguments = new object[constructor.ParameterTypes.Length];
        for (int i = 0; i < arguments.Length; i++) arguments[i] = reader.ReadValue(constructor.ParameterTypes[i]);
        object attribute = ((ConstructorInfo)constructor).Invoke(BindingFlags.DoNotWrapExceptions, null, arguments, null);

        for (int named = reader.ReadUInt16(); named > 0; named--)
        {
            bool isField = reader.ReadByte() == NamedField;
            Type type = reader.ReadType();
            string name = reader.ReadString();
            object value = reader.ReadValue(type);
            if (isField) Type.GetField(name)?.SetValue(attribute, value);
            else Type.GetProperty(name)?.SetValue(attribute, value);
        }
        return attribute;
    }
}
