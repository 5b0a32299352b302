// An assembly's display name, such as "Shop, Version=1.2.0.0, Culture=neutral, PublicKeyToken=null".
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Text;

namespace System.Reflection;

public sealed partial class AssemblyName
{
    private const string Escaped = "\\,='\"\t\r\n";
    private const string Escapes = "\\,='\"trn";

    private string Format()
    {
        var text = new StringBuilder(Quote(Name));
        if (Version is not null)
            text.Append(", Version=").Append(Version.ToString());
        if (CultureName is not null)
            text.Append(", Culture=").Append(CultureName.Length == 0 ? "neutral" : Quote(CultureName));
        if (GetPublicKeyToken() is { } token)
            text.Append(", PublicKeyToken=").Append(token.Length == 0 ? "null" : Convert.ToHexStringLower(token));
        if (Flags.HasFlag(AssemblyNameFlags.Retargetable))
            text.Append(", Retargetable=Yes");
        if (ContentType == AssemblyContentType.WindowsRuntime)
            text.Append(", ContentType=WindowsRuntime");
        return text.ToString();
    }

    private static string Quote(string word)
    {
        var text = new StringBuilder();
        foreach (char letter in word)
        {
            int escape = Escaped.IndexOf(letter);
            if (escape >= 0)
                text.Append('\\');
            text.Append(escape >= 0 ? Escapes[escape] : letter);
        }
        bool needsQuotes = word != word.Trim() || word.Contains('"') || word.Contains('\'');
        return needsQuotes ? $"\"{text}\"" : text.ToString();
    }

    private void Parse(string text)
    {
        int position = 0;
        Name = ReadWord(text, ref position);
        var seen = new List<string>();
        bool isValid = Name is { Length: > 0 };
        while (isValid && position < text.Length)
        {
            string key = text[position++] == ',' ? ReadWord(text, ref position)?.ToLowerInvariant() : null;
            string value = position < text.Length && text[position++] == '=' ? ReadWord(text, ref position) : null;
            isValid = key is { Length: > 0 } && value is not null && !seen.Contains(key) && TrySet(key, value);
            seen.Add(key);
        }
        if (!isValid)
            throw new FileLoadException("The given assembly name was invalid.", text);
    }

    // Reads up to a comma or an equals sign. Null if the word is malformed.
    private static string ReadWord(string text, ref int position)
    {
        SkipSpaces(text, ref position);
        char quote = position < text.Length && text[position] is '"' or '\'' ? text[position++] : '\0';
        var word = new StringBuilder();
        while (position < text.Length && (quote == '\0' ? text[position] is not (',' or '=') : text[position] != quote))
        {
            char letter = text[position++];
            if (letter == '\\')
            {
                int escape = position < text.Length ? Escapes.IndexOf(text[position++]) : -1;
                if (escape < 0)
                    return null;
                letter = Escaped[escape];
            }
            word.Append(letter);
        }
        if (quote == '\0')
            return word.ToString().TrimEnd();
        if (position++ == text.Length)
            return null;
        SkipSpaces(text, ref position);
        return word.ToString();
    }

    private static void SkipSpaces(string text, ref int position)
    {
        while (position < text.Length && char.IsWhiteSpace(text[position]))
            position++;
    }

    // A key that is not known is passed over, as on .NET.
    private bool TrySet(string key, string value)
    {
        string lower = value.ToLowerInvariant();
        switch (key)
        {
            case "version":
                return TrySetVersion(value);
            case "culture":
                CultureName = lower == "neutral" ? "" : value;
                return true;
            case "publickeytoken":
                publicKeyToken = ParseKey(lower);
                return publicKeyToken is { Length: 0 or TokenSize };
            case "publickey":
                SetPublicKey(ParseKey(lower));
                return publicKey is not null;
            case "processorarchitecture":
                ProcessorArchitecture = Enum.TryParse(value, true, out ProcessorArchitecture named) ? named : default;
                return ProcessorArchitecture != ProcessorArchitecture.None;
            case "retargetable":
                Flags |= lower == "yes" ? AssemblyNameFlags.Retargetable : 0;
                return lower is "yes" or "no";
            case "contenttype":
                ContentType = AssemblyContentType.WindowsRuntime;
                return lower == "windowsruntime";
            default:
                return true;
        }
    }

    private bool TrySetVersion(string text)
    {
        string[] parts = text.Split('.');
        bool areNumbers = Array.TrueForAll(parts, part => ushort.TryParse(part, NumberStyles.None, null, out _));
        Version = areNumbers && parts.Length is >= 2 and <= 4 ? new Version(text) : null;
        return Version is not null;
    }

    private static byte[] ParseKey(string digits)
    {
        if (digits is "" or "null")
            return [];
        return digits.Length % 2 == 0 && Linq.Enumerable.All(digits, char.IsAsciiHexDigit)
            ? Convert.FromHexString(digits)
            : null;
    }
}
