// Strings made from several values: concatenation, joining and composite formatting.
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Text;
using static System.Runtime.CompilerServices.MethodImplOptions;

namespace System;

public sealed partial class String
{
    public static string Concat(string str0, string str1)
    {
        if (str0 is null || str0.Length == 0) return str1 ?? "";
        if (str1 is null || str1.Length == 0) return str0;
        if (str0.Length + str1.Length > ShortLength) return str0.Concat(str1);
        string text = Allocate(str0.Length + str1.Length);
        Buffer.Memmove(ref text.FirstChar, ref str0.FirstChar, str0.Length);
        Buffer.Memmove(ref Unsafe.Add(ref text.FirstChar, str0.Length), ref str1.FirstChar, str1.Length);
        return text;
    }

    [MethodImpl(InternalCall)] private extern string Concat(string next);

    [MethodImpl(InternalCall)] public static extern string Concat(string str0, string str1, string str2);
    [MethodImpl(InternalCall)] public static extern string Concat(string str0, string str1, string str2, string str3);
    [MethodImpl(InternalCall)] public static extern string Concat(ReadOnlySpan<char> str0, ReadOnlySpan<char> str1);

    [MethodImpl(InternalCall)]
    public static extern string Concat(ReadOnlySpan<char> str0, ReadOnlySpan<char> str1, ReadOnlySpan<char> str2);

    [MethodImpl(InternalCall)]
    public static extern string Concat(
        ReadOnlySpan<char> str0, ReadOnlySpan<char> str1, ReadOnlySpan<char> str2, ReadOnlySpan<char> str3);

    public static string Concat(object arg0) => arg0?.ToString() ?? "";
    public static string Concat(object arg0, object arg1) => Concat(arg0?.ToString(), arg1?.ToString());

    public static string Concat(object arg0, object arg1, object arg2) =>
        Concat(arg0?.ToString(), arg1?.ToString(), arg2?.ToString());

    public static string Concat(params string[] values) => JoinStrings(default, Throw.IfNull(values));
    public static string Concat(params ReadOnlySpan<string> values) => JoinStrings(default, values);
    public static string Concat(params object[] args) => Join("", new ReadOnlySpan<object>(Throw.IfNull(args)));
    public static string Concat(params ReadOnlySpan<object> args) => Join("", args);
    public static string Concat(IEnumerable<string> values) => Join<string>("", values);
    public static string Concat<T>(IEnumerable<T> values) => Join<T>("", values);

    [MethodImpl(InternalCall)]
    private static extern string JoinStrings(ReadOnlySpan<char> separator, ReadOnlySpan<string> values);

    public static string Join(string separator, params string[] value) => JoinStrings(separator, Throw.IfNull(value));
    public static string Join(string separator, params ReadOnlySpan<string> value) => JoinStrings(separator, value);
    public static string Join(string separator, IEnumerable<string> values) => Join<string>(separator, values);

    public static string Join(string separator, string[] value, int startIndex, int count)
    {
        ArgumentNullException.ThrowIfNull(value);
        ArgumentOutOfRangeException.ThrowIfNegative(startIndex);
        ArgumentOutOfRangeException.ThrowIfNegative(count);
        ArgumentOutOfRangeException.ThrowIfGreaterThan(startIndex, value.Length - count);
        return JoinStrings(separator, new ReadOnlySpan<string>(value, startIndex, count));
    }

    public static string Join(string separator, params object[] values) =>
        StringBuilder.Borrow().AppendJoin(separator, values).ToStringAndReturn();

    public static string Join(string separator, params ReadOnlySpan<object> values) =>
        StringBuilder.Borrow().AppendJoin(separator, values).ToStringAndReturn();

    public static string Join<T>(string separator, IEnumerable<T> values) =>
        StringBuilder.Borrow().AppendJoin(separator, values).ToStringAndReturn();

    public static string Join(char separator, params string[] value) => Join(separator.ToString(), value);
    public static string Join(char separator, params ReadOnlySpan<string> value) => Join(separator.ToString(), value);
    public static string Join(char separator, params object[] values) => Join(separator.ToString(), values);
    public static string Join(char separator, params ReadOnlySpan<object> values) => Join(separator.ToString(), values);
    public static string Join<T>(char separator, IEnumerable<T> values) => Join<T>(separator.ToString(), values);

    public static string Join(char separator, string[] value, int startIndex, int count) =>
        Join(separator.ToString(), value, startIndex, count);

    public static string Format(string format, object arg0) => Format(provider: null, format, arg0);
    public static string Format(string format, object arg0, object arg1) => Format(provider: null, format, arg0, arg1);

    public static string Format(string format, object arg0, object arg1, object arg2) =>
        Format(provider: null, format, arg0, arg1, arg2);

    public static string Format(string format, params object[] args) => Format(provider: null, format, args);

    public static string Format(string format, params ReadOnlySpan<object> args) =>
        Format(provider: null, format, args);

    public static string Format(IFormatProvider provider, string format, object arg0) =>
        Format(provider, format, new ReadOnlySpan<object>(in arg0));

    public static string Format(IFormatProvider provider, string format, object arg0, object arg1) =>
        Format(provider, format, new[] { arg0, arg1 });

    public static string Format(IFormatProvider provider, string format, object arg0, object arg1, object arg2) =>
        Format(provider, format, new[] { arg0, arg1, arg2 });

    public static string Format(IFormatProvider provider, string format, params object[] args) =>
        StringBuilder.Borrow().AppendFormat(provider, format, args).ToStringAndReturn();

    public static string Format(IFormatProvider provider, string format, params ReadOnlySpan<object> args) =>
        StringBuilder.Borrow().AppendFormat(provider, format, args).ToStringAndReturn();

    public static string Format<TArg0>(IFormatProvider provider, CompositeFormat format, TArg0 arg0) =>
        Format(provider, format, new object[] { arg0 });

    public static string Format<TArg0, TArg1>(
        IFormatProvider provider, CompositeFormat format, TArg0 arg0, TArg1 arg1) =>
        Format(provider, format, new object[] { arg0, arg1 });

    public static string Format<TArg0, TArg1, TArg2>(
        IFormatProvider provider, CompositeFormat format, TArg0 arg0, TArg1 arg1, TArg2 arg2) =>
        Format(provider, format, new object[] { arg0, arg1, arg2 });

    public static string Format(IFormatProvider provider, CompositeFormat format, params object[] args) =>
        Format(provider, Throw.IfNull(format).Format, args);

    public static string Format(IFormatProvider provider, CompositeFormat format, params ReadOnlySpan<object> args) =>
        Format(provider, Throw.IfNull(format).Format, args);
}
