// The custom attributes and the constant of something that is being built.
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace System.Reflection.Emit;

// `home` is the type in whose image they will be, after which they cannot change.
internal sealed class Annotations(RuntimeTypeBuilder home = null)
{
    private readonly List<KeyValuePair<ConstructorInfo, byte[]>> attributes = [];
    private object constant;

    public bool HasConstant { get; private set; }

    // Gives, in place of keeping it, an attribute that metadata holds in some other form. It is one of `pseudo`.
    public object Add(ConstructorInfo constructor, ReadOnlySpan<byte> value, params Type[] pseudo)
    {
        home?.RequireUnfinished();
        if (constructor is RuntimeConstructorInfo loaded && Array.IndexOf(pseudo, constructor.DeclaringType) >= 0)
            return new RuntimeAttributeData(loaded.Method, value.ToArray()).Create();
        attributes.Add(new(constructor, value.ToArray()));
        return null;
    }

    public void SetConstant(Type type, object value)
    {
        home?.RequireUnfinished();
        type = type.IsByRef ? type.GetElementType() : type;
        type = type is RuntimeType { NullableValueType: { } lifted } ? lifted : type;
        Type given = value is Enum ? value.GetType().GetEnumUnderlyingType() : value?.GetType();
        if (value is not null && !(type.IsEnum ? type.GetEnumUnderlyingType() : type).IsAssignableFrom(given))
            Throw.Argument("Constant does not match the defined type.");
        if (value is not (null or string or DateTime) && !given.IsPrimitive)
            Throw.Argument($"{given} is not a supported constant type.");
        constant = value is DateTime date ? date.Ticks : value;
        HasConstant = true;
    }

    public void WriteTo(ImageWriter image, int owner)
    {
        foreach ((ConstructorInfo constructor, byte[] value) in attributes)
            image.Add(MetadataTable.CustomAttribute, owner, image.TokenOf(constructor), value);
        if (!HasConstant)
            return;
        (BlobCode code, byte[] bytes) = constant switch
        {
            null => (BlobCode.Class, new byte[sizeof(int)]),
            string text => (BlobCode.String, MemoryMarshal.AsBytes(text.AsSpan()).ToArray()),
            _ => ((BlobCode)RuntimeType.Of(constant).Primitive, RuntimeType.Of(constant).BytesOf(constant).ToArray()),
        };
        image.Add(MetadataTable.Constant, (int)code, owner, bytes);
    }

    // For an assembly or a module, which is never finished and so never in an image of its own.
    public AttributeSet ToAttributeSet() => new(default, attributes.ConvertAll(attribute =>
        new RuntimeAttributeData(
            (attribute.Key as IMethodView ?? (IMethodView)((IBuiltMethod)attribute.Key).Definition.Loaded).Method,
            attribute.Value)));
}
