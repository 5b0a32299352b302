// A stream over a file: a BufferedStream in front of a handle and a position. Asynchronous members work at once.
using Microsoft.Win32.SafeHandles;

namespace System.IO;

public class FileStream : Stream
{
    internal const int DefaultBufferSize = 4096;

    private readonly UnbufferedFile file;
    private readonly BufferedStream buffered;
    private readonly bool isAsync;

    public FileStream(string path, FileMode mode)
        : this(path, mode, mode == FileMode.Append ? FileAccess.Write : FileAccess.ReadWrite) { }

    public FileStream(string path, FileMode mode, FileAccess access) : this(path, mode, access, FileShare.Read) { }

    public FileStream(string path, FileMode mode, FileAccess access, FileShare share)
        : this(path, mode, access, share, DefaultBufferSize) { }

    public FileStream(string path, FileMode mode, FileAccess access, FileShare share, int bufferSize)
        : this(path, mode, access, share, bufferSize, FileOptions.None) { }

    public FileStream(string path, FileMode mode, FileAccess access, FileShare share, int bufferSize, bool useAsync)
        : this(path, mode, access, share, bufferSize, useAsync ? FileOptions.Asynchronous : FileOptions.None) { }

    public FileStream(
        string path, FileMode mode, FileAccess access, FileShare share, int bufferSize, FileOptions options)
        : this(path, FileStreamOptions.Of(mode, access, share, bufferSize, options)) { }

    public FileStream(string path, FileStreamOptions options)
        : this(Throw.IfNull(options).Open(path), options.Access, options.BufferSize)
    {
        if (options.Mode == FileMode.Append)
            file.StartAppending();
    }

    public FileStream(SafeFileHandle handle, FileAccess access) : this(handle, access, DefaultBufferSize) { }

    public FileStream(SafeFileHandle handle, FileAccess access, int bufferSize)
        : this(handle, access, bufferSize, Throw.IfNull(handle).IsAsync) { }

    public FileStream(SafeFileHandle handle, FileAccess access, int bufferSize, bool isAsync)
    {
        RandomAccess.Valid(handle);
        FileStreamOptions.ValidSize(bufferSize, nameof(bufferSize));
        file = new UnbufferedFile(handle, FileStreamOptions.Valid(access, nameof(access)));
        file.CheckOpen();
        buffered = new BufferedStream(file, Math.Max(bufferSize, 1));
        this.isAsync = isAsync;
    }

    public FileStream(nint handle, FileAccess access) : this(handle, access, true) { }

    public FileStream(nint handle, FileAccess access, bool ownsHandle)
        : this(handle, access, ownsHandle, DefaultBufferSize) { }

    public FileStream(nint handle, FileAccess access, bool ownsHandle, int bufferSize)
        : this(handle, access, ownsHandle, bufferSize, false) { }

    public FileStream(nint handle, FileAccess access, bool ownsHandle, int bufferSize, bool isAsync)
        : this(new SafeFileHandle(handle, ownsHandle), access, bufferSize, isAsync) { }

    ~FileStream() => Dispose(false);

    public override bool CanRead => file.CanRead;
    public override bool CanWrite => file.CanWrite;
    public override bool CanSeek => file.CanSeek;
    public override long Length => Open.HasUnwritten ? Math.Max(file.Length, buffered.Position) : file.Length;
    public virtual string Name => file.Handle.Path ?? "[Unknown]";
    public virtual bool IsAsync => isAsync;
    public virtual nint Handle => SafeFileHandle.DangerousGetHandle();

    public virtual SafeFileHandle SafeFileHandle
    {
        get
        {
            if (CanSeek)
                buffered.Flush();
            file.Handle.Offset = file.Position;
            return file.Handle;
        }
    }

    public override long Position
    {
        get => Open.Position;
        set => Open.Position = FileStreamOptions.ValidSize(value, nameof(value));
    }

    private BufferedStream Open
    {
        get
        {
            file.CheckOpen();
            return buffered;
        }
    }

    // A subclass that overrides the members which take arrays sees every read and write.
    private bool IsDerived => !Exactly.Is<FileStream>(this);

    public override long Seek(long offset, SeekOrigin origin) => Open.Seek(offset, origin);
    public override void SetLength(long value) => Open.SetLength(FileStreamOptions.ValidSize(value, nameof(value)));
    public override int ReadByte() => Open.ReadByte();
    public override void WriteByte(byte value) => Open.WriteByte(value);
    public override int Read(byte[] buffer, int offset, int count) => Open.Read(buffer, offset, count);
    public override void Write(byte[] buffer, int offset, int count) => Open.Write(buffer, offset, count);
    public override int Read(Span<byte> buffer) => IsDerived ? base.Read(buffer) : Open.Read(buffer);

    public override void Write(ReadOnlySpan<byte> buffer)
    {
        if (IsDerived)
            base.Write(buffer);
        else
            Open.Write(buffer);
    }

    public override void Flush() => Flush(flushToDisk: false);

    public virtual void Flush(bool flushToDisk)
    {
        Open.Flush();
        if (flushToDisk)
            file.Handle.Sync();
    }

    public virtual void Lock(long position, long length) => throw NoRegionLocks();
    public virtual void Unlock(long position, long length) => throw NoRegionLocks();

    private static PlatformNotSupportedException NoRegionLocks() =>
        new("Locks on parts of a file are not available in the sandbox. Use FileShare to lock the whole file.");

    private protected override bool NeverWaits => true;

    protected override void Dispose(bool disposing)
    {
        if (disposing)
            buffered?.Dispose();
        else if (buffered is { CanWrite: true })
            FlushQuietly();
    }

    // The handle, which may have other users, is left to its own finalizer.
    private void FlushQuietly()
    {
        try
        {
            buffered.Flush();
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException)
        {
            // A finalizer has nobody to tell.
        }
    }

    private sealed class UnbufferedFile(SafeFileHandle handle, FileAccess access) : Stream
    {
        private long position = handle.Offset;
        // In append mode, what lies before this cannot be changed.
        private long appendStart;

        public SafeFileHandle Handle => handle;
        public override bool CanRead => CanSeek && (access & FileAccess.Read) != 0;
        public override bool CanWrite => CanSeek && (access & FileAccess.Write) != 0;
        public override bool CanSeek => !handle.IsClosed;
        public override long Length => handle.Status.Length;
        public override long Position { get => position; set => Seek(value, SeekOrigin.Begin); }

        public void CheckOpen()
        {
            if (handle.IsClosed)
                throw new ObjectDisposedException(null, "Cannot access a closed file.");
        }

        public void StartAppending() => appendStart = Seek(0, SeekOrigin.End);

        public override long Seek(long offset, SeekOrigin origin)
        {
            long wanted = offset + origin switch
            {
                SeekOrigin.Begin => 0,
                SeekOrigin.Current => position,
                SeekOrigin.End => Length,
                _ => throw new ArgumentException("Invalid seek origin.", nameof(origin)),
            };
            if (wanted < 0)
                throw FileError.Invalid.ToException(handle.Path);
            if (wanted < appendStart)
            {
                throw new IOException(
                    "Unable seek backward to overwrite data that previously existed in a file opened in Append mode.");
            }
            return position = wanted;
        }

        public override void SetLength(long value)
        {
            if (value < appendStart)
                throw new IOException(
                    "Unable to truncate data that previously existed in a file opened in Append mode.");
            handle.SetLength(value);
            position = Math.Min(position, value);
        }

        public override int Read(byte[] buffer, int offset, int count) => Read(buffer.AsSpan(offset, count));
        public override void Write(byte[] buffer, int offset, int count) => Write(buffer.AsSpan(offset, count));

        public override int Read(Span<byte> buffer)
        {
            int count = handle.Read(buffer, position);
            position += count;
            return count;
        }

        public override void Write(ReadOnlySpan<byte> buffer)
        {
            handle.Write(buffer, position);
            position += buffer.Length;
        }

        public override void Flush() { }
        protected override void Dispose(bool disposing) => handle.Dispose();
    }
}
