// Delegates and their invocation lists. The VM supplies each delegate type's constructor and `Invoke`.
using System.Runtime.CompilerServices;
using Vm = System.Runtime.CompilerServices.Runtime;

namespace System;

public abstract partial class Delegate : ICloneable
{
    // The function pointer of a delegate whose target is an array of single delegates.
    private const nint Multicast = 1;

    private object target;
    private nint function;

    public object Target => Last.target;
    public bool HasSingleTarget => function != Multicast;

    private Delegate Last => HasSingleTarget ? this : Unsafe.As<Delegate[]>(target)[^1];
    private Delegate[] Parts => HasSingleTarget ? [this] : Unsafe.As<Delegate[]>(target);

    public virtual object Clone() => MemberwiseClone();
    public virtual Delegate[] GetInvocationList() => (Delegate[])Parts.Clone();

    public static Delegate Combine(Delegate a, Delegate b)
    {
        if (a is null) return b;
        if (b is null) return a;
        a.RequireSameType(b);
        return a.WithParts(a.Parts, b.Parts);
    }

    public static Delegate Combine(params Delegate[] delegates) => Combine(new ReadOnlySpan<Delegate>(delegates));

    public static Delegate Combine(params ReadOnlySpan<Delegate> delegates)
    {
        Delegate all = null;
        foreach (Delegate each in delegates) all = Combine(all, each);
        return all;
    }

    public static Delegate Remove(Delegate source, Delegate value)
    {
        if (source is null || value is null) return source;
        source.RequireSameType(value);
        ReadOnlySpan<Delegate> parts = source.Parts, unwanted = value.Parts;
        for (int start = parts.Length - unwanted.Length; start >= 0; start--)
        {
            if (StartsWith(parts.Slice(start), unwanted)) return source.WithParts(parts.Slice(0, start), parts.Slice(start + unwanted.Length));
        }
        return source;
    }

    public static Delegate RemoveAll(Delegate source, Delegate value)
    {
        while (true)
        {
            Delegate rest = Remove(source, value);
            if (ReferenceEquals(rest, source)) return rest;
            source = rest;
        }
    }

    public static InvocationListEnumerator<TDelegate> EnumerateInvocationList<TDelegate>(TDelegate d) where TDelegate : Delegate =>
        new(d?.Parts ?? []);

    public override bool Equals(object obj) =>
        obj is Delegate other && GetType() == other.GetType() && function == other.function
        && (HasSingleTarget ? target == other.target : Parts.Length == other.Parts.Length && StartsWith(Parts, other.Parts));

    public override int GetHashCode() => RuntimeHelpers.GetHashCode(Last.target) * 33 + GetType().GetHashCode();

    public static bool operator ==(Delegate d1, Delegate d2) => Equals(d1, d2);
    public static bool operator !=(Delegate d1, Delegate d2) => !Equals(d1, d2);

    protected virtual Delegate CombineImpl(Delegate d) => Combine(this, d);
    protected virtual Delegate RemoveImpl(Delegate d) => Remove(this, d);

    private void RequireSameType(Delegate other)
    {
        if (Vm.TypeIdOf(this) != Vm.TypeIdOf(other)) Throw.Argument("Delegates must be of the same type.");
    }

    private static bool StartsWith(ReadOnlySpan<Delegate> parts, ReadOnlySpan<Delegate> prefix)
    {
        for (int i = 0; i < prefix.Length; i++)
        {
            if (parts[i].function != prefix[i].function || parts[i].target != prefix[i].target) return false;
        }
        return true;
    }

    private Delegate WithParts(ReadOnlySpan<Delegate> first, ReadOnlySpan<Delegate> second)
    {
        int count = first.Length + second.Length;
        if (count <= 1) return count == 0 ? null : first.IsEmpty ? second[0] : first[0];
        var parts = new Delegate[count];
        first.CopyTo(parts);
        second.CopyTo(new Span<Delegate>(parts).Slice(first.Length));
        var combined = Unsafe.As<Delegate>(MemberwiseClone());
        combined.target = parts;
        combined.function = Multicast;
        return combined;
    }

    public struct InvocationListEnumerator<TDelegate> where TDelegate : Delegate
    {
        private readonly Delegate[] parts;
        private int next;

        internal InvocationListEnumerator(Delegate[] parts) => this.parts = parts;

        public TDelegate Current => (TDelegate)parts[next - 1];

        public bool MoveNext() => next++ < parts.Length;
        public InvocationListEnumerator<TDelegate> GetEnumerator() => this;
    }
}

public abstract class MulticastDelegate : Delegate
{
    protected MulticastDelegate(object target, string method) : base(target, method) { }
    protected MulticastDelegate(Type target, string method) : base(target, method) { }

    public static bool operator ==(MulticastDelegate d1, MulticastDelegate d2) => Equals(d1, d2);
    public static bool operator !=(MulticastDelegate d1, MulticastDelegate d2) => !Equals(d1, d2);
}
