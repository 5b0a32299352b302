// Appending formatted values: the one implementation of joining, composite formatting and interpolation.
using System.Collections.Generic;
using System.Globalization;
using System.Runtime.CompilerServices;

namespace System.Text;

public sealed partial class StringBuilder
{
    // The generic methods only choose among the others, which stay out of line so that a program translates each just once.

    // Appends `value.ToString()`, without a string in between for the commonest types.
    private void AppendPlain<T>(T value)
    {
        if (typeof(T) == typeof(int)) AppendInteger((int)(object)value);
        else if (typeof(T) == typeof(long)) AppendInteger((long)(object)value);
        else if (typeof(T) == typeof(char)) Append((char)(object)value);
        else if (value is not null) AppendText(value.ToString());
    }

    [MethodImpl(MethodImplOptions.NoInlining)] private void AppendText(string value) => Append(value);
    [MethodImpl(MethodImplOptions.NoInlining)] private void AppendInteger(long value) => Append(value);

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static string CustomFormat(IFormatProvider provider, string format, object value) =>
        provider is CultureInfo
            ? null
            : ((ICustomFormatter)provider.GetFormat(typeof(ICustomFormatter)))?.Format(format, value, provider);

    [MethodImpl(MethodImplOptions.NoInlining)]
    private void AppendValue(object value, string format, IFormatProvider provider)
    {
        string text;
        if (provider is not null && CustomFormat(provider, format, value) is string custom) text = custom;
        else if (value is string same) text = same;
        else if (value is not IFormattable formattable) text = value?.ToString();
        else if (value is ISpanFormattable direct and not (Enum or int or double) && TryAppendDirectly(direct, format, provider)) return;
        else text = formattable.ToString(format, provider);
        AppendText(text);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private bool TryAppendDirectly(ISpanFormattable value, string format, IFormatProvider provider)
    {
        if (!value.TryFormat(Unused, out int written, format, provider)) return false;
        length += Unused.Slice(0, written).Length;
        return true;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    internal void AppendAligned(object value, int alignment, string format, IFormatProvider provider)
    {
        int start = length - gapLength;
        if (value is int number && format is null && provider is null) AppendInteger(number);
        else AppendValue(value, format, provider);
        if (alignment != 0) Align(start, alignment);
    }

    internal void AppendAligned(ReadOnlySpan<char> value, int alignment)
    {
        int start = length - gapLength;
        Append(value);
        Align(start, alignment);
    }

    // Pads what was appended since `start`: on the left for a positive alignment, on the right for a negative one.
    private void Align(int start, int alignment)
    {
        int width = Length - start, padding = (alignment < 0 ? -alignment : alignment) - width;
        if (padding <= 0) return;
        Append(' ', padding);
        if (alignment < 0) return;
        start = length - padding - width;
        Put(chars, start + padding, new ReadOnlySpan<char>(chars, start, width));
        Put(chars, start, ' ', padding);
    }

    public StringBuilder AppendJoin<T>(string separator, IEnumerable<T> values)
    {
        if (Throw.IfNull(values) is T[] array) return AppendAll<T>(separator, array);
        string before = null;
        foreach (T value in values)
        {
            AppendText(before);
            AppendPlain(value);
            before = separator;
        }
        return this;
    }

    private StringBuilder AppendAll<T>(string separator, ReadOnlySpan<T> values)
    {
        for (int i = 0; i < values.Length; i++)
        {
            if (i > 0) AppendText(separator);
            AppendPlain(values[i]);
        }
        return this;
    }

    public StringBuilder AppendJoin(string separator, params object[] values) =>
        AppendAll<object>(separator, Throw.IfNull(values));

    public StringBuilder AppendJoin(string separator, params string[] values) =>
        AppendAll<string>(separator, Throw.IfNull(values));

    public StringBuilder AppendJoin(string separator, params ReadOnlySpan<object> values) =>
        AppendAll(separator, values);

    public StringBuilder AppendJoin(string separator, params ReadOnlySpan<string> values) =>
        AppendAll(separator, values);

    public StringBuilder AppendJoin(char separator, params object[] values) => AppendJoin(separator.ToString(), values);
    public StringBuilder AppendJoin(char separator, params string[] values) => AppendJoin(separator.ToString(), values);

    public StringBuilder AppendJoin(char separator, params ReadOnlySpan<object> values) =>
        AppendAll(separator.ToString(), values);

    public StringBuilder AppendJoin(char separator, params ReadOnlySpan<string> values) =>
        AppendAll(separator.ToString(), values);

    public StringBuilder AppendJoin<T>(char separator, IEnumerable<T> values) =>
        AppendJoin<T>(separator.ToString(), values);

    public StringBuilder AppendFormat(IFormatProvider provider, string format, params ReadOnlySpan<object> args)
    {
        ArgumentNullException.ThrowIfNull(format);
        for (int at = 0; at < format.Length;)
        {
            at = CompositeFormat.Next(format, at, out CompositeFormat.Segment segment);
            if (segment.LiteralLength > 0) AppendPart(format, segment.LiteralStart, segment.LiteralLength);
            if (segment.Index < 0) continue;
            if (segment.Index >= args.Length)
                throw new FormatException(
                    "Index (zero based) must be greater than or equal to zero and less than the size of the " +
                    "argument list.");
            string itemFormat =
                segment.FormatLength == 0 ? null : format.Substring(segment.FormatStart, segment.FormatLength);
            AppendAligned(args[segment.Index], segment.Alignment, itemFormat, provider);
        }
        return this;
    }

    public StringBuilder AppendFormat(IFormatProvider provider, string format, params object[] args)
    {
        if (args is null) throw new ArgumentNullException(format is null ? nameof(format) : nameof(args));
        return AppendFormat(provider, format, new ReadOnlySpan<object>(args));
    }

    public StringBuilder AppendFormat(IFormatProvider provider, string format, object arg0) =>
        AppendFormat(provider, format, new ReadOnlySpan<object>(in arg0));

    public StringBuilder AppendFormat(IFormatProvider provider, string format, object arg0, object arg1) =>
        AppendFormat(provider, format, new[] { arg0, arg1 });

    public StringBuilder AppendFormat(IFormatProvider provider, string format, object arg0, object arg1, object arg2) =>
        AppendFormat(provider, format, new[] { arg0, arg1, arg2 });

    public StringBuilder AppendFormat(string format, object arg0) => AppendFormat(provider: null, format, arg0);

    public StringBuilder AppendFormat(string format, object arg0, object arg1) =>
        AppendFormat(provider: null, format, arg0, arg1);

    public StringBuilder AppendFormat(string format, object arg0, object arg1, object arg2) =>
        AppendFormat(provider: null, format, arg0, arg1, arg2);

    public StringBuilder AppendFormat(string format, params object[] args) =>
        AppendFormat(provider: null, format, args);

    public StringBuilder AppendFormat(string format, params ReadOnlySpan<object> args) =>
        AppendFormat(provider: null, format, args);

    public StringBuilder AppendFormat<TArg0>(IFormatProvider provider, CompositeFormat format, TArg0 arg0) =>
        Append(string.Format(provider, format, arg0));

    public StringBuilder AppendFormat<TArg0, TArg1>(
        IFormatProvider provider, CompositeFormat format, TArg0 arg0, TArg1 arg1) =>
        Append(string.Format(provider, format, arg0, arg1));

    public StringBuilder AppendFormat<TArg0, TArg1, TArg2>(
        IFormatProvider provider, CompositeFormat format, TArg0 arg0, TArg1 arg1, TArg2 arg2) =>
        Append(string.Format(provider, format, arg0, arg1, arg2));

    public StringBuilder AppendFormat(IFormatProvider provider, CompositeFormat format, params object[] args) =>
        Append(string.Format(provider, format, args));

    public StringBuilder AppendFormat(
        IFormatProvider provider, CompositeFormat format, params ReadOnlySpan<object> args) =>
        Append(string.Format(provider, format, args));

    // By the time these run, the handler has appended everything.
    public StringBuilder Append([InterpolatedStringHandlerArgument("")] ref AppendInterpolatedStringHandler handler) =>
        this;

    public StringBuilder Append(
        IFormatProvider provider,
        [InterpolatedStringHandlerArgument("", nameof(provider))] ref AppendInterpolatedStringHandler handler) => this;

    public StringBuilder AppendLine(
        [InterpolatedStringHandlerArgument("")] ref AppendInterpolatedStringHandler handler) => AppendLine();

    public StringBuilder AppendLine(
        IFormatProvider provider,
        [InterpolatedStringHandlerArgument("", nameof(provider))] ref AppendInterpolatedStringHandler handler) =>
        AppendLine();

    [InterpolatedStringHandler]
    public struct AppendInterpolatedStringHandler
    {
        internal readonly StringBuilder builder;
        private readonly IFormatProvider provider;

        public AppendInterpolatedStringHandler(int literalLength, int formattedCount, StringBuilder stringBuilder) =>
            builder = stringBuilder;

        public AppendInterpolatedStringHandler(
            int literalLength, int formattedCount, StringBuilder stringBuilder, IFormatProvider provider)
        {
            builder = stringBuilder;
            this.provider = provider;
        }

        public void AppendLiteral(string value) => builder.AppendText(value);

        public void AppendFormatted<T>(T value)
        {
            if ((typeof(T) == typeof(int) || typeof(T) == typeof(long) || typeof(T) == typeof(char)) && provider is null) builder.AppendPlain(value);
            else builder.AppendValue(value, null, provider);
        }

        [MethodImpl(MethodImplOptions.NoInlining)]
        public void AppendFormatted(string value)
        {
            if (provider is null) builder.Append(value);
            else builder.AppendValue(value, null, provider);
        }

        public void AppendFormatted<T>(T value, string format) => builder.AppendValue(value, format, provider);
        public void AppendFormatted<T>(T value, int alignment) => AppendFormatted(value, alignment, null);

        public void AppendFormatted<T>(T value, int alignment, string format) =>
            builder.AppendAligned(value, alignment, format, provider);

        public void AppendFormatted(ReadOnlySpan<char> value) => builder.Append(value);

        public void AppendFormatted(ReadOnlySpan<char> value, int alignment = 0, string format = null) =>
            builder.AppendAligned(value, alignment);

        public void AppendFormatted(string value, int alignment = 0, string format = null) =>
            AppendFormatted<object>(value, alignment, format);

        public void AppendFormatted(object value, int alignment = 0, string format = null) =>
            AppendFormatted<object>(value, alignment, format);
    }
}
