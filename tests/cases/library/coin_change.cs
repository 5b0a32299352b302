// A contest solution that reads and writes UTF-8 bytes.
using System;
using System.Linq;
using System.Buffers;
using System.Buffers.Text;
using System.Numerics;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

readonly record struct M(long V) : IAdditionOperators<M, M, M>
{
    public static M operator +(M a, M b) => new((a.V + b.V) % 998244353);
    public override string ToString() => V.ToString();
}

class P
{
    static byte[] buf = new byte[1 << 12];
    static int pos, len;
    static int Int()
    {
        while (buf[pos] <= 32)
            pos++;
        Utf8Parser.TryParse(buf.AsSpan(pos, len - pos), out int v, out int used);
        pos += used;
        return v;
    }

    static void Main()
    {
        var s = Console.OpenStandardInput();
        for (int k; (k = s.Read(buf, len, buf.Length - len)) > 0;)
            len += k;
        int n = Int(), w = Int();
        var dp = ArrayPool<M>.Shared.Rent(w + 1);
        Array.Clear(dp);
        dp[0] = new(1);
        ref var z = ref MemoryMarshal.GetArrayDataReference(dp);
        while (n-- > 0)
        {
            int c = Int();
            for (int j = c; j <= w; j++)
                Unsafe.Add(ref z, j) += dp[j - c];
        }

        Span<byte> o = stackalloc byte[24];
        Utf8Formatter.TryFormat(dp[w].V, o, out int m);
        o[m++] = 10;
        using var so = Console.OpenStandardOutput();
        so.Write(o[..m]);
    }
}
