// Every digest, HMAC, cipher, mode and padding gives .NET's bytes, at once and in pieces.
using System;
using System.IO;
using System.Linq;
using System.Security.Cryptography;
using System.Text;

byte[] data = [.. Enumerable.Range(0, 20_000).Select(i => (byte)(i * i / 7))];
foreach (string text in "MD5 SHA1 SHA256 SHA384 SHA512 SHA3-256 SHA3-384 SHA3-512".Split(' '))
{
    var name = new HashAlgorithmName(text);
    using var pieces = IncrementalHash.CreateHMAC(name, data[..200]);
    pieces.AppendData(data, 0, 77);
    using IncrementalHash copy = pieces.Clone();
    copy.AppendData(data.AsSpan(77));
    Console.WriteLine(string.Join(
        ' ', pieces.AlgorithmName, Hex(CryptographicOperations.HashData(name, data)), Hex(pieces.GetCurrentHash()),
        Hex(copy.GetHashAndReset()), Hex(await CryptographicOperations.HmacDataAsync(name, data[..200], Stream())),
        Hex(HKDF.DeriveKey(name, data[..9], 100, data[..5], data[..3]))));
    Show("  pbkdf2", () => Hex(Rfc2898DeriveBytes.Pbkdf2("phrase", data[..8], 2100, name, 70)));
}
HashAlgorithm[] hashes = [MD5.Create(), SHA1.Create(), SHA3_384.Create(), new HMACSHA384(data), new HMACMD5([])];
foreach (HashAlgorithm hash in hashes)
{
    using (var stream = new CryptoStream(Stream(), hash, CryptoStreamMode.Read))
        stream.CopyTo(System.IO.Stream.Null);
    Console.WriteLine($"{hash.HashSize} {Hex(hash.Hash)} {Hex(hash.ComputeHash(Stream()))}");
}
Show("static", () => $"{Hex(SHA512.HashData(data))} {Hex(HMACSHA256.HashData(data[..4], Stream()))}");
Show("long key", () => $"{new HMACSHA256(data).Key.Length} {new HMACSHA512().Key.Length} {new HMACSHA1().HashName}");
Show("too short", () => SHA256.HashData(data, new byte[5]));
Show("unknown", () => IncrementalHash.CreateHash(new HashAlgorithmName("CRC")));

(SymmetricAlgorithm, int)[] ciphers =
[
    (Aes.Create(), 16), (Aes.Create(), 24), (Aes.Create(), 32), (TripleDES.Create(), 16), (TripleDES.Create(), 24),
    (DES.Create(), 8), (RC2.Create(), 16),
];
foreach (var (cipher, keyLength) in ciphers)
{
    Console.WriteLine($"-- {cipher.KeySize} {cipher.BlockSize} {cipher.FeedbackSize} {keyLength}");
    cipher.Key = data[100..(100 + keyLength)];
    cipher.IV = data[50..(50 + cipher.BlockSize / 8)];
    (CipherMode, int)[] modes = [(CipherMode.ECB, 8), (CipherMode.CBC, 8), (CipherMode.CFB, 8), (CipherMode.CFB, 0)];
    foreach (var (mode, feedback) in cipher is RC2 ? modes[..2] : cipher is DES ? modes[..3] : modes)
    {
        cipher.Mode = mode;
        cipher.FeedbackSize = feedback == 0 ? cipher.BlockSize : feedback;
        foreach (PaddingMode padding in new[] { PaddingMode.PKCS7, PaddingMode.Zeros, PaddingMode.ANSIX923 })
        {
            cipher.Padding = padding;
            using ICryptoTransform encryptor = cipher.CreateEncryptor(), decryptor = cipher.CreateDecryptor();
            byte[] secret = Written(encryptor, data[..9001]);
            Console.Write($"{encryptor.InputBlockSize} {secret.Length} {Hex(secret)} {Hex(Read(decryptor, secret))}; ");
        }
        Console.WriteLine(mode);
    }
}

using var aes = Aes.Create();
aes.Key = data[100..116];
byte[] iv = data[..16];
Show("cfb", () => Convert.ToHexString(aes.DecryptCfb(aes.EncryptCfb(data[..5], iv), iv)));
Show("random padding", () => aes.DecryptEcb(aes.EncryptEcb(iv, PaddingMode.ISO10126), PaddingMode.ISO10126).Length);
Show("lengths", () => $"{aes.GetCiphertextLengthCbc(16)} {aes.GetCiphertextLengthEcb(16, PaddingMode.Zeros)}");
Show("partial", () => aes.EncryptCbc(data[..5], iv, PaddingMode.None));
Show("partial to decrypt", () => aes.DecryptCbc(data[..5], iv));
Show("bad padding", () => aes.DecryptCbc(data[..32], iv));
Show("bad iv", () => aes.EncryptCbc(data, data[..3]));
Show("part of a block", () => aes.CreateEncryptor().TransformBlock(data, 0, 5, new byte[16], 0));
foreach (int length in new[] { 3, 8, 20 })
{
    byte[] wrapped = aes.EncryptKeyWrapPadded(data[50..(50 + length)]);
    Show("wrapped", () => $"{Convert.ToHexString(wrapped)} {Convert.ToHexString(aes.DecryptKeyWrapPadded(wrapped))}");
}
Do("bad key", () => aes.Key = data[..7]);
Do("weak key", () => TripleDES.Create().Key = new byte[24]);
Do("bad mode", () => aes.Mode = CipherMode.CTS);

foreach (int tagSize in new[] { 12, 16 })
{
    using var gcm = new AesGcm(data[..(2 * tagSize)], tagSize);
    byte[] text = data[..50], tag = new byte[tagSize];
    gcm.Encrypt(iv[..12], text, text, tag, iv);
    Show("gcm", () => $"{Hex(text)} {Convert.ToHexString(tag)}");
    Do("forged", () => gcm.Decrypt(iv[..12], text, tag, new byte[50]));
    gcm.Decrypt(iv[..12], text, tag, text, iv);
    Show("opened", () => text.SequenceEqual(data[..50]));
    Do("wrong tag size", () => gcm.Encrypt(iv[..12], text, text, new byte[13]));
}
byte[] sealedText = new byte[70], poly = new byte[16];
new ChaCha20Poly1305(data[..32]).Encrypt(iv[..12], data[..70], sealedText, poly);
Show("chacha", () => $"{Hex(sealedText)} {Convert.ToHexString(poly)}");

byte[] base64 = Written(new ToBase64Transform(), data[..100]);
Show("base64", () => Encoding.ASCII.GetString(base64[^8..]));
Show("and back", () => Read(new FromBase64Transform(), [.. base64[..9], 10, 32, .. base64[9..]]).Length);
Show("entropy", () => !RandomNumberGenerator.GetBytes(16).SequenceEqual(RandomNumberGenerator.GetBytes(16)));
Show("range", () => Enumerable.Range(0, 500).Select(_ => RandomNumberGenerator.GetInt32(-2, 3)).Distinct().Count());

MemoryStream Stream() => new(data);

static string Hex(byte[] bytes) => Convert.ToHexString(SHA1.HashData(bytes), 0, 4);

static byte[] Written(ICryptoTransform transform, byte[] input)
{
    var output = new MemoryStream();
    using (var stream = new CryptoStream(output, transform, CryptoStreamMode.Write))
    {
        foreach (byte[] chunk in input.Chunk(1001))
            stream.Write(chunk);
    }
    return output.ToArray();
}

static byte[] Read(ICryptoTransform transform, byte[] input) =>
    new BinaryReader(new CryptoStream(new MemoryStream(input), transform, CryptoStreamMode.Read)).ReadBytes(20_000);

static void Show(string name, Func<object> work)
{
    try
    {
        Console.WriteLine($"{name}: {work()}");
    }
    catch (Exception error)
    {
        Console.WriteLine($"{name}: {error.GetType().Name}: {error.Message}");
    }
}

static void Do(string name, Action work) => Show(name, () =>
{
    work();
    return "ok";
});
