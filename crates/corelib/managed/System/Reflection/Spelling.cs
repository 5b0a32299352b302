// How reflection writes types and signatures as text.
using System.Text;

namespace System.Reflection;

internal static class Spelling
{
    // The characters that have a meaning of their own in the name of a type.
    private const string Reserved = ",[]&*+\\";

    // A type as the signature of a member shows it.
    public static string Brief(Type type)
    {
        Type root = type;
        while (root.HasElementType)
            root = root.GetElementType();
        bool isBrief = root.IsPrimitive || root.IsNested || root == typeof(void) || root == typeof(TypedReference);
        return isBrief ? type.Name : type.ToString();
    }

    public static string Parameters(Type[] types) =>
        Join(", ", types, type => type.IsByRef ? Brief(type).TrimEnd('&') + " ByRef" : Brief(type));

    public static string Method(MethodBase method, Type returnType)
    {
        string arguments = method.IsGenericMethod
            ? "[" + Join(",", method.GetGenericArguments(), type => type.Name) + "]"
            : "";
        string parameters = Parameters(method.ParameterTypes);
        if ((method.CallingConvention & CallingConventions.VarArgs) != 0)
            parameters += parameters.Length == 0 ? "..." : ", ...";
        return Brief(returnType) + " " + method.Name + arguments + "(" + parameters + ")";
    }

    // What follows the name of its element in the name of an array, pointer or reference.
    public static string Suffix(Type type)
    {
        if (!type.IsArray)
            return type.IsPointer ? "*" : "&";
        if (type.IsSZArray)
            return "[]";
        return type.GetArrayRank() == 1 ? "[*]" : "[" + new string(',', type.GetArrayRank() - 1) + "]";
    }

    public static string Arguments(Type[] types) => "[" + Join(",", types, type => type.ToString()) + "]";

    public static string QualifiedArguments(Type[] types) =>
        "[" + Join(",", types, type => "[" + type.AssemblyQualifiedName + "]") + "]";

    public static string Escape(string name)
    {
        foreach (char letter in name)
        {
            if (Reserved.Contains(letter))
                return EscapeEach(name);
        }
        return name;
    }

    public static bool IsReserved(char letter) => Reserved.Contains(letter);

    // Parts a full name at its last dot.
    public static string SplitOffNamespace(string fullName, out string name)
    {
        int dot = fullName.LastIndexOf('.');
        if (dot > 0 && fullName[dot - 1] == '.')
            dot--;
        name = dot <= 0 ? fullName : fullName[(dot + 1)..];
        return dot <= 0 ? "" : fullName[..dot];
    }

    private static string Join(string separator, Type[] types, Converter<Type, string> spell) =>
        string.Join(separator, Array.ConvertAll(types, spell));

    private static string EscapeEach(string name)
    {
        var escaped = new StringBuilder();
        foreach (char letter in name)
        {
            if (IsReserved(letter))
                escaped.Append('\\');
            escaped.Append(letter);
        }
        return escaped.ToString();
    }
}
