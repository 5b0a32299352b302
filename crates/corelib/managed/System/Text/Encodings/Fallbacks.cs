// What an encoding does with characters that it cannot encode, and with bytes that it cannot decode.
using System.Globalization;

namespace System.Text;

public abstract class EncoderFallback
{
    public static EncoderFallback ReplacementFallback => field ??= new EncoderReplacementFallback();
    public static EncoderFallback ExceptionFallback => field ??= new EncoderExceptionFallback();

    public abstract int MaxCharCount { get; }
    public abstract EncoderFallbackBuffer CreateFallbackBuffer();
}

public abstract class DecoderFallback
{
    public static DecoderFallback ReplacementFallback => field ??= new DecoderReplacementFallback();
    public static DecoderFallback ExceptionFallback => field ??= new DecoderExceptionFallback();

    public abstract int MaxCharCount { get; }
    public abstract DecoderFallbackBuffer CreateFallbackBuffer();
}

public abstract class EncoderFallbackBuffer
{
    public abstract int Remaining { get; }
    public abstract bool Fallback(char charUnknown, int index);
    public abstract bool Fallback(char charUnknownHigh, char charUnknownLow, int index);
    public abstract char GetNextChar();
    public abstract bool MovePrevious();

    public virtual void Reset()
    {
        while (GetNextChar() != '\0')
        {
        }
    }
}

public abstract class DecoderFallbackBuffer
{
    public abstract int Remaining { get; }
    public abstract bool Fallback(byte[] bytesUnknown, int index);
    public abstract char GetNextChar();
    public abstract bool MovePrevious();

    public virtual void Reset()
    {
        while (GetNextChar() != '\0')
        {
        }
    }
}

// The text that a buffer gives out, one character at a time.
internal struct StandIn
{
    private string text;
    private int next;

    internal readonly int Remaining => Math.Max((text?.Length ?? 0) - next, 0);

    internal static string Checked(string replacement) =>
        TextCodec.FaultsOfText(Scheme.Utf8, Throw.IfNull(replacement)) is []
            ? replacement
            : throw new ArgumentException("String contains invalid Unicode code points.", nameof(replacement));

    internal bool Start(string replacement)
    {
        text = replacement;
        next = 0;
        return replacement.Length > 0;
    }

    internal char Take() => Remaining > 0 ? text[next++] : '\0';

    internal bool StepBack()
    {
        bool canStep = next > 0;
        next -= canStep ? 1 : 0;
        return canStep;
    }
}

public sealed class EncoderReplacementFallback(string replacement) : EncoderFallback
{
    public EncoderReplacementFallback() : this("?") { }

    public string DefaultString { get; } = StandIn.Checked(replacement);
    public override int MaxCharCount => DefaultString.Length;

    public override EncoderFallbackBuffer CreateFallbackBuffer() => new EncoderReplacementFallbackBuffer(this);
    public override bool Equals(object value) => DefaultString == (value as EncoderReplacementFallback)?.DefaultString;
    public override int GetHashCode() => DefaultString.GetHashCode();
}

public sealed class DecoderReplacementFallback(string replacement) : DecoderFallback
{
    public DecoderReplacementFallback() : this("?") { }

    public string DefaultString { get; } = StandIn.Checked(replacement);
    public override int MaxCharCount => DefaultString.Length;

    public override DecoderFallbackBuffer CreateFallbackBuffer() => new DecoderReplacementFallbackBuffer(this);
    public override bool Equals(object value) => DefaultString == (value as DecoderReplacementFallback)?.DefaultString;
    public override int GetHashCode() => DefaultString.GetHashCode();
}

public sealed class EncoderReplacementFallbackBuffer(EncoderReplacementFallback fallback) : EncoderFallbackBuffer
{
    private StandIn standIn;

    public override int Remaining => standIn.Remaining;
    public override bool Fallback(char charUnknown, int index) => standIn.Start(fallback.DefaultString);
    public override char GetNextChar() => standIn.Take();
    public override bool MovePrevious() => standIn.StepBack();
    public override void Reset() => standIn = default;

    public override bool Fallback(char charUnknownHigh, char charUnknownLow, int index) =>
        standIn.Start(fallback.DefaultString + fallback.DefaultString);
}

public sealed class DecoderReplacementFallbackBuffer(DecoderReplacementFallback fallback) : DecoderFallbackBuffer
{
    private StandIn standIn;

    public override int Remaining => standIn.Remaining;
    public override bool Fallback(byte[] bytesUnknown, int index) => standIn.Start(fallback.DefaultString);
    public override char GetNextChar() => standIn.Take();
    public override bool MovePrevious() => standIn.StepBack();
    public override void Reset() => standIn = default;
}

// Latin-1's own fallback, which writes a character that looks alike where there is one.
internal sealed class BestFitFallback : EncoderFallback
{
    public override int MaxCharCount => 1;
    public override EncoderFallbackBuffer CreateFallbackBuffer() => new Buffer();

    private sealed class Buffer : EncoderFallbackBuffer
    {
        private StandIn standIn;

        public override int Remaining => standIn.Remaining;
        public override bool Fallback(char charUnknownHigh, char charUnknownLow, int index) => standIn.Start("??");
        public override char GetNextChar() => standIn.Take();
        public override bool MovePrevious() => standIn.StepBack();

        public override bool Fallback(char charUnknown, int index) =>
            standIn.Start(Tables.Field(Table.BestFit, $"{(int)charUnknown:x4}", "As") ?? "?");
    }
}
