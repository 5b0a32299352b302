// The memory of a map. It lives, and keeps its file open, until the map and all its views are closed.
using System.Runtime.InteropServices;
using System.Threading;
using Microsoft.Win32.SafeHandles;

namespace System.IO.MemoryMappedFiles;

internal sealed unsafe class Mapping
{
    private const int PieceSize = 1 << 16;

    // Null unless changes are written back.
    private readonly SafeFileHandle file;
    private readonly IDisposable owned;
    private int users;

    public Mapping(SafeFileHandle source, long capacity, MemoryMappedFileAccess access, IDisposable owned)
    {
        if (source is not null)
            MappedFiles.CheckCanMap(source.Path, WritesBack(access));
        Start = (byte*)NativeMemory.AllocZeroed((nuint)capacity);
        Capacity = capacity;
        Access = access;
        this.owned = owned;
        if (source is null)
            return;
        for (long offset = 0; offset < capacity; offset += PieceSize)
            source.ReadStored(Piece(offset, capacity), offset);
        Path = source.Path;
        MappedFiles.Add(this);
        if (!WritesBack(access))
            return;
        bool isHeld = false;
        source.DangerousAddRef(ref isHeld);
        file = source;
        AppDomain.CurrentDomain.ProcessExit += WriteBackAtExit;
    }

    public string Path { get; }
    public byte* Start { get; }
    public long Capacity { get; }
    public MemoryMappedFileAccess Access { get; }

    public static bool WritesBack(MemoryMappedFileAccess access) => access is
        MemoryMappedFileAccess.ReadWrite or MemoryMappedFileAccess.Write or MemoryMappedFileAccess.ReadWriteExecute;

    public Mapping CopyOf(long offset, long size)
    {
        var copy = new Mapping(null, size, MemoryMappedFileAccess.ReadWrite, null);
        NativeMemory.Copy(Start + offset, copy.Start, (nuint)size);
        return copy;
    }

    // Only what differs is written, so a map that was only read leaves its file untouched.
    public void WriteBack(long offset, long end)
    {
        if (file is null || offset >= end)
            return;
        var stored = new byte[Math.Min(PieceSize, end - offset)];
        for (; offset < end; offset += PieceSize)
        {
            Span<byte> piece = Piece(offset, end);
            int count = file.ReadStored(stored.AsSpan(0, piece.Length), offset);
            if (!piece.SequenceEqual(stored.AsSpan(0, count)))
                file.WriteStored(piece, offset);
        }
    }

    // Shows what has been written to the file in another way.
    public void Take(ReadOnlySpan<byte> bytes, long offset)
    {
        int count = (int)Math.Clamp(Capacity - offset, 0, bytes.Length);
        bytes[..count].CopyTo(new Span<byte>(Start + offset, count));
    }

    public void Hold() => Interlocked.Increment(ref users);

    public void Release()
    {
        if (Interlocked.Decrement(ref users) > 0)
            return;
        if (Path is not null)
            MappedFiles.Remove(this);
        NativeMemory.Free(Start);
        if (file is not null)
        {
            AppDomain.CurrentDomain.ProcessExit -= WriteBackAtExit;
            file.DangerousRelease();
        }
        owned?.Dispose();
    }

    private void WriteBackAtExit(object sender, EventArgs e) => WriteBack(0, Capacity);
    private Span<byte> Piece(long offset, long end) => new(Start + offset, (int)Math.Min(PieceSize, end - offset));
}
