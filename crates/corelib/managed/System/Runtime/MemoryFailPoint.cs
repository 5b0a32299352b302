// Checks, before a large piece of work, that the memory limit leaves room for it.
using System.Runtime.ConstrainedExecution;

namespace System.Runtime;

public sealed class MemoryFailPoint : CriticalFinalizerObject, IDisposable
{
    public MemoryFailPoint(int sizeInMegabytes)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(sizeInMegabytes);
        long room = GC.GetGCMemoryInfo().TotalAvailableMemoryBytes - ((long)sizeInMegabytes << 20);
        if (GC.GetTotalMemory(false) > room && GC.GetTotalMemory(true) > room) throw new InsufficientMemoryException();
    }

    public void Dispose() => GC.SuppressFinalize(this);
}
