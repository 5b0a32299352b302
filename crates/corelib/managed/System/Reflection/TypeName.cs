// The syntax of a type's name, such as "N.Outer+Inner`1[[System.Int32, mscorlib]][], Shop".
using System.Collections.Generic;
using System.Text;

namespace System.Reflection;

internal sealed class TypeName
{
    // The top-level type, and then each type that is nested in the one before.
    public readonly List<string> Path = [];
    public readonly List<TypeName> Arguments = [];
    // Each is "*", "&", "[]", "[*]", or commas in brackets.
    public readonly List<string> Suffixes = [];
    public string Assembly;

    // Null if the text is malformed.
    public static TypeName Parse(string text)
    {
        var parser = new Parser(text);
        TypeName name = parser.ReadQualified(depth: 0);
        return parser.IsAtEnd ? name : null;
    }

    private sealed class Parser(string text)
    {
        // As deep as the loader lets types nest.
        private const int MaxDepth = 256;

        private int position;

        public bool IsAtEnd => position == text.Length;

        public TypeName ReadQualified(int depth)
        {
            TypeName name = ReadType(depth);
            if (name is null || !Take(','))
                return name;
            int end = depth == 0 ? text.Length : text.IndexOf(']', position);
            if (end <= position)
                return null;
            name.Assembly = text[position..end];
            position = end;
            return name;
        }

        private TypeName ReadType(int depth)
        {
            var name = new TypeName();
            SkipSpaces();
            do
            {
                name.Path.Add(ReadIdentifier());
            }
            while (Take('+'));
            bool isValid = depth < MaxDepth
                && !name.Path.Contains("")
                && ReadArguments(name, depth + 1)
                && ReadSuffixes(name);
            return isValid ? name : null;
        }

        private string ReadIdentifier()
        {
            var identifier = new StringBuilder();
            while (!IsAtEnd && (text[position] == '\\' || !Spelling.IsReserved(text[position])))
            {
                if (text[position] == '\\' && ++position == text.Length)
                    return "";
                identifier.Append(text[position++]);
            }
            return identifier.ToString();
        }

        private bool ReadArguments(TypeName name, int depth)
        {
            int start = position;
            if (!Take('[') || IsAtEnd || text[position] is ']' or ',' or '*')
            {
                position = start;
                return true;
            }
            do
            {
                bool isQualified = Take('[');
                TypeName argument = isQualified ? ReadQualified(depth) : ReadType(depth);
                if (argument is null || (isQualified && !Take(']')))
                    return false;
                name.Arguments.Add(argument);
            }
            while (Take(','));
            return Take(']');
        }

        private bool ReadSuffixes(TypeName name)
        {
            while (true)
            {
                if (Take('*'))
                    name.Suffixes.Add("*");
                else if (Take('&'))
                    name.Suffixes.Add("&");
                else if (Take('['))
                    name.Suffixes.Add(ReadDimensions());
                else
                    return !name.Suffixes.Contains(null);
            }
        }

        private string ReadDimensions()
        {
            if (Take('*'))
                return Take(']') ? "[*]" : null;
            int commas = 0;
            while (Take(','))
                commas++;
            return Take(']') ? "[" + new string(',', commas) + "]" : null;
        }

        private bool Take(char wanted)
        {
            if (IsAtEnd || text[position] != wanted)
                return false;
            position++;
            SkipSpaces();
            return true;
        }

        private void SkipSpaces()
        {
            while (!IsAtEnd && text[position] == ' ')
                position++;
        }
    }
}
