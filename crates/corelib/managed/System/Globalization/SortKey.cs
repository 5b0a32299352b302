// The bytes by which a string sorts, and the version of the rules that made them.
namespace System.Globalization;

public sealed class SortKey
{
    private readonly CompareInfo compareInfo;
    private readonly CompareOptions options;
    private readonly byte[] key;

    internal SortKey(CompareInfo compareInfo, string text, CompareOptions options, byte[] key)
    {
        this.compareInfo = compareInfo;
        this.options = options;
        this.key = key;
        OriginalString = text;
    }

    public string OriginalString { get; }
    public byte[] KeyData => (byte[])key.Clone();

    public static int Compare(SortKey sortkey1, SortKey sortkey2) =>
        Throw.IfNull(sortkey1).key.AsSpan().SequenceCompareTo(Throw.IfNull(sortkey2).key);

    public override bool Equals(object value) => value is SortKey other && Compare(this, other) == 0;
    public override int GetHashCode() => compareInfo.GetHashCode(OriginalString, options);
    public override string ToString() => $"SortKey - {compareInfo.Name}, {options}, {OriginalString}";
}

public sealed class SortVersion(int fullVersion, Guid sortId) : IEquatable<SortVersion>
{
    public int FullVersion => fullVersion;
    public Guid SortId => sortId;

    public static bool operator ==(SortVersion left, SortVersion right) => Equals(left, right);
    public static bool operator !=(SortVersion left, SortVersion right) => !Equals(left, right);

    public bool Equals(SortVersion other) =>
        other is not null && fullVersion == other.FullVersion && sortId == other.SortId;

    public override bool Equals(object obj) => Equals(obj as SortVersion);
    public override int GetHashCode() => fullVersion * 7 | sortId.GetHashCode();
}
