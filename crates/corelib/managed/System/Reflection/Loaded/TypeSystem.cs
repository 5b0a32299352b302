// What reflection asks of the loader about types, fields and methods, which go by the loader's ids.
using System.Runtime.CompilerServices;

namespace System.Reflection;

// The element type codes of ECMA-335 II.23.1.16. An enum has its underlying type's.
internal enum PrimitiveKind
{
    None, Boolean = 2, Char, SByte, Byte, Int16, UInt16, Int32, UInt32, Int64, UInt64, Single, Double,
    IntPtr = 0x18, UIntPtr,
}

[Flags]
internal enum TypeTraits
{
    PrimitiveMask = 0xFF,
    Known = 1 << 8,
    ValueType = 1 << 9,
    Enum = 1 << 10,
    Nullable = 1 << 11,
    ByRefLike = 1 << 12,
    Vector = 1 << 13,
    Rectangular = 1 << 14,
    Pointer = 1 << 15,
    ByRef = 1 << 16,
    GenericDefinition = 1 << 17,
    GenericInstance = 1 << 18,
    GenericParameter = 1 << 19,
    FunctionPointer = 1 << 20,
    Open = 1 << 21,
    Interface = 1 << 22,
}

internal static class TypeSystem
{
    public const nint None = 0;
    private const MethodImplOptions Native = MethodImplOptions.InternalCall;

    [MethodImpl(Native)] public static extern TypeTraits Traits(nint type);
    [MethodImpl(Native)] public static extern int Size(nint type);
    [MethodImpl(Native)] public static extern int Rank(nint type);
    [MethodImpl(Native)] public static extern nint Element(nint type);
    [MethodImpl(Native)] public static extern nint BaseType(nint type);
    [MethodImpl(Native)] public static extern nint EnclosingType(nint type);
    [MethodImpl(Native)] public static extern nint GenericDefinition(nint type);
    [MethodImpl(Native)] public static extern long[] ListedInterfaces(nint type);
    [MethodImpl(Native)] public static extern long[] InstanceFields(nint type);
    [MethodImpl(Native)] public static extern string[] EnumNames(nint type);
    [MethodImpl(Native)] public static extern long[] EnumValues(nint type);
    [MethodImpl(Native)] public static extern long[] ParameterBounds(nint parameter);
    [MethodImpl(Native)] public static extern bool IsAssignable(nint source, nint target);
    [MethodImpl(Native)] public static extern nint Compose(nint element, TypeTraits shape, int rank);
    [MethodImpl(Native)] public static extern object Allocate(nint type);
    [MethodImpl(Native)] public static extern Array AllocateArray(nint type, int[] lengths, int[] lowerBounds);

    // Gives the image. The token is that of a `TypeDef` or a `GenericParam`, and is null for other types.
    [MethodImpl(Native)] public static extern nint TypeRow(nint type, out int token);
    // Of a function pointer: its result, and then its parameters.
    [MethodImpl(Native)] public static extern long[] TypeArguments(nint type);
    // A type or a method, as the parameter's row says.
    [MethodImpl(Native)] public static extern nint ParameterOwner(nint parameter);
    // Throws what .NET would on loading the type.
    [MethodImpl(Native)] public static extern void Validate(nint type);
    // A function that runs the static constructor, unless it has run.
    [MethodImpl(Native)] public static extern nint Initializer(nint type);

    // These give `None`, and its position, if an argument breaks a constraint.
    [MethodImpl(Native)] public static extern nint InstantiateType(nint generic, long[] arguments, out int violation);
    [MethodImpl(Native)] public static extern nint InstantiateMethod(nint generic, long[] arguments, out int violation);

    [MethodImpl(Native)] public static extern long[] Fields(nint type);
    [MethodImpl(Native)] public static extern nint FieldOwner(nint field, out int token);
    [MethodImpl(Native)] public static extern nint FieldType(nint field);
    [MethodImpl(Native)] public static extern int FieldOffset(nint field);
    [MethodImpl(Native)] public static extern nint StaticAddress(nint field);

    [MethodImpl(Native)] public static extern long[] Methods(nint type);
    [MethodImpl(Native)] public static extern nint MethodOwner(nint method, out int token);
    [MethodImpl(Native)] public static extern string MethodName(nint method);
    [MethodImpl(Native)] public static extern MethodAttributes MethodFlags(nint method);
    [MethodImpl(Native)] public static extern long[] MethodArguments(nint method);
    [MethodImpl(Native)] public static extern nint Overridden(nint method);
    [MethodImpl(Native)] public static extern nint Implementation(nint method, nint receiver);
    [MethodImpl(Native)] public static extern nint FunctionPointer(nint method);
    [MethodImpl(Native)] public static extern nint MethodAt(nint functionPointer);

    // The same method, with type parameters that know their owners.
    [MethodImpl(Native)] public static extern nint ReflectedMethod(nint method);
    // A function that takes a target and an array of boxed arguments.
    [MethodImpl(Native)] public static extern nint Invoker(nint method);

    // The result, and then the parameters.
    [MethodImpl(Native)] public static extern long[] Signature(nint method);
    [MethodImpl(Native)] public static extern long[] PropertySignature(nint owner, int property);
    [MethodImpl(Native)] public static extern bool CanLoadSignature(nint method);

    // `path` leads to a part of a member's signature, as `ModifiedType` describes.
    [MethodImpl(Native)] public static extern long[] Modifiers(nint image, int member, int[] path, bool required);
    [MethodImpl(Native)] public static extern int Convention(nint image, int member, int[] path);

    // One that cannot be loaded gives `None`, unless the caller `insists`.
    [MethodImpl(Native)] public static extern nint AttributeConstructor(nint image, int attribute, bool insists);
}
