// A guest cannot map the host's pages, so a map is a block of its own memory that all the views of the map share.
// A map of a file is filled from it, and what has changed is written back: see Mapping.
using Microsoft.Win32.SafeHandles;

namespace System.IO.MemoryMappedFiles;

public enum MemoryMappedFileAccess { ReadWrite, Read, Write, CopyOnWrite, ReadExecute, ReadWriteExecute }

[Flags]
public enum MemoryMappedFileOptions { None = 0, DelayAllocatePages = 0x400_0000 }

public class MemoryMappedFile : IDisposable
{
    private const MemoryMappedFileAccess ReadWrite = MemoryMappedFileAccess.ReadWrite;

    private readonly Mapping mapping;

    private MemoryMappedFile(Mapping mapping)
    {
        this.mapping = mapping;
        SafeMemoryMappedFileHandle = new SafeMemoryMappedFileHandle(mapping);
    }

    public SafeMemoryMappedFileHandle SafeMemoryMappedFileHandle { get; }

    public static MemoryMappedFile CreateNew(string mapName, long capacity) => CreateNew(mapName, capacity, ReadWrite);

    public static MemoryMappedFile CreateNew(string mapName, long capacity, MemoryMappedFileAccess access) =>
        CreateNew(mapName, capacity, access, MemoryMappedFileOptions.None, HandleInheritability.None);

    public static MemoryMappedFile CreateNew(
        string mapName, long capacity, MemoryMappedFileAccess access, MemoryMappedFileOptions options,
        HandleInheritability inheritability)
    {
        Check(mapName, access);
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(capacity);
        return new MemoryMappedFile(new Mapping(null, capacity, access, null));
    }

    public static MemoryMappedFile CreateFromFile(string path) => CreateFromFile(path, FileMode.Open);
    public static MemoryMappedFile CreateFromFile(string path, FileMode mode) => CreateFromFile(path, mode, null);

    public static MemoryMappedFile CreateFromFile(string path, FileMode mode, string mapName) =>
        CreateFromFile(path, mode, mapName, 0);

    public static MemoryMappedFile CreateFromFile(string path, FileMode mode, string mapName, long capacity) =>
        CreateFromFile(path, mode, mapName, capacity, ReadWrite);

    public static MemoryMappedFile CreateFromFile(
        string path, FileMode mode, string mapName, long capacity, MemoryMappedFileAccess access)
    {
        Check(mapName, access);
        if (mode is FileMode.Append or FileMode.Truncate)
            Throw.Argument($"FileMode.{mode} is not permitted when creating new memory mapped files.", nameof(mode));
        SafeFileHandle file = Mapping.WritesBack(access)
            ? File.OpenHandle(path, mode, FileAccess.ReadWrite)
            : File.OpenHandle(path, mode);
        try
        {
            return Map(file, mapName, capacity, access, file);
        }
        catch
        {
            file.Dispose();
            throw;
        }
    }

    public static MemoryMappedFile CreateFromFile(
        FileStream fileStream, string mapName, long capacity, MemoryMappedFileAccess access,
        HandleInheritability inheritability, bool leaveOpen) =>
        Map(Throw.IfNull(fileStream).SafeFileHandle, mapName, capacity, access, leaveOpen ? null : fileStream);

    public static MemoryMappedFile CreateFromFile(
        SafeFileHandle fileHandle, string mapName, long capacity, MemoryMappedFileAccess access,
        HandleInheritability inheritability, bool leaveOpen) =>
        Map(Throw.IfNull(fileHandle), mapName, capacity, access, leaveOpen ? null : fileHandle);

    public static MemoryMappedFile OpenExisting(string mapName) => throw NoNames();
    public static MemoryMappedFile CreateOrOpen(string mapName, long capacity) => throw NoNames();

    public static MemoryMappedFile CreateOrOpen(string mapName, long capacity, MemoryMappedFileAccess access) =>
        throw NoNames();

    public MemoryMappedViewAccessor CreateViewAccessor() => CreateViewAccessor(0, 0);

    public MemoryMappedViewAccessor CreateViewAccessor(long offset, long size) =>
        CreateViewAccessor(offset, size, ReadWrite);

    public MemoryMappedViewAccessor CreateViewAccessor(long offset, long size, MemoryMappedFileAccess access) =>
        new(View(offset, size, access), FileAccessFor(access));

    public MemoryMappedViewStream CreateViewStream() => CreateViewStream(0, 0);
    public MemoryMappedViewStream CreateViewStream(long offset, long size) => CreateViewStream(offset, size, ReadWrite);

    public MemoryMappedViewStream CreateViewStream(long offset, long size, MemoryMappedFileAccess access) =>
        new(View(offset, size, access), FileAccessFor(access));

    public void Dispose()
    {
        Dispose(disposing: true);
        GC.SuppressFinalize(this);
    }

    protected virtual void Dispose(bool disposing) => SafeMemoryMappedFileHandle.Dispose();

    private static MemoryMappedFile Map(
        SafeFileHandle file, string mapName, long capacity, MemoryMappedFileAccess access, IDisposable owned)
    {
        Check(mapName, access);
        ArgumentOutOfRangeException.ThrowIfNegative(capacity);
        long length = file.Status.Length;
        if (capacity == 0 && length == 0)
            Throw.Argument("A positive capacity must be specified for a Memory Mapped File backed by an empty file.");
        if (capacity != 0 && capacity < length)
            Throw.ArgumentOutOfRange(nameof(capacity), "The capacity may not be smaller than the file size.");
        if (capacity > length && access == MemoryMappedFileAccess.Read)
            Throw.Argument(
                "The capacity may not be larger than the file size when creating a read-only memory mapped file.");
        if (file.Access != FileAccess.ReadWrite && (file.Access == FileAccess.Write || Mapping.WritesBack(access)))
            throw new UnauthorizedAccessException();
        if (capacity > length)
            file.SetLength(capacity);
        return new MemoryMappedFile(new Mapping(file, Math.Max(capacity, length), access, owned));
    }

    private SafeMemoryMappedViewHandle View(long offset, long size, MemoryMappedFileAccess access)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(offset);
        ArgumentOutOfRangeException.ThrowIfNegative(size);
        ObjectDisposedException.ThrowIf(SafeMemoryMappedFileHandle.IsClosed, SafeMemoryMappedFileHandle);
        ArgumentOutOfRangeException.ThrowIfGreaterThan(offset, mapping.Capacity);
        if (size > mapping.Capacity - offset || (Mapping.WritesBack(access) && !Mapping.WritesBack(mapping.Access)))
            throw new UnauthorizedAccessException();
        if (size == 0)
            size = mapping.Capacity - offset;
        return access == MemoryMappedFileAccess.CopyOnWrite
            ? new SafeMemoryMappedViewHandle(mapping.CopyOf(offset, size), 0, size)
            : new SafeMemoryMappedViewHandle(mapping, offset, size);
    }

    private static FileAccess FileAccessFor(MemoryMappedFileAccess access) => access switch
    {
        MemoryMappedFileAccess.Read or MemoryMappedFileAccess.ReadExecute => FileAccess.Read,
        MemoryMappedFileAccess.Write => FileAccess.Write,
        _ => FileAccess.ReadWrite,
    };

    private static void Check(string mapName, MemoryMappedFileAccess access)
    {
        if (mapName is not null)
            throw NoNames();
        if (access == MemoryMappedFileAccess.Write || !Enum.IsDefined(access))
            Throw.Argument($"A new memory mapped file cannot have the access {access}.", nameof(access));
    }

    private static PlatformNotSupportedException NoNames() => new("Named maps are not supported.");
}

public sealed class MemoryMappedViewAccessor : UnmanagedMemoryAccessor
{
    internal MemoryMappedViewAccessor(SafeMemoryMappedViewHandle view, FileAccess access)
        : base(view, 0, (long)view.ByteLength, access) => SafeMemoryMappedViewHandle = view;

    public SafeMemoryMappedViewHandle SafeMemoryMappedViewHandle { get; }
    public long PointerOffset => 0;

    public void Flush() => SafeMemoryMappedViewHandle.Flush();

    protected override void Dispose(bool disposing)
    {
        base.Dispose(disposing);
        SafeMemoryMappedViewHandle.Dispose();
    }
}

public sealed class MemoryMappedViewStream : UnmanagedMemoryStream
{
    internal MemoryMappedViewStream(SafeMemoryMappedViewHandle view, FileAccess access)
        : base(view, 0, (long)view.ByteLength, access) => SafeMemoryMappedViewHandle = view;

    public SafeMemoryMappedViewHandle SafeMemoryMappedViewHandle { get; }
    public long PointerOffset => 0;

    public override void Flush() => SafeMemoryMappedViewHandle.Flush();

    public override void SetLength(long value) =>
        throw new NotSupportedException("MemoryMappedViewStreams are fixed length.");

    protected override void Dispose(bool disposing)
    {
        base.Dispose(disposing);
        SafeMemoryMappedViewHandle.Dispose();
    }
}
