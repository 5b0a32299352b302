// The bases of objects that the .NET Framework could call from afar. As on .NET, there is no remoting.
namespace System;

public abstract class MarshalByRefObject
{
    public object GetLifetimeService() => throw NoRemoting();
    public virtual object InitializeLifetimeService() => throw NoRemoting();
    protected MarshalByRefObject MemberwiseClone(bool cloneIdentity) => (MarshalByRefObject)MemberwiseClone();

    private static PlatformNotSupportedException NoRemoting() => new("Remoting is not supported on this platform.");
}

public abstract class ContextBoundObject : MarshalByRefObject;
