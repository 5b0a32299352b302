// The maps that have a file. A map is a copy, so this keeps it in step with the program's own reads and writes.
using System.Threading;

namespace System.IO.MemoryMappedFiles;

internal static class MappedFiles
{
    // Null until there has been one. It is replaced, never changed.
    private static Mapping[] open;

    public static void Add(Mapping mapping)
    {
        using var section = Atomic.Enter();
        open = [.. open ?? [], mapping];
    }

    public static void Remove(Mapping mapping)
    {
        using var section = Atomic.Enter();
        open = Array.FindAll(open, other => other != mapping);
    }

    // Two copies of a file could not show each other's changes.
    public static void CheckCanMap(string path, bool writesBack)
    {
        if (Array.Exists(Of(path), other => writesBack || Mapping.WritesBack(other.Access)))
        {
            throw new NotSupportedException(
                $"In the sandbox, '{path}' cannot have two maps if either can change it. Make several views of one.");
        }
    }

    public static void BeforeRead(string path, long offset, int count)
    {
        if (open is null)
            return;
        foreach (Mapping mapping in Of(path))
            mapping.WriteBack(offset, Math.Min(offset + count, mapping.Capacity));
    }

    public static void AfterWrite(string path, ReadOnlySpan<byte> bytes, long offset)
    {
        if (open is null)
            return;
        foreach (Mapping mapping in Of(path))
            mapping.Take(bytes, offset);
    }

    private static Mapping[] Of(string path) => Array.FindAll(open ?? [], mapping => mapping.Path == path);
}
