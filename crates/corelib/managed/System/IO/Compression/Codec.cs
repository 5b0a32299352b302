// An encoder or decoder on the host's side. Each step does a bounded amount of work.
using System.Runtime.CompilerServices;
using static System.Runtime.CompilerServices.MethodImplOptions;

namespace System.IO.Compression;

internal enum CodecFlush { None, Sync, Finish }

internal struct CodecStep
{
    public int Consumed;
    public int Produced;
    private readonly int isFinished;
    private readonly int hasMoreOutput;

    public readonly bool IsFinished => isFinished != 0;
    public readonly bool HasMoreOutput => hasMoreOutput != 0;
}

// A codec is the object that one of the `New` methods gave.
internal static class Codec
{
    // The windows by which zlib names its three formats.
    public const int BareWindow = -15, ZLibWindow = 15, GZipWindow = 31;

    [MethodImpl(InternalCall)]
    public static extern object NewDeflater(int level, int windowBits, int memLevel, int strategy);

    [MethodImpl(InternalCall)]
    public static extern object NewInflater(int windowBits);

    [MethodImpl(InternalCall)]
    public static extern object NewBrotliEncoder(int quality, int windowBits);

    [MethodImpl(InternalCall)]
    public static extern object NewBrotliDecoder();

    [MethodImpl(InternalCall)]
    public static extern uint Crc32(uint start, ReadOnlySpan<byte> bytes);

    // Steps until the input is used up, the output is full or the stream ends. False means invalid data.
    public static bool TryRun(
        object codec, ReadOnlySpan<byte> input, Span<byte> output, CodecFlush flush, out CodecStep total)
    {
        total = default;
        while (TryStep(codec, input[total.Consumed..], output[total.Produced..], flush, out CodecStep step))
        {
            bool isStuck = step.Consumed == 0 && step.Produced == 0;
            total = step with { Consumed = total.Consumed + step.Consumed, Produced = total.Produced + step.Produced };
            bool isDone = step.IsFinished || (total.Consumed == input.Length && !step.HasMoreOutput);
            if (isStuck || isDone || total.Produced == output.Length)
                return true;
        }
        return false;
    }

    [MethodImpl(InternalCall)]
    private static extern bool TryStep(
        object codec, ReadOnlySpan<byte> input, Span<byte> output, CodecFlush flush, out CodecStep step);
}
