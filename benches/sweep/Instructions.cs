// Each family of arithmetic, conversion and branch instructions.

static class Instructions
{
    [Size(1_000_000)]
    public static long Int32(int n)
    {
        int a = 1;
        for (int i = 0; i < n; i++) a = a * 31 + i - (a >> 3);
        return a;
    }

    [Size(1_000_000)]
    public static long Int64(int n)
    {
        long s = 0;
        for (int i = 0; i < n; i++) s = s * 31 + i - (s >> 3);
        return s;
    }

    [Size(1_000_000)]
    public static long Division(int n)
    {
        long s = 0;
        for (int i = 0; i < n; i++) s += i / (i % 7 + 1) + (long)((ulong)s % 1000003);
        return s;
    }

    [Size(1_000_000)]
    public static long Bits(int n)
    {
        uint a = 1;
        for (int i = 0; i < n; i++) a = (a << 5 | a >> 27) ^ ~(uint)i & 0xff00ff;
        return a;
    }

    [Size(1_000_000)]
    public static long Checked(int n)
    {
        long s = 0;
        for (int i = 0; i < n; i++) s = checked(s + (i & 1023) * 3 - (byte)(i & 127));
        return s;
    }

    [Size(1_000_000)]
    public static long Single(int n)
    {
        float a = 0;
        for (int i = 0; i < n; i++) a = a * 0.5f + i / 4f;
        return (long)a;
    }

    [Size(1_000_000)]
    public static long Double(int n)
    {
        double a = 0;
        for (int i = 0; i < n; i++) a = -a * 0.5 + i / 3.0;
        return (long)a;
    }

    [Size(500_000)]
    public static long Remainder(int n)
    {
        double a = 0;
        for (int i = 0; i < n; i++) a += i % 7.5;
        return (long)a;
    }

    [Size(1_000_000)]
    public static long Conversions(int n)
    {
        long s = 0;
        for (int i = 0; i < n; i++) s += (sbyte)i + (ushort)i + (long)(double)(uint)i + (int)(float)(i & 255);
        return s;
    }

    [Size(1_000_000)]
    public static long Comparisons(int n)
    {
        long s = 0;
        for (int i = 0; i < n; i++)
        {
            bool odd = (i & 1) == 1, far = i > 1000;
            if (odd != far || s < 0) s++;
        }
        return s;
    }

    [Size(1_000_000)]
    public static long Switch(int n)
    {
        long s = 0;
        for (int i = 0; i < n; i++)
        {
            switch (i & 3) { case 0: s += 1; break; case 1: s ^= i; break; case 2: s -= 3; break; default: s++; break; }
        }
        return s;
    }

    [Size(200_000)]
    public static long StringSwitch(int n)
    {
        long s = 0;
        string[] words = "a be sea deed eerie f gee h".Split(' ');
        for (int i = 0; i < n; i++)
        {
            switch (words[i & 7])
            {
                case "a": case "be": case "sea": s += 1; break;
                case "deed": case "eerie": case "f": case "gee": s += 2; break;
            }
        }
        return s;
    }
}
