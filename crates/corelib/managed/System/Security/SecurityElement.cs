// Escaping text for XML.
namespace System.Security;

public static class SecurityElement
{
    public static string Escape(string str) =>
        str?.Replace("&", "&amp;").Replace("<", "&lt;").Replace(">", "&gt;").Replace("\"", "&quot;").Replace("'", "&apos;");
}
