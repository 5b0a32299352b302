// Values whose type is known only at run time: reading, writing and converting them as objects.
using System.Reflection;
using System.Runtime.CompilerServices;
using Vm = System.Runtime.CompilerServices.Runtime;

namespace System;

internal sealed partial class RuntimeType
{
    public bool IsInteger => Primitive is >= PrimitiveKind.Boolean and <= PrimitiveKind.UInt64;

    // The instance fields of a value type.
    public FieldSlot[] Layout => layout ??= ReadLayout();

    // Whether its fields are all integers and leave no padding, so that equal values have equal bytes.
    public bool IsMadeOfIntegers => isMadeOfIntegers ??= !IsExplicitLayout && IntegerBytes() == Size;

    public ReadOnlySpan<byte> BytesOf(object box) => new(ref Vm.Data(box), Size);

    public object Load(ref byte address)
    {
        if (Id == Vm.TypeId<int>()) return Unsafe.As<byte, int>(ref address);
        if (Id == Vm.TypeId<double>()) return Unsafe.As<byte, double>(ref address);
        if (IsAnyPointer) return Unsafe.As<byte, nint>(ref address);
        if (!IsValueType) return Unsafe.As<byte, object>(ref address);
        if (NullableValueType is { } inner) return address == 0 ? null : inner.Load(ref Unsafe.Add(ref address, Layout[1].Offset));
        object box = TypeSystem.Allocate(Id);
        Buffer.Move(ref Vm.Data(box), ref address, Size);
        return box;
    }

    // `value` has been through `TryCoerce`.
    public void Store(ref byte address, object value)
    {
        if (!IsValueType && !IsAnyPointer) Unsafe.As<byte, object>(ref address) = value;
        else if (value == null) Buffer.Zero(ref address, Size);
        else if (NullableValueType is not { } inner) Buffer.Move(ref address, ref Vm.Data(value), Size);
        else
        {
            address = 1;
            inner.Store(ref Unsafe.Add(ref address, Layout[1].Offset), value);
        }
    }

    public bool CanHold(object value) => value == null ? !IsValueType || NullableValueType is not null : IsInstanceOfType(value);

    // Makes the conversions that reflection makes unasked: null to a zeroed value, and a primitive to a wider one.
    public bool TryCoerce(ref object value)
    {
        if (IsAnyPointer) return TryCoerceToPointer(ref value);
        if (CanHold(value)) return true;
        if (value == null)
        {
            value = TypeSystem.Allocate(Id);
            return true;
        }
        RuntimeType source = Of(value);
        if (!CanWidenFrom(source)) return false;
        long bits = EnumInfo.Read(source.Primitive, ref Vm.Data(value));
        double real = value is float single ? single : source.Primitive == PrimitiveKind.UInt64 ? (double)(ulong)bits : bits;
        value = Primitive == PrimitiveKind.Double ? real : Primitive == PrimitiveKind.Single ? (float)real : Load(ref Unsafe.As<long, byte>(ref bits));
        return true;
    }

    // A binder other than the default one is asked to convert what reflection cannot.
    public object Coerce(object value, Binder binder = null, Globalization.CultureInfo culture = null)
    {
        if (value is not null && Vm.TypeIdOf(value) == Id) return value;
        if (TryCoerce(ref value)) return value;
        if (binder is null or Reflection.DefaultBinder) throw CannotConvert(value, this);
        return Coerce(binder.ChangeType(value, this, culture));
    }

    public static ArgumentException CannotConvert(object value, Type wanted) =>
        new("Object of type '" + value.GetType() + "' cannot be converted to type '" + wanted + "'.");

    public bool CanWidenFrom(RuntimeType source)
    {
        PrimitiveKind from = source.Primitive, to = Primitive;
        if (from == to) return from != PrimitiveKind.None;
        if (from is < PrimitiveKind.Char or > PrimitiveKind.Single || to is < PrimitiveKind.Char or > PrimitiveKind.Double) return false;
        if (to >= PrimitiveKind.Single) return true;
        if (from == PrimitiveKind.Single) return false;
        return IsSigned(to) ? Size > source.Size : !IsSigned(from) && Size >= source.Size;
    }

    private bool TryCoerceToPointer(ref object value)
    {
        if (value is Pointer boxed && (boxed.Type == this || Element == typeof(void))) value = boxed.Address;
        value ??= (nint)0;
        return value is nint;
    }

    private static bool IsSigned(PrimitiveKind kind) => kind is PrimitiveKind.SByte or PrimitiveKind.Int16 or PrimitiveKind.Int32 or PrimitiveKind.Int64;

    private int IntegerBytes()
    {
        int total = 0;
        foreach (FieldSlot slot in Layout) total += slot.Type.IsInteger ? slot.Type.Size : 0;
        return total;
    }

    private FieldSlot[] ReadLayout()
    {
        long[] fields = TypeSystem.InstanceFields(Id);
        var slots = new FieldSlot[fields.Length];
        for (int i = 0; i < slots.Length; i++)
            slots[i] = new FieldSlot(FromId(TypeSystem.FieldType((nint)fields[i])), TypeSystem.FieldOffset((nint)fields[i]));
        // Its one field is only the first of its elements.
        if (slots.Length == 1 && IsValueType && slots[0].Type.Size != Size && IsDefined(typeof(InlineArrayAttribute), false))
            throw new NotSupportedException("Calling built-in Equals() or GetHashCode() on type marked as InlineArray is invalid.");
        return slots;
    }

    internal readonly struct FieldSlot(RuntimeType type, int offset)
    {
        public readonly RuntimeType Type = type;
        public readonly int Offset = offset;
    }
}
