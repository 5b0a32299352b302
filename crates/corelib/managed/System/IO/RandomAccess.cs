// Reading and writing a file at given offsets.
using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;
using Microsoft.Win32.SafeHandles;

namespace System.IO;

public static class RandomAccess
{
    public static long GetLength(SafeFileHandle handle) => Valid(handle).Status.Length;
    public static void FlushToDisk(SafeFileHandle handle) => Valid(handle).Sync();

    public static void SetLength(SafeFileHandle handle, long length)
    {
        Valid(handle);
        if (length < 0)
            Throw.NeedNonNegative(nameof(length));
        handle.SetLength(length);
    }

    public static int Read(SafeFileHandle handle, Span<byte> buffer, long fileOffset) =>
        Valid(handle, fileOffset).Read(buffer, fileOffset);

    public static long Read(SafeFileHandle handle, IReadOnlyList<Memory<byte>> buffers, long fileOffset)
    {
        Valid(handle, fileOffset);
        long total = 0;
        foreach (Memory<byte> buffer in Throw.IfNull(buffers))
            total += handle.Read(buffer.Span, fileOffset + total);
        return total;
    }

    public static void Write(SafeFileHandle handle, ReadOnlySpan<byte> buffer, long fileOffset) =>
        Valid(handle, fileOffset).Write(buffer, fileOffset);

    public static void Write(SafeFileHandle handle, IReadOnlyList<ReadOnlyMemory<byte>> buffers, long fileOffset)
    {
        Valid(handle, fileOffset);
        foreach (ReadOnlyMemory<byte> buffer in Throw.IfNull(buffers))
        {
            handle.Write(buffer.Span, fileOffset);
            fileOffset += buffer.Length;
        }
    }

    public static ValueTask<int> ReadAsync(
        SafeFileHandle handle, Memory<byte> buffer, long fileOffset, CancellationToken cancellationToken = default)
    {
        Valid(handle, fileOffset);
        return new(AtOnce.Get(() => Read(handle, buffer.Span, fileOffset), cancellationToken));
    }

    public static ValueTask<long> ReadAsync(
        SafeFileHandle handle, IReadOnlyList<Memory<byte>> buffers, long fileOffset,
        CancellationToken cancellationToken = default)
    {
        Valid(handle, fileOffset);
        return new(AtOnce.Get(() => Read(handle, buffers, fileOffset), cancellationToken));
    }

    public static ValueTask WriteAsync(
        SafeFileHandle handle, ReadOnlyMemory<byte> buffer, long fileOffset,
        CancellationToken cancellationToken = default)
    {
        Valid(handle, fileOffset);
        return new(AtOnce.Run(() => Write(handle, buffer.Span, fileOffset), cancellationToken));
    }

    public static ValueTask WriteAsync(
        SafeFileHandle handle, IReadOnlyList<ReadOnlyMemory<byte>> buffers, long fileOffset,
        CancellationToken cancellationToken = default)
    {
        Valid(handle, fileOffset);
        return new(AtOnce.Run(() => Write(handle, buffers, fileOffset), cancellationToken));
    }

    internal static SafeFileHandle Valid(SafeFileHandle handle, long fileOffset = 0)
    {
        if (Throw.IfNull(handle).IsInvalid)
            Throw.Argument("Invalid handle.", nameof(handle));
        if (fileOffset < 0)
            Throw.NeedNonNegative(nameof(fileOffset));
        return handle;
    }
}
