// Base64 as transforms, for CryptoStream.
using System.Text;

namespace System.Security.Cryptography;

public enum FromBase64TransformMode { IgnoreWhiteSpaces, DoNotIgnoreWhiteSpaces }

public abstract class Base64Transform : ICryptoTransform
{
    private protected Base64Transform(int inputBlockSize, int outputBlockSize)
    {
        InputBlockSize = inputBlockSize;
        OutputBlockSize = outputBlockSize;
    }

    public int InputBlockSize { get; }
    public int OutputBlockSize { get; }
    public bool CanTransformMultipleBlocks => true;
    public virtual bool CanReuseTransform => true;

    public int TransformBlock(
        byte[] inputBuffer, int inputOffset, int inputCount, byte[] outputBuffer, int outputOffset)
    {
        byte[] result = Transform(Throw.UnlessInside(inputBuffer, inputOffset, inputCount), isFinal: false);
        result.CopyTo(Throw.UnlessInside(outputBuffer, outputOffset, result.Length));
        return result.Length;
    }

    public byte[] TransformFinalBlock(byte[] inputBuffer, int inputOffset, int inputCount) =>
        Transform(Throw.UnlessInside(inputBuffer, inputOffset, inputCount), isFinal: true);

    public void Clear() => Dispose();

    public void Dispose()
    {
        Dispose(disposing: true);
        GC.SuppressFinalize(this);
    }

    protected virtual void Dispose(bool disposing) { }

    private protected abstract byte[] Transform(ReadOnlySpan<byte> input, bool isFinal);
}

public class ToBase64Transform() : Base64Transform(3, 4)
{
    private protected override byte[] Transform(ReadOnlySpan<byte> input, bool isFinal)
    {
        if (!isFinal && (input.IsEmpty || input.Length % InputBlockSize != 0))
            Throw.ArgumentOutOfRange("inputCount");
        return Encoding.ASCII.GetBytes(Convert.ToBase64String(input));
    }
}

public class FromBase64Transform(FromBase64TransformMode whitespaces) : Base64Transform(4, 3)
{
    // Less than one group of four.
    private string waiting = "";

    public FromBase64Transform() : this(FromBase64TransformMode.IgnoreWhiteSpaces) { }

    private protected override byte[] Transform(ReadOnlySpan<byte> input, bool isFinal)
    {
        string[] words = Encoding.ASCII.GetString(input).Split([' ', '\t', '\n', '\v', '\f', '\r']);
        if (words.Length > 1 && whitespaces == FromBase64TransformMode.DoNotIgnoreWhiteSpaces)
            throw new FormatException();
        string text = waiting + string.Concat(words);
        int whole = text.Length - text.Length % InputBlockSize;
        waiting = isFinal ? "" : text[whole..];
        return Convert.FromBase64String(text[..whole]);
    }
}
