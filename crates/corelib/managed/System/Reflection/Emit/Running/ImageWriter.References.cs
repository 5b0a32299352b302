// Gives a token to each type, method and field that an image names.
using System.Collections.Generic;

namespace System.Reflection.Emit;

internal sealed partial class ImageWriter
{
    // What each `AssemblyRef` row is bound to. A name would not do, since several assemblies can have the same.
    private readonly List<long> referencedImages = [];
    // By object, since two builders can be equal without being the same.
    private readonly Dictionary<object, int> names = new(ReferenceEqualityComparer.Instance);
    private readonly Dictionary<object, int> operands = new(ReferenceEqualityComparer.Instance);

    public bool IgnoresAllAccess { get; init; }

    // The dynamic methods that the image calls, which must be opened too.
    public List<DynamicMethod> Callees { get; } = [];

    // Says which row of this image defines a builder.
    public void Define(object builder, int token) => names[builder] = token;

    public byte[] Encode(Signature signature) => SignatureEncoder.Encode(signature, NameOf);

    // The operand of an instruction, or a column of a row.
    public int TokenOf(object operand)
    {
        if (operands.TryGetValue(operand, out int known))
            return known;
        return operands[operand] = operand switch
        {
            string text => AddString(text),
            Type type => TypeToken(type),
            FieldInfo field => FieldToken(field),
            MethodBase method => MethodToken(method, null),
            VarArgCall call => MethodToken(call.Method, call.ExtraTypes),
            Signature signature => Add(MetadataTable.StandAloneSig, Encode(signature)),
            _ => NameOf(((OpenType)operand).Definition),
        };
    }

    private int TypeToken(Type type) =>
        type.IsGenericType || type.IsGenericParameter || type.HasElementType || type.IsFunctionPointer
            ? Add(MetadataTable.TypeSpec, SignatureEncoder.Encode(type, NameOf))
            : NameOf(type);

    // The `TypeDef` or `TypeRef` of a type that has a name.
    private int NameOf(Type type)
    {
        if (type is RuntimeEnumBuilder wrapper)
            type = wrapper.Builder;
        if (names.TryGetValue(type, out int known))
            return known;
        return names[type] = type is RuntimeTypeBuilder builder
            ? ReferTo(builder, builder.Slot)
            : ReferTo(RuntimeType.Require(type, nameof(type)));
    }

    private int ReferTo(RuntimeType type)
    {
        MetadataRow row = type.Row;
        int scope = type.Details.Enclosing is { } outer ? NameOf(outer) : AssemblyReference(row.Image, type.Assembly);
        return Add(MetadataTable.TypeRef, scope, row.Text(Column.TypeName), row.Text(Column.TypeNamespace));
    }

    // A nested type is found through the stand-ins that its own image has for those around it.
    private int ReferTo(RuntimeTypeBuilder type, ImageSlot home)
    {
        int scope = type.Outer is { } outer ? ReferTo(outer, home) : AssemblyReference(home.Reserve(), type.Assembly);
        return Add(MetadataTable.TypeRef, scope, type.RawName, type.RawNamespace);
    }

    private int AssemblyReference(nint image, Assembly assembly = null)
    {
        int index = referencedImages.IndexOf(image);
        if (index >= 0)
            return MetadataRow.NullToken(MetadataTable.AssemblyRef) | index + 1;
        referencedImages.Add(image);
        string name = image == Images.LibraryId ? "System.Private.CoreLib" : assembly.GetName().Name;
        int token = Add(MetadataTable.AssemblyRef, 0, 0, 0, 0, 0, (byte[])null, name, "", (byte[])null);
        if (IgnoresAllAccess && image != Images.LibraryId)
            IgnoreAccessChecksTo(name);
        return token;
    }

    private int FieldToken(FieldInfo field)
    {
        Type owner = field.DeclaringType;
        if (owner is not { IsGenericType: true } && names.TryGetValue(field, out int own))
            return own;
        FieldInfo definition = field is SymbolicField symbolic ? symbolic.Definition : field;
        if (definition is RuntimeFieldInfo loaded)
        {
            definition = loaded.Declaration;
            owner ??= loaded.Owner;
        }
        var builder = definition as RuntimeFieldBuilder;
        Signature signature = builder?.Signature ?? new(SignatureKind.Field, null, [new(definition.FieldType)]);
        return Add(MetadataTable.MemberRef, TokenOf(owner ?? builder.Owner), field.Name, Encode(signature));
    }

    private int MethodToken(MethodBase method, Type[] extraTypes)
    {
        int token = UninstantiatedToken(method, extraTypes);
        if (!method.IsGenericMethod)
            return token;
        var arguments =
            new Signature(SignatureKind.Instantiation, null, SignaturePart.ListOf(method.GetGenericArguments()));
        return Add(MetadataTable.MethodSpec, token, Encode(arguments));
    }

    public int UninstantiatedToken(MethodBase method, Type[] extraTypes = null)
    {
        Type owner = method.DeclaringType;
        MethodBase definition = (method as SymbolicMethod)?.Definition
            ?? (method as SymbolicConstructor)?.Definition
            ?? method;
        MethodDefinition built = (definition as IBuiltMethod)?.Definition;
        if (built is not null
            && extraTypes is null
            && owner is not { IsGenericType: true }
            && names.TryGetValue(built, out int own))
            return own;
        Signature signature = built?.Signature
            ?? SignatureOf(((IMethodView)RequireLoaded(definition)).Method.Declaration);
        int parent = definition is DynamicMethod callee
            ? GlobalsOf(callee)
            : TokenOf(owner ?? built?.Owner ?? (Type)((IMethodView)definition).Method.Owner);
        string name = (definition as DynamicMethod)?.LoadedName ?? method.Name;
        return Add(MetadataTable.MemberRef, parent, name, Encode(signature.WithExtraArguments(extraTypes)));
    }

    private int GlobalsOf(DynamicMethod callee)
    {
        Callees.Add(callee);
        return Add(
            MetadataTable.TypeRef, AssemblyReference(callee.Slot.Reserve(), callee.Module.Assembly), "<Module>", "");
    }

    private static MethodBase RequireLoaded(MethodBase method) => method is IMethodView
        ? method
        : throw new ArgumentException("MethodInfo must be a runtime MethodInfo object.", nameof(method));

    // The loader matches signatures without their modifiers.
    private static Signature SignatureOf(LoadedMethod method)
    {
        Signature signature =
            Signature.Of(Signature.KindOf(method.CallingConvention, false), method.ReturnType, method.ParameterTypes);
        signature.GenericArity = method.Arguments.Length;
        return signature;
    }
}

// As the operand of `ldtoken`: a generic definition itself, and not its instantiation over its own parameters.
internal sealed class OpenType(Type definition)
{
    public Type Definition => definition;
}

internal sealed class VarArgCall(MethodInfo method, Type[] extraTypes)
{
    public MethodInfo Method => method;
    public Type[] ExtraTypes => extraTypes;
}
