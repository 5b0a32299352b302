// The handles of a memory-mapped file and of its views. Each keeps the map's memory alive.
using System;
using System.IO.MemoryMappedFiles;
using System.Runtime.InteropServices;

namespace Microsoft.Win32.SafeHandles;

public sealed unsafe class SafeMemoryMappedFileHandle : SafeHandleZeroOrMinusOneIsInvalid
{
    private readonly Mapping mapping;

    public SafeMemoryMappedFileHandle() : base(ownsHandle: true) { }

    internal SafeMemoryMappedFileHandle(Mapping mapping) : this()
    {
        this.mapping = mapping;
        mapping.Hold();
        SetHandle((nint)mapping.Start);
    }

    protected override bool ReleaseHandle()
    {
        mapping?.Release();
        return true;
    }
}

public sealed unsafe class SafeMemoryMappedViewHandle : SafeBuffer
{
    private readonly Mapping mapping;
    private readonly long offset;

    public SafeMemoryMappedViewHandle() : base(ownsHandle: true) { }

    internal SafeMemoryMappedViewHandle(Mapping mapping, long offset, long size) : this()
    {
        this.mapping = mapping;
        this.offset = offset;
        mapping.Hold();
        SetHandle((nint)(mapping.Start + offset));
        Initialize((ulong)size);
    }

    internal void Flush()
    {
        ObjectDisposedException.ThrowIf(IsClosed, this);
        WriteBack();
    }

    protected override bool ReleaseHandle()
    {
        WriteBack();
        mapping?.Release();
        return true;
    }

    private void WriteBack() => mapping?.WriteBack(offset, offset + (long)ByteLength);
}
