// Interpolated strings kept as a format and its arguments, and the hook for custom formatting.
using System.Globalization;

namespace System
{
    public interface ICustomFormatter
    {
        string Format(string format, object arg, IFormatProvider formatProvider);
    }

    public abstract class FormattableString : IFormattable
    {
        public abstract string Format { get; }
        public abstract int ArgumentCount { get; }
        public abstract object[] GetArguments();
        public abstract object GetArgument(int index);
        public abstract string ToString(IFormatProvider formatProvider);

        string IFormattable.ToString(string ignored, IFormatProvider formatProvider) => ToString(formatProvider);
        public override string ToString() => ToString(CultureInfo.CurrentCulture);
        public static string CurrentCulture(FormattableString formattable) => Throw.IfNull(formattable).ToString();

        public static string Invariant(FormattableString formattable) =>
            Throw.IfNull(formattable).ToString(CultureInfo.InvariantCulture);
    }
}

namespace System.Runtime.CompilerServices
{
    public static class FormattableStringFactory
    {
        public static FormattableString Create(string format, params object[] arguments) =>
            new ConcreteFormattableString(Throw.IfNull(format), Throw.IfNull(arguments));

        private sealed class ConcreteFormattableString(string format, object[] arguments) : FormattableString
        {
            public override string Format => format;
            public override int ArgumentCount => arguments.Length;
            public override object[] GetArguments() => arguments;
            public override object GetArgument(int index) => arguments[index];
            public override string ToString(IFormatProvider provider) => string.Format(provider, format, arguments);
        }
    }
}
