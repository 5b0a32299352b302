// Delegates as addresses. No native code runs, so an address serves only to find its delegate again, unless it is that
// of a static method, which the program can also call.
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace System.Runtime.InteropServices;

public static partial class Marshal
{
    public static nint GetFunctionPointerForDelegate<TDelegate>(TDelegate d) =>
        GetFunctionPointerForDelegate((Delegate)(object)d);

    public static nint GetFunctionPointerForDelegate(Delegate d)
    {
        bool isPlain = Throw.IfNull(d).HasSingleTarget && d.Target == null && d.Method.IsStatic;
        nint address = isPlain ? d.Method.MethodHandle.GetFunctionPointer() : CompilerServices.Runtime.AddressOf(d);
        Exported.Delegates.AddOrUpdate(d, address);
        return address;
    }

    public static TDelegate GetDelegateForFunctionPointer<TDelegate>(nint ptr) =>
        (TDelegate)(object)GetDelegateForFunctionPointer(ptr, typeof(TDelegate));

    public static Delegate GetDelegateForFunctionPointer(nint ptr, Type t)
    {
        if (ptr == 0) Throw.ArgumentNull(nameof(ptr));
        if (Throw.IfNull(t).BaseType != typeof(MulticastDelegate))
            Throw.Argument("Type must derive from Delegate.", nameof(t));
        foreach (KeyValuePair<Delegate, object> exported in Exported.Delegates)
        {
            if ((nint)exported.Value == ptr) return exported.Key;
        }
        throw new PlatformNotSupportedException("Native code is not available in the sandbox.");
    }

    private static class Exported
    {
        public static readonly ConditionalWeakTable<Delegate, object> Delegates = [];
    }
}
