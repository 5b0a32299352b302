// Making algorithms by name.
using System.Collections.Generic;

namespace System.Security.Cryptography;

public class CryptoConfig
{
    private const string Prefix = "SYSTEM.SECURITY.CRYPTOGRAPHY.";

    private static readonly Dictionary<string, Type> Added = new(StringComparer.OrdinalIgnoreCase);

    public static bool AllowOnlyFipsAlgorithms => false;

    public static void AddAlgorithm(Type algorithm, params string[] names)
    {
        ArgumentNullException.ThrowIfNull(algorithm);
        lock (Added)
        {
            foreach (string name in Throw.IfNull(names))
                Added[name] = algorithm;
        }
    }

    public static object CreateFromName(string name) => CreateFromName(name, null);

    public static object CreateFromName(string name, params object[] args)
    {
        ArgumentNullException.ThrowIfNull(name);
        Type type;
        lock (Added)
            type = Added.GetValueOrDefault(name);
        type ??= BuiltIn(name) ?? Type.GetType(name);
        return type is null ? null : Activator.CreateInstance(type, args);
    }

    public static string MapNameToOID(string name) => BuiltIn(Throw.IfNull(name))?.BaseType.Name switch
    {
        "MD5" => "1.2.840.113549.2.5",
        "SHA1" => "1.3.14.3.2.26",
        "SHA256" => "2.16.840.1.101.3.4.2.1",
        "SHA384" => "2.16.840.1.101.3.4.2.2",
        "SHA512" => "2.16.840.1.101.3.4.2.3",
        _ => throw new PlatformNotSupportedException("Only the identifiers of digests are available in the sandbox."),
    };

    internal static PlatformNotSupportedException NoDefault() =>
        new("This platform does not allow the automatic selection of an algorithm.");

    // The framework's own `Create(string)` methods call this.
    internal static T CreateFromName<T>(string name) where T : class => (T)CreateFromName(name);

    // XML signatures name an algorithm by a URI, such as `http://www.w3.org/2001/04/xmldsig-more#hmac-sha256`.
    private static string Simplify(string name) => name.StartsWith("HTTP://WWW.W3.ORG/", StringComparison.Ordinal)
        ? name[(name.IndexOf('#') + 1)..].Replace("-CBC", "").Replace("-", "")
        : name.Replace(Prefix, "");

    private static Type BuiltIn(string name) => Simplify(name.ToUpperInvariant()) switch
    {
        "MD5" => typeof(MD5CryptoServiceProvider),
        "SHA" or "SHA1" or "HASHALGORITHM" => typeof(SHA1CryptoServiceProvider),
        "SHA256" or "SHA-256" => typeof(SHA256Managed),
        "SHA384" or "SHA-384" => typeof(SHA384Managed),
        "SHA512" or "SHA-512" => typeof(SHA512Managed),
        "HMACMD5" => typeof(HMACMD5),
        "HMACSHA1" or "HMAC" or "KEYEDHASHALGORITHM" => typeof(HMACSHA1),
        "HMACSHA256" => typeof(HMACSHA256),
        "HMACSHA384" => typeof(HMACSHA384),
        "HMACSHA512" => typeof(HMACSHA512),
        "AES" or "AESCRYPTOSERVICEPROVIDER" => typeof(AesCryptoServiceProvider),
        "AESMANAGED" => typeof(AesManaged),
        "RIJNDAEL" or "AES128" or "AES192" or "AES256" or "SYMMETRICALGORITHM" => typeof(RijndaelManaged),
        "DES" => typeof(DESCryptoServiceProvider),
        "3DES" or "TRIPLEDES" or "TRIPLE DES" => typeof(TripleDESCryptoServiceProvider),
        "RC2" => typeof(RC2CryptoServiceProvider),
        "RANDOMNUMBERGENERATOR" => typeof(RNGCryptoServiceProvider),
        "RSA" or "DSA" or "ECDSA" or "ASYMMETRICALGORITHM" =>
            throw new PlatformNotSupportedException("Public-key cryptography is not available in the sandbox."),
        _ => null,
    };
}
