// What the benchmarks call. benches/embedding.rs has the same in WebAssembly and Lua.
using System.Runtime.InteropServices;

public static class Guest
{
    [DllImport("host")] static extern int Next(int number);
    [DllImport("host")] static extern int Yield(int number);

    static byte[] heap;

    public static int Add(int a, int b) => a + b;

    public static int CallOut(int count)
    {
        int number = 0;
        for (int i = 0; i < count; i++) number = Next(number);
        return number;
    }

    public static int Echo(int number)
    {
        while (true) number = Yield(number);
    }

    public static void Fill(int bytes)
    {
        heap = new byte[bytes];
        for (int i = 0; i < bytes; i++) heap[i] = (byte)i;
    }
}
