// State that a native keeps on the host's side. A plain object stands for it, and it goes when that is collected.
using System.Runtime.CompilerServices;

namespace System.Runtime;

internal static class NativeState
{
    // Drops it now. Null is ignored.
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void Free(object state);
}
