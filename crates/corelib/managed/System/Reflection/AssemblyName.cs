// The identity of an assembly.
using System.Configuration.Assemblies;
using System.Globalization;
using System.Runtime.Serialization;
using System.Security.Cryptography;

namespace System.Reflection;

public sealed partial class AssemblyName : ICloneable, IDeserializationCallback, ISerializable
{
    private const int TokenSize = 8;
    private const int ContentTypeShift = 9;
    private const int ContentTypeMask = 7;

    private byte[] publicKey;
    private byte[] publicKeyToken;

    public AssemblyName() { }

    public AssemblyName(string assemblyName)
    {
        ArgumentException.ThrowIfNullOrEmpty(assemblyName);
        Parse(assemblyName);
    }

    public string Name { get; set; }
    public Version Version { get; set; }
    public string CultureName { get; set; }
    public string CodeBase { get; set; }
    public AssemblyNameFlags Flags { get; set; }
    public AssemblyContentType ContentType { get; set; }
    public ProcessorArchitecture ProcessorArchitecture { get; set; }
    public AssemblyHashAlgorithm HashAlgorithm { get; set; }
    public AssemblyVersionCompatibility VersionCompatibility { get; set; } = AssemblyVersionCompatibility.SameMachine;
    public string EscapedCodeBase => EscapeCodeBase(CodeBase);
    public string FullName => string.IsNullOrEmpty(Name) ? "" : Format();

    public CultureInfo CultureInfo
    {
        get => CultureName is null ? null : CultureInfo.GetCultureInfo(CultureName);
        set => CultureName = value?.Name;
    }

    public StrongNameKeyPair KeyPair
    {
        get => throw StrongNameKeyPair.Unsupported();
        set => throw StrongNameKeyPair.Unsupported();
    }

    public static AssemblyName GetAssemblyName(string assemblyFile) =>
        Runtime.Loader.AssemblyLoadContext.GetAssemblyName(assemblyFile);

    public static bool ReferenceMatchesDefinition(AssemblyName reference, AssemblyName definition) =>
        (object)reference == definition
        || string.Equals(
            Throw.IfNull(reference).Name, Throw.IfNull(definition).Name, StringComparison.OrdinalIgnoreCase);

    public byte[] GetPublicKey() => publicKey;
    public byte[] GetPublicKeyToken() => publicKeyToken ??= TokenOf(publicKey);
    public void SetPublicKeyToken(byte[] publicKeyToken) => this.publicKeyToken = publicKeyToken;

    public void SetPublicKey(byte[] publicKey)
    {
        this.publicKey = publicKey;
        Flags = publicKey is null ? Flags & ~AssemblyNameFlags.PublicKey : Flags | AssemblyNameFlags.PublicKey;
    }

    public object Clone()
    {
        var copy = (AssemblyName)MemberwiseClone();
        copy.publicKey = publicKey?[..];
        copy.publicKeyToken = publicKeyToken?[..];
        return copy;
    }

    public void GetObjectData(SerializationInfo info, StreamingContext context) =>
        throw new PlatformNotSupportedException();

    public void OnDeserialization(object sender) => throw new PlatformNotSupportedException();
    public override string ToString() => FullName;

    // From an `Assembly` or `AssemblyRef` row.
    internal static AssemblyName Read(MetadataRow row)
    {
        bool isDefinition = row.Table == MetadataTable.Assembly;
        int shift = isDefinition ? 1 : 0;
        int flags = row.Value(Column.ReferenceFlags + shift);
        var name = new AssemblyName
        {
            Name = row.Text(Column.ReferenceName + shift),
            CultureName = row.Text(Column.ReferenceCulture + shift),
            Version = new Version(VersionPart(0), VersionPart(1), VersionPart(2), VersionPart(3)),
            Flags = (AssemblyNameFlags)flags & ~(AssemblyNameFlags)0xEF0,
            ContentType = (AssemblyContentType)(flags >> ContentTypeShift & ContentTypeMask),
            HashAlgorithm = isDefinition ? (AssemblyHashAlgorithm)row.Value(Column.AssemblyHashAlgorithm) : default,
        };
        if (isDefinition || name.Flags.HasFlag(AssemblyNameFlags.PublicKey))
            name.SetPublicKey(row.Bytes(Column.ReferenceKey + shift));
        else
            name.publicKeyToken = row.Bytes(Column.ReferenceKey);
        return name;

        int VersionPart(int index) => row.Value(Column.ReferenceVersion + shift + index);
    }

    internal static string EscapeCodeBase(string codeBase) => codeBase is null ? null : new Uri(codeBase).AbsoluteUri;

    // The end of the key's hash, backwards.
    private static byte[] TokenOf(byte[] key)
    {
        if (key is null or [])
            return key;
        byte[] token = SHA1.HashData(key)[^TokenSize..];
        Array.Reverse(token);
        return token;
    }
}

public class AssemblyNameProxy : MarshalByRefObject
{
    public AssemblyName GetAssemblyName(string assemblyFile) => AssemblyName.GetAssemblyName(assemblyFile);
}

public class StrongNameKeyPair : IDeserializationCallback, ISerializable
{
    public StrongNameKeyPair(byte[] keyPairArray) => throw Unsupported();
    public StrongNameKeyPair(IO.FileStream keyPairFile) => throw Unsupported();
    public StrongNameKeyPair(string keyPairContainer) => throw Unsupported();
    protected StrongNameKeyPair(SerializationInfo info, StreamingContext context) => throw Unsupported();

    public byte[] PublicKey => throw Unsupported();

    void IDeserializationCallback.OnDeserialization(object sender) => throw Unsupported();
    void ISerializable.GetObjectData(SerializationInfo info, StreamingContext context) => throw Unsupported();

    internal static Exception Unsupported() =>
        new PlatformNotSupportedException("Strong-name signing is not supported on this platform.");
}
