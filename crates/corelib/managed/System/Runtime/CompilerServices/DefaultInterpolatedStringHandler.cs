// What the compiler turns $"..." into: a borrowed StringBuilder and its handler.
using System.Text;

namespace System.Runtime.CompilerServices;

[InterpolatedStringHandler]
public ref struct DefaultInterpolatedStringHandler
{
    private StringBuilder.AppendInterpolatedStringHandler inner;

    [MethodImpl(MethodImplOptions.NoInlining)]
    public DefaultInterpolatedStringHandler(int literalLength, int formattedCount) =>
        inner = new(literalLength, formattedCount, StringBuilder.Borrow());

    public DefaultInterpolatedStringHandler(int literalLength, int formattedCount, IFormatProvider provider) =>
        inner = new(literalLength, formattedCount, StringBuilder.Borrow(), provider);

    public DefaultInterpolatedStringHandler(
        int literalLength, int formattedCount, IFormatProvider provider, Span<char> initialBuffer)
        : this(literalLength, formattedCount, provider) { }

    public ReadOnlySpan<char> Text => inner.builder is null ? default : inner.builder.Written;

    public override string ToString() => new(Text);
    public void Clear() => inner.builder?.Clear();

    [MethodImpl(MethodImplOptions.NoInlining)]
    public string ToStringAndClear()
    {
        StringBuilder builder = inner.builder;
        inner = default;
        return builder is null ? "" : builder.ToStringAndReturn();
    }

    public void AppendLiteral(string value) => inner.AppendLiteral(value);
    public void AppendFormatted<T>(T value) => inner.AppendFormatted(value);
    public void AppendFormatted<T>(T value, string format) => inner.AppendFormatted(value, format);
    public void AppendFormatted<T>(T value, int alignment) => inner.AppendFormatted(value, alignment);

    public void AppendFormatted<T>(T value, int alignment, string format) =>
        inner.AppendFormatted(value, alignment, format);

    public void AppendFormatted(string value) => inner.AppendFormatted(value);
    public void AppendFormatted(scoped ReadOnlySpan<char> value) => inner.AppendFormatted(value);

    public void AppendFormatted(scoped ReadOnlySpan<char> value, int alignment = 0, string format = null) =>
        inner.AppendFormatted(value, alignment, format);

    public void AppendFormatted(string value, int alignment = 0, string format = null) =>
        inner.AppendFormatted(value, alignment, format);

    public void AppendFormatted(object value, int alignment = 0, string format = null) =>
        inner.AppendFormatted(value, alignment, format);
}
