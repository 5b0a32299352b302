// Text processing: an INI reader that binds typed settings, and a template engine.
using System;
using System.Collections.Generic;
using System.ComponentModel;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text;
using System.Text.RegularExpressions;

[Flags] enum Access { None = 0, Read = 1, Write = 2 }

class Settings
{
    public string Name { get; set; } = "unnamed";
    public ushort Port { get; set; }
    public bool Verbose { get; set; }
    public double? Ratio { get; set; }
    public TimeSpan Timeout { get; set; }
    public Access Access { get; set; }
    public Guid Id { get; set; }
    public Version Version { get; set; }
}

class Ini : Dictionary<string, Dictionary<string, string>>
{
    public Ini(TextReader reader) : base(StringComparer.OrdinalIgnoreCase)
    {
        string section = "";
        for (int number = 1; reader.Peek() >= 0; number++)
        {
            string line = reader.ReadLine().Split(';', '#')[0].Trim();
            if (line.Length == 0) continue;
            if (line.StartsWith("[") && line.EndsWith("]")) this[section = line.Trim('[', ']')] = new(Comparer);
            else if (line.Split('=', 2, StringSplitOptions.TrimEntries) is [var key, var value]) this[section][key] = value.Trim('"');
            else Console.WriteLine($"line {number}: expected '='");
        }
    }

    public T Bind<T>(string section) where T : new()
    {
        var target = new T();
        foreach (var property in typeof(T).GetProperties().Where(p => p.CanWrite))
        {
            if (!this[section].TryGetValue(property.Name, out string text)) continue;
            TypeConverter converter = TypeDescriptor.GetConverter(property.PropertyType);
            try { property.SetValue(target, converter.ConvertFromInvariantString(text), null); }
            catch (Exception e) { Console.WriteLine($"{property.Name}: {e.Message}"); }
        }
        return target;
    }
}

class Program
{
    static string Render(string template, object model) => Regex.Replace(template, @"\{\{\s*(\w+)(?::([^}]+))?\s*\}\}", m =>
    {
        object value = model.GetType().GetProperty(m.Groups[1].Value)?.GetValue(model, null);
        return value is IFormattable f && m.Groups[2].Success
            ? f.ToString(m.Groups[2].Value, CultureInfo.InvariantCulture)
            : Convert.ToString(value);
    });

    static void Main()
    {
        string text = new StringBuilder()
            .AppendLine("; example").AppendLine("[Server]").AppendLine("name = \"alpha\"")
            .AppendJoin('\n', "port=8080", "verbose = TRUE", "ratio=.75 # most", "oops", "timeout=1.02:03:04")
            .AppendLine().AppendLine("access = read, write").AppendLine("version=1.2.3")
            .AppendLine("id={0f8fad5b-d9cb-469f-a165-70867728950e}")
            .AppendLine("[broken]").AppendLine("port=70000").AppendLine("verbose=yes").ToString();
        var ini = new Ini(new StreamReader(new MemoryStream(Encoding.UTF8.GetPreamble().Concat(Encoding.UTF8.GetBytes(text)).ToArray())));
        var settings = ini.Bind<Settings>("server");
        Console.WriteLine(Render("{{Name}}:{{Port:X4}} {{ Verbose }} {{Ratio:P0}} {{Timeout:G}} {{Access}} {{Id:N}} {{Version}} {{Nope}}", settings));
        ini.Bind<Settings>("BROKEN");
        Console.WriteLine(Render("{{When:MMM d, yyyy h:mm tt}} {{Cost:0,0.0}}", new { When = new DateTime(1999, 12, 31, 23, 59, 0), Cost = 12345.678 }));
        FormattableString query = $"select {settings.Name} where port = {settings.Port}";
        Console.WriteLine(query.Format + " " + query.ArgumentCount);
    }
}
