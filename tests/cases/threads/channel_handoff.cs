// A channel hands an item straight to a waiting reader or from a waiting writer, and its capacity may be zero.
using System;
using System.Threading.Channels;
var c = Channel.CreateBounded<int>(1);
await c.Writer.WriteAsync(1); var pending = c.Writer.WriteAsync(2);
c.Reader.TryRead(out _);
Console.WriteLine("pending write went in: " + c.Reader.Count);
c.Writer.Complete();
await foreach (int x in c.Reader.ReadAllAsync()) Console.WriteLine("read " + x);
c = Channel.CreateBounded<int>(new BoundedChannelOptions(1) { FullMode = BoundedChannelFullMode.DropOldest });
var read = c.Reader.ReadAsync(); c.Writer.TryWrite(1); c.Writer.TryWrite(2);
Console.WriteLine("waiting reader got " + await read);
try { Channel.CreateBounded<int>(0); Console.WriteLine("rendezvous"); } catch (Exception e) { Console.WriteLine(e.GetType().Name); }
