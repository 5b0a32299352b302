// References that do not keep their target alive. Each holds a plain address, which the collector clears.
using System.Runtime.CompilerServices;
using System.Runtime.Serialization;
using Vm = System.Runtime.CompilerServices.Runtime;

namespace System;

public class WeakReference : ISerializable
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

    protected WeakReference(SerializationInfo info, StreamingContext context)
        : this(info.GetValue<object>("TrackedObject"), info.GetBoolean("TrackResurrection")) { }

    public virtual void GetObjectData(SerializationInfo info, StreamingContext context)
    {
        info.AddValue("TrackedObject", Target, typeof(object));
        info.AddValue("TrackResurrection", TrackResurrection);
    }
}

public sealed class WeakReference<T> : ISerializable where T : class
{
    private nint target;

    public WeakReference(T target) : this(target, false) { }

    public WeakReference(T target, bool trackResurrection)
    {
        GC.TrackWeak(this, trackResurrection);
        SetTarget(target);
    }

    public void GetObjectData(SerializationInfo info, StreamingContext context) => throw new PlatformNotSupportedException();
    public void SetTarget(T target) => this.target = Vm.AddressOf(target);
    public bool TryGetTarget(out T target) => (target = Unsafe.As<T>(Vm.ObjectAt(this.target))) != null;
}
