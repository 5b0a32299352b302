// A parameter or the result of a loaded method, or an index of a loaded property.
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace System.Reflection;

internal sealed class RuntimeParameterInfo : ParameterInfo, IAttributeOwner
{
    private readonly LoadedMethod method;
    // Null if the image says nothing of the parameter but its type.
    private readonly MetadataRow row;

    public RuntimeParameterInfo(MemberInfo member, LoadedMethod method, int position)
    {
        this.method = method;
        MemberImpl = member;
        PositionImpl = position;
        ClassImpl = position < 0 ? method.ReturnType : method.ParameterTypes[position];
        row = FindRow(method.Row.Children(MetadataTable.Param), position + 1);
        if (row.IsNull)
            return;
        NameImpl = row.Text(Column.ParamName);
        AttrsImpl = (ParameterAttributes)row.Value(Column.ParamFlags);
    }

    public AttributeSet OwnAttributes => field ??= new AttributeSet(row, PseudoAttributes.Of(this, row));
    public override int MetadataToken => row.IsNull ? base.MetadataToken : row.Token;
    public override bool HasDefaultValue => TryGetDefault(isRaw: true, out _);
    public override object DefaultValue => TryGetDefault(isRaw: false, out object value) ? value : NoDefault;
    public override object RawDefaultValue => TryGetDefault(isRaw: true, out object value) ? value : NoDefault;

    public IAttributeOwner Ancestor => Member is MethodInfo && method.Overridden is { } overridden
        ? new RuntimeParameterInfo(overridden.Info, overridden, Position)
        : null;

    private object NoDefault => IsOptional ? Type.Missing : DBNull.Value;

    public override object[] GetCustomAttributes(bool inherit) => GetCustomAttributes(typeof(object), inherit);
    public override bool IsDefined(Type attributeType, bool inherit) => this.HasAttribute(attributeType, false);
    public override IList<CustomAttributeData> GetCustomAttributesData() => OwnAttributes.Data();

    public override object[] GetCustomAttributes(Type attributeType, bool inherit) =>
        this.CreateAttributes(attributeType, false);

    public override Type GetModifiedParameterType() => new ModifiedType(ParameterType, method.Row, [Position + 1]);
    public override Type[] GetOptionalCustomModifiers() => GetModifiedParameterType().GetOptionalCustomModifiers();
    public override Type[] GetRequiredCustomModifiers() => GetModifiedParameterType().GetRequiredCustomModifiers();

    private static MetadataRow FindRow(MetadataRow[] rows, int sequence)
    {
        // Most methods have a row for each parameter, and none for the result.
        for (int i = Math.Min(sequence, rows.Length - 1); i >= 0; i--)
        {
            if (rows[i].Value(Column.ParamSequence) == sequence)
                return rows[i];
        }
        return default;
    }

    private bool TryGetDefault(bool isRaw, out object value)
    {
        if (BlobReader.TryReadConstant(row, out value))
        {
            if (!isRaw && value is not null && ParameterType.IsEnum && !ParameterType.ContainsGenericParameters)
                value = Enum.ToObject(ParameterType, value);
            return true;
        }
        // Metadata has no constants of these types, so attributes hold them.
        if (this.CreateAttributes(typeof(DecimalConstantAttribute), false) is [DecimalConstantAttribute money, ..])
            value = money.Value;
        else if (this.CreateAttributes(typeof(CustomConstantAttribute), false) is [CustomConstantAttribute other, ..])
            value = other.Value;
        else
            return false;
        return true;
    }
}
