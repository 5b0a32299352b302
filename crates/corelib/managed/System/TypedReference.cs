// Typed references, and the extra arguments of a `vararg` method that are read through them.
using System.Runtime.CompilerServices;

namespace System;

public unsafe ref struct TypedReference
{
    private readonly ref byte value;
    private readonly nint type;

    internal TypedReference(nint type, nint address)
    {
        value = ref Unsafe.AsRef<byte>((void*)address);
        this.type = type;
    }

    internal ref byte Address => ref value;

    public static TypedReference MakeTypedReference(object target, Reflection.FieldInfo[] flds)
    {
        ArgumentNullException.ThrowIfNull(target);
        if (Throw.IfNull(flds).Length == 0) Throw.Argument("Array may not be empty.", nameof(flds));
        RuntimeType holder = RuntimeType.Of(target);
        nint address = (nint)Unsafe.AsPointer(ref Runtime.CompilerServices.Runtime.Data(target));
        for (int i = 0; i < flds.Length; i++)
        {
            var field = flds[i] as Reflection.RuntimeFieldInfo;
            if (field is null or { IsStatic: true }) Throw.Argument("Field in TypedReferences cannot be static.");
            if (!field.DeclaringType.IsAssignableFrom(holder) || (i > 0 && !holder.IsValueType))
                throw new MissingMemberException("FieldInfo does not match the target Type.");
            address += field.Offset;
            holder = field.ValueType;
        }
        return new TypedReference(holder.Id, address);
    }

    public static Type GetTargetType(TypedReference value) => RuntimeType.FromId(value.type);
    public static RuntimeTypeHandle TargetTypeToken(TypedReference value) => RuntimeTypeHandle.FromIntPtr(value.type);
    public static object ToObject(TypedReference value) => RuntimeType.FromId(value.type).Load(ref value.value);
    public static void SetTypedReference(TypedReference target, object value) => Throw.NotSupported();

    public override bool Equals(object o) => throw new NotSupportedException("This feature is not currently implemented.");
    public override int GetHashCode() => RuntimeTypeHandle.FromIntPtr(type).GetHashCode();
}

public unsafe ref struct RuntimeArgumentHandle
{
    // A count, then a type id and an address for each argument.
    internal nint* list;
}

public unsafe ref struct ArgIterator
{
    private nint* next;
    private int remaining;

    public ArgIterator(RuntimeArgumentHandle arglist)
    {
        remaining = (int)*arglist.list;
        next = arglist.list + 1;
    }

    public ArgIterator(RuntimeArgumentHandle arglist, void* ptr) : this(arglist) { }

    public int GetRemainingCount() => remaining;
    public TypedReference GetNextArg() => GetNextArg(GetNextArgType());

    public TypedReference GetNextArg(RuntimeTypeHandle rth)
    {
        RequireMore();
        nint address = next[1];
        next += 2;
        remaining--;
        return new TypedReference(rth.Value, address);
    }

    public RuntimeTypeHandle GetNextArgType()
    {
        RequireMore();
        return RuntimeTypeHandle.FromIntPtr(*next);
    }

    public void End() { }

    private void RequireMore()
    {
        if (remaining == 0) Throw.InvalidOperation("Enumeration already finished.");
    }
}
