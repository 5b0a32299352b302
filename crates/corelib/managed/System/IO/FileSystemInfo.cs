// A file or directory, by its path. What is found there is remembered until it is refreshed or changed through this.
using System.Runtime.Serialization;

namespace System.IO;

public abstract class FileSystemInfo : MarshalByRefObject, ISerializable
{
    protected string FullPath;
    protected string OriginalPath;

    private FileFacts facts;

    protected FileSystemInfo() { }

    protected FileSystemInfo(SerializationInfo info, StreamingContext context) =>
        throw new PlatformNotSupportedException();

    public abstract string Name { get; }
    public abstract bool Exists { get; }
    public virtual string FullName => FullPath;
    public string LinkTarget => FileSystem.LinkTarget(FullPath);
    public string Extension => FullPath.EndsWith('.') ? "." : Path.GetExtension(FullPath);

    public FileAttributes Attributes { get => Facts.Attributes; set => FactsToChange().SetAttributes(value); }
    public UnixFileMode UnixFileMode { get => Facts.Mode; set => FactsToChange().SetMode(value); }
    public DateTime CreationTime { get => LastWriteTime; set => LastWriteTime = value; }
    public DateTime CreationTimeUtc { get => LastWriteTimeUtc; set => LastWriteTimeUtc = value; }

    public DateTime LastWriteTime
    {
        get => LastWriteTimeUtc.ToLocalTime();
        set => LastWriteTimeUtc = value.ToUniversalTime();
    }

    public DateTime LastAccessTime
    {
        get => LastAccessTimeUtc.ToLocalTime();
        set => LastAccessTimeUtc = value.ToUniversalTime();
    }

    public DateTime LastWriteTimeUtc
    {
        get => Facts.ModifiedUtc;
        set => FactsToChange().SetTime(FileProperty.Modified, value, isUtc: true);
    }

    public DateTime LastAccessTimeUtc
    {
        get => Facts.AccessedUtc;
        set => FactsToChange().SetTime(FileProperty.Accessed, value, isUtc: true);
    }

    private protected FileFacts Facts
    {
        get
        {
            if (!facts.IsKnown)
                Refresh();
            return facts;
        }
    }

    public abstract void Delete();
    public void Refresh() => facts = new FileFacts(FullPath);
    public override string ToString() => OriginalPath ?? "";

    public virtual void GetObjectData(SerializationInfo info, StreamingContext context) =>
        throw new PlatformNotSupportedException();

    public void CreateAsSymbolicLink(string pathToTarget)
    {
        FileSystem.CreateLink(FullPath, pathToTarget);
        Invalidate();
    }

    public FileSystemInfo ResolveLinkTarget(bool returnFinalTarget) =>
        FileSystem.ResolveLink(FullPath, returnFinalTarget, isDirectory: this is DirectoryInfo);

    private protected void Invalidate() => facts = default;

    private protected void Rename(string path)
    {
        FullPath = Path.GetFullPath(path);
        OriginalPath = path;
        Invalidate();
    }

    private FileFacts FactsToChange()
    {
        Invalidate();
        return new FileFacts(FullPath);
    }
}
