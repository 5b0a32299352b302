// The writer and the stream that lead to the host's console.
using System.IO;
using System.Text;

namespace System;

public static partial class Console
{
    // Each write is one call of a native, so the lines of two threads never mix.
    private sealed class StandardWriter(bool toError) : TextWriter
    {
        private char pendingError;

        public override Encoding Encoding => OutputEncoding;

        public override void Write(char value) => Write(value.ToString());
        public override void Write(ReadOnlySpan<char> buffer) => Write(new string(buffer));

        public override void Write(char[] buffer, int index, int count) =>
            Write(Throw.UnlessInside(buffer, index, count));

        // As on .NET, a thread that locks the writer keeps the others from writing.
        public override void Write(string value)
        {
            if (!Threading.Scheduler.HasSpawned)
            {
                Send(value);
                return;
            }
            lock (this)
                Send(value);
        }

        private void Send(string value)
        {
            if (outputEncoding is null or UTF8Encoding)
                Print(toError, value, endLine: false, ref toError ? ref pendingError : ref pendingOut);
            else
                WriteBytes(toError, outputEncoding.Encode(value));
        }

        public override void WriteLine(string value) => Write(value + NewLine);
        public override void WriteLine(char[] buffer) => WriteLine(new string(buffer));
        public override void WriteLine(ReadOnlySpan<char> buffer) => WriteLine(new string(buffer));
        public override void WriteLine(StringBuilder value) => WriteLine(value?.ToString());
        public override void WriteLine(bool value) => WriteLine(value.ToString());
        public override void WriteLine(char value) => WriteLine(value.ToString());
        public override void WriteLine(int value) => WriteLine(value.ToString());
        public override void WriteLine(uint value) => WriteLine(value.ToString());
        public override void WriteLine(long value) => WriteLine(value.ToString());
        public override void WriteLine(ulong value) => WriteLine(value.ToString());
        public override void WriteLine(float value) => WriteLine(value.ToString());
        public override void WriteLine(double value) => WriteLine(value.ToString());
        public override void WriteLine(decimal value) => WriteLine(value.ToString());

        public override void WriteLine(char[] buffer, int index, int count) =>
            WriteLine(Throw.UnlessInside(buffer, index, count));
    }

    private sealed class ConsoleStream(bool canRead, bool toError) : Stream
    {
        public override bool CanRead => canRead;
        public override bool CanWrite => !canRead;
        public override bool CanSeek => false;
        public override long Length => throw CannotSeek();
        public override long Position { get => throw CannotSeek(); set => throw CannotSeek(); }
        private protected override bool NeverWaits => !canRead;

        public override long Seek(long offset, SeekOrigin origin) => throw CannotSeek();
        public override void SetLength(long value) => throw CannotSeek();
        public override void Flush() { }

        public override int Read(byte[] buffer, int offset, int count) => Read(Checked(buffer, offset, count));
        public override void Write(byte[] buffer, int offset, int count) => Write(Checked(buffer, offset, count));

        public override int Read(Span<byte> buffer)
        {
            if (!canRead)
                throw CannotRead();
            Threading.Scheduler.AwaitInput();
            return ReadBytes(buffer);
        }

        public override void Write(ReadOnlySpan<byte> buffer) =>
            WriteBytes(canRead ? throw CannotWrite() : toError, buffer);
    }
}
