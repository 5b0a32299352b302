using System; //~ not-il C#
class Program { static void Main() { Console.WriteLine("hello"); } }
