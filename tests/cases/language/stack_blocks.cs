// Each stackalloc gives fresh, zeroed memory, whether it fits in the frame or not.
using System;

static unsafe class Program
{
    static int Nested(int depth)
    {
        int* first = stackalloc int[3];
        byte* second = stackalloc byte[1000];
        long* past = stackalloc long[100];
        int before = first[2] + second[999] + (int)past[99];
        (first[2], second[999], past[99]) = (depth, 1, 2);
        return before + (depth == 0 ? 0 : Nested(depth - 1)) + first[2] + second[999] + (int)past[99];
    }

    static void Main()
    {
        Console.WriteLine(Nested(5) + " " + Nested(5));
        int** blocks = stackalloc int*[3];
        for (int i = 0; i < 3; i++)
        {
            int* block = stackalloc int[1];
            *block += i + 1;
            blocks[i] = block;
        }
        Console.WriteLine($"{*blocks[0]} {*blocks[1]} {*blocks[2]}");
    }
}
