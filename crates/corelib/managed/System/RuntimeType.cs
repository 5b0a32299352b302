// The one `Type` object of each loaded type. The VM makes it, setting only `Id`; the rest is asked for when first needed.
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using Vm = System.Runtime.CompilerServices.Runtime;

namespace System;

internal sealed partial class RuntimeType : TypeInfo
{
    private TypeTraits traits;
    private int size, rank;
    private string name;

    private RuntimeType(nint id, string name) : base(id) => this.name = name;

    public TypeTraits Traits => traits != 0 ? traits : LoadTraits();
    public PrimitiveKind Primitive => (PrimitiveKind)(Traits & TypeTraits.PrimitiveMask);

    // The bytes that a field or an element of this type takes.
    public int Size => size != 0 ? size : size = Metadata.Size(Id);
    public int Rank => rank != 0 ? rank : rank = Metadata.Rank(Id);
    public RuntimeType Element => field ??= LoadElement();
    public RuntimeType NullableValueType => (Traits & TypeTraits.Nullable) != 0 ? Layout[1].Type : null;
    public Type[] Parameters => field ??= NameParameters(MetadataToken, Metadata.TypeArguments(Id));
    public EnumInfo EnumInfo => field ??= new EnumInfo(this);

    // Of a generic parameter.
    public int Position { get; private init; }
    public int OwnerToken { get; private init; }

    public override TypeAttributes Attributes =>
        IsArray ? TypeAttributes.Public | TypeAttributes.Sealed | TypeAttributes.Serializable
        : HasElementType || IsGenericParameter ? TypeAttributes.Public
        : (TypeAttributes)Metadata.Flags(Id, MetadataToken);

    public override int MetadataToken => Metadata.TypeToken(Id);
    public override Assembly Assembly => HasElementType ? Element.Assembly : Assembly.Of(Id);
    public override Type BaseType => IsInterface ? null : FromId(Metadata.BaseType(Id));
    public override Type DeclaringType => HasElementType ? null : FromId(Metadata.EnclosingType(Id));
    public override string Namespace => (Element ?? DeclaringType) is { } outer ? outer.Namespace : Metadata.Namespace(Id);
    public override string Name => name ??= HasElementType ? Element.Name + Suffix : Metadata.TypeName(Id);
    internal override RuntimeType Scope => this;
    internal override MemberInfo Parent => BaseType;

    public MemberInfo[] Declared => field ??= HasElementType || IsGenericParameter ? [] :
    [
        .. Rows(MetadataTable.MethodDef, token => MethodBase.Create(this, token)),
        .. Rows(MetadataTable.Property, token => new PropertyInfo(this, token)),
        .. Rows(MetadataTable.Event, token => new EventInfo(this, token)),
        .. Rows(MetadataTable.Field, token => new FieldInfo(this, token)).OrderBy(ListingRank),
        .. Rows(MetadataTable.TypeDef, token => FromId(Metadata.Resolve(Id, token))),
    ];

    public override string FullName => ContainsGenericParameters && !IsGenericTypeDefinition ? null
        : HasElementType ? Element.FullName + Suffix
        : IsConstructedGenericType ? QualifiedName + ArgumentList(argument => "[" + argument.AssemblyQualifiedName + "]")
        : QualifiedName;

    private string QualifiedName => DeclaringType is RuntimeType outer ? outer.QualifiedName + "+" + Name
        : Namespace is { } space ? space + "." + Name
        : Name;

    private string Suffix => IsPointer ? "*" : IsByRef ? "&" : IsSZArray ? "[]" : Rank == 1 ? "[*]" : "[" + new string(',', Rank - 1) + "]";

    public static RuntimeType Of(object value) => Unsafe.As<RuntimeType>(Vm.TypeObject(Vm.TypeIdOf(value)));
    public static RuntimeType FromId(nint id) => id == Metadata.None ? null : Unsafe.As<RuntimeType>(Vm.TypeObject(id));
    public static RuntimeType Require(Type type, string name) => (RuntimeType)type ?? throw new ArgumentNullException(name);
    public static long[] Ids(Type[] types) => Array.ConvertAll(types, type => (long)Require(type, null).Id);

    public static Type[] FromIds(long[] ids)
    {
        var types = new Type[ids.Length];
        for (int i = 0; i < ids.Length; i++) types[i] = FromId((nint)ids[i]);
        return types;
    }

    // The loader knows type parameters only by position, so each generic definition has its own objects to carry their names.
    public Type[] NameParameters(int owner, long[] ids)
    {
        int[] rows = Metadata.Children(Id, owner, MetadataTable.GenericParam);
        var parameters = new Type[ids.Length];
        for (int i = 0; i < ids.Length; i++) parameters[i] = new RuntimeType((nint)ids[i], Metadata.Name(Id, rows[i])) { Position = i, OwnerToken = owner };
        return parameters;
    }

    public unsafe void RunInitializer() => ((delegate*<void>)Metadata.Initializer(Id))();

    public override string ToString() => HasElementType ? Element.ToString() + Suffix
        : IsGenericParameter ? Name
        : IsGenericType ? QualifiedName + ArgumentList(argument => argument.ToString())
        : QualifiedName;

    [MethodImpl(MethodImplOptions.NoInlining)] private TypeTraits LoadTraits() => traits = Metadata.Traits(Id);
    [MethodImpl(MethodImplOptions.NoInlining)] private RuntimeType LoadElement() => HasElementType ? FromId(Metadata.Element(Id)) : null;

    // .NET lists instance fields, then static ones, then constants.
    private static int ListingRank(MemberInfo field) => field is FieldInfo { IsStatic: true } shared ? shared.IsLiteral ? 2 : 1 : 0;

    private MemberInfo[] Rows(MetadataTable table, Converter<int, MemberInfo> create) => Array.ConvertAll(Metadata.Children(Id, MetadataToken, table), create);
    [MethodImpl(MethodImplOptions.NoInlining)] private string ArgumentList(Converter<Type, string> spell) => "[" + string.Join(",", Array.ConvertAll(GetGenericArguments(), spell)) + "]";
}
