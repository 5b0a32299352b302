// The names of hash algorithms.
namespace System.Security.Cryptography;

public readonly struct HashAlgorithmName(string name) : IEquatable<HashAlgorithmName>
{
    public static HashAlgorithmName MD5 => new("MD5");
    public static HashAlgorithmName SHA1 => new("SHA1");
    public static HashAlgorithmName SHA256 => new("SHA256");
    public static HashAlgorithmName SHA384 => new("SHA384");
    public static HashAlgorithmName SHA512 => new("SHA512");
    public static HashAlgorithmName SHA3_256 => new("SHA3-256");
    public static HashAlgorithmName SHA3_384 => new("SHA3-384");
    public static HashAlgorithmName SHA3_512 => new("SHA3-512");

    public string Name => name;

    public static bool TryFromOid(string oidValue, out HashAlgorithmName value)
    {
        value = Throw.IfNull(oidValue) switch
        {
            "1.2.840.113549.2.5" => MD5,
            "1.3.14.3.2.26" => SHA1,
            "2.16.840.1.101.3.4.2.1" => SHA256,
            "2.16.840.1.101.3.4.2.2" => SHA384,
            "2.16.840.1.101.3.4.2.3" => SHA512,
            "2.16.840.1.101.3.4.2.8" => SHA3_256,
            "2.16.840.1.101.3.4.2.9" => SHA3_384,
            "2.16.840.1.101.3.4.2.10" => SHA3_512,
            _ => default,
        };
        return value.Name is not null;
    }

    public static HashAlgorithmName FromOid(string oidValue) => TryFromOid(oidValue, out HashAlgorithmName value)
        ? value
        : throw new CryptographicException(
            $"The specified OID ({oidValue}) does not represent a known hash algorithm.");

    public override string ToString() => name ?? "";
    public bool Equals(HashAlgorithmName other) => name == other.Name;
    public override bool Equals(object obj) => obj is HashAlgorithmName other && Equals(other);
    public override int GetHashCode() => name?.GetHashCode() ?? 0;
    public static bool operator ==(HashAlgorithmName left, HashAlgorithmName right) => left.Equals(right);
    public static bool operator !=(HashAlgorithmName left, HashAlgorithmName right) => !left.Equals(right);
}
