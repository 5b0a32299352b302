// A row of an image's metadata tables (ECMA-335 II.22).
using System.Runtime.CompilerServices;

namespace System.Reflection;

internal enum MetadataTable
{
    Module, TypeRef, TypeDef, Field = 0x04, MethodDef = 0x06, Param = 0x08, InterfaceImpl, MemberRef, Constant,
    CustomAttribute, FieldMarshal, ClassLayout = 0x0F, FieldLayout, StandAloneSig, EventMap, Event = 0x14, PropertyMap,
    Property = 0x17, MethodSemantics, MethodImpl, ModuleRef, TypeSpec, ImplMap, FieldRva, Assembly = 0x20,
    AssemblyRef = 0x23, ExportedType = 0x27, ManifestResource, NestedClass, GenericParam, MethodSpec,
    GenericParamConstraint, UserString = 0x70,
}

// The position of each column that reflection reads, under the name of its table.
internal enum Column
{
    ModuleName = 1, ModuleId = 2,
    TypeFlags = 0, TypeName = 1, TypeNamespace = 2,
    FieldFlags = 0, FieldName = 1, FieldSignature = 2,
    MethodImplFlags = 1, MethodSignature = 4,
    ParamFlags = 0, ParamSequence = 1, ParamName = 2,
    MemberRefOwner = 0, MemberRefSignature = 2,
    ConstantType = 0, ConstantValue = 2,
    AttributeConstructor = 1, AttributeValue = 2,
    MarshalDescriptor = 1,
    LayoutPacking = 0, LayoutSize = 1,
    FieldOffset = 0,
    StandAloneSignature = 0,
    EventFlags = 0, EventName = 1, EventType = 2,
    PropertyFlags = 0, PropertyName = 1,
    SemanticsRole = 0, SemanticsMethod = 1,
    ModuleRefName = 0,
    ImportFlags = 0, ImportName = 2, ImportModule = 3,
    // An `Assembly` row has one more column before these than an `AssemblyRef` row.
    AssemblyHashAlgorithm = 0,
    ReferenceVersion = 0, ReferenceFlags = 4, ReferenceKey = 5, ReferenceName = 6, ReferenceCulture = 7,
    ExportName = 2, ExportNamespace = 3, ExportHome = 4,
    ResourceOffset = 0, ResourceName = 2, ResourceHome = 3,
    GenericParamNumber = 0, GenericParamFlags = 1, GenericParamOwner = 2, GenericParamName = 3,
}

internal readonly struct MetadataRow(nint image, int token)
{
    private const MethodImplOptions Native = MethodImplOptions.InternalCall;
    private const int TableShift = 24;

    public readonly nint Image = image;
    public readonly int Token = token;

    public MetadataRow(nint image, MetadataTable table, int number) : this(image, NullToken(table) | number) { }

    public MetadataTable Table => TableOf(Token);
    public int Number => NumberOf(Token);
    public bool IsNull => Number == 0;
    public bool Exists => !IsNull && Table <= MetadataTable.GenericParamConstraint && Number <= RowCount(Image, Table);

    // The type of a member, or the method of a parameter.
    public MetadataRow Owner => new(Image, ReadOwner(Image, Token));

    public static int NullToken(MetadataTable table) => (int)table << TableShift;
    public static MetadataTable TableOf(int token) => (MetadataTable)(token >>> TableShift);
    public static int NumberOf(int token) => token & ((1 << TableShift) - 1);

    public static MetadataRow[] AllOf(nint image, MetadataTable table)
    {
        var rows = new MetadataRow[RowCount(image, table)];
        for (int i = 0; i < rows.Length; i++)
            rows[i] = new MetadataRow(image, table, i + 1);
        return rows;
    }

    public int Value(Column column) => ReadNumber(Image, Token, column);
    public string Text(Column column) => ReadText(Image, Token, column);
    public byte[] Bytes(Column column) => ReadBytes(Image, Token, column);
    public MetadataRow Follow(Column column) => new(Image, Value(column));
    public bool IsSameAs(MetadataRow other) => Image == other.Image && Token == other.Token;

    // The rows of another table that belong to this one.
    public MetadataRow[] Children(MetadataTable table)
    {
        int[] tokens = IsNull ? [] : ReadChildren(Image, Token, table);
        var rows = new MetadataRow[tokens.Length];
        for (int i = 0; i < rows.Length; i++)
            rows[i] = new MetadataRow(Image, tokens[i]);
        return rows;
    }

    // The first of them, or a null row.
    public MetadataRow Child(MetadataTable table) => Children(table) is [var first, ..] ? first : default;

    // The type, method or field that the row stands for, given what its type parameters do.
    public MemberInfo Resolve(Type[] typeArguments = null, Type[] methodArguments = null)
    {
        long[] typeIds = RuntimeType.Ids(typeArguments ?? []);
        nint id = ReadMember(Image, Token, typeIds, RuntimeType.Ids(methodArguments ?? []), out MetadataTable kind);
        return kind switch
        {
            MetadataTable.TypeDef => RuntimeType.FromId(id),
            MetadataTable.MethodDef => LoadedMethod.FromId(id).Info,
            _ => RuntimeFieldInfo.FromId(id, null),
        };
    }

    [MethodImpl(Native)] private static extern int RowCount(nint image, MetadataTable table);
    [MethodImpl(Native)] private static extern int ReadNumber(nint image, int token, Column column);
    [MethodImpl(Native)] private static extern string ReadText(nint image, int token, Column column);
    [MethodImpl(Native)] private static extern byte[] ReadBytes(nint image, int token, Column column);
    [MethodImpl(Native)] private static extern int[] ReadChildren(nint image, int parent, MetadataTable table);
    [MethodImpl(Native)] private static extern int ReadOwner(nint image, int member);

    [MethodImpl(Native)]
    private static extern nint ReadMember(
        nint image, int token, long[] typeArguments, long[] methodArguments, out MetadataTable kind);
}

// A type or member that the loader has loaded.
internal interface ILoadedMember : IAttributeOwner
{
    MetadataRow Row { get; }
}

internal static class LoadedMembers
{
    public static bool HasSameRowAs(this ILoadedMember member, MemberInfo other) =>
        Throw.IfNull(other) is ILoadedMember loaded && member.Row.IsSameAs(loaded.Row);
}
