// Finds the type for a name such as "N.Outer+Inner`1[[System.Int32, mscorlib]][]".
using System.Collections.Generic;

namespace System.Reflection;

// Assembly names are skipped: each type is looked for in `home`, then in the class library.
internal sealed class TypeNameParser(string text, Assembly home, bool ignoreCase)
{
    private int position;

    public static Type Find(string typeName, Assembly home, bool throwOnError, bool ignoreCase = false)
    {
        ArgumentNullException.ThrowIfNull(typeName);
        home ??= Assembly.GetEntryAssembly() ?? typeof(object).Assembly;
        Type type = new TypeNameParser(typeName, home, ignoreCase).ReadType();
        if (type is null && throwOnError) throw new TypeLoadException("Could not resolve type '" + typeName + "' in assembly '" + home.FullName + "'.");
        return type;
    }

    private Type ReadType()
    {
        string name = ReadUntil("+,[]*&");
        Type type = FindIn(home, name) ?? FindIn(typeof(object).Assembly, name);
        while (type is not null && Accept('+')) type = type.GetNestedType(ReadUntil("+,[]*&"), Type.Everything | (ignoreCase ? BindingFlags.IgnoreCase : 0));
        while (type is not null)
        {
            if (Accept('*')) type = type.MakePointerType();
            else if (Accept('&')) type = type.MakeByRefType();
            else if (!Accept('[')) break;
            else if (Accept(']')) type = type.MakeArrayType();
            else type = type.IsGenericTypeDefinition ? ReadArguments(type) : ReadRank(type);
        }
        return type;
    }

    private Type ReadRank(Type element)
    {
        int rank = ReadUntil("]").Split(',').Length;
        return Accept(']') ? element.MakeArrayType(rank) : null;
    }

    private Type ReadArguments(Type definition)
    {
        var arguments = new List<Type>();
        do
        {
            bool qualified = Accept('[');
            arguments.Add(ReadType());
            if (!qualified) continue;
            ReadUntil("]");
            Accept(']');
        }
        while (Accept(','));
        return Accept(']') && !arguments.Contains(null) ? definition.MakeGenericType(arguments.ToArray()) : null;
    }

    private Type FindIn(Assembly assembly, string name) => ignoreCase
        ? Array.Find(assembly.GetTypes(), type => name.Equals(type.FullName, StringComparison.OrdinalIgnoreCase))
        : RuntimeType.FromId(Metadata.FindType(assembly.global.Id, name));

    private string ReadUntil(string stops)
    {
        int start = position;
        while (position < text.Length && !stops.Contains(text[position])) position++;
        return text[start..position].Trim();
    }

    private bool Accept(char wanted)
    {
        if (position == text.Length || text[position] != wanted) return false;
        position++;
        return true;
    }
}
