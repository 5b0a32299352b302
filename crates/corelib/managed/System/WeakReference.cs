// References that do not keep their target alive. Each holds a plain address, which the collector clears.
using System.Runtime.CompilerServices;
using Vm = System.Runtime.CompilerServices.Runtime;

namespace System;

public class WeakReference
{
    private nint target;

    public WeakReference(object target) : this(target, false) { }

    public WeakReference(object target, bool trackResurrection)
    {
        GC.TrackWeak(this, trackResurrection);
        TrackResurrection = trackResurrection;
        this.target = Vm.AddressOf(target);
    }

    public virtual bool IsAlive => target != 0;
    public virtual bool TrackResurrection { get; }

    public virtual object Target
    {
        get => Vm.ObjectAt(target);
        set => target = Vm.AddressOf(value);
    }
}

public sealed class WeakReference<T> where T : class
{
    private nint target;

    public WeakReference(T target) : this(target, false) { }

    public WeakReference(T target, bool trackResurrection)
    {
        GC.TrackWeak(this, trackResurrection);
        SetTarget(target);
    }

    public void SetTarget(T target) => this.target = Vm.AddressOf(target);
    public bool TryGetTarget(out T target) => (target = Unsafe.As<T>(Vm.ObjectAt(this.target))) != null;
}
