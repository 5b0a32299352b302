// A small tree of XML, best known for its way to escape text.
using System.Collections;
using System.Collections.Generic;
using System.Text;

namespace System.Security;

public sealed class SecurityElement
{
    private readonly List<(string Name, string Value)> attributes = [];
    private string text;

    public SecurityElement(string tag) => Tag = tag;
    public SecurityElement(string tag, string text) : this(tag) => Text = text;

    public string Tag { get; set => field = Checked(Throw.IfNull(value), IsValidTag, "tag"); }

    public string Text
    {
        get => Unescape(text);
        set => text = value is null ? null : Checked(value, IsValidText, "text");
    }

    public ArrayList Children { get; set; }

    public Hashtable Attributes
    {
        get
        {
            var table = new Hashtable();
            foreach (var (name, value) in attributes) table.Add(name, value);
            return table.Count == 0 ? null : table;
        }
        set
        {
            attributes.Clear();
            foreach (DictionaryEntry entry in value ?? []) AddAttribute((string)entry.Key, (string)entry.Value);
        }
    }

    public static bool IsValidTag(string tag) => tag is not null && !tag.AsSpan().ContainsAny(" <>");
    public static bool IsValidText(string text) => text is not null && !text.AsSpan().ContainsAny("<>");
    public static bool IsValidAttributeName(string name) => IsValidTag(name);
    public static bool IsValidAttributeValue(string value) => value is not null && !value.AsSpan().ContainsAny("<>\"");

    public static string Escape(string str) =>
        str?.Replace("&", "&amp;").Replace("<", "&lt;").Replace(">", "&gt;").Replace("\"", "&quot;").Replace("'", "&apos;");

    // .NET no longer parses.
    public static SecurityElement FromString(string xml)
    {
        ArgumentNullException.ThrowIfNull(xml);
        return null;
    }

    public void AddAttribute(string name, string value)
    {
        Checked(Throw.IfNull(name), IsValidAttributeName, "attribute name");
        Checked(Throw.IfNull(value), IsValidAttributeValue, "attribute value");
        if (Attribute(name) is not null) Throw.Argument("Attribute names must be unique.");
        attributes.Add((name, value));
    }

    public void AddChild(SecurityElement child) => (Children ??= []).Add(Throw.IfNull(child));
    public string Attribute(string name) => Unescape(attributes.Find(each => each.Name == Throw.IfNull(name)).Value);
    public bool Equal(SecurityElement other) => other is not null && ToString() == other.ToString();

    public SecurityElement Copy()
    {
        var copy = new SecurityElement(Tag, text) { Children = (ArrayList)Children?.Clone() };
        copy.attributes.AddRange(attributes);
        return copy;
    }

    public SecurityElement SearchForChildByTag(string tag)
    {
        ArgumentNullException.ThrowIfNull(tag);
        foreach (SecurityElement child in Children ?? [])
            if (child.Tag == tag) return child;
        return null;
    }

    public string SearchForTextOfTag(string tag)
    {
        if (Tag == Throw.IfNull(tag)) return Text;
        foreach (SecurityElement child in Children ?? [])
            if (child.SearchForTextOfTag(tag) is { } found) return found;
        return null;
    }

    public override string ToString()
    {
        var xml = new StringBuilder("<" + Tag);
        if (attributes.Count > 0)
            xml.Append(' ').AppendJoin('\n', attributes.ConvertAll(each => $"{each.Name}=\"{each.Value}\""));
        if (text is null && Children is not { Count: > 0 }) return xml.Append("/>\n").ToString();
        xml.Append('>').Append(text);
        if (Children is not null) xml.Append('\n').AppendJoin("", Children.ToArray());
        return xml.Append($"</{Tag}>\n").ToString();
    }

    private static string Unescape(string str) => str?
        .Replace("&lt;", "<").Replace("&gt;", ">").Replace("&quot;", "\"").Replace("&apos;", "'").Replace("&amp;", "&");

    private static string Checked(string value, Predicate<string> isValid, string what) =>
        isValid(value) ? value : throw new ArgumentException($"Invalid element {what} '{value}'.");
}
