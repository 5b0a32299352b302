// An exception that a worker does not catch ends the program, though Main would wait for ever.
using System;
using System.Threading;

ThreadPool.QueueUserWorkItem(_ => throw new FormatException("from the pool"));
Thread.Sleep(Timeout.Infinite);
