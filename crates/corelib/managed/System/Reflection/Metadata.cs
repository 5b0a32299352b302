// What reflection asks of the loader. Types, fields and methods go by the loader's ids; a token is read in the image of `scope`.
using System.Runtime.CompilerServices;

namespace System.Reflection;

// The element type codes of ECMA-335 II.23.1.16. An enum has its underlying type's.
internal enum PrimitiveKind
{
    None, Boolean = 2, Char, SByte, Byte, Int16, UInt16, Int32, UInt32, Int64, UInt64, Single, Double, IntPtr = 0x18, UIntPtr,
}

[Flags]
internal enum TypeTraits
{
    PrimitiveMask = 0xFF, Known = 1 << 8, ValueType = 1 << 9, Enum = 1 << 10, Nullable = 1 << 11, ByRefLike = 1 << 12,
    Vector = 1 << 13, Rectangular = 1 << 14, Pointer = 1 << 15, ByRef = 1 << 16,
    GenericDefinition = 1 << 17, GenericInstance = 1 << 18, GenericParameter = 1 << 19,
}

internal enum MetadataTable { TypeDef = 0x02, Field = 0x04, MethodDef = 0x06, Param = 0x08, CustomAttribute = 0x0C, Event = 0x14, Property = 0x17, GenericParam = 0x2A }

internal static class Metadata
{
    public const nint None = 0;

    [MethodImpl(MethodImplOptions.InternalCall)] public static extern TypeTraits Traits(nint type);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern int Size(nint type);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern int Rank(nint type);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern int TypeToken(nint type);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern string TypeName(nint type);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern string Namespace(nint type);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern nint Element(nint type);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern nint BaseType(nint type);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern nint EnclosingType(nint type);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern nint GenericDefinition(nint type);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern long[] TypeArguments(nint type);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern long[] Interfaces(nint type);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern long[] InstanceFields(nint type);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern string[] EnumNames(nint type);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern long[] EnumValues(nint type);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern bool IsAssignable(nint source, nint target);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern nint Compose(nint element, TypeTraits shape, int rank);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern nint Instantiate(nint definition, long[] arguments);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern object Allocate(nint type);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern Array AllocateArray(nint type, int[] lengths, int[] lowerBounds);

    // A function that runs the static constructor, unless it has run.
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern nint Initializer(nint type);

    // An assembly goes by the id of its `<Module>` type.
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern nint GlobalType(nint scope);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern nint EntryMethod();
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern string AssemblyName(nint scope);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern byte[] Resource(nint scope, string name);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern nint FindType(nint scope, string name);

    // The rows of `table` that belong to `parent`. The methods of a property or event are its two accessors, zero if absent.
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern int[] Children(nint scope, int parent, MetadataTable table);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern string Name(nint scope, int token);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern int Flags(nint scope, int token);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern int Sequence(nint scope, int parameter);

    // The bytes of a constant, after its element type code, or of a custom attribute's arguments.
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern byte[] Blob(nint scope, int token);

    // The id for a type, field or method token, or of a custom attribute's constructor.
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern nint Resolve(nint scope, int token);

    [MethodImpl(MethodImplOptions.InternalCall)] public static extern nint FieldOwner(nint field, out int token);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern nint FieldType(nint field);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern int FieldOffset(nint field);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern nint StaticAddress(nint field);

    [MethodImpl(MethodImplOptions.InternalCall)] public static extern nint MethodOwner(nint method, out int token);
    // The return type, then the parameters'.
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern long[] Signature(nint method);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern long[] MethodArguments(nint method);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern nint InstantiateMethod(nint method, long[] arguments);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern nint Override(nint method, nint receiver);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern nint FunctionPointer(nint method);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern nint MethodAt(nint functionPointer);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern nint Invoker(nint method);
}
