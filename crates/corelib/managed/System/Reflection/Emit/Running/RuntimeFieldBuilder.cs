// A field under construction, and the rows that it becomes.
using System.Globalization;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace System.Reflection.Emit;

internal sealed class RuntimeFieldBuilder(
    RuntimeTypeBuilder owner, string name, SignaturePart type, FieldAttributes flags)
    : FieldBuilder
{
    private readonly Annotations annotations = new(owner);
    private int? offset;

    public RuntimeTypeBuilder Owner => owner;
    public Signature Signature => new(SignatureKind.Field, null, [type]);
    public byte[] InitialData { get; set; }
    public override string Name => name;
    public override Type FieldType => type.Type;
    public override FieldAttributes Attributes => flags;
    public override Type DeclaringType => owner.IsGlobal ? null : owner;
    public override Type ReflectedType => DeclaringType;
    public override Module Module => owner.Module;
    public override int MetadataToken => owner.Home.TokenFor(this, MetadataTable.Field);
    public override RuntimeFieldHandle FieldHandle => throw RuntimeModuleBuilder.NotOnBuilders();

    public override Type[] GetOptionalCustomModifiers() => type.Optional[..];
    public override Type[] GetRequiredCustomModifiers() => type.Required[..];
    public override object[] GetCustomAttributes(bool inherit) => throw RuntimeModuleBuilder.NotOnBuilders();
    public override object[] GetCustomAttributes(Type attributeType, bool inherit) => GetCustomAttributes(inherit);
    public override bool IsDefined(Type attributeType, bool inherit) => throw RuntimeModuleBuilder.NotOnBuilders();
    public override object GetValue(object obj) => throw RuntimeModuleBuilder.NotOnBuilders();

    public override void SetValue(
        object obj, object value, BindingFlags invokeAttr, Binder binder, CultureInfo culture) =>
        throw RuntimeModuleBuilder.NotOnBuilders();

    public void WriteTo(ImageWriter image)
    {
        FieldAttributes implied = (annotations.HasConstant ? FieldAttributes.HasDefault : 0)
            | (InitialData is null ? 0 : FieldAttributes.HasFieldRVA);
        int token = image.Add(MetadataTable.Field, (int)(flags | implied), name, image.Encode(Signature));
        annotations.WriteTo(image, token);
        if (offset is { } position)
            image.Add(MetadataTable.FieldLayout, position, MetadataRow.NumberOf(token));
        if (InitialData is not null)
            image.Add(MetadataTable.FieldRva, image.AddData(InitialData), MetadataRow.NumberOf(token));
    }

    protected override void SetConstantCore(object defaultValue) => annotations.SetConstant(FieldType, defaultValue);

    protected override void SetOffsetCore(int iOffset)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(iOffset);
        owner.RequireUnfinished();
        offset = iOffset;
    }

    protected override void SetCustomAttributeCore(ConstructorInfo con, ReadOnlySpan<byte> binaryAttribute)
    {
        Type[] pseudo = [typeof(FieldOffsetAttribute), typeof(NonSerializedAttribute), typeof(SpecialNameAttribute)];
        object attribute = annotations.Add(con, binaryAttribute, pseudo);
        if (attribute is FieldOffsetAttribute place)
            SetOffset(place.Value);
        flags |= attribute is NonSerializedAttribute ? FieldAttributes.NotSerialized : 0;
        flags |= attribute is SpecialNameAttribute ? FieldAttributes.SpecialName : 0;
    }
}
