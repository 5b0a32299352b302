// The named values in which an ISerializable object describes itself, in the order in which it added them.
using System.Collections;
using System.Collections.Generic;

namespace System.Runtime.Serialization;

public sealed class SerializationInfo
{
    private readonly List<SerializationEntry> entries = [];
    private readonly Dictionary<string, object> values = [];
    private readonly IFormatterConverter converter;
    private string fullTypeName;
    private string assemblyName;

    public SerializationInfo(Type type, IFormatterConverter converter)
    {
        SetType(type);
        this.converter = Throw.IfNull(converter);
    }

    public SerializationInfo(Type type, IFormatterConverter converter, bool requireSameTokenInPartialTrust)
        : this(type, converter) { }

    public Type ObjectType { get; private set; }
    public int MemberCount => entries.Count;
    public bool IsFullTypeNameSetExplicit => fullTypeName != null;
    public bool IsAssemblyNameSetExplicit => assemblyName != null;

    public string FullTypeName
    {
        get => fullTypeName ?? ObjectType.FullName;
        set => fullTypeName = Throw.IfNull(value);
    }

    public string AssemblyName
    {
        get => assemblyName ?? ObjectType.Assembly.FullName;
        set => assemblyName = Throw.IfNull(value);
    }

    public static DeserializationToken StartDeserialization() => default;

    public void SetType(Type type)
    {
        if (Throw.IfNull(type) == ObjectType) return;
        ObjectType = type;
        fullTypeName = null;
        assemblyName = null;
    }

    public SerializationInfoEnumerator GetEnumerator() => new(entries.ToArray());

    public void AddValue(string name, object value, Type type)
    {
        ArgumentNullException.ThrowIfNull(name);
        ArgumentNullException.ThrowIfNull(type);
        if (!values.TryAdd(name, value))
            throw new SerializationException("Cannot add the same member twice to a SerializationInfo object.");
        entries.Add(new SerializationEntry(name, value, type));
    }

    public void AddValue(string name, object value) => AddValue(name, value, value?.GetType() ?? typeof(object));
    public void AddValue(string name, bool value) => AddValue(name, (object)value);
    public void AddValue(string name, byte value) => AddValue(name, (object)value);
    public void AddValue(string name, char value) => AddValue(name, (object)value);
    public void AddValue(string name, DateTime value) => AddValue(name, (object)value);
    public void AddValue(string name, decimal value) => AddValue(name, (object)value);
    public void AddValue(string name, double value) => AddValue(name, (object)value);
    public void AddValue(string name, short value) => AddValue(name, (object)value);
    public void AddValue(string name, int value) => AddValue(name, (object)value);
    public void AddValue(string name, long value) => AddValue(name, (object)value);
    public void AddValue(string name, sbyte value) => AddValue(name, (object)value);
    public void AddValue(string name, float value) => AddValue(name, (object)value);
    public void AddValue(string name, ushort value) => AddValue(name, (object)value);
    public void AddValue(string name, uint value) => AddValue(name, (object)value);
    public void AddValue(string name, ulong value) => AddValue(name, (object)value);

    public object GetValue(string name, Type type)
    {
        ArgumentNullException.ThrowIfNull(type);
        object value = Find(name);
        return value == null || type.IsInstanceOfType(value) ? value : converter.Convert(value, type);
    }

    public bool GetBoolean(string name) => Get(name, converter.ToBoolean);
    public byte GetByte(string name) => Get(name, converter.ToByte);
    public char GetChar(string name) => Get(name, converter.ToChar);
    public DateTime GetDateTime(string name) => Get(name, converter.ToDateTime);
    public decimal GetDecimal(string name) => Get(name, converter.ToDecimal);
    public double GetDouble(string name) => Get(name, converter.ToDouble);
    public short GetInt16(string name) => Get(name, converter.ToInt16);
    public int GetInt32(string name) => Get(name, converter.ToInt32);
    public long GetInt64(string name) => Get(name, converter.ToInt64);
    public sbyte GetSByte(string name) => Get(name, converter.ToSByte);
    public float GetSingle(string name) => Get(name, converter.ToSingle);
    public ushort GetUInt16(string name) => Get(name, converter.ToUInt16);
    public uint GetUInt32(string name) => Get(name, converter.ToUInt32);
    public ulong GetUInt64(string name) => Get(name, converter.ToUInt64);
    public string GetString(string name) => Find(name) == null ? null : Get(name, converter.ToString);

    internal T GetValue<T>(string name) => (T)GetValue(name, typeof(T));
    internal T GetValueOrNull<T>(string name) where T : class => values.ContainsKey(name) ? GetValue<T>(name) : null;

    private T Get<T>(string name, Func<object, T> convert)
    {
        object value = Find(name);
        return value is T exact ? exact : convert(value);
    }

    private object Find(string name) => values.TryGetValue(Throw.IfNull(name), out object value)
        ? value
        : throw new SerializationException($"Member '{name}' was not found.");
}

public readonly struct SerializationEntry
{
    internal SerializationEntry(string name, object value, Type type)
    {
        Name = name;
        Value = value;
        ObjectType = type;
    }

    public string Name { get; }
    public object Value { get; }
    public Type ObjectType { get; }
}

public sealed class SerializationInfoEnumerator : IEnumerator
{
    private readonly SerializationEntry[] entries;
    private int position = -1;

    internal SerializationInfoEnumerator(SerializationEntry[] entries) => this.entries = entries;

    public SerializationEntry Current => (uint)position < entries.Length
        ? entries[position]
        : throw new InvalidOperationException("Enumeration has either not started or has already finished.");

    public string Name => Current.Name;
    public object Value => Current.Value;
    public Type ObjectType => Current.ObjectType;
    object IEnumerator.Current => Current;

    public bool MoveNext()
    {
        position = Math.Min(position + 1, entries.Length);
        return position < entries.Length;
    }

    public void Reset() => position = -1;
}
