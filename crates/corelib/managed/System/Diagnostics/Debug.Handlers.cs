// The interpolated strings of Debug, which are only formatted if they will be shown.
using System.Runtime.CompilerServices;
using System.Text;

namespace System.Diagnostics;

public static partial class Debug
{
    [InterpolatedStringHandler]
    public struct AssertInterpolatedStringHandler
    {
        private StringBuilder.AppendInterpolatedStringHandler appender;
        private readonly StringBuilder text;

        public AssertInterpolatedStringHandler(
            int literalLength, int formattedCount, bool condition, out bool shouldAppend)
        {
            shouldAppend = !condition;
            if (!shouldAppend) return;
            text = new StringBuilder();
            appender = new(literalLength, formattedCount, text);
        }

        public void AppendLiteral(string value) => appender.AppendLiteral(value);
        public void AppendFormatted(string value) => appender.AppendFormatted(value);
        public void AppendFormatted(ReadOnlySpan<char> value) => appender.AppendFormatted(value);
        public void AppendFormatted<T>(T value) => appender.AppendFormatted(value);
        public void AppendFormatted<T>(T value, string format) => appender.AppendFormatted(value, format);
        public void AppendFormatted<T>(T value, int alignment) => appender.AppendFormatted(value, alignment);

        public void AppendFormatted<T>(T value, int alignment, string format) =>
            appender.AppendFormatted(value, alignment, format);

        public void AppendFormatted(string value, int alignment = 0, string format = null) =>
            appender.AppendFormatted(value, alignment, format);

        public void AppendFormatted(object value, int alignment = 0, string format = null) =>
            appender.AppendFormatted(value, alignment, format);

        public void AppendFormatted(ReadOnlySpan<char> value, int alignment = 0, string format = null) =>
            appender.AppendFormatted(value, alignment, format);

        public override readonly string ToString() => text?.ToString();
    }

    [InterpolatedStringHandler]
    public struct WriteIfInterpolatedStringHandler
    {
        private StringBuilder.AppendInterpolatedStringHandler appender;
        private readonly StringBuilder text;

        public WriteIfInterpolatedStringHandler(
            int literalLength, int formattedCount, bool condition, out bool shouldAppend)
        {
            shouldAppend = condition;
            if (!shouldAppend) return;
            text = new StringBuilder();
            appender = new(literalLength, formattedCount, text);
        }

        public void AppendLiteral(string value) => appender.AppendLiteral(value);
        public void AppendFormatted(string value) => appender.AppendFormatted(value);
        public void AppendFormatted(ReadOnlySpan<char> value) => appender.AppendFormatted(value);
        public void AppendFormatted<T>(T value) => appender.AppendFormatted(value);
        public void AppendFormatted<T>(T value, string format) => appender.AppendFormatted(value, format);
        public void AppendFormatted<T>(T value, int alignment) => appender.AppendFormatted(value, alignment);

        public void AppendFormatted<T>(T value, int alignment, string format) =>
            appender.AppendFormatted(value, alignment, format);

        public void AppendFormatted(string value, int alignment = 0, string format = null) =>
            appender.AppendFormatted(value, alignment, format);

        public void AppendFormatted(object value, int alignment = 0, string format = null) =>
            appender.AppendFormatted(value, alignment, format);

        public void AppendFormatted(ReadOnlySpan<char> value, int alignment = 0, string format = null) =>
            appender.AppendFormatted(value, alignment, format);

        public override readonly string ToString() => text?.ToString();
    }
}
