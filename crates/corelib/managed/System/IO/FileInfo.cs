// A file, by its path.
namespace System.IO;

public sealed class FileInfo : FileSystemInfo
{
    public FileInfo(string fileName) => Rename(Throw.IfNull(fileName));

    public override string Name => Path.GetFileName(OriginalPath);
    public override bool Exists => Facts is { Exists: true, IsDirectory: false };

    public long Length =>
        Facts is { IsMissing: false, IsDirectory: false } ? Facts.Length : throw FileErrors.MissingFile(FullPath);

    public string DirectoryName => Path.GetDirectoryName(FullPath);
    public DirectoryInfo Directory => DirectoryName is { } name ? new DirectoryInfo(name) : null;

    public bool IsReadOnly
    {
        get => (Attributes & FileAttributes.ReadOnly) != 0;
        set => Attributes = value ? Attributes | FileAttributes.ReadOnly : Attributes & ~FileAttributes.ReadOnly;
    }

    public FileStream Open(FileStreamOptions options) => File.Open(PathToChange(), options);
    public FileStream Open(FileMode mode) => File.Open(PathToChange(), mode);
    public FileStream Open(FileMode mode, FileAccess access) => File.Open(PathToChange(), mode, access);

    public FileStream Open(FileMode mode, FileAccess access, FileShare share) =>
        File.Open(PathToChange(), mode, access, share);

    public FileStream OpenRead() => File.OpenRead(FullPath);
    public FileStream OpenWrite() => File.OpenWrite(PathToChange());
    public FileStream Create() => File.Create(PathToChange());
    public StreamReader OpenText() => File.OpenText(FullPath);
    public StreamWriter CreateText() => File.CreateText(PathToChange());
    public StreamWriter AppendText() => File.AppendText(PathToChange());
    public override void Delete() => File.Delete(PathToChange());
    public void Encrypt() => File.Encrypt(FullPath);
    public void Decrypt() => File.Decrypt(FullPath);

    public FileInfo CopyTo(string destFileName) => CopyTo(destFileName, overwrite: false);

    public FileInfo CopyTo(string destFileName, bool overwrite)
    {
        File.Copy(FullPath, destFileName, overwrite);
        return new FileInfo(Path.GetFullPath(destFileName));
    }

    public void MoveTo(string destFileName) => MoveTo(destFileName, overwrite: false);

    public void MoveTo(string destFileName, bool overwrite)
    {
        File.Move(FullPath, destFileName, overwrite);
        Rename(destFileName);
    }

    public FileInfo Replace(string destinationFileName, string destinationBackupFileName) =>
        Replace(destinationFileName, destinationBackupFileName, ignoreMetadataErrors: false);

    public FileInfo Replace(string destinationFileName, string destinationBackupFileName, bool ignoreMetadataErrors)
    {
        File.Replace(FullPath, destinationFileName, destinationBackupFileName, ignoreMetadataErrors);
        return new FileInfo(destinationFileName);
    }

    private string PathToChange()
    {
        Invalidate();
        return FullPath;
    }
}
