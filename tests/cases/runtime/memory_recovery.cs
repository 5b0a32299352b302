// A program that catches the exhaustion of its memory gets back what it lets go of.
using System;

class Link
{
    public Link Next;
    public long A, B;
}

class Program
{
    static void Main()
    {
        for (int round = 0; round < 3; round++)
        {
            Link chain = null;
            int length = 0;
            try
            {
                for (; ; length++) chain = new Link { Next = chain };
            }
            catch (OutOfMemoryException)
            {
                chain = null;
            }
            Console.WriteLine(length > 100_000);
        }
    }
}
