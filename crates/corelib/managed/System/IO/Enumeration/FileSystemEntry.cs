// One entry of a directory that is being searched. Its status is fetched only if it is asked for.
namespace System.IO.Enumeration;

public ref struct FileSystemEntry
{
    private readonly string name;
    private readonly FileKind kind;
    private readonly string directory;
    private readonly string root;
    private readonly string originalRoot;
    private FileFacts facts;

    internal FileSystemEntry(string name, FileKind kind, string directory, string root, string originalRoot)
    {
        this.name = name;
        this.kind = kind;
        this.directory = directory;
        this.root = root;
        this.originalRoot = originalRoot;
    }

    public readonly ReadOnlySpan<char> FileName => name;
    public readonly ReadOnlySpan<char> Directory => directory;
    public readonly ReadOnlySpan<char> RootDirectory => root;
    public readonly ReadOnlySpan<char> OriginalRootDirectory => originalRoot;
    public readonly bool IsHidden => name.StartsWith('.');
    public bool IsDirectory => kind == FileKind.Directory || (kind == FileKind.Link && Facts.IsDirectory);
    public long Length => Facts.Length;
    public DateTimeOffset CreationTimeUtc => LastWriteTimeUtc;
    public DateTimeOffset LastWriteTimeUtc => Facts.ModifiedUtc;
    public DateTimeOffset LastAccessTimeUtc => Facts.AccessedUtc;

    // The entry may have gone since it was listed.
    public FileAttributes Attributes =>
        Facts.Exists ? Facts.Attributes : kind == FileKind.Directory ? FileAttributes.Directory : FileAttributes.Normal;

    private FileFacts Facts => facts.IsKnown ? facts : facts = new FileFacts(ToFullPath());

    public readonly string ToFullPath() => Path.Join(directory, name);

    public readonly string ToSpecifiedFullPath() =>
        Path.Join(originalRoot, directory[root.Length..].TrimStart('/'), name);

    public FileSystemInfo ToFileSystemInfo()
    {
        FileSystemInfo info = IsDirectory ? new DirectoryInfo(ToFullPath()) : new FileInfo(ToFullPath());
        info.Refresh();
        return info;
    }

    internal bool HasAny(FileAttributes attributes)
    {
        const FileAttributes NeedStatus =
            FileAttributes.ReadOnly | FileAttributes.Directory | FileAttributes.ReparsePoint;
        return ((attributes & FileAttributes.Hidden) != 0 && IsHidden) ||
            ((attributes & NeedStatus) != 0 && (attributes & NeedStatus & Attributes) != 0);
    }
}
