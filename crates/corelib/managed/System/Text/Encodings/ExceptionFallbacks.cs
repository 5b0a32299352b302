// The fallbacks of strict encodings, and what they throw.
namespace System.Text;

public sealed class EncoderExceptionFallback : EncoderFallback
{
    public override int MaxCharCount => 0;
    public override EncoderFallbackBuffer CreateFallbackBuffer() => new EncoderExceptionFallbackBuffer();
    public override bool Equals(object value) => value is EncoderExceptionFallback;
    public override int GetHashCode() => typeof(EncoderExceptionFallback).GetHashCode();
}

public sealed class DecoderExceptionFallback : DecoderFallback
{
    public override int MaxCharCount => 0;
    public override DecoderFallbackBuffer CreateFallbackBuffer() => new DecoderExceptionFallbackBuffer();
    public override bool Equals(object value) => value is DecoderExceptionFallback;
    public override int GetHashCode() => typeof(DecoderExceptionFallback).GetHashCode();
}

public sealed class EncoderExceptionFallbackBuffer : EncoderFallbackBuffer
{
    public override int Remaining => 0;
    public override char GetNextChar() => '\0';
    public override bool MovePrevious() => false;

    public override bool Fallback(char charUnknown, int index) =>
        throw new EncoderFallbackException(charUnknown, index) { CharUnknown = charUnknown };

    public override bool Fallback(char charUnknownHigh, char charUnknownLow, int index) =>
        throw new EncoderFallbackException(char.ConvertToUtf32(charUnknownHigh, charUnknownLow), index)
        {
            CharUnknownHigh = charUnknownHigh,
            CharUnknownLow = charUnknownLow,
        };
}

public sealed class DecoderExceptionFallbackBuffer : DecoderFallbackBuffer
{
    public override int Remaining => 0;
    public override char GetNextChar() => '\0';
    public override bool MovePrevious() => false;

    public override bool Fallback(byte[] bytesUnknown, int index)
    {
        string bytes = string.Concat(Array.ConvertAll(bytesUnknown ?? [], unknown => $"[{unknown:X2}]"));
        throw new DecoderFallbackException(
            $"Unable to translate bytes {bytes} at index {index} from specified code page to Unicode.", bytesUnknown,
            index);
    }
}

[Serializable]
public sealed class EncoderFallbackException : ArgumentException
{
    public EncoderFallbackException() { }
    public EncoderFallbackException(string message) : base(message) { }
    public EncoderFallbackException(string message, Exception innerException) : base(message, innerException) { }

    internal EncoderFallbackException(int codePoint, int index)
        : base($"Unable to translate Unicode character \\\\u{codePoint:X4} at index {index} to specified code page.") =>
        Index = index;

    public char CharUnknown { get; internal init; }
    public char CharUnknownHigh { get; internal init; }
    public char CharUnknownLow { get; internal init; }
    public int Index { get; }

    public bool IsUnknownSurrogate() => CharUnknownHigh != '\0';
}

[Serializable]
public sealed class DecoderFallbackException : ArgumentException
{
    public DecoderFallbackException() { }
    public DecoderFallbackException(string message) : base(message) { }
    public DecoderFallbackException(string message, Exception innerException) : base(message, innerException) { }

    public DecoderFallbackException(string message, byte[] bytesUnknown, int index) : base(message)
    {
        BytesUnknown = bytesUnknown;
        Index = index;
    }

    public byte[] BytesUnknown { get; }
    public int Index { get; }
}
