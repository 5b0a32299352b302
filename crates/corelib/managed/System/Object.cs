// The roots of the type system.
using System.Runtime.CompilerServices;
using Vm = System.Runtime.CompilerServices.Runtime;

namespace System;

public class Object
{
    public Object() { }

    ~Object() { }

    public Type GetType() => RuntimeType.Of(this);
    public virtual string ToString() => GetType().ToString();
    public virtual bool Equals(object obj) => this == obj;
    public virtual int GetHashCode() => RuntimeHelpers.GetHashCode(this);

    public static bool Equals(object objA, object objB) => objA == objB || (objA != null && objB != null && objA.Equals(objB));
    public static bool ReferenceEquals(object objA, object objB) => objA == objB;

    [MethodImpl(MethodImplOptions.InternalCall)]
    protected internal extern object MemberwiseClone();
}

public abstract class ValueType
{
    public override bool Equals(object obj)
    {
        RuntimeType type = RuntimeType.Of(this);
        if (obj == null || Vm.TypeIdOf(obj) != type.Id) return false;
        if (type.IsMadeOfIntegers) return type.BytesOf(this).SequenceEqual(type.BytesOf(obj));
        foreach (RuntimeType.FieldSlot slot in type.Layout)
        {
            if (!Equals(ReadField(this, slot), ReadField(obj, slot))) return false;
        }
        return true;
    }

    public override int GetHashCode()
    {
        int hash = 17;
        foreach (RuntimeType.FieldSlot slot in RuntimeType.Of(this).Layout)
        {
            ref byte field = ref Unsafe.Add(ref Vm.Data(this), slot.Offset);
            int part = slot.Type.IsInteger ? EnumInfo.Read(slot.Type.Primitive, ref field).GetHashCode() : slot.Type.Load(ref field)?.GetHashCode() ?? 0;
            hash = hash * -1521134295 + part;
        }
        return hash;
    }

    public override string ToString() => GetType().ToString();

    private static object ReadField(object box, RuntimeType.FieldSlot slot) => slot.Type.Load(ref Unsafe.Add(ref Vm.Data(box), slot.Offset));
}

public struct Void;
