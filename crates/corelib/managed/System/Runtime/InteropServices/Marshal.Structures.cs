// Copying structs and classes to and from their unmanaged layouts.
using Vm = System.Runtime.CompilerServices.Runtime;

namespace System.Runtime.InteropServices;

public static unsafe partial class Marshal
{
    public static int SizeOf<T>() => FormOf(typeof(T), nameof(T)).Size;
    public static int SizeOf<T>(T structure) => SizeOf((object)structure);
    public static int SizeOf(object structure) => FormOf(Throw.IfNull(structure).GetType(), nameof(structure)).Size;
    public static int SizeOf(Type t) => FormOf(t, nameof(t)).Size;
    public static nint OffsetOf<T>(string fieldName) => OffsetOf(typeof(T), fieldName);

    public static nint OffsetOf(Type t, string fieldName)
    {
        ArgumentNullException.ThrowIfNull(fieldName);
        return (NativeForm.Of(RuntimeType.Require(t, nameof(t))) as NativeRecord)?.OffsetOf(fieldName)
            ?? throw new ArgumentException(
                $"Field passed in is not a marshaled member of the type '{t}'.", nameof(fieldName));
    }

    public static void StructureToPtr<T>(T structure, nint ptr, bool fDeleteOld) =>
        StructureToPtr((object)structure, ptr, fDeleteOld);

    public static void StructureToPtr(object structure, nint ptr, bool fDeleteOld)
    {
        ArgumentNullException.ThrowIfNull((void*)ptr, nameof(ptr));
        NativeForm form = FormOf(Throw.IfNull(structure).GetType(), nameof(structure));
        if (fDeleteOld) form.Free((byte*)ptr);
        form.Write(ref Vm.Data(structure), (byte*)ptr);
    }

    public static T PtrToStructure<T>(nint ptr) => (T)PtrToStructure(ptr, typeof(T));
    public static void PtrToStructure<T>(nint ptr, T structure) => PtrToStructure(ptr, (object)structure);

    public static object PtrToStructure(nint ptr, Type structureType)
    {
        if (ptr == 0) return null;
        NativeForm form = FormOf(structureType, nameof(structureType));
        object structure = Activator.CreateInstance(structureType, nonPublic: true);
        form.Read((byte*)ptr, ref Vm.Data(structure));
        return structure;
    }

    public static void PtrToStructure(nint ptr, object structure)
    {
        ArgumentNullException.ThrowIfNull((void*)ptr, nameof(ptr));
        if (Throw.IfNull(structure) is ValueType)
            Throw.Argument("The structure must not be a value class.", nameof(structure));
        FormOf(structure.GetType(), nameof(structure)).Read((byte*)ptr, ref Vm.Data(structure));
    }

    public static void DestroyStructure<T>(nint ptr) => DestroyStructure(ptr, typeof(T));

    public static void DestroyStructure(nint ptr, Type structuretype)
    {
        ArgumentNullException.ThrowIfNull((void*)ptr, nameof(ptr));
        FormOf(structuretype, nameof(structuretype)).Free((byte*)ptr);
    }

    private static NativeForm FormOf(Type type, string parameter)
    {
        RuntimeType actual = RuntimeType.Require(type, parameter);
        if (actual.IsGenericType) Throw.Argument("The specified Type must not be a generic type.", parameter);
        return NativeForm.Of(actual);
    }
}
