// How a directory is searched.
namespace System.IO;

public class EnumerationOptions
{
    public bool RecurseSubdirectories { get; set; }
    public bool IgnoreInaccessible { get; set; } = true;
    public int BufferSize { get; set; }
    public FileAttributes AttributesToSkip { get; set; } = FileAttributes.Hidden | FileAttributes.System;
    public MatchType MatchType { get; set; }
    public MatchCasing MatchCasing { get; set; }
    public bool ReturnSpecialDirectories { get; set; }

    public int MaxRecursionDepth
    {
        get;
        set
        {
            ArgumentOutOfRangeException.ThrowIfNegative(value);
            field = value;
        }
    } = int.MaxValue;

    internal static EnumerationOptions From(SearchOption searchOption) => new()
    {
        RecurseSubdirectories = searchOption switch
        {
            SearchOption.TopDirectoryOnly => false,
            SearchOption.AllDirectories => true,
            _ => throw FileStreamOptions.OutOfRange(nameof(searchOption)),
        },
        IgnoreInaccessible = false,
        AttributesToSkip = 0,
        MatchType = MatchType.Win32,
    };
}
