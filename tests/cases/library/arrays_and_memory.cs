// Arrays through their untyped members, spans, memory, pools and unmanaged blocks.
using System;
using System.Buffers;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

int[] numbers = [5, 3, 8, 3, 1];
Array.Copy(numbers, 0, numbers, 1, 4);
Items(numbers);
var wide = new double[5];
var boxes = new object[5];
var optional = new int?[5];
numbers.CopyTo(wide, 0);
Array.Copy(numbers, boxes, 4);
Array.Copy(boxes, optional, 5);
Items(wide); Items(boxes); Items(optional);
Try(() => Array.Copy(boxes, numbers, 5));
Try(() => Array.Copy(wide, numbers, 1));
Try(() => Array.Copy(numbers, new string[5], 1));
Try(() => Array.Copy(numbers, 3, new int[9], 0, 3));
Try(() => Array.Copy(numbers, new int[2], 3));
Try(() => Array.Copy(numbers, numbers, -1));
Try(() => Array.Copy(numbers, -1, numbers, 0, 1));
Try(() => Array.Copy(null, numbers, 1));
Try(() => Array.Copy(numbers, new int[3, 3], 1));
Try(() => Array.Clear(numbers, 4, 2));
Try(() => Array.Fill(numbers, 1, 4, 2));
Try(() => Array.IndexOf(numbers, 1, 9));
Try(() => Array.Reverse(numbers, 3, 3));
Try(() => numbers.SetValue("x", 0));
Try(() => numbers.SetValue(1L, 0));
Try(() => numbers.GetValue(1, 1));
Try(() => numbers.GetLength(1));
Try(() => ((IList)numbers).Add(1));
Try(() => new Span<object>(new string[1]));

Array shifted = Array.CreateInstance(typeof(string), [2, 3], [10, -1]);
shifted.SetValue("corner", 11, 1);
Show(shifted.GetType(), shifted.Rank, shifted.Length, shifted.GetLowerBound(1), shifted.GetUpperBound(0), shifted.GetValue(11, 1));
Array fromOne = Array.CreateInstance(typeof(long), [3], [1]);
fromOne.SetValue((byte)4, 3);
Array.Reverse(fromOne);
Show(fromOne.GetType(), Array.IndexOf(fromOne, 4L), Array.IndexOf(fromOne, 4), Array.LastIndexOf(fromOne, 0L));
int[,] grid = { { 1, 2, 3 }, { 4, 5, 6 } };
var copy = (int[,])grid.Clone();
Array.Clear(grid, 2, 2);
Items(grid); Items(copy);
Buffer.BlockCopy(copy, 4, numbers, 0, 12);
Array.Resize(ref numbers, 7);
Array.Fill(numbers, 9, 5, 2);
Array.Reverse(numbers, 0, 3);
Items(numbers);
Show(Buffer.ByteLength(wide), Array.FindLast(numbers, n => n < 5), Array.FindIndex(numbers, 2, n => n > 2), Array.LastIndexOf(numbers, 9), Array.Empty<int>() == Array.Empty<int>());
Items(numbers[^3..]); Items(new ArraySegment<int>(numbers, 1, 4).Slice(1));
Show(((IStructuralEquatable)numbers).Equals(numbers.Clone(), EqualityComparer<int>.Default), ^2, 1..^3, (1..^3).GetOffsetAndLength(9));
Try(() => _ = numbers[5..2]);

Memory<int> memory = numbers.AsMemory(2);
memory.Span[1..].Fill(-1);
Show(memory, memory.Span.ToString(), "window".AsMemory(3).Span.ToString(), MemoryMarshal.AsBytes(memory.Span).Length, MemoryMarshal.Read<short>([1, 2]));
Items(memory.ToArray());
Try(() => memory.Slice(9));
Try(() => memory.Span.CopyTo(new int[1]));

byte[] rented = ArrayPool<byte>.Shared.Rent(100);
ArrayPool<byte>.Shared.Return(rented);
var writer = new ArrayBufferWriter<char>();
writer.Write("abc".AsSpan());
Show(rented.Length, rented == ArrayPool<byte>.Shared.Rent(128), writer.WrittenSpan.ToString(), writer.Capacity);

nint block = Marshal.AllocHGlobal(32);
Marshal.StructureToPtr(new Pair { Small = 7, Large = 1L << 40 }, block, false);
GC.Collect();
Show(Marshal.SizeOf<Pair>(), Marshal.OffsetOf<Pair>("Large"), Marshal.ReadByte(block), Marshal.PtrToStructure<Pair>(block).Large, Unsafe.SizeOf<Pair>());
Marshal.FreeHGlobal(block);
GCHandle pin = GCHandle.Alloc(numbers, GCHandleType.Pinned);
Show(Marshal.ReadInt32(pin.AddrOfPinnedObject(), 4), ((GCHandle)(nint)pin).Target == numbers);
pin.Free();
Show(new Pair { Small = 1 }.Equals(new Pair { Small = 1 }), new Pair { Small = 1 }.Equals(new Pair()), new Named("a", 0.0).Equals(new Named(new string('a', 1), -0.0)));

static void Items(IEnumerable items) => Console.WriteLine(string.Join(" ", items.Cast<object>().Select(item => item ?? "null")));

static void Show(params object[] values) => Console.WriteLine(string.Join(" / ", values));

static void Try(Action action)
{
    try { action(); Show("no exception"); }
    catch (Exception e) { Show(e.GetType().Name, e.Message); }
}

struct Pair { public byte Small; public long Large; }
struct Named(string name, double weight) { public string Name = name; public double Weight = weight; }
