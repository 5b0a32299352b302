// Services that compiled code asks of the runtime.
using System.Reflection;

namespace System.Runtime.CompilerServices;

public static class RuntimeHelpers
{
    public static int OffsetToStringData => 8;

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool IsReferenceOrContainsReferences<T>() where T : allows ref struct;

    public static void InitializeArray(Array array, RuntimeFieldHandle fldHandle) =>
        FieldData.Initialize(array ?? throw new ArgumentNullException(nameof(array)), fldHandle.Value);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern void CopyInitialData(Array array, nint field);

    public static unsafe ReadOnlySpan<T> CreateSpan<T>(RuntimeFieldHandle fldHandle) =>
        new(ref Unsafe.AsRef<T>((void*)FieldData.AddressOf(fldHandle.Value, out int size)), size / Unsafe.SizeOf<T>());

    // Objects never move, so the address identifies one. The multiplication spreads neighbours apart.
    public static int GetHashCode(object o) => (int)((ulong)Runtime.AddressOf(o) * 0x9E3779B97F4A7C15 >> 38);

    public static new bool Equals(object o1, object o2) =>
        o1 == o2 || (o1 is ValueType && o2 != null && o1.GetType() == o2.GetType() && RuntimeType.Of(o1).BytesOf(o1).SequenceEqual(RuntimeType.Of(o2).BytesOf(o2)));

    public static object GetObjectValue(object obj) => obj is ValueType && !obj.GetType().IsPrimitive ? obj.MemberwiseClone() : obj;
    public static object Box(ref byte target, RuntimeTypeHandle type) => RuntimeType.FromId(type.Value).Load(ref target);
    public static int SizeOf(RuntimeTypeHandle type) => RuntimeType.FromId(type.Value).Size;
    public static void RunClassConstructor(RuntimeTypeHandle type) => RuntimeType.FromId(type.Value).RunInitializer();

    public static void RunModuleConstructor(ModuleHandle module) => (module.Module as RuntimeModule)?.Globals.RunInitializer();

    public static object GetUninitializedObject(Type type)
    {
        RuntimeType actual = RuntimeType.Require(type, nameof(type));
        if (actual.HasElementType) Throw.Argument("Value does not fall within the expected range.");
        if (actual == typeof(string)) Throw.Argument("Uninitialized Strings cannot be created.");
        if (actual.IsAbstract) throw new MemberAccessException("Cannot create an abstract class.");
        RunClassConstructor(type.TypeHandle);
        return TypeSystem.Allocate((actual.NullableValueType ?? actual).Id);
    }

    public static T[] GetSubArray<T>(T[] array, Range range)
    {
        ArgumentNullException.ThrowIfNull(array);
        var (offset, length) = range.GetOffsetAndLength(array.Length);
        if (Runtime.TypeIdOf(array) == Runtime.TypeId<T[]>()) return new ReadOnlySpan<T>(array, offset, length).ToArray();
        return (T[])CovariantPart(array, offset, length);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static Array CovariantPart(Array array, int offset, int length)
    {
        Array part = Array.CreateInstanceFromArrayType(array.GetType(), length);
        Array.Copy(array, offset, part, 0, length);
        return part;
    }

    // The stack has no margin to report on: the VM checks it at every call.
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern bool TryEnsureSufficientExecutionStack();

    public static void EnsureSufficientExecutionStack()
    {
        if (!TryEnsureSufficientExecutionStack()) throw new InsufficientExecutionStackException();
    }


    // Methods are translated at their first call.
    public static void PrepareMethod(RuntimeMethodHandle method) { }
    public static void PrepareMethod(RuntimeMethodHandle method, RuntimeTypeHandle[] instantiation) { }
    public static void PrepareDelegate(Delegate d) { }
    public static void PrepareContractedDelegate(Delegate d) { }
    public static void PrepareConstrainedRegions() { }
    public static void PrepareConstrainedRegionsNoOP() { }
    public static void ProbeForSufficientStack() { }

    public delegate void TryCode(object userData);
    public delegate void CleanupCode(object userData, bool exceptionThrown);

    public static void ExecuteCodeWithGuaranteedCleanup(TryCode code, CleanupCode backoutCode, object userData)
    {
        ArgumentNullException.ThrowIfNull(code);
        ArgumentNullException.ThrowIfNull(backoutCode);
        bool hasThrown = true;
        try
        {
            code(userData);
            hasThrown = false;
        }
        finally
        {
            backoutCode(userData, hasThrown);
        }
    }

    // Types are never unloaded, so the memory is never freed.
    public static unsafe nint AllocateTypeAssociatedMemory(Type type, int size)
    {
        RuntimeType.Require(type, nameof(type));
        ArgumentOutOfRangeException.ThrowIfNegative(size);
        return (nint)InteropServices.NativeMemory.AllocZeroed((nuint)size);
    }
}

public interface IStrongBox
{
    object Value { get; set; }
}

public class StrongBox<T>(T value) : IStrongBox
{
    public T Value = value;

    public StrongBox() : this(default) { }

    object IStrongBox.Value
    {
        get => Value;
        set => Value = (T)value;
    }
}
