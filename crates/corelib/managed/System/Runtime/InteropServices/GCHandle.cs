// Handles that keep an object alive, or watch it, by number.
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace System.Runtime.InteropServices;

public enum GCHandleType { Weak, WeakTrackResurrection, Normal, Pinned }

public struct GCHandle : IEquatable<GCHandle>
{
    private static Dictionary<nint, Entry> entries;
    private static nint lastNumber;
    private nint number;

    public readonly bool IsAllocated => number != 0;

    public readonly object Target
    {
        get => Current.Reference.Target;
        set => Current.Point(value);
    }

    private readonly Entry Current => IsAllocated ? entries[number] : throw new InvalidOperationException("Handle is not initialized.");

    public static GCHandle Alloc(object value) => Alloc(value, GCHandleType.Normal);

    public static GCHandle Alloc(object value, GCHandleType type)
    {
        (entries ??= new())[++lastNumber] = new Entry(type);
        return new GCHandle { number = lastNumber, Target = value };
    }

    public static GCHandle FromIntPtr(nint value) => value != 0 ? new() { number = value } : throw new InvalidOperationException("Handle is not initialized.");
    public static nint ToIntPtr(GCHandle value) => value.number;

    public readonly unsafe nint AddrOfPinnedObject()
    {
        if (Current.Type != GCHandleType.Pinned) Throw.InvalidOperation("Handle is not pinned.");
        return Target == null ? 0 : (nint)Unsafe.AsPointer(ref Target is Array array ? ref array.Data : ref CompilerServices.Runtime.Data(Target));
    }

    public void Free()
    {
        _ = Current;
        entries.Remove(number);
        number = 0;
    }

    public readonly bool Equals(GCHandle other) => number == other.number;
    public override readonly bool Equals(object o) => o is GCHandle other && Equals(other);
    public override readonly int GetHashCode() => (int)number;

    public static bool operator ==(GCHandle a, GCHandle b) => a.Equals(b);
    public static bool operator !=(GCHandle a, GCHandle b) => !a.Equals(b);
    public static explicit operator GCHandle(nint value) => FromIntPtr(value);
    public static explicit operator nint(GCHandle value) => value.number;

    private sealed class Entry(GCHandleType type)
    {
        public readonly WeakReference Reference = new(null, type == GCHandleType.WeakTrackResurrection);
        private object keptAlive;

        public GCHandleType Type => type;

        public void Point(object target)
        {
            Reference.Target = target;
            keptAlive = type >= GCHandleType.Normal ? target : null;
        }
    }
}
