// Stresses long straight runs of 32-bit arithmetic on many locals: the compression rounds of SHA-256.
using System;

static class Program
{
    const int Blocks = 30000;

    static uint Rotate(uint x, int by) { return x >> by | x << 32 - by; }

    // The first 32 bits of the fractions of the first primes' roots.
    static uint[] Roots(int count, double power)
    {
        uint[] roots = new uint[count];
        for (int found = 0, candidate = 2; found < count; candidate++)
        {
            int divisor = 2;
            while (candidate % divisor != 0) divisor++;
            if (divisor == candidate) roots[found++] = (uint)(Math.Pow(candidate, power) % 1 * 4294967296.0);
        }
        return roots;
    }

    static void Compress(uint[] state, uint[] w, uint[] k)
    {
        for (int i = 16; i < 64; i++)
        {
            uint x = w[i - 15], y = w[i - 2];
            w[i] = w[i - 16] + (Rotate(x, 7) ^ Rotate(x, 18) ^ x >> 3) + w[i - 7] + (Rotate(y, 17) ^ Rotate(y, 19) ^ y >> 10);
        }
        uint a = state[0], b = state[1], c = state[2], d = state[3], e = state[4], f = state[5], g = state[6], h = state[7];
        for (int i = 0; i < 64; i++)
        {
            uint first = h + (Rotate(e, 6) ^ Rotate(e, 11) ^ Rotate(e, 25)) + (e & f ^ ~e & g) + k[i] + w[i];
            uint second = (Rotate(a, 2) ^ Rotate(a, 13) ^ Rotate(a, 22)) + (a & b ^ a & c ^ b & c);
            h = g; g = f; f = e; e = d + first;
            d = c; c = b; b = a; a = first + second;
        }
        state[0] += a; state[1] += b; state[2] += c; state[3] += d;
        state[4] += e; state[5] += f; state[6] += g; state[7] += h;
    }

    static void Main()
    {
        uint[] state = Roots(8, 0.5), k = Roots(64, 1.0 / 3), w = new uint[64];
        for (int block = 0; block < Blocks; block++)
        {
            for (int i = 0; i < 16; i++) w[i] = (uint)(block * 16 + i);
            Compress(state, w, k);
        }
        foreach (uint word in state) Console.WriteLine(word);
    }
}
