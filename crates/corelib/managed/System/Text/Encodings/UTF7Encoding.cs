// UTF-7, which writes what is not plain ASCII in Base64 between a plus and a minus.
namespace System.Text;

public class UTF7Encoding(bool allowOptionals) : Encoding(65000)
{
    private const string Base64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

    public UTF7Encoding() : this(false) { }

    private bool IsDirect(char c) =>
        char.IsAsciiLetterOrDigit(c) || "\t\n\r '(),-./:?".Contains(c) ||
        allowOptionals && "!\"#$%&*;<=>@[]^_`{|}".Contains(c);

    internal override byte[] Encode(ReadOnlySpan<char> chars)
    {
        var text = new StringBuilder();
        for (int at = 0; at < chars.Length;)
        {
            if (chars[at] == '+' || IsDirect(chars[at]))
            {
                text.Append(chars[at]).Append(chars[at++] == '+' ? "-" : "");
                continue;
            }
            var units = new Collections.Generic.List<byte>();
            for (; at < chars.Length && !IsDirect(chars[at]); at++)
            {
                units.Add((byte)(chars[at] >> 8));
                units.Add((byte)chars[at]);
            }
            text.Append('+').Append(System.Convert.ToBase64String([.. units]).TrimEnd('=')).Append('-');
        }
        return ASCII.GetBytes(text.ToString());
    }

    internal override string Decode(ReadOnlySpan<byte> bytes)
    {
        var text = new StringBuilder();
        for (int at = 0; at < bytes.Length;)
        {
            if (bytes[at++] != '+')
            {
                text.Append((char)bytes[at - 1]);
                continue;
            }
            int start = at;
            int bits = 0;
            for (int count = 0; at < bytes.Length && Base64.IndexOf((char)bytes[at]) is int digit and >= 0; at++)
            {
                bits = bits << 6 | digit;
                count += 6;
                if (count >= 16)
                {
                    count -= 16;
                    text.Append((char)(bits >> count));
                }
            }
            if (at < bytes.Length && bytes[at] == '-')
            {
                text.Append(at++ == start ? "+" : "");
            }
        }
        return text.ToString();
    }

    public override int GetByteCount(char[] chars, int index, int count) => GetBytes(chars, index, count).Length;
    public override int GetCharCount(byte[] bytes, int index, int count) => GetString(bytes, index, count).Length;
    public override int GetMaxByteCount(int charCount) => checked(charCount * 3 + 2);
    public override int GetMaxCharCount(int byteCount) => Math.Max(byteCount, 1);

    public override int GetBytes(char[] chars, int charIndex, int charCount, byte[] bytes, int byteIndex) =>
        Deliver(GetBytes(chars, charIndex, charCount), Throw.IfNull(bytes).AsSpan(byteIndex));

    public override int GetChars(byte[] bytes, int byteIndex, int byteCount, char[] chars, int charIndex) =>
        Deliver(GetString(bytes, byteIndex, byteCount).Units, Throw.IfNull(chars).AsSpan(charIndex));

    public override Decoder GetDecoder() =>
        throw new NotSupportedException("UTF-7 cannot be decoded in pieces. Use GetString on the whole.");
}
