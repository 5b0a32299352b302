// An open file. Its number is the guest's own, and says nothing of the host's descriptors.
using System;
using System.Collections.Generic;
using System.IO;
using System.IO.MemoryMappedFiles;
using System.Runtime;
using System.Threading;

namespace Microsoft.Win32.SafeHandles;

public sealed class SafeFileHandle : SafeHandleZeroOrMinusOneIsInvalid
{
    private const int StandardStreams = 3;

    // The handles that `Open` made and that are not released, by number.
    private static Dictionary<nint, WeakReference<SafeFileHandle>> opened;
    private static nint openedCount;

    private object file;
    private FileOptions options;

    public SafeFileHandle() : base(ownsHandle: true) => SetHandle(-1);

    public SafeFileHandle(nint preexistingHandle, bool ownsHandle) : base(ownsHandle)
    {
        SetHandle(preexistingHandle);
        SafeFileHandle original = WithNumber(preexistingHandle);
        file = original?.file;
        Path = original?.Path;
        Access = original?.Access ?? 0;
    }

    public bool IsAsync => (options & FileOptions.Asynchronous) != 0;
    public override bool IsInvalid => handle < 0;

    internal string Path { get; private set; }
    internal FileAccess Access { get; private set; }

    // Where a new stream starts: where the last one stood when it gave out this handle.
    internal long Offset { get; set; }

    internal FileStatus Status
    {
        get
        {
            HostFiles.FileStatus(File, out FileStatus status).Check(Path);
            return status;
        }
    }

    private object File
    {
        get
        {
            if (IsClosed)
                throw new ObjectDisposedException(null, "Cannot access a closed file.");
            return file ?? throw new PlatformNotSupportedException(
                "The handles of the operating system are not available in the sandbox.");
        }
    }

    internal static SafeFileHandle WithNumber(nint number)
    {
        using (Atomic.Enter())
            return opened?.GetValueOrDefault(number) is { } weak && weak.TryGetTarget(out var found) ? found : null;
    }

    internal static SafeFileHandle Open(
        string fullPath, FileMode fileMode, FileAccess access, FileShare share, FileOptions options = 0,
        UnixFileMode mode = FileSystem.NewFileMode)
    {
        OpenFlags flags = (OpenFlags)access | fileMode switch
        {
            FileMode.CreateNew => OpenFlags.CreateNew,
            FileMode.Open or FileMode.Truncate => 0,
            _ => OpenFlags.CreateIfMissing,
        };
        if ((share & ~FileShare.Inheritable) == FileShare.None)
            flags |= OpenFlags.Exclusive;
        var opening = new SafeFileHandle { file = OpenFile(fullPath, flags, mode), Path = fullPath, options = options };
        opening.Access = access;
        opening.TakeNumber();
        if (fileMode != FileMode.Open)
            FileChanges.Report(fullPath);
        // Only now, since a file that is in use must keep its content.
        if (fileMode is FileMode.Create or FileMode.Truncate)
            opening.SetLength(0);
        return opening;
    }

    private static object OpenFile(string path, OpenFlags flags, UnixFileMode mode)
    {
        FileError error = HostFiles.Open(path, flags, mode, out object file);
        if (error == FileError.TooManyOpenFiles)
        {
            // Some may be garbage.
            GC.Collect();
            GC.WaitForPendingFinalizers();
            error = HostFiles.Open(path, flags, mode, out file);
        }
        error.Check(path);
        return file;
    }

    private void TakeNumber()
    {
        using (Atomic.Enter())
        {
            SetHandle(StandardStreams + openedCount++);
            (opened ??= []).Add(handle, new WeakReference<SafeFileHandle>(this));
        }
    }

    // A map of the file may be ahead of it.
    internal int Read(Span<byte> buffer, long offset)
    {
        MappedFiles.BeforeRead(Path, offset, buffer.Length);
        return ReadStored(buffer, offset);
    }

    internal void Write(ReadOnlySpan<byte> bytes, long offset)
    {
        WriteStored(bytes, offset);
        MappedFiles.AfterWrite(Path, bytes, offset);
    }

    internal int ReadStored(Span<byte> buffer, long offset)
    {
        int total = 0;
        int count;
        do
        {
            HostFiles.Read(File, buffer[total..], offset + total, out count).Check(Path);
            total += count;
        }
        while (count > 0 && total < buffer.Length);
        return total;
    }

    internal void WriteStored(ReadOnlySpan<byte> bytes, long offset)
    {
        while (!bytes.IsEmpty)
        {
            HostFiles.Write(File, bytes, offset, out int count).Check(Path);
            bytes = bytes[count..];
            offset += count;
        }
        if ((options & FileOptions.WriteThrough) != 0)
            Sync();
        FileChanges.Report(Path);
    }

    internal void SetLength(long length) => FileChanges.Reported(HostFiles.SetLength(File, length), Path).Check(Path);
    internal void Sync() => HostFiles.Sync(File).Check(Path);
    internal FileError TryChange(FileProperty property, long value) => HostFiles.ChangeFile(File, property, value);

    protected override bool ReleaseHandle()
    {
        if ((options & FileOptions.DeleteOnClose) != 0)
            FileChanges.Remove(Path);
        NativeState.Free(file);
        using (Atomic.Enter())
            opened?.Remove(handle);
        return true;
    }
}
