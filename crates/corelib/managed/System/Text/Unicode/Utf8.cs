// Checking UTF-8, and writing an interpolated string as UTF-8.
using System.Buffers;
using System.Runtime.CompilerServices;

namespace System.Text.Unicode;

public static class Utf8
{
    public static bool IsValid(ReadOnlySpan<byte> value)
    {
        while (Rune.DecodeFromUtf8(value, out _, out int used) == OperationStatus.Done) value = value[used..];
        return value.IsEmpty;
    }

    public static bool TryWrite(Span<byte> destination, ref TryWriteInterpolatedStringHandler handler, out int bytesWritten) =>
        Encoding.UTF8.TryGetBytes(handler.inner.ToStringAndClear(), destination, out bytesWritten);

    public static bool TryWrite(Span<byte> destination, IFormatProvider provider, ref TryWriteInterpolatedStringHandler handler, out int bytesWritten) =>
        TryWrite(destination, ref handler, out bytesWritten);

    [InterpolatedStringHandler]
    public ref struct TryWriteInterpolatedStringHandler
    {
        internal DefaultInterpolatedStringHandler inner;

        public TryWriteInterpolatedStringHandler(int literalLength, int formattedCount, Span<byte> destination, out bool shouldAppend)
            : this(literalLength, formattedCount, destination, null, out shouldAppend) { }

        public TryWriteInterpolatedStringHandler(int literalLength, int formattedCount, Span<byte> destination, IFormatProvider provider, out bool shouldAppend)
        {
            inner = new(literalLength, formattedCount, provider);
            shouldAppend = true;
        }

        public bool AppendLiteral(string value) => AppendFormatted(value.AsSpan());
        public bool AppendFormatted(string value) => AppendFormatted<string>(value);
        public bool AppendFormatted(scoped ReadOnlySpan<char> value) => AppendFormatted(value.ToString());
        public bool AppendFormatted(scoped ReadOnlySpan<byte> utf8Value) => AppendFormatted(Encoding.UTF8.GetString(utf8Value));
        public bool AppendFormatted<T>(T value) => AppendFormatted(value, 0, null);
        public bool AppendFormatted<T>(T value, string format) => AppendFormatted(value, 0, format);
        public bool AppendFormatted<T>(T value, int alignment) => AppendFormatted(value, alignment, null);

        public bool AppendFormatted<T>(T value, int alignment, string format)
        {
            inner.AppendFormatted(value, alignment, format);
            return true;
        }
    }
}
