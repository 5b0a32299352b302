// The enumerations of files and directories.
namespace System.IO;

[Flags]
public enum FileAccess { Read = 1, Write = 2, ReadWrite = 3 }

public enum FileMode { CreateNew = 1, Create, Open, OpenOrCreate, Truncate, Append }

[Flags]
public enum FileShare { None = 0, Read = 1, Write = 2, ReadWrite = 3, Delete = 4, Inheritable = 16 }

[Flags]
public enum FileOptions
{
    None = 0,
    WriteThrough = int.MinValue,
    Asynchronous = 0x4000_0000,
    RandomAccess = 0x1000_0000,
    DeleteOnClose = 0x0400_0000,
    SequentialScan = 0x0800_0000,
    Encrypted = 0x4000,
}

[Flags]
public enum FileAttributes
{
    None = 0,
    ReadOnly = 0x1,
    Hidden = 0x2,
    System = 0x4,
    Directory = 0x10,
    Archive = 0x20,
    Device = 0x40,
    Normal = 0x80,
    Temporary = 0x100,
    SparseFile = 0x200,
    ReparsePoint = 0x400,
    Compressed = 0x800,
    Offline = 0x1000,
    NotContentIndexed = 0x2000,
    Encrypted = 0x4000,
    IntegrityStream = 0x8000,
    NoScrubData = 0x2_0000,
}

[Flags]
public enum UnixFileMode
{
    None = 0,
    OtherExecute = 0x1,
    OtherWrite = 0x2,
    OtherRead = 0x4,
    GroupExecute = 0x8,
    GroupWrite = 0x10,
    GroupRead = 0x20,
    UserExecute = 0x40,
    UserWrite = 0x80,
    UserRead = 0x100,
    StickyBit = 0x200,
    SetGroup = 0x400,
    SetUser = 0x800,
}

public enum HandleInheritability { None, Inheritable }

public enum SearchOption { TopDirectoryOnly, AllDirectories }

public enum MatchType { Simple, Win32 }

public enum MatchCasing { PlatformDefault, CaseSensitive, CaseInsensitive }
