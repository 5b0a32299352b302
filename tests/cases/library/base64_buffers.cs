// Base64 written to buffers that may be too small, from input that may be partial, spaced or wrong.
using System;
using System.Buffers;
using System.Buffers.Text;
using System.Text;

string[] texts =
[
    "", "QQ==", "QUI=", "QUJD", "QUJDRA==", "QQ", "QUI", "Q", "QUJDR", "QUJDRA", "QQ=", "Q===", "====", "QR==", "QUJ=",
    "Q U\r\nJD", " QUJD ", "QUJD!", "QU!D", "+/+/", "-_-_", "QQ%%", "QQ==QUJD", "QUJDQUJDQUJD", "QQ== ",
];
foreach (string text in texts)
{
    byte[] utf8 = Encoding.ASCII.GetBytes(text);
    Console.WriteLine($"{text.Length}: {Base64.IsValid(utf8, out int plain)} {plain} "
        + $"{Base64Url.IsValid(text, out int url)} {url}");
    foreach (var (room, isFinal) in new[] { (16, true), (16, false), (3, true) })
    {
        var bytes = new byte[room];
        Show(Base64.DecodeFromUtf8(utf8, bytes, out int read, out int written, isFinal), read, bytes[..written]);
        Show(Base64Url.DecodeFromChars(text, bytes, out read, out written, isFinal), read, bytes[..written]);
    }
    Console.WriteLine();
}

for (int length = 0; length < 8; length++)
{
    byte[] bytes = new byte[] { 251, 255, 254, 1, 2, 3, 4 }[..length];
    foreach (var (room, isFinal) in new[] { (16, true), (16, false), (4, true), (7, true) })
    {
        var utf8 = new byte[room];
        Show(Base64.EncodeToUtf8(bytes, utf8, out int read, out int written, isFinal), read, utf8[..written]);
        Show(Base64Url.EncodeToUtf8(bytes, utf8, out read, out written, isFinal), read, utf8[..written]);
    }
    byte[] buffer = [.. bytes, 0, 0, 0, 0, 0];
    Base64.EncodeToUtf8InPlace(buffer, length, out int encoded);
    Show(Base64.DecodeFromUtf8InPlace(buffer.AsSpan(0, encoded), out int decoded), encoded, buffer[..decoded]);
    Console.WriteLine(Base64Url.EncodeToString(bytes));
}

static void Show(OperationStatus status, int read, byte[] written) =>
    Console.Write($"{status} {read} {Convert.ToHexString(written)}; ");
