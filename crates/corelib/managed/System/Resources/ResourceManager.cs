// Reads the strings of a `.resources` file that an assembly embeds. There is one culture, so no satellites are looked for.
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Reflection;
using System.Text;

namespace System.Resources;

public class ResourceManager(string baseName, Assembly assembly)
{
    private const uint Magic = 0xBEEFCACE;
    private const int StringCode = 1;
    private Dictionary<string, string> strings;

    public ResourceManager(Type resourceSource) : this(resourceSource.FullName, resourceSource.Assembly) { }

    public virtual string BaseName => baseName;

    public virtual string GetString(string name) => (strings ??= Read()).GetValueOrDefault(name);
    public virtual string GetString(string name, CultureInfo culture) => GetString(name);

    private Dictionary<string, string> Read()
    {
        Stream stream = assembly.GetManifestResourceStream(baseName + ".resources")
            ?? throw new MissingManifestResourceException("Could not find the resource \"" + baseName + ".resources\".");
        var reader = new BinaryReader(stream);
        if (reader.ReadUInt32() != Magic) throw new BadImageFormatException("Stream is not a valid resource file.");
        reader.ReadInt32(); // The version of the header, whose length follows.
        reader.ReadBytes(reader.ReadInt32());
        reader.ReadInt32(); // The version of the rest.
        int count = reader.ReadInt32();
        for (int types = reader.ReadInt32(); types > 0; types--) reader.ReadString();
        // After padding come the hash and the position of each name. The names themselves lie end to end.
        stream.Position = (stream.Position + 7 & ~7) + 8L * count;
        long values = reader.ReadInt32();
        var found = new Dictionary<string, string>();
        while (count-- > 0)
        {
            string name = Encoding.Unicode.GetString(reader.ReadBytes(reader.Read7BitEncodedInt()));
            long value = values + reader.ReadInt32(), next = stream.Position;
            stream.Position = value;
            if (reader.Read7BitEncodedInt() == StringCode) found[name] = reader.ReadString();
            stream.Position = next;
        }
        return found;
    }
}

public class MissingManifestResourceException(string message) : SystemException(message);
