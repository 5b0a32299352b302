// The least that a program can do, for timing start-up.
System.Console.WriteLine("Hello, World!");
