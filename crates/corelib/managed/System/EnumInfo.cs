// The names and values of one enum type, and conversions between them. A value is held extended to 64 bits.
using System.Reflection;
using System.Runtime.CompilerServices;
using Vm = System.Runtime.CompilerServices.Runtime;

namespace System;

internal sealed class EnumInfo
{
    public readonly RuntimeType Underlying;
    public readonly string[] Names;
    // In the order of their unsigned bits.
    public readonly long[] Values;
    private readonly RuntimeType type;
    private readonly PrimitiveKind kind;
    private readonly bool countsFromZero = true;

    public EnumInfo(RuntimeType type)
    {
        if (!type.IsEnum) Throw.Argument("Type provided must be an Enum.", "enumType");
        this.type = type;
        Underlying = type.Layout[0].Type;
        kind = type.Primitive;
        Names = TypeSystem.EnumNames(type.Id);
        Values = TypeSystem.EnumValues(type.Id);
        bool isSorted = true;
        for (int i = 1; i < Values.Length; i++) isSorted &= (ulong)Values[i - 1] <= (ulong)Values[i];
        if (!isSorted) Sort();
        for (int i = 0; i < Values.Length; i++)
        {
            Values[i] = Truncate(Values[i]);
            countsFromZero &= Values[i] == i;
        }
    }

    // Which of two names for one value comes first is up to this sort, as it is on .NET.
    [MethodImpl(MethodImplOptions.NoInlining)] private void Sort() => Array.Sort(Unsafe.As<ulong[]>(Values), Names);

    private bool? IsFlags => field ??= type.IsDefined(typeof(FlagsAttribute), false);

    public static long Read(PrimitiveKind kind, ref byte data) => kind switch
    {
        PrimitiveKind.SByte => (sbyte)data,
        PrimitiveKind.Byte or PrimitiveKind.Boolean => data,
        PrimitiveKind.Int16 => Unsafe.As<byte, short>(ref data),
        PrimitiveKind.UInt16 or PrimitiveKind.Char => Unsafe.As<byte, ushort>(ref data),
        PrimitiveKind.Int32 => Unsafe.As<byte, int>(ref data),
        PrimitiveKind.UInt32 or PrimitiveKind.Single => Unsafe.As<byte, uint>(ref data),
        _ => Unsafe.As<byte, long>(ref data),
    };

    public long Read(ref byte data) => Read(kind, ref data);
    public int HashOf(ref byte data) => kind < PrimitiveKind.Int64 ? (int)Read(ref data) : Read(ref data).GetHashCode();
    public long Truncate(long bits) => Read(kind, ref Unsafe.As<long, byte>(ref bits));
    public object Box(long bits) => type.Load(ref Unsafe.As<long, byte>(ref bits));

    public Array ValuesAs(RuntimeType element)
    {
        Array array = Array.CreateInstance(element, Values.Length);
        for (int i = 0; i < Values.Length; i++)
            Buffer.Move(ref Unsafe.Add(ref Vm.Data(array), i * element.Size), ref Unsafe.As<long, byte>(ref Values[i]), element.Size);
        return array;
    }

    public string NameOf(long bits) => IndexOf(bits) is >= 0 and var index ? Names[index] : null;

    public string Describe(long bits)
    {
        int index = IndexOf(bits);
        // Of several names for one value, a set of flags takes the last.
        bool hasOneName = index >= 0 && (index + 1 == Values.Length || Values[index + 1] != bits);
        if (hasOneName) return Names[index];
        return (bits != 0 && IsFlags == true ? FlagNames(bits) : null) ?? NameOf(bits) ?? Digits(bits);
    }

    public string Format(long bits, ReadOnlySpan<char> format) => (format.Length == 0 ? 'g' : format.Length == 1 ? format[0] | 0x20 : 0) switch
    {
        'g' => Describe(bits),
        'd' => Digits(bits),
        'f' => NameOf(bits) ?? FlagNames(bits) ?? Digits(bits),
        'x' => bits.ToString("X16").Substring(16 - 2 * type.Size),
        _ => throw new FormatException("Format string can be only \"G\", \"g\", \"X\", \"x\", \"F\", \"f\", \"D\" or \"d\"."),
    };

    public long Parse(ReadOnlySpan<char> value, bool ignoreCase)
    {
        if (TryParse(value, ignoreCase, out long bits)) return bits;
        if (value.IsWhiteSpace()) Throw.Argument("Must specify valid information for parsing in the string.", nameof(value));
        // A number that does not fit gets the underlying type's own message.
        if (IsNumber(value.Trim())) Convert.ChangeType(value.ToString(), Underlying);
        throw new ArgumentException("Requested value '" + value.ToString() + "' was not found.");
    }

    public bool TryParse(ReadOnlySpan<char> text, bool ignoreCase, out long bits)
    {
        bits = 0;
        text = text.Trim();
        if (IsNumber(text))
        {
            if (kind != PrimitiveKind.UInt64) return long.TryParse(text, out bits) && Truncate(bits) == bits;
            return ulong.TryParse(text, out Unsafe.As<long, ulong>(ref bits));
        }
        StringComparison comparison = ignoreCase ? StringComparison.OrdinalIgnoreCase : StringComparison.Ordinal;
        while (true)
        {
            int comma = text.IndexOf(','), index = 0;
            ReadOnlySpan<char> name = (comma < 0 ? text : text.Slice(0, comma)).Trim();
            while (index < Names.Length && !name.Equals(Names[index], comparison)) index++;
            if (index == Names.Length) return false;
            bits |= Values[index];
            if (comma < 0) return true;
            text = text.Slice(comma + 1);
        }
    }

    // The searches are .NET's, which decide among several names for one value.
    private int IndexOf(long bits)
    {
        const int LongestScan = 32;
        if (countsFromZero) return (ulong)bits < (ulong)Values.Length ? (int)bits : -1;
        int low = 0, high = Values.Length - 1;
        while (low <= high)
        {
            int probe = Values.Length <= LongestScan ? low : (low + high) >>> 1;
            if (Values[probe] == bits) return probe;
            if ((ulong)Values[probe] < (ulong)bits) low = probe + 1;
            else high = probe - 1;
        }
        return -1;
    }

    private static bool IsNumber(ReadOnlySpan<char> text)
    {
        if (text is ['+' or '-', .. var digits]) text = digits;
        foreach (char c in text)
        {
            if (!char.IsAsciiDigit(c)) return false;
        }
        return !text.IsEmpty;
    }

    [MethodImpl(MethodImplOptions.NoInlining)] private string Digits(long bits) => kind == PrimitiveKind.UInt64 ? ((ulong)bits).ToString() : bits.ToString();

    // Null unless names account for every bit.
    [MethodImpl(MethodImplOptions.NoInlining)] private string FlagNames(long bits)
    {
        string text = null;
        for (int i = Values.Length - 1; i >= 0; i--)
        {
            if (Values[i] == 0 || (bits & Values[i]) != Values[i]) continue;
            bits &= ~Values[i];
            text = text == null ? Names[i] : Names[i] + ", " + text;
        }
        return bits == 0 ? text : null;
    }
}
