// What was found at a path at one moment, as .NET's attributes and times; and the changes to those.
using Microsoft.Win32.SafeHandles;

namespace System.IO;

internal readonly struct FileFacts
{
    private const UnixFileMode AnyoneWrites =
        UnixFileMode.UserWrite | UnixFileMode.GroupWrite | UnixFileMode.OtherWrite;

    private const FileAttributes KnownAttributes = (FileAttributes)0x2_FFF7;
    private const long UnixEpochTicks = 621_355_968_000_000_000;

    private readonly string path;
    private readonly SafeFileHandle handle;
    private readonly FileError error;
    // Of a link itself, and of what it leads to.
    private readonly FileStatus own;
    private readonly FileStatus target;

    public FileFacts(string fullPath)
    {
        path = fullPath;
        error = HostFiles.Status(path, followsLink: false, out own);
        target = own;
        if (own.Kind == FileKind.Link && HostFiles.Status(path, followsLink: true, out FileStatus found) == 0)
            target = found;
    }

    public FileFacts(SafeFileHandle fileHandle)
    {
        handle = Throw.IfNull(fileHandle);
        path = handle.Path;
        own = handle.Status;
        target = own;
    }

    public static FileFacts At(string path) => new(Path.GetFullPath(path));

    public bool IsKnown => path is not null;
    public bool Exists => error == FileError.None;
    public bool IsDirectory => target.Kind == FileKind.Directory;

    // Being missing is a fact. Being out of reach is an error.
    public bool IsMissing => error switch
    {
        FileError.None => false,
        FileError.NotFound or FileError.NotADirectory => true,
        _ => throw error.ToException(path),
    };

    public long Length => IsMissing ? 0 : own.Length;
    public UnixFileMode Mode => IsMissing ? (UnixFileMode)(-1) : target.Mode;
    public DateTime ModifiedUtc => TimeOf(own.Modified);
    public DateTime AccessedUtc => TimeOf(own.Accessed);

    public FileAttributes Attributes
    {
        get
        {
            if (IsMissing)
                return (FileAttributes)(-1);
            FileAttributes attributes = 0;
            if ((target.Mode & (UnixFileMode.UserRead | UnixFileMode.UserWrite)) == UnixFileMode.UserRead)
                attributes |= FileAttributes.ReadOnly;
            if (own.Kind == FileKind.Link)
                attributes |= FileAttributes.ReparsePoint;
            if (IsDirectory)
                attributes |= FileAttributes.Directory;
            if (handle is null && Path.GetFileName(Path.TrimEndingDirectorySeparator(path)).StartsWith('.'))
                attributes |= FileAttributes.Hidden;
            return attributes == 0 ? FileAttributes.Normal : attributes;
        }
    }

    public FileFacts Existing()
    {
        error.Check(path);
        return this;
    }

    // Only `ReadOnly` has a meaning on Unix.
    public void SetAttributes(FileAttributes attributes)
    {
        if ((attributes & ~KnownAttributes) != 0)
            throw new ArgumentException("Invalid File or Directory attributes value.", "Attributes");
        UnixFileMode mode = Existing().Mode;
        if ((attributes & FileAttributes.ReadOnly) != 0)
            mode &= ~AnyoneWrites;
        else if ((mode & UnixFileMode.UserRead) != 0)
            mode |= UnixFileMode.UserWrite;
        if (mode != Mode)
            SetMode(mode);
    }

    public void SetMode(UnixFileMode mode) => Change(FileProperty.Mode, (long)FileSystem.Valid(mode, nameof(mode)));

    // A time of no kind is local unless `isUtc`.
    public void SetTime(FileProperty property, DateTime time, bool isUtc)
    {
        if (time.Kind == DateTimeKind.Local || (time.Kind == DateTimeKind.Unspecified && !isUtc))
            time = time.ToUniversalTime();
        Change(property, time.Ticks - UnixEpochTicks);
    }

    private void Change(FileProperty property, long value)
    {
        (handle?.TryChange(property, value) ?? HostFiles.Change(path, property, value)).Check(path);
        FileChanges.Report(path);
    }

    // A missing file has the first moment of Windows' clock.
    private DateTime TimeOf(long ticks) => IsMissing
        ? new DateTime(1601, 1, 1, 0, 0, 0, DateTimeKind.Utc)
        : new DateTime(
            UnixEpochTicks + Math.Clamp(ticks, -UnixEpochTicks, DateTime.MaxValue.Ticks - UnixEpochTicks),
            DateTimeKind.Utc);
}
