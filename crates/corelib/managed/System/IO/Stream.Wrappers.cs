// The streams behind Stream.Null and Stream.Synchronized.
namespace System.IO;

public abstract partial class Stream
{
    private sealed class NullStream : Stream
    {
        public override bool CanRead => true;
        public override bool CanSeek => true;
        public override bool CanWrite => true;
        public override long Length => 0;
        public override long Position { get => 0; set { } }
        private protected override bool NeverWaits => true;

        public override void Flush() { }
        public override long Seek(long offset, SeekOrigin origin) => 0;
        public override void SetLength(long value) { }
        public override int Read(byte[] buffer, int offset, int count) => 0;
        public override void Write(byte[] buffer, int offset, int count) { }
        public override void Write(ReadOnlySpan<byte> buffer) { }
    }

    private sealed class SyncStream(Stream inner) : Stream
    {
        public override bool CanRead => inner.CanRead;
        public override bool CanSeek => inner.CanSeek;
        public override bool CanWrite => inner.CanWrite;
        public override bool CanTimeout => inner.CanTimeout;
        public override int ReadTimeout { get => inner.ReadTimeout; set => inner.ReadTimeout = value; }
        public override int WriteTimeout { get => inner.WriteTimeout; set => inner.WriteTimeout = value; }
        public override long Length => Get(() => inner.Length);
        public override long Position { get => Get(() => inner.Position); set => Run(() => inner.Position = value); }

        public override void Flush() => Run(inner.Flush);
        public override long Seek(long offset, SeekOrigin origin) => Get(() => inner.Seek(offset, origin));
        public override void SetLength(long value) => Run(() => inner.SetLength(value));
        public override int Read(byte[] buffer, int offset, int count) => Get(() => inner.Read(buffer, offset, count));

        public override void Write(byte[] buffer, int offset, int count) =>
            Run(() => inner.Write(buffer, offset, count));

        protected override void Dispose(bool disposing) => Run(inner.Dispose);

        private T Get<T>(Func<T> work)
        {
            lock (inner)
                return work();
        }

        private void Run(Action work)
        {
            lock (inner)
                work();
        }
    }
}
