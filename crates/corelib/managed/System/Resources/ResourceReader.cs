// Reads the binary `.resources` format: a header, a table of names, and a value for each.
using System.Collections;
using System.IO;
using System.Text;

namespace System.Resources;

public sealed class ResourceReader : IResourceReader
{
    private const int FormatVersion = 2;
    private const int TableAlignment = 8;

    private readonly Stream source;
    private readonly string[] typeNames;
    private readonly string[] names;
    // Where each value starts.
    private readonly int[] offsets;
    private byte[] bytes;

    public ResourceReader(string fileName) : this(new MemoryStream(File.ReadAllBytes(fileName))) { }

    public ResourceReader(Stream stream)
    {
        if (!Throw.IfNull(stream).CanRead)
            Throw.Argument("Stream was not readable.");
        source = stream;
        var copy = new MemoryStream();
        stream.CopyTo(copy);
        bytes = copy.ToArray();
        try
        {
            BinaryReader reader = At(0);
            SkipHeader(reader);
            names = new string[ReadCount(reader)];
            offsets = new int[names.Length];
            typeNames = Array.ConvertAll(new string[ReadCount(reader)], _ => reader.ReadString());
            ReadNames(reader);
        }
        catch (Exception damage) when (damage is EndOfStreamException or ArgumentOutOfRangeException or FormatException)
        {
            throw Corrupt(damage);
        }
    }

    private enum ValueCode
    {
        Null, String, Boolean, Char, Byte, SByte, Int16, UInt16, Int32, UInt32, Int64, UInt64, Single, Double, Decimal,
        DateTime, TimeSpan, ByteArray = 0x20, Stream, FirstNamedType = 0x40,
    }

    private byte[] Bytes => bytes ?? throw new InvalidOperationException("ResourceReader is closed.");

    public void Dispose() => Close();

    public void Close()
    {
        source.Dispose();
        bytes = null;
    }

    public IDictionaryEnumerator GetEnumerator()
    {
        _ = Bytes;
        return new Enumerator(this);
    }

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public void GetResourceData(string resourceName, out string resourceType, out byte[] resourceData)
    {
        int index = Array.IndexOf(names, Throw.IfNull(resourceName));
        if (index < 0)
            Throw.Argument($"The specified resource name \"{resourceName}\" does not exist in the resource file.");
        BinaryReader reader = At(offsets[index]);
        var code = (ValueCode)reader.Read7BitEncodedInt();
        resourceType = code < ValueCode.FirstNamedType
            ? "ResourceTypeCode." + code
            : typeNames[code - ValueCode.FirstNamedType];
        int end = Linq.Enumerable.Min([.. Array.FindAll(offsets, offset => offset > offsets[index]), Bytes.Length]);
        resourceData = Bytes[(int)reader.BaseStream.Position..end];
    }

    private static BadImageFormatException Corrupt(Exception cause = null) =>
        new(
            "Corrupt .resources file. Unable to read resources from this file because of invalid header information.",
            cause);

    private static void SkipHeader(BinaryReader reader)
    {
        if (reader.ReadInt32() != ResourceManager.MagicNumber)
            Throw.Argument("Stream is not a valid resource file.");
        reader.ReadInt32(); // The version of the header, whose length follows.
        byte[] header = reader.ReadBytes(reader.ReadInt32());
        string readerType = new BinaryReader(new MemoryStream(header)).ReadString();
        if (!readerType.StartsWith(typeof(ResourceReader).FullName, StringComparison.Ordinal))
            Throw.NotSupported(
                $"This .resources file should not be read with this reader. The resource reader type is "
                + $"\"{readerType}\".");
        if (reader.ReadInt32() is not FormatVersion and var version)
            Throw.Argument(
                $"The ResourceReader class does not know how to read this version of .resources files: {version}.");
    }

    private int ReadCount(BinaryReader reader) =>
        reader.ReadInt32() is >= 0 and var count && count <= Bytes.Length ? count : throw Corrupt();

    // After padding come the hash of each name, the position of each, and the position of the values.
    private void ReadNames(BinaryReader reader)
    {
        Stream stream = reader.BaseStream;
        stream.Position = (stream.Position + TableAlignment - 1 & -TableAlignment) + names.Length * sizeof(int);
        int[] positions = Array.ConvertAll(offsets, _ => reader.ReadInt32());
        int firstValue = reader.ReadInt32();
        long firstName = stream.Position;
        for (int i = 0; i < names.Length; i++)
        {
            stream.Position = firstName + positions[i];
            names[i] = Encoding.Unicode.GetString(reader.ReadBytes(reader.Read7BitEncodedInt()));
            offsets[i] = firstValue + reader.ReadInt32();
        }
    }

    private BinaryReader At(int offset) => new(new MemoryStream(Bytes, writable: false) { Position = offset });

    private object ReadValue(int offset)
    {
        BinaryReader reader = At(offset);
        return (ValueCode)reader.Read7BitEncodedInt() switch
        {
            ValueCode.Null => null,
            ValueCode.String => reader.ReadString(),
            ValueCode.Boolean => reader.ReadBoolean(),
            ValueCode.Char => (char)reader.ReadUInt16(),
            ValueCode.Byte => reader.ReadByte(),
            ValueCode.SByte => reader.ReadSByte(),
            ValueCode.Int16 => reader.ReadInt16(),
            ValueCode.UInt16 => reader.ReadUInt16(),
            ValueCode.Int32 => reader.ReadInt32(),
            ValueCode.UInt32 => reader.ReadUInt32(),
            ValueCode.Int64 => reader.ReadInt64(),
            ValueCode.UInt64 => reader.ReadUInt64(),
            ValueCode.Single => reader.ReadSingle(),
            ValueCode.Double => reader.ReadDouble(),
            ValueCode.Decimal => reader.ReadDecimal(),
            ValueCode.DateTime => DateTime.FromBinary(reader.ReadInt64()),
            ValueCode.TimeSpan => new TimeSpan(reader.ReadInt64()),
            ValueCode.ByteArray => reader.ReadBytes(ReadCount(reader)),
            ValueCode.Stream => new ArrayStream(reader.ReadBytes(ReadCount(reader))),
            >= ValueCode.FirstNamedType =>
                throw new NotSupportedException("Cannot read resources that depend on serialization."),
            _ => throw Corrupt(),
        };
    }

    internal sealed class PendingValue(ResourceReader reader, int offset)
    {
        private string text;

        // An array or a stream can be changed, so each caller gets its own.
        public object Value => text ?? Remember(reader.ReadValue(offset));

        private object Remember(object value)
        {
            text = value as string;
            return value;
        }
    }

    internal sealed class Enumerator(ResourceReader reader) : IDictionaryEnumerator
    {
        private int index = -1;

        public object Key => reader.names[Index];
        public object Value => Pending.Value;
        public PendingValue Pending => new(reader, reader.offsets[Index]);
        public DictionaryEntry Entry => new(Key, Value);
        public object Current => Entry;

        private int Index => (uint)index < reader.names.Length
            ? index
            : throw new InvalidOperationException("Enumeration has either not started or has already finished.");

        public bool MoveNext() => index < reader.names.Length && ++index < reader.names.Length;
        public void Reset() => index = -1;
    }
}

// Objects never move, so an array that is kept alive is as good as unmanaged memory.
internal sealed unsafe class ArrayStream : UnmanagedMemoryStream
{
    private readonly byte[] bytes;

    public ArrayStream(byte[] bytes)
    {
        this.bytes = bytes;
        fixed (byte* start = &Runtime.InteropServices.MemoryMarshal.GetArrayDataReference(this.bytes))
            Initialize(start, bytes.Length, bytes.Length, FileAccess.Read);
    }
}
