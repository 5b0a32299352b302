// A loaded property, as seen from the type that it was found through.
using System.Collections.Generic;
using System.Globalization;

namespace System.Reflection;

internal sealed class RuntimePropertyInfo(MetadataRow row, Accessors accessors) : PropertyInfo, ILoadedMember
{
    public MetadataRow Row => row;
    public Accessors Accessors => accessors;
    public AttributeSet OwnAttributes => field ??= new AttributeSet(row);
    public override string Name => field ??= row.Text(Column.PropertyName);
    public override PropertyAttributes Attributes => (PropertyAttributes)row.Value(Column.PropertyFlags);
    public override Type DeclaringType => accessors.Owner;
    public override Type ReflectedType => accessors.Reflected;
    public override Module Module => accessors.Owner.Module;
    public override int MetadataToken => Module.TokenOf(row);
    public override bool IsCollectible => accessors.Owner.IsCollectible;
    public override Type PropertyType => Signature[0];
    public override bool CanRead => accessors.First is not null;
    public override bool CanWrite => accessors.Second is not null;

    public IAttributeOwner Ancestor =>
        accessors.Overridden(members => members.Properties, Name, member => ((RuntimePropertyInfo)member).Accessors);

    internal override Type[] IndexTypes => field ??= Signature[1..];

    private Type[] Signature =>
        field ??= RuntimeType.FromIds(TypeSystem.PropertySignature(accessors.Owner.Id, row.Token));

    private bool IsWrittenOpen => accessors.Owner.IsGenericType
        && Type.AnyIsOpen(
            RuntimeType.FromIds(TypeSystem.PropertySignature(accessors.Owner.Details.Definition.Id, row.Token)));

    private ParameterInfo[] Indices =>
        field ??= (accessors.First ?? accessors.Second)?.Method.DescribeParameters(this, IndexTypes.Length) ?? [];

    public override object[] GetCustomAttributes(bool inherit) => GetCustomAttributes(typeof(object), inherit);
    public override bool IsDefined(Type attributeType, bool inherit) => this.HasAttribute(attributeType, false);
    public override IList<CustomAttributeData> GetCustomAttributesData() => OwnAttributes.Data();

    public override object[] GetCustomAttributes(Type attributeType, bool inherit) =>
        this.CreateAttributes(attributeType, false);

    // .NET compares signatures as they are written, and an override by its getter, or by its setter if it has none.
    public bool IsHiddenBy(MemberInfo member)
    {
        var nearer = (RuntimePropertyInfo)member;
        bool isOverridden = CanRead == nearer.CanRead && nearer.Ancestor is not null;
        return accessors.IsStatic == nearer.Accessors.IsStatic
            && SymbolicType.AreSame(Signature, nearer.Signature)
            && (isOverridden || IsWrittenOpen == nearer.IsWrittenOpen);
    }

    public override ParameterInfo[] GetIndexParameters() => (ParameterInfo[])Indices.Clone();
    public override MethodInfo GetGetMethod(bool nonPublic) => Accessors.Visible(accessors.First, nonPublic);
    public override MethodInfo GetSetMethod(bool nonPublic) => Accessors.Visible(accessors.Second, nonPublic);
    public override Type GetModifiedPropertyType() => new ModifiedType(PropertyType, row, [0]);
    public override Type[] GetOptionalCustomModifiers() => GetModifiedPropertyType().GetOptionalCustomModifiers();
    public override Type[] GetRequiredCustomModifiers() => GetModifiedPropertyType().GetRequiredCustomModifiers();
    public override object GetConstantValue() => ((RuntimeType)PropertyType).Coerce(GetRawConstantValue());

    public override object GetRawConstantValue() => BlobReader.TryReadConstant(row, out object value)
        ? value
        : throw new InvalidOperationException("Literal value was not found.");

    public override MethodInfo[] GetAccessors(bool nonPublic) => Array.FindAll<MethodInfo>(
        [GetGetMethod(nonPublic), GetSetMethod(nonPublic), .. accessors.Others(nonPublic)],
        method => method is not null);

    public override object GetValue(
        object obj, BindingFlags invokeAttr, Binder binder, object[] index, CultureInfo culture)
    {
        RuntimeMethodInfo getter = accessors.First ?? throw new ArgumentException("Property Get method was not found.");
        return getter.Method.Invoke(obj, invokeAttr, binder, index, culture);
    }

    public override void SetValue(
        object obj, object value, BindingFlags invokeAttr, Binder binder, object[] index, CultureInfo culture)
    {
        RuntimeMethodInfo setter = accessors.Second ?? throw new ArgumentException("Property set method not found.");
        setter.Method.Invoke(obj, invokeAttr, binder, index is null ? [value] : [.. index, value], culture);
    }

    public override bool HasSameMetadataDefinitionAs(MemberInfo other) => this.HasSameRowAs(other);

    public override bool Equals(object obj) =>
        obj is RuntimePropertyInfo other && row.IsSameAs(other.Row) && ReflectedType == other.ReflectedType;

    public override int GetHashCode() => DeclaringType.GetHashCode() + row.Token;

    public override string ToString() =>
        $"{Spelling.Brief(PropertyType)} "
        + $"{Name}{(IndexTypes.Length == 0 ? "" : $" [{Spelling.Parameters(IndexTypes)}]")}";
}
